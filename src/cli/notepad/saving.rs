//! Keeping the file and the game in step, whatever else happens to the file.

use std::path::Path;

use itertools::Itertools;

use super::session::Session;
use super::{opening, own_decks};
use crate::api::Record;
use crate::api::questions::{LineError, Outcome};
use crate::cli::screen::{self, warn};
use crate::cli::store::{OnDisk, Store, from_home};
use crate::record::Form;
use crate::text::{Style, Text, count};

const MOST_VANISHED_SHOWN: usize = 20;

impl Session {
    pub fn save(&mut self) {
        let before = self.store.name();
        let saved = self.store.save_or_move_aside(&self.text);
        let name = self.store.name();
        match &saved {
            Ok(true) => warn(
                Style::Warning,
                format!("{before} was changed outside the notepad and is left as it is: the notes continue in {name}."),
            ),
            Ok(false) if self.is_saved || self.known.is_none() => {}
            Ok(false) => warn(Style::Good, format!("Everything is now saved in {name}.")),
            Err(error) => {
                let elsewhere = if self.may_name_files { ", and `save FILE` goes on in another file" } else { "" };
                let why = error.message();
                warn(Style::Bad, format!("NOT SAVED: {why}. The game is still here: `save` tries again{elsewhere}."));
            }
        }
        self.is_saved = saved.is_ok();
    }

    /// A deck of the player's own is offered for the next game. Other people's lines leave no file behind.
    pub fn keep_deck(&mut self) {
        if let Some(name) = self.may_name_files.then(|| own_decks::keep(&self.record)).flatten() {
            self.console.say(Style::Dim, format!("This deck is kept for next time, as the edition {name}."));
        }
    }

    pub fn save_as(&mut self, path: &str) -> Outcome {
        if !path.is_empty() && !self.may_name_files {
            return Err(LineError::new("no line may name a file in this notepad: type save alone"));
        }
        let path = &*from_home(Path::new(path.trim_matches('"')));
        if !path.as_os_str().is_empty() && path != self.store.path() {
            if opening::has_extension(path, &["csv", "tsv"]) {
                return Err(LineError::new("the notepad writes no CSV: name a .txt or .json file"));
            }
            let store = Store::open(path)?;
            if !store.bytes().is_empty() {
                return Err(LineError::new(format!("{} exists already: name a new file", store.name())));
            } else if opening::has_extension(path, &["json"]) {
                self.text = self.record.log().to_json(true);
            } else if Form::of(&self.text) == Form::Json {
                self.text = self.record.to_text();
            }
            self.store = store;
        }
        let was_saved = self.is_saved;
        self.save();
        if was_saved && self.is_saved {
            self.console
                .say(Style::Good, format!("Saved in {}. Every line is, as soon as it is typed.", self.store.name()));
        }
        Ok(())
    }

    /// After this, `is_saved` is true of the disk as it is now.
    pub fn save_before_leaving(&mut self) {
        if !self.is_saved || !matches!(self.store.on_disk(), OnDisk::Same) && !self.follow_editor() {
            self.save();
        }
    }

    /// Reads a change that an editor has made, if it can be read. Returns whether it did.
    pub fn follow_editor(&mut self) -> bool {
        let name = self.store.name();
        let bytes = match self.store.on_disk() {
            OnDisk::Changed(bytes) if self.is_saved => bytes,
            OnDisk::Gone if self.is_saved => {
                warn(
                    Style::Warning,
                    format!("{name} was deleted or emptied outside the notepad, and is written again."),
                );
                self.save();
                return false;
            }
            _ => return false,
        };
        let (record, text) = match opening::read(&bytes, &name) {
            Ok((record, text)) if Form::of(&text) != Form::Csv => (record, text),
            unreadable => {
                let why = unreadable.err().map_or("it is CSV now".to_owned(), |error| {
                    format!("line {}: {}", error.line().unwrap_or(1), error.message())
                });
                warn(Style::Warning, format!("{name} was changed outside the notepad, and cannot be read ({why})."));
                return false;
            }
        };
        let events = count(record.event_count(), "event");
        warn(Style::Warning, format!("{name} was changed outside the notepad, and is read again: {events}."));
        self.keep_vanished_lines(&record);
        self.remember("the change made outside");
        if record.game() != self.record.game() {
            self.known = None;
        }
        self.adopt(record, text);
        self.store.accept(bytes);
        self.report_whole_record("outside");
        self.catch_up(true);
        true
    }

    /// An editor may have saved a copy from before the last lines were typed.
    fn keep_vanished_lines(&mut self, edited: &Record) {
        let (old, new) = (self.record.to_text(), edited.to_text());
        let mut unmatched = new.lines().counts();
        let is_gone = |line: &&str| unmatched.get_mut(*line).filter(|left| **left > 0).map(|left| *left -= 1).is_none();
        let vanished = old.lines().filter(|line| !line.is_empty()).filter(is_gone).collect_vec();
        if vanished.is_empty() {
            return;
        }
        let kept = self.store.save_beside("-before", &self.text).map(|copy| copy.name());
        let shown = if kept.is_ok() { MOST_VANISHED_SHOWN } else { usize::MAX };
        let mut text = Text::new();
        text.say(Style::Bad, format!("It no longer has {}:", count(vanished.len(), "line")));
        vanished.iter().take(shown).for_each(|line| text.line(format!("  {line}")));
        if vanished.len() > shown {
            text.line(format!("  and {} more", vanished.len() - shown));
        }
        let copy = match &kept {
            Ok(name) => format!("The notes as they were are kept in {name}"),
            Err(error) => format!("No copy could be kept ({})", error.message()),
        };
        text.say(Style::Warning, format!("{copy}. `undo` brings them back."));
        screen::note(&text);
        self.console.report("vanished", serde_json::json!({"lines": vanished, "kept_in": kept.ok()}));
    }
}
