//! Telling what a line is: an event, a setup line, a comment or a command.

use super::second_thoughts::{self, SecondThought};
use super::session::Session;
use crate::api::questions::{LineError, Outcome};
use crate::api::{Edit, questions};
use crate::help::{self, HELP, QUIT, first_word, is_one_of};
use crate::record::{Doubt, likely_within, quoted};
use crate::text::{Style, list};

/// Something to do that is more than a question.
struct Command {
    /// The first is the one that help and completion give.
    names: &'static [&'static str],
    takes: &'static str,
    help: &'static str,
    /// Gets what follows the name.
    act: fn(&mut Session, &str) -> Outcome,
}

const fn command(
    names: &'static [&'static str],
    takes: &'static str,
    help: &'static str,
    act: fn(&mut Session, &str) -> Outcome,
) -> Command {
    Command { names, takes, help, act }
}

const COMMANDS: &[Command] = &[
    command(&["undo"], "", "take back the last change", Session::undo),
    command(&["redo"], "", "make it again", Session::redo),
    command(&["fix"], "[N]", "make correction N for a clash, or list them all", Session::fix),
    command(
        &["edit", "change", "correct"],
        "N [EVENT]",
        "retype event N, or a setup line: edit players",
        Session::edit,
    ),
    command(&["insert"], "N EVENT", "a forgotten event, which becomes number N", Session::insert),
    command(&["delete", "remove"], "N", "an event that never happened", Session::delete),
    command(&["rename"], "OLD to NEW", "a player, a pile or a card", Session::rename),
    command(&["away"], "PLAYER", "skip a player who has left the table", Session::away),
    command(&["back"], "PLAYER", "count that player again", Session::back),
    command(&["suppose", "if"], "EVENT[; …][; grid]", "what would follow; never saved", Session::suppose),
    command(&["spoilers"], "off|on", "off keeps what follows hidden, for you to work out", Session::spoilers),
    command(&["mark"], "HOLDER has|lacks ITEM, …", "what you have worked out; never evidence", Session::mark),
    command(&["unmark"], "all|MARK", "rub marks out", Session::unmark),
    command(&["save"], "[FILE]", "try a failed save again, or go on in a new file", Session::save_as),
    command(HELP, "", "this list", Session::help),
    command(QUIT, "", "leave; so does Ctrl-D", Session::quit),
];

/// These go by an event's number or by the last change, so the game must be the one that the user last saw.
const BY_NUMBER: [&str; 6] = ["undo", "redo", "fix", "edit", "insert", "delete"];

const WHICH_TO_SHOW: [&str; 3] = ["do i show", "should i show", "to show?"];
const NO_TURN: [&str; 9] = [
    "passes his turn",
    "passes her turn",
    "skips his turn",
    "skips her turn",
    "skip my turn",
    "skips a turn",
    "make it to a room",
    "reach a room",
    "in the corridor",
];

