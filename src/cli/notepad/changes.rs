//! The lines that change the game: events, setup lines, mends, and who is at the table.

use itertools::Itertools;

use super::completion::Vocabulary;
use super::session::Session;
use crate::api::questions::{LineError, Outcome};
use crate::api::{Applied, Edit, SetupChange};
use crate::help::first_word;
use crate::record::{History, Tokens, loose};
use crate::text::{Style, count};

/// An event's number, and what follows it.
fn numbered<'l>(line: &'l str, usage: &str) -> Result<(usize, &'l str), LineError> {
    let (number, rest) = first_word(line);
    let number = number.trim_end_matches([':', '.']).parse();
    number
        .map(|number| (number, rest))
        .map_err(|_| LineError::new(format!("give an event's number, as in \"{usage}\": `events` lists them")))
}

impl Session {
    pub fn tell_waiting(&mut self) {
        let Some(question) = self.record.log().waiting() else { return };
        self.console.hanging(&format!("{}. ", self.record.event_count() + 1), Style::Bold, format!("{question} …"));
        self.console.hanging("  ", Style::Dim, "Waiting for the answer: type it as it comes, or cancel.");
    }

    pub fn tell_events(&mut self, applied: &Applied) {
        if applied.added.is_empty() && self.record.log().waiting().is_some() {
            return self.tell_waiting();
        } else if applied.added.is_empty() {
            return applied.notes.iter().for_each(|note| self.console.say(Style::Bold, &note.text));
        }
        for &number in &applied.added {
            let target = self.record.log().retracts(number).map(|(event, _)| format!(" ({})", self.understood(event)));
            let line = self.understood(number) + &target.unwrap_or_default();
            self.console.hanging(&format!("{number}. "), Style::Bold, line);
        }
        applied
            .notes
            .iter()
            .for_each(|note| self.console.hanging("  ", Style::Warning, format!("Note: {}", note.text)));
        self.catch_up(true);
    }

    fn understood(&self, number: usize) -> String {
        self.record.log().spelled_out(number).or_else(|| self.record.log().line(number)).unwrap_or_default()
    }

    pub fn set(&mut self, line: &str) -> Outcome {
        self.change_setup(Edit::Setup(SetupChange::Lines(line.to_owned())), line)
    }

    pub fn change_setup(&mut self, edit: Edit, change: &str) -> Outcome {
        let tried = self.try_out(edit)?;
        if tried.record.to_text() == self.record.to_text() {
            self.console.say(Style::Dim, "The setup says that already.");
            return Ok(());
        }
        let before = self.record.log().setup_lines();
        let changed = tried.record.log().setup_lines().into_iter().filter(|line| !before.contains(line)).collect_vec();
        let Applied { reread, .. } = self.commit(tried, change)?;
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
        // In "edit 4 to …", the word may also be the start of Tom.
        let after_to = line.strip_prefix("to ").filter(|_| self.try_out(Edit::replace(number, line.as_str())).is_err());
        self.replace(number, after_to.unwrap_or(&line))
    }

    pub fn replace(&mut self, number: usize, line: &str) -> Outcome {
        let applied = self.make(Edit::replace(number, line), &format!("edit {number} {line}"))?;
        self.tell_events(&applied);
        Ok(())
    }

    /// Offers a line for editing. `None` if it is left as it was.
    fn retype(&mut self, old: &str, command: &str) -> Result<Option<String>, LineError> {
        if !self.console.is_terminal() {
            return Err(LineError::new(format!(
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
        let has_later = number <= self.record.event_count();
        let applied = self.make(Edit::insert(number, line), &format!("insert {number} {line}"))?;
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
            return Err(LineError::new("delete one event at a time, by its number alone"));
        }
        let applied = self.make(Edit::Delete { number }, &format!("delete {number}"))?;
        for gone in applied.removed.iter().chain(&applied.settled) {
            self.console.say(Style::Bold, format!("Deleted {}. {}", gone.number, gone.line));
        }
        if number <= self.record.event_count() {
            self.console.say(Style::Dim, "The events after it have new numbers.");
        }
        self.catch_up(true);
        Ok(())
    }

    pub fn undo(&mut self, rest: &str) -> Outcome {
        if !rest.is_empty() {
            return Err(LineError::new(
                "undo takes back the last change, and takes no number: for one event, `delete N`",
            ));
        }
        let undone = self.change.clone();
        if !self.travel(History::undo) {
            return Err(LineError::new("there is nothing to undo in this sitting: `delete N` removes an event"));
        }
        self.report_whole_record("undo");
        self.console.say(Style::Bold, format!("Undone: {undone}"));
        self.has_undone = true;
        self.catch_up(true);
        self.tell_waiting();
        Ok(())
    }

    pub fn redo(&mut self, _: &str) -> Outcome {
        if !self.travel(History::redo) {
            return Err(LineError::new("there is nothing to redo"));
        }
        self.report_whole_record("redo");
        self.console.say(Style::Bold, format!("Redone: {}", self.change));
        self.catch_up(true);
        self.tell_waiting();
        Ok(())
    }

    pub fn rename(&mut self, rest: &str) -> Outcome {
        let tokens = Tokens::new(rest, 0).map_err(LineError::within(rest))?;
        let words = tokens.words();
        let pair = words.verb(&["to"]).map(|(old, _, new)| (old, new)).or_else(|| words.split_once(','));
        let (old, new) = (pair.or_else(|| (words.len() == 2).then(|| words.split_at(1))))
            .ok_or_else(|| LineError::new("write the old name and the new, as in \"rename Bob to Rob\""))?;
        let new = new.text();
        let edit = Edit::Rename { old: old.text().into(), new: new.to_string() };
        let old = self.make(edit, &format!("rename {rest}"))?.name.unwrap_or_default();
        self.console.say(Style::Bold, format!("{old} is now {new}."));
        Ok(())
    }

    pub fn away(&mut self, name: &str) -> Outcome {
        self.set_away(name, true)
    }

    pub fn back(&mut self, name: &str) -> Outcome {
        self.set_away(name, false)
    }

    fn set_away(&mut self, typed: &str, leaves: bool) -> Outcome {
        let log = self.record.log();
        let player = match log.away_before(usize::MAX)[..] {
            [only] if typed.is_empty() && !leaves => log.holders().name(only.index()).to_owned(),
            _ => Tokens::new(typed, 0).map_err(LineError::within(typed))?.words().text().into_owned(),
        };
        let change = format!("{} {player}", if leaves { "away" } else { "back" });
        let edit = if leaves { Edit::Away { player } } else { Edit::Back { player } };
        let name = self.make(edit, &change)?.name.unwrap_or_default();
        let news =
            if leaves { format!("{name} is away, and is skipped until `back`.") } else { format!("{name} is back.") };
        self.console.say(Style::Bold, news);
        Ok(())
    }
}
