//! The lines that change the game: events, setup lines, mends, and who is at the table.

use std::path::Path;

use itertools::Itertools;

use super::completion::Vocabulary;
use super::failure::{Failure, Outcome};
use super::opening;
use super::session::Session;
use super::store::Store;
use crate::api::{Applied, Edit, Record, SetupChange};
use crate::help::first_word;
use crate::record::{History, Tokens, loose};
use crate::text::{Style, count};

/// An event's number, and what follows it.
fn numbered<'l>(line: &'l str, usage: &str) -> Result<(usize, &'l str), Failure> {
    let (number, rest) = first_word(line);
    let number = number.trim_end_matches([':', '.']).parse();
    number
        .map(|number| (number, rest))
        .map_err(|_| Failure::new(format!("give an event's number, as in \"{usage}\": `events` lists them")))
}

impl Session {
    /// The game as an edit would leave it.
    fn edited(&self, edit: &Edit) -> Outcome<(Record, Applied)> {
        let mut record = self.record.clone();
        let applied = record.try_apply(edit).map_err(Failure::within(edit.text()))?;
        Ok((record, applied))
    }

    /// `record` is the game with the events of `line` appended.
    pub fn add_events(&mut self, record: Record, applied: &Applied, line: &str) -> Outcome {
        let lines = applied.added.iter().filter_map(|&number| record.log().line(number)).collect();
        self.commit(record, Some(lines), line)?;
        self.tell_events(applied);
        self.raise_alert();
        Ok(())
    }

    fn tell_events(&mut self, applied: &Applied) {
        for &number in &applied.added {
            let target = self.record.log().retracts(number).map(|(event, _)| format!(" ({})", self.understood(event)));
            let line = self.understood(number) + &target.unwrap_or_default();
            self.console.hanging(&format!("{number}. "), Style::Bold, line);
        }
        applied
            .notes
            .iter()
            .for_each(|note| self.console.hanging("  ", Style::Warning, format!("Note: {}", note.text)));
        self.console.report("notes", &applied.notes);
        self.catch_up(true);
    }

    fn understood(&self, number: usize) -> String {
        self.record.log().spelled_out(number).or_else(|| self.record.log().line(number)).unwrap_or_default()
    }

    /// As `commit`, for a change that leaves every answer as it was.
    fn commit_aside(&mut self, record: Record, appended: Option<String>, change: &str) -> Outcome {
        let was_current = self.is_current;
        self.commit(record, appended.map(|line| vec![line]), change)?;
        self.is_current = was_current;
        Ok(())
    }

    pub fn add_comment(&mut self, comment: &str, line: &str) -> Outcome {
        let (record, _) = self.edited(&Edit::Comment(comment.to_owned()))?;
        let written = record.log().closing_comment();
        self.commit_aside(record, written, line)
    }

    pub fn set(&mut self, line: &str) -> Outcome {
        let (record, Applied { reread, .. }) = self.edited(&Edit::Setup(SetupChange::Lines(line.to_owned())))?;
        if record.to_text() == self.record.to_text() {
            self.console.say(Style::Dim, "The setup says that already.");
            return Ok(());
        }
        let before = self.record.log().setup_lines();
        let changed = record.log().setup_lines().into_iter().filter(|line| !before.contains(line)).collect_vec();
        self.commit(record, None, line)?;
        changed.iter().for_each(|line| self.console.say(Style::Bold, line));
        if changed.is_empty() {
            self.console.say(Style::Bold, "The setup is changed: `setup` shows it.");
        }
        if !reread.is_empty() {
            let events = count(reread.len(), "earlier event");
            self.console
                .say(Style::Warning, format!("This changes how {events} must be read. If that is wrong, `undo`."));
            for &number in reread.iter().take(3) {
                self.console.hanging(&format!("{number:>4}  "), Style::Plain, self.understood(number));
            }
        }
        self.catch_up(true);
        Ok(())
    }

    pub fn edit(&mut self, rest: &str) -> Outcome {
        let is_named = |line: &String| !rest.is_empty() && loose(line).starts_with(&loose(rest));
        if self.record.log().is_setting(rest) {
            return self.set(rest);
        } else if let Some(old) = self.record.log().setup_lines().into_iter().find(is_named) {
            return self.retype(&old, "")?.map_or(Ok(()), |line| self.set(&line));
        }
        let (number, typed) = numbered(rest, "edit 4")?;
        let line = match self.record.log().line(number) {
            Some(old) if typed.is_empty() => self.retype(&old, &format!("edit {number} "))?,
            _ => Some(typed.to_owned()),
        };
        let Some(line) = line else { return Ok(()) };
        let (record, applied) = self.edited(&Edit::replace(number, line.as_str()))?;
        self.commit(record, None, &format!("edit {number} {line}"))?;
        self.tell_events(&applied);
        Ok(())
    }

    /// Offers a line for editing. `None` if it is left as it was.
    fn retype(&mut self, old: &str, command: &str) -> Result<Option<String>, Failure> {
        if !self.console.is_terminal() {
            return Err(Failure::new(format!(
                "give the new line too, as in: {command}{}",
                crate::text::clip(old, 100)
            )));
        }
        let new = self
            .console
            .read("edit> ", old, Vocabulary::of(self.record.log()))
            .filter(|new| !["", old].contains(&new.trim()));
        if new.is_none() {
            self.console.say(Style::Dim, "Left as it was.");
        }
        Ok(new)
    }