impl Session {
    /// The commands that this game has a use for.
    fn commands(&self) -> impl Iterator<Item = &'static Command> {
        let log = self.record.log();
        COMMANDS.iter().filter(move |command| match command.names[0] {
            "away" | "back" => log.seats() > 0,
            "rename" => log.holders().len() > 1,
            "mark" | "unmark" => log.hides_spoilers(),
            "suppose" => !log.hides_spoilers(),
            _ => true,
        })
    }

    pub fn open_commands(&self) -> Vec<&'static str> {
        self.commands().map(|command| command.names[0]).collect()
    }

    pub fn all_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        questions::names().chain(self.open_commands())
    }

    pub fn take(&mut self, line: &str) -> Outcome {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.is_empty() {
            self.finish_what_was_put_off();
            return Ok(());
        }
        let has_moved = self.follow_editor();
        let stale = || {
            Err(LineError::new(
                "nothing is changed, because the numbers may have moved: look at `events`, then type it again",
            ))
        };
        if let Some(comment) = line.strip_prefix('#') {
            return self.make(Edit::Comment(comment.to_owned()), line).map(drop);
        } else if self.record.log().is_setting(line) {
            // "me: plum rope hall dan" is a turn of mine.
            let as_turn = line.replacen(':', "", 1);
            let is_turn = first_word(line).0.eq_ignore_ascii_case("me:") && self.try_out(Edit::add(&*as_turn)).is_ok();
            return if is_turn { self.take(&as_turn) } else { self.set(line) };
        }
        // A player may be called Max or Grid, so an event is tried first.
        let next = self.record.event_count() + 1;
        let error = match self.try_out(Edit::add(line)) {
            Ok(tried) if has_moved && tried.record.log().retracts(next).is_some() => return stale(),
            Ok(tried) => {
                let is_the_end = tried.record.has_ended() && !self.record.has_ended();
                let applied = self.commit(tried, line)?;
                self.tell_events(&applied);
                if is_the_end && self.is_consistent() != Some(false) {
                    self.console.hanging("  ", Style::Bold, "That ends the game. `review` looks back on it.");
                } else if !applied.added.is_empty() {
                    self.raise_alert();
                }
                return Ok(());
            }
            Err(error) => error,
        };
        let plain = line.replace(['\'', '’', ',', '!', '.'], "").to_lowercase();
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| plain.contains(phrase));
        let asked_of_me = self.record.log().waiting().filter(|_| has_any(&WHICH_TO_SHOW));
        let show = asked_of_me.map(|asked| format!("show {}", asked.replacen(" asks ", " ", 1)));
        // Before the questions, of which `that` is one.
        if let Some(thought) = second_thoughts::read(self.record.log(), &plain).filter(|_| show.is_none()) {
            return match thought {
                _ if has_moved => stale(),
                SecondThought::Undo => self.undo(""),
                SecondThought::Edit(number, line) => self.replace(number, &line),
                SecondThought::Unclear => Err(LineError::new(
                    "nothing is changed: `undo` takes back the last line noted, `edit N` retypes an event, and `insert N` adds a forgotten one",
                )),
            };
        }
        if let Some(question) = questions::find(&self.record, show.as_deref().unwrap_or(line)) {
            // Until there is a slip to allow for, `tolerate N` counts statements, as it does in `sleuth solve`.
            let doubt = if self.is_consistent() == Some(true) { Doubt::Statements } else { Doubt::Events };
            self.show_answer(question.answer(&self.record, self.console.options().doubt(doubt))?);
            return Ok(());
        }
        if has_any(&NO_TURN) {
            self.make(Edit::Comment(format!(" {line}")), line)?;
            self.console.hanging("  ", Style::Dim, "Kept as a comment: a turn with no question tells nothing.");
            return Ok(());
        }
        let (first, rest) = first_word(line);
        match COMMANDS.iter().find(|command| is_one_of(first, command.names)) {
            Some(command) if has_moved && BY_NUMBER.contains(&command.names[0]) => stale(),
            Some(command) => (command.act)(self, rest),
            None => Err(self.misspelled_command(line).unwrap_or(error)),
        }
    }

    fn misspelled_command(&self, line: &str) -> Option<LineError> {
        let (first, rest) = first_word(line);
        let log = self.record.log();
        let keywords = log.keywords();
        let has_keyword =
            line.split_whitespace().any(|word| keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)));
        // A line with a word of the notation is more likely a mistyped event.
        let near = likely_within(first, self.all_names(), |_| if has_keyword { 1 } else { usize::MAX });
        // A short word is near to some command by chance.
        let is_sentence = first.len() <= 5 && line.split_whitespace().count() > 3
            || is_one_of(first, &["i", "he", "she", "we", "they"]);
        let is_keyword = keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(first));
        if is_sentence
            || is_keyword && !rest.is_empty()
            || log.holders().find(first).is_ok()
            || line.contains(':') && near.is_empty()
        {
            None
        } else if !near.is_empty() {
            Some(LineError::new(format!("there is no command {}: did you mean {}?", quoted(first), list(near, "or"))))
        } else {
            (rest.is_empty() && !has_keyword)
                .then(|| LineError::new(format!("there is no command {}: type help", quoted(first))))
        }
    }

    fn help(&mut self, _: &str) -> Outcome {
        let log = self.record.log();
        let marks =
            [("trusted …   doubted …", "before an event: is it beyond doubt?"), ("… # a note", "kept with the event")];
        let mut text = help::section(
            "What happened",
            help::table(
                &[log.examples(), marks.iter().map(|&(form, meaning)| (form.to_owned(), meaning)).collect()].concat(),
            ),
        );
        let title = "Questions (most take `at N`, `as of N` or `tolerate N` at the end)";
        text.append(help::section(title, help::table(&questions::help(&self.record))));

        let mut mends = vec![("retract N [PLAYER]".to_owned(), "it was said, but is false")];
        let players = log.setup_lines().into_iter().find(|line| line.starts_with("players"));
        mends.extend(players.map(|line| (crate::text::clip(&line, 60), "retype a setup line to change it")));
        mends.extend(self.commands().map(|command| match command.names[0] {
            "save" if !self.may_name_files => ("save".to_owned(), "try a failed save again"),
            name => (format!("{name} {}", command.takes), command.help),
        }));
        text.append(help::section("Mending, and the rest", help::table(&mends)));
        self.console.print(&text);
        Ok(())
    }

    fn quit(&mut self, how: &str) -> Outcome {
        if !self.is_saved && self.console.is_terminal() && !how.eq_ignore_ascii_case("anyway") {
            self.save();
            if !self.is_saved {
                self.console.say(Style::Warning, "To leave without saving, type: quit anyway");
                return Ok(());
            }
        }
        self.is_over = true;
        Ok(())
    }
}
