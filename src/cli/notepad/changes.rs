//! The lines that change the game: events, setup lines, mends, and who is at the table.

use std::path::Path;

use itertools::Itertools;

use super::completion::Vocabulary;
use super::failure::{Failure, Outcome};
use super::history::Version;
use super::opening;
use super::session::Session;
use super::store::Store;
use crate::api::Record;
use crate::help::first_word;
use crate::record::{Holder, Tokens, loose};
use crate::text::{Style, count, list};

/// Comments in the record say who is at the table, so that it lasts through `undo` and to the next sitting.
const AWAY: &str = "away: ";
const BACK: &str = "back: ";

/// An event's number, and what follows it.
fn numbered<'l>(line: &'l str, usage: &str) -> Result<(usize, &'l str), Failure> {
    let (number, rest) = first_word(line);
    let number = number.trim_end_matches([':', '.']).parse();
    number
        .map(|number| (number, rest))
        .map_err(|_| Failure::new(format!("give an event's number, as in \"{usage}\": `events` lists them")))
}

impl Session {
    /// `record` is the game with the events of `line` appended.
    pub fn add_events(&mut self, record: Record, line: &str) -> Outcome {
        let added = self.record.event_count() + 1..=record.event_count();
        let lines = added.clone().filter_map(|number| record.log().line(number)).collect();
        self.commit(record, Some(lines), line)?;
        self.tell_events(added);
        self.raise_alert();
        Ok(())
    }

    fn tell_events(&mut self, numbers: std::ops::RangeInclusive<usize>) {
        for number in numbers {
            let log = self.record.log();
            let understood = log.spelled_out(number).or_else(|| log.line(number)).unwrap_or_default();
            let target = log.retracts(number).and_then(|(event, _)| log.spelled_out(event).or_else(|| log.line(event)));
            let target = target.map(|line| format!(" ({line})")).unwrap_or_default();
            self.console.hanging(&format!("{number}. "), Style::Bold, understood + &target);
        }
        self.catch_up(true);
    }

    pub fn add_comment(&mut self, comment: &str, line: &str) -> Outcome {
        let mut record = self.record.clone();
        let written = record.log_mut().push_comment(comment);
        let was_current = self.is_current;
        self.commit(record, Some(vec![written]), line)?;
        self.is_current = was_current;
        Ok(())
    }