    pub fn insert(&mut self, rest: &str) -> Outcome {
        let (place, after_place) = first_word(rest);
        let is_after = place.eq_ignore_ascii_case("after");
        let rest = if is_after || place.eq_ignore_ascii_case("before") { after_place } else { rest };
        let (number, line) = numbered(rest, "insert 4 …")?;
        let number = number.saturating_add(usize::from(is_after));
        let (record, applied) = self.edited(&Edit::insert(number, line))?;
        let has_later = number <= self.record.event_count();
        self.commit(record, None, &format!("insert {number} {line}"))?;
        if has_later {
            self.console
                .say(Style::Dim, format!("The old event {number} is now {}, and so on.", number + applied.added.len()));
        }
        self.tell_events(&applied);
        Ok(())
    }

    pub fn delete(&mut self, rest: &str) -> Outcome {
        let (number, more) = numbered(rest, "delete 4")?;
        if !more.is_empty() {
            return Err(Failure::new("delete one event at a time, by its number alone"));
        }
        let (record, applied) = self.edited(&Edit::Delete { number })?;
        let has_later = number <= record.event_count();
        self.commit(record, None, &format!("delete {number}"))?;
        for gone in applied.removed.iter().chain(&applied.settled) {
            self.console.say(Style::Bold, format!("Deleted {}. {}", gone.number, gone.line));
        }
        if has_later {
            self.console.say(Style::Dim, "The events after it have new numbers.");
        }
        self.catch_up(true);
        Ok(())
    }

    pub fn undo(&mut self, rest: &str) -> Outcome {
        if !rest.is_empty() {
            return Err(Failure::new(
                "undo takes back the last change, and takes no number: for one event, `delete N`",
            ));
        }
        let undone = self.change.clone();
        if !self.travel(History::undo) {
            return Err(Failure::new("there is nothing to undo in this sitting: `delete N` removes an event"));
        }
        self.console.say(Style::Bold, format!("Undone: {undone}"));
        self.catch_up(true);
        Ok(())
    }

    pub fn redo(&mut self, _: &str) -> Outcome {
        if !self.travel(History::redo) {
            return Err(Failure::new("there is nothing to redo"));
        }
        self.console.say(Style::Bold, format!("Redone: {}", self.change));
        self.catch_up(true);
        Ok(())
    }

    pub fn rename(&mut self, rest: &str) -> Outcome {
        let tokens = Tokens::new(rest, 0).map_err(Failure::within(rest))?;
        let words = tokens.words();
        let pair = words.verb(&["to"]).map(|(old, _, new)| (old, new)).or_else(|| words.split_once(','));
        let (old, new) = (pair.or_else(|| (words.len() == 2).then(|| words.split_at(1))))
            .ok_or_else(|| Failure::new("write the old name and the new, as in \"rename Bob to Rob\""))?;
        let new = new.text();
        let (record, applied) = self.edited(&Edit::Rename { old: old.text().into(), new: new.to_string() })?;
        let old = applied.name.unwrap_or_default();
        self.commit_aside(record, None, &format!("rename {old} to {new}"))?;
        self.console.say(Style::Bold, format!("{old} is now {new}."));
        Ok(())
    }

    pub fn away(&mut self, name: &str) -> Outcome {
        self.seat(name, true)
    }

    pub fn back(&mut self, name: &str) -> Outcome {
        self.seat(name, false)
    }

    fn seat(&mut self, typed: &str, leaves: bool) -> Outcome {
        let log = self.record.log();
        let player = match log.away_before(usize::MAX)[..] {
            [only] if typed.is_empty() && !leaves => log.holders().name(only.index()).to_owned(),
            _ => Tokens::new(typed, 0).map_err(Failure::within(typed))?.words().text().into_owned(),
        };
        let (record, applied) = self.edited(&if leaves { Edit::Away { player } } else { Edit::Back { player } })?;
        let (name, written) = (applied.name.unwrap_or_default(), record.log().closing_comment());
        self.commit_aside(record, written, &format!("{} {name}", if leaves { "away" } else { "back" }))?;
        let news =
            if leaves { format!("{name} is away, and is skipped until `back`.") } else { format!("{name} is back.") };
        self.console.say(Style::Bold, news);
        Ok(())
    }

    pub fn save_as(&mut self, path: &str) -> Outcome {
        let path = Path::new(path.trim_matches('"'));
        if !path.as_os_str().is_empty() && path != self.store.path() {
            if opening::has_extension(path, &["csv", "tsv"]) {
                return Err(Failure::new("the notepad writes no CSV: name a .txt or .json file"));
            }
            let store = Store::open(path)?;
            if !store.bytes().is_empty() {
                return Err(Failure::new(format!("{} exists already: name a new file", store.name())));
            } else if opening::has_extension(path, &["json"]) {
                self.text = self.record.log().to_json(true);
            } else if crate::record::Form::of(&self.text) == crate::record::Form::Json {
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
}
