//! A game in hand: each line is read, saved, and only then reasoned about.

use itertools::Itertools;

use super::completion::Vocabulary;
use super::console::Console;
use super::failure::{Failure, Outcome};
use super::history::{History, Version};
use super::opening::{self, Opened};
use super::store::{Store, Unsaved};
use crate::api::questions::{Response, item_names, numbered_events};
use crate::api::{News, Record};
use crate::cli::{Exit, screen};
use crate::reason::Answer;
use crate::record::{Form, Holder, is_whole_json_object};
use crate::text::{Style, count};

pub(super) struct Session {
    pub console: Console,
    pub record: Record,
    pub store: Store,
    /// What the file holds, or would if it could be written.
    pub text: String,
    pub history: History,
    /// As of the last change that there was time to work out.
    pub known: Option<News>,
    /// Whether `known` is of the record as it is now.
    pub is_current: bool,
    pub is_saved: bool,
    pub is_over: bool,
}

impl Session {
    pub fn run(Opened { store, record, text, mut first_line }: Opened, console: Console) -> Exit {
        let is_saved = crate::record::decode(store.bytes()).is_ok_and(|saved| saved == text);
        let history = History::default();
        let mut session =
            Self { console, record, store, text, history, known: None, is_current: false, is_saved, is_over: false };
        if !is_saved {
            session.save();
        }
        session.welcome();
        while !session.is_over {
            if first_line.is_none() {
                session.finish_turn();
            }
            let (prompt, words) = (session.prompt(), Vocabulary::of(session.record.log()));
            let Some(line) = first_line.take().or_else(|| session.console.read(&prompt, "", words)) else { break };
            match session.take(&line) {
                Ok(()) => {}
                Err(Failure::Typed(error, text)) => session.console.object(&error, &text),
                Err(Failure::Other(error)) => session.console.fail(&error),
            }
        }
        session.leave()
    }

    fn finish_turn(&mut self) {
        let (events, consistent) = (self.record.event_count(), self.is_consistent());
        self.console
            .finish_turn(Some(serde_json::json!({"events": events, "consistent": consistent, "saved": self.is_saved})));
    }

    /// `None` if there was no time to tell.
    pub fn is_consistent(&self) -> Option<bool> {
        self.known.as_ref().filter(|_| self.is_current).map(|known| known.fewest_wrong == Some(0))
    }

    fn welcome(&mut self) {
        let events = self.record.event_count();
        let title = self.record.title().map(|title| format!("{title}: ")).unwrap_or_default();
        let saved = if self.is_saved { ", saved in" } else { ", for" };
        self.console.say(Style::Bold, format!("{title}{}{saved} {}.", count(events, "event"), self.store.name()));
        self.console.print(&numbered_events(self.record.log(), events.saturating_sub(2).max(1)..=events));
        self.catch_up(false);
        if let Some((example, _)) = self.record.log().examples().first() {
            self.console.say(Style::Dim, format!("Type each turn, as in \"{example}\", or help."));
        }
    }

