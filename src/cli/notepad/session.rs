//! The state of a sitting, and making a change to it.

use itertools::Itertools;
use serde_json::json;

use super::console::Console;
use super::file_text;
use crate::api::questions::{LineError, Outcome};
use crate::api::{Applied, Edit, News, Record, Verdict};
use crate::cli::store::Store;
use crate::record::{History, InputError, Limit, MAX_BYTES, decode};

/// The oldest versions go once all of them take about this many bytes.
const HISTORY_BYTES: usize = 64 << 20;
const EVENT_BYTES: usize = 200;

/// The game as it once stood. The file's text goes with it, so that `undo` gives back the user's own spelling.
pub(super) struct Version {
    record: Record,
    text: String,
    change: String,
}

/// An edit that has been tried on a copy of the game, and is not yet made.
pub(super) struct Tried {
    edit: Edit,
    pub record: Record,
    applied: Applied,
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
    /// The verdict last shown on the game as it is now.
    pub offered: Option<Verdict>,
    /// Whether a line may name a file.
    pub may_name_files: bool,
    pub is_saved: bool,
    pub is_over: bool,
    /// Whether the last change was an `undo`.
    pub has_undone: bool,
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
            offered: None,
            may_name_files,
            is_over: false,
            has_undone: false,
        }
    }

    /// `None` if there was no time to tell.
    pub fn is_consistent(&self) -> Option<bool> {
        self.known.as_ref().filter(|_| self.is_current).map(|known| known.fewest_wrong == Some(0))
    }

    pub fn try_out(&self, edit: Edit) -> Outcome<Tried> {
        let mut record = self.record.clone();
        let applied = record.try_apply(&edit).map_err(LineError::within(edit.text()))?;
        Ok(Tried { edit, record, applied })
    }

    /// Makes an edit and saves it. `change` is what `undo` will call it.
    pub fn make(&mut self, edit: Edit, change: &str) -> Outcome<Applied> {
        self.commit(self.try_out(edit)?, change)
    }

    pub fn commit(&mut self, Tried { edit, record, applied }: Tried, change: &str) -> Outcome<Applied> {
        let is_remark = matches!(
            edit,
            Edit::Comment(_)
                | Edit::Away { .. }
                | Edit::Back { .. }
                | Edit::Mark { .. }
                | Edit::ClearMarks
                | Edit::Spoilers(_)
        );
        let (appended, superseded) = match edit {
            Edit::Add(_) => {
                let added = applied.added.iter().filter_map(|&number| record.log().line(number));
                let superseded = applied.removed.as_ref().map(|old| old.line.clone()).or(self.record.log().waiting());
                (Some(added.chain(record.log().waiting()).join("\n")), superseded)
            }
            _ => (record.log().closing_comment().filter(|_| is_remark), None),
        };
        let text = file_text::updated(&self.text, &record, appended, superseded);
        if text.len() > MAX_BYTES {
            return Err(InputError::from(Limit::Bytes).into());
        }
        let is_question = matches!(edit, Edit::Add(_)) && applied.added.is_empty();
        let is_still_current = self.is_current && (is_remark || is_question || matches!(edit, Edit::Rename { .. }));
        self.remember(change);
        self.adopt(record, text);
        self.is_current = is_still_current;
        self.save();
        if self.console.is_json() {
            let entries = self.record.entries();
            let added = applied.added.iter().map(|&number| json!({"number": number, "entry": entries[number - 1]}));
            let Applied { removed, settled, reread, notes, .. } = &applied;
            self.console.report("notes", notes);
            self.console.report_happening(json!({
                "kind": "edit", "edit": edit, "added": added.collect_vec(),
                "removed": removed, "settled": settled, "reread": reread,
            }));
        }
        Ok(applied)
    }

    /// For programs, after a change that is no edit, such as an undo.
    pub fn report_whole_record(&mut self, kind: &str) {
        if self.console.is_json() {
            let (setup, entries) = (self.record.log().setup_lines(), self.record.entries());
            self.console.report_happening(json!({"kind": kind, "setup": setup, "entries": entries}));
        }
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
        self.has_undone = false;
        (self.record, self.text, self.is_current, self.offered) = (record, text, false, None);
    }
}
