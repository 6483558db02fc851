//! The state of a sitting, and making a change to it.

use super::console::Console;
use super::failure::{Failure, Outcome};
use crate::api::{News, Record};
use crate::cli::store::Store;
use crate::record::{Form, History, decode, is_whole_json_object};

/// The oldest versions go once all of them take about this many bytes.
const HISTORY_BYTES: usize = 64 << 20;
const EVENT_BYTES: usize = 200;

/// The game as it once stood. The file's text goes with it, so that `undo` gives back the user's own spelling.
pub(super) struct Version {
    record: Record,
    text: String,
    change: String,
}

pub(super) struct Session {
    pub console: Console,
    pub record: Record,
    pub store: Store,
    /// What the file holds, or would if it could be written.
    pub text: String,
    history: History<Version>,
    /// The line that made the game what it is now.
    pub change: String,
    /// As of the last change that there was time to work out.
    pub known: Option<News>,
    /// Whether `known` is of the record as it is now.
    pub is_current: bool,
    /// Whether working that out was put off, so as not to hold up the next line.
    pub is_put_off: bool,
    /// Whether a line may name a file.
    pub may_name_files: bool,
    pub is_saved: bool,
    pub is_over: bool,
}

impl Session {
    pub fn new(console: Console, store: Store, record: Record, text: String, may_name_files: bool) -> Self {
        Self {
            is_saved: decode(store.bytes()).is_ok_and(|saved| saved == text),
            console,
            record,
            store,
            text,
            history: History::new(),
            change: String::new(),
            known: None,
            is_current: false,
            is_put_off: false,
            may_name_files,
            is_over: false,
        }
    }

    /// `None` if there was no time to tell.
    pub fn is_consistent(&self) -> Option<bool> {
        self.known.as_ref().filter(|_| self.is_current).map(|known| known.fewest_wrong == Some(0))
    }

    /// Makes `record` the game, and saves it. `appended` are lines that are all that the file lacks, if there are such.
    pub fn commit(&mut self, record: Record, appended: Option<Vec<String>>, change: &str) -> Outcome {
        let ending = match self.text.find(['\r', '\n']).map(|end| &self.text[end..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        };
        let text = match (Form::of(&self.text), appended) {
            (Form::Json, _) if is_whole_json_object(&self.text) && self.text.trim().lines().count() == 1 => {
                record.to_json() + ending
            }
            (Form::Json, _) => record.log().to_json(true).replace('\n', ending),
            (_, Some(lines)) => {
                let gap = if self.text.ends_with(['\r', '\n']) { "" } else { ending };
                format!("{}{gap}{}{ending}", self.text, lines.join(ending))
            }
            (_, None) => record.to_text().replace('\n', ending),
        };
        if text.len() > crate::record::MAX_BYTES {
            return Err(Failure::Typed(crate::record::Limit::Bytes.into(), String::new()));
        }
        self.remember(change);
        self.adopt(record, text);
        self.save();
        Ok(())
    }

    /// Lets `undo` come back to the file as it is now.
    pub fn remember(&mut self, change: &str) {
        self.history.remember(self.version());
        self.history.keep_within(HISTORY_BYTES, |old| old.text.len() + EVENT_BYTES * old.record.event_count());
        self.change = crate::text::clip(change.trim(), 70);
    }

    /// Takes a step of `History::undo` or `History::redo`, and saves. Returns whether there was one to take.
    pub fn travel(&mut self, step: fn(&mut History<Version>, &mut Version) -> bool) -> bool {
        let mut version = self.version();
        let has_moved = step(&mut self.history, &mut version);
        if has_moved {
            self.change = version.change;
            self.adopt(version.record, version.text);
            self.save();
        }
        has_moved
    }

    fn version(&self) -> Version {
        Version { record: self.record.clone(), text: self.text.clone(), change: self.change.clone() }
    }

    pub fn adopt(&mut self, record: Record, text: String) {
        // What was known is by seat and card, so it is no use once those have moved.
        let (old, new) = (self.record.log(), record.log());
        let have_moved = |old: &[String], new: &[String]| {
            old.len() != new.len() || old.iter().zip(new).filter(|(a, b)| a != b).count() > 1
        };
        if have_moved(old.holders().spellings(), new.holders().spellings())
            || have_moved(old.items().spellings(), new.items().spellings())
        {
            self.known = None;
        }
        (self.record, self.text, self.is_current) = (record, text, false);
    }
}
