//! The loop of a sitting: each line is read, saved, and only then reasoned about.

use itertools::Itertools;
use serde_json::json;

use super::completion::Vocabulary;
use super::session::Session;
use crate::api::Edit;
use crate::api::questions::{self, LineError, numbered_events};
use crate::cli::{Exit, screen};
use crate::record::Holder;
use crate::text::{Style, count};

impl Session {
    /// `first_line` was read with the setup.
    pub fn run(mut self, mut first_line: Option<String>, no_spoilers: bool) -> Exit {
        if no_spoilers && !self.record.hides_spoilers() {
            let made = self.make(Edit::Spoilers(false), "spoilers off");
            made.err().into_iter().for_each(|error| self.complain(error));
        }
        if !self.is_saved {
            self.save();
        }
        self.welcome();
        let cards = self.record.log().items().clone();
        while !self.is_over {
            if first_line.is_none() {
                self.finish_turn();
            }
            let (prompt, words) = (self.prompt(), Vocabulary::of(self.record.log()).with_commands(self.all_names()));
            let Some(line) = first_line.take().or_else(|| self.console.read(&prompt, "", words)) else { break };
            if let Err(error) = self.take(&line) {
                self.complain(error);
            }
        }
        if *self.record.log().items() != cards {
            self.keep_deck();
        }
        self.leave()
    }

    fn complain(&mut self, error: LineError) {
        match error {
            LineError::Typed(error, text) => self.console.object(&error, &text),
            LineError::Other(error) => self.console.fail(&error),
        }
    }

    fn finish_turn(&mut self) {
        if !self.console.is_json() {
            return;
        }
        let log = self.record.log();
        let examples = log.examples().into_iter().map(|(line, meaning)| json!({"line": line, "meaning": meaning}));
        let fix = |number| Some(json!({"line": format!("fix {number}"), "edit": self.offered.as_ref()?.fix(number)?}));
        let next = json!({
            "event": log.len() + 1,
            "waiting": log.waiting(),
            "holders": log.holders().spellings(),
            "items": log.items().spellings(),
            "examples": examples.collect_vec(),
            "fixes": (1..).map_while(fix).collect_vec(),
            "questions": questions::names().collect_vec(),
            "commands": self.open_commands(),
        });
        self.console.report("events", self.record.event_count());
        self.console.report("consistent", self.is_consistent());
        self.console.report("saved", self.is_saved);
        self.console.report("next", next);
        self.console.finish_turn();
    }

    fn welcome(&mut self) {
        let events = self.record.event_count();
        let title = self.record.title().map(|title| format!("{title}: ")).unwrap_or_default();
        let saved = if self.is_saved { ", saved in" } else { ", for" };
        self.console.say(Style::Bold, format!("{title}{}{saved} {}.", count(events, "event"), self.store.name()));
        self.console.print(&numbered_events(self.record.log(), events.saturating_sub(2).max(1)..=events));
        self.catch_up_on_opening();
        if self.record.hides_spoilers() {
            self.console.say(Style::Plain, super::marking::NO_SPOILERS);
        }
        if self.record.log().waiting().is_some() {
            self.tell_waiting();
        } else if let Some((example, _)) = self.record.log().examples().first() {
            self.console.say(Style::Dim, format!("Type each turn, as in \"{example}\", or help."));
        }
    }

    fn prompt(&self) -> String {
        let next = self.record.event_count() + 1;
        let name = |holder: &Holder| crate::record::brief(self.record.log().holders().name(holder.index()));
        let away =
            self.record.log().away_before(next).iter().map(|holder| format!("{} away", name(holder))).collect_vec();
        let waiting = self.record.log().waiting().map(|_| "answer?".to_owned());
        let states =
            away.into_iter().chain(waiting).chain((self.is_consistent() == Some(false)).then(|| "clash".to_owned()));
        match states.chain((!self.is_saved).then(|| "NOT SAVED".to_owned())).join(", ") {
            states if states.is_empty() => format!("{next}> "),
            states => format!("{next} ({states})> "),
        }
    }

    fn leave(mut self) -> Exit {
        self.save_before_leaving();
        if self.is_saved {
            self.console.say(Style::Dim, format!("Saved in {}.", self.store.name()));
        } else {
            screen::offer_to_copy("The notes", &self.record.to_text());
        }
        self.settle_consistency();
        if self.is_over {
            self.finish_turn();
        }
        let exit = if self.is_saved { Exit::of_record(self.is_consistent() != Some(false)) } else { Exit::Refused };
        exit.max(self.console.output.close())
    }
}