    pub fn set(&mut self, line: &str) -> Outcome {
        let mut record = self.record.clone();
        record.log_mut().set(line).map_err(Failure::within(line))?;
        if record.to_text() == self.record.to_text() {
            self.console.say(Style::Dim, "The setup says that already.");
            return Ok(());
        }
        let before = self.record.log().setup_lines();
        let changed = record.log().setup_lines().into_iter().filter(|line| !before.contains(line)).collect_vec();
        let replies = |record: &Record, number| record.log().spelled_out(number).or_else(|| record.log().line(number));
        let reread = (1..=record.event_count())
            .filter_map(|number| Some((number, replies(&record, number)?)))
            .filter(|(number, now)| replies(&self.record, *number).as_ref() != Some(now))
            .collect_vec();
        self.commit(record, None, line)?;
        changed.iter().for_each(|line| self.console.say(Style::Bold, line));
        if changed.is_empty() {
            self.console.say(Style::Bold, "The setup is changed: `setup` shows it.");
        }
        if !reread.is_empty() {
            let events = count(reread.len(), "earlier event");
            self.console
                .say(Style::Warning, format!("This changes how {events} must be read. If that is wrong, `undo`."));
            reread
                .iter()
                .take(3)
                .for_each(|(number, line)| self.console.hanging(&format!("{number:>4}  "), Style::Plain, line));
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
        let mut record = self.record.clone();
        let made = record.log_mut().edit(number, &line, &self.away_before(number)).map_err(Failure::within(&line))?;
        self.commit(record, None, &format!("edit {number} {line}"))?;
        self.tell_events(number..=number + made - 1);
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
        let mut record = self.record.clone();
        let made = record.log_mut().insert(number, line, &self.away_before(number)).map_err(Failure::within(line))?;
        let has_later = number <= self.record.event_count();
        self.commit(record, None, &format!("insert {number} {line}"))?;
        if has_later {
            self.console.say(Style::Dim, format!("The old event {number} is now {}, and so on.", number + made));
        }
        self.tell_events(number..=number + made - 1);
        Ok(())
    }

    pub fn delete(&mut self, rest: &str) -> Outcome {
        let (number, more) = numbered(rest, "delete 4")?;
        if !more.is_empty() {
            return Err(Failure::new("delete one event at a time, by its number alone"));
        }
        let mut record = self.record.clone();
        let gone = record.log_mut().delete(number).map_err(Failure::within(""))?;
        let lines = gone
            .iter()
            .filter_map(|&own| Some(format!("Deleted {own}. {}", self.record.log().line(own)?)))
            .collect_vec();
        let has_later = number <= record.event_count();
        self.commit(record, None, &format!("delete {number}"))?;
        lines.iter().for_each(|line| self.console.say(Style::Bold, line));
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
        let version = self.history.undo(&self.text);
        self.restore(
            version
                .ok_or_else(|| Failure::new("there is nothing to undo in this sitting: `delete N` removes an event"))?,
            "Undone",
        )
    }

    pub fn redo(&mut self, _: &str) -> Outcome {
        let version = self.history.redo(&self.text);
        self.restore(version.ok_or_else(|| Failure::new("there is nothing to redo"))?, "Redone")
    }

    fn restore(&mut self, Version { text, change }: Version, done: &str) -> Outcome {
        self.adopt(Record::parse(&text)?, text);
        self.save();
        self.console.say(Style::Bold, format!("{done}: {change}"));
        self.catch_up(true);
        Ok(())
    }

    pub fn rename(&mut self, rest: &str) -> Outcome {
        let tokens = Tokens::new(rest, 0).map_err(Failure::within(rest))?;
        let words = tokens.words();
        let pair = words.verb(&["to"]).map(|(old, _, new)| (old, new)).or_else(|| words.split_once(','));
        let (old, new) = (pair.or_else(|| (words.len() == 2).then(|| words.split_at(1))))
            .ok_or_else(|| Failure::new("write the old name and the new, as in \"rename Bob to Rob\""))?;
        let (mut record, new) = (self.record.clone(), new.text());
        let old = record.log_mut().rename(&old.text(), &new).map_err(Failure::within(""))?;
        for mark in [AWAY, BACK] {
            record.log_mut().replace_comment(&format!("{mark}{old}"), &format!("{mark}{new}"));
        }
        let was_current = self.is_current;
        self.commit(record, None, &format!("rename {old} to {new}"))?;
        self.console.say(Style::Bold, format!("{old} is now {new}."));
        self.is_current = was_current;
        Ok(())
    }

    /// Who has left the table by the time of an event.
    pub fn away_before(&self, number: usize) -> Vec<Holder> {
        let log = self.record.log();
        let comments = log.comments_before(number);
        let is_away = |&seat: &usize| {
            let says = |comment: &str, mark| comment.strip_prefix(mark) == Some(log.holders().name(seat).trim_end());
            comments
                .iter()
                .rfind(|comment| says(comment, AWAY) || says(comment, BACK))
                .is_some_and(|last| says(last, AWAY))
        };
        (0..log.seats()).filter(is_away).map(Holder::new).collect()
    }

    pub fn away(&mut self, name: &str) -> Outcome {
        self.seat(name, true)
    }

    pub fn back(&mut self, name: &str) -> Outcome {
        self.seat(name, false)
    }

    fn seat(&mut self, typed: &str, leaves: bool) -> Outcome {
        let (log, away) = (self.record.log(), self.away_before(usize::MAX));
        if log.seats() == 0 {
            return Err(Failure::new(format!(
                "in {} every reply is written down, so there is nobody to skip",
                log.game()
            )));
        }
        let seat = match away[..] {
            [only] if typed.is_empty() && !leaves => only.index(),
            _ => {
                let tokens = Tokens::new(typed, 0).map_err(Failure::within(typed))?;
                log.holders()
                    .find_among(&tokens.words().text(), |seat| seat < log.seats())
                    .map_err(Failure::within(""))?
            }
        };
        let name = log.holders().name(seat).to_owned();
        if seat >= log.seats() {
            let players = list(&log.holders().spellings()[..log.seats()], "or");
            return Err(Failure::new(format!("{name} is not a player: name {players}")));
        } else if away.contains(&Holder::new(seat)) == leaves {
            return Err(Failure::new(format!("{name} is {}", if leaves { "away already" } else { "not away" })));
        }
        let comment = format!("{}{name}", if leaves { AWAY } else { BACK });
        self.add_comment(&comment, &comment.replacen(':', "", 1))?;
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