    fn prompt(&self) -> String {
        let next = self.record.event_count() + 1;
        let name = |holder: &Holder| crate::record::brief(self.record.log().holders().name(holder.index()));
        let away = self.away_before(next).iter().map(|holder| format!("{} away", name(holder))).collect_vec();
        let states = away.into_iter().chain((self.is_consistent() == Some(false)).then(|| "clash".to_owned()));
        match states.chain((!self.is_saved).then(|| "NOT SAVED".to_owned())).join(", ") {
            states if states.is_empty() => format!("{next}> "),
            states => format!("{next} ({states})> "),
        }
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
        self.history.remember(Version { text: self.text.clone(), change: crate::text::clip(change.trim(), 70) });
        self.adopt(record, text);
        self.save();
        Ok(())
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

    pub fn save(&mut self) {
        let saved = match self.store.save(&self.text) {
            Err(Unsaved::Changed) => self.step_aside(),
            Err(Unsaved::Failed(error)) => Err(error.to_string()),
            Ok(()) => Ok(()),
        };
        let name = self.store.name();
        match &saved {
            Ok(()) if self.is_saved || self.known.is_none() => {}
            Ok(()) => self.console.warn(Style::Good, format!("Everything is now saved in {name}.")),
            Err(why) => self.console.warn(
                Style::Bad,
                format!("NOT SAVED: cannot write {name}: {why}. The game is still here: `save` tries again, and `save FILE` goes on in another file."),
            ),
        }
        self.is_saved = saved.is_ok();
    }

    /// Leaves a file that somebody else has changed as it is, and goes on in a new one.
    fn step_aside(&mut self) -> Result<(), String> {
        let (path, name) = (self.store.path().to_owned(), self.store.name());
        let extension = path.extension().map_or("txt".into(), |extension| extension.to_string_lossy());
        let refused = |why: &str| format!("it was changed outside the notepad, and a new file failed too: {why}");
        let mut aside = Store::fresh_beside(&path, &extension).map_err(|error| refused(error.message()))?;
        aside.save(&self.text).map_err(|_| refused(&aside.name()))?;
        let news = format!(
            "{name} was changed outside the notepad and is left as it is: the notes continue in {}.",
            aside.name()
        );
        self.console.warn(Style::Warning, news);
        self.store = aside;
        Ok(())
    }

    /// Reads a change that an editor has made, if it can be read and nothing here would be lost. Returns whether it did.
    pub fn follow_editor(&mut self) -> bool {
        let Some(bytes) = self.store.changed().filter(|_| self.is_saved) else { return false };
        let name = self.store.name();
        match opening::read(&bytes, &name) {
            Ok((record, text)) if Form::of(&text) != Form::Csv => {
                let events = count(record.event_count(), "event");
                self.console.warn(
                    Style::Warning,
                    format!("{name} was changed outside the notepad, and is read again: {events}."),
                );
                self.history
                    .remember(Version { text: self.text.clone(), change: "the change made outside".to_owned() });
                if record.game() != self.record.game() {
                    self.known = None;
                }
                self.adopt(record, text);
                self.store.accept(bytes);
                self.catch_up(true);
                true
            }
            unreadable => {
                let why = unreadable.err().map_or("it is CSV now".to_owned(), |error| {
                    format!("line {}: {}", error.line().unwrap_or(1), error.message())
                });
                self.console.warn(
                    Style::Warning,
                    format!("{name} was changed outside the notepad, and cannot be read ({why})."),
                );
                false
            }
        }
    }

    /// Says what has become known, and flags a clash. Without `in_full`, only what bears on the solution.
    pub fn catch_up(&mut self, in_full: bool) {
        let news = match self.record.news(self.known.as_ref().map(|known| &known.grid), &self.console.options()) {
            Ok(news) => news,
            Err(error) => {
                self.console.fail(&error);
                return self
                    .console
                    .say(Style::Warning, "  The notes stand, but what follows from them is not worked out.");
            }
        };
        let wrong_before = self.known.as_ref().map_or(Some(0), |known| known.fewest_wrong);
        let is_worse = news.fewest_wrong.unwrap_or(usize::MAX) > wrong_before.unwrap_or(usize::MAX);
        if is_worse {
            self.flag_clash();
        } else if news.fewest_wrong == Some(0) && wrong_before != Some(0) {
            self.console.hanging("  ", Style::Good, "The record is consistent again.");
        }
        let is_news = in_full && self.known.is_some();
        match news.fewest_wrong {
            _ if is_worse => {}
            Some(0) if is_news && news.text.is_empty() => self.console.hanging("  ", Style::Dim, "Nothing new."),
            _ if is_news => self.console.print(&news.text),
            _ => {}
        }
        if !is_worse && news.fewest_wrong != Some(0) {
            self.console.hanging(
                "  ",
                Style::Warning,
                "The record still clashes: `check` shows where, and how to mend it.",
            );
        }
        let shows_solution = (is_worse || !is_news) && news.fewest_wrong.is_some();
        (self.known, self.is_current) = (Some(news), true);
        if shows_solution {
            self.tell_solution();
        }
    }

    /// One that takes too long to work out is left to `advise`.
    pub fn raise_alert(&mut self) {
        if self.is_consistent() == Some(true)
            && let Ok(Some(alert)) = self.record.alert(&self.console.hasty_options())
        {
            self.console.hanging("  ", Style::Warning, format!("Warning: {alert}"));
        }
    }

    /// Whatever is certain of the solution, if anything is.
    fn tell_solution(&mut self) {
        let (Some(known), quarry) = (&self.known, self.record.quarry()) else { return };
        let certain = item_names(self.record.log(), known.grid.items(quarry, Answer::Yes)).join(", ");
        let lead = if known.grid.is_settled(quarry) { "Solved" } else { "Certain so far" };
        if !certain.is_empty() {
            self.console.hanging("  ", Style::Banner, format!("{lead}: {certain}"));
        }
    }

    fn flag_clash(&mut self) {
        match self.record.check(&self.console.options()) {
            Ok(verdict) => self.console.answer(Response::of(&verdict, &verdict.text)),
            Err(error) => {
                self.console.say(Style::Bad, "Inconsistent: these notes cannot all be true.");
                self.console.fail(&error);
            }
        }
        let kept = if self.known.is_some() { "The entry is kept. If it was mistyped, `undo`." } else { "" };
        let advice = "`edit N` corrects a line. Until the record is mended, answers hold whichever statement is false.";
        self.console.say(Style::Warning, format!("{kept} {advice}").trim_start());
    }

    fn leave(mut self) -> Exit {
        if !self.is_saved {
            self.save();
        }
        if self.is_saved {
            self.console.say(Style::Dim, format!("Saved in {}.", self.store.name()));
        } else {
            self.console.warn(Style::Bad, "The notes could not be saved. Here they are, to copy:");
            let mut notes = crate::text::Text::new();
            self.record.to_text().lines().for_each(|line| notes.line(line));
            screen::note(&notes);
        }
        if self.is_over {
            self.finish_turn();
        }
        if self.is_saved { Exit::of_record(self.is_consistent() != Some(false)) } else { Exit::Refused }
    }
}
