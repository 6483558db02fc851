//! A table as people meet it: the commands that every game has, and what each seat is told.

use serde_json::{Value, json};

use super::table::Table;
use super::{Host, Match, Next, Order, Seat};
use crate::deadline::{Deadline, GaveUp};
use crate::flags::Flags;
use crate::record::{InputError, Notation, RequestError};
use crate::text::{self, Line, Style, Text};

const COMMANDS: &[(&str, &str)] = &[
    ("look", "show the table again"),
    ("history", "everything that you have seen happen"),
    ("undo", "take back your last move, unless it has revealed something"),
    ("notepad on|off", "allow or forbid the notepad's help"),
    ("review", "after the game, the turn at which you could have known"),
    ("help", "this list"),
];

const LONGEST_COMMAND: usize = 2000;

/// The refusal of a line that starts with none of a game's `commands`, and none of those that every game has.
pub(crate) fn unknown_command(typed: &str, commands: &[(&str, &str)]) -> InputError {
    let verbs = commands.iter().chain(COMMANDS).filter_map(|(form, _)| form.split(' ').next());
    let lower = text::clip(&typed.to_lowercase(), 40);
    let nearest = verbs.map(|verb| (strsim::damerau_levenshtein(verb, &lower), verb)).min();
    InputError::new(match nearest {
        Some((0, verb)) => format!("`help` shows how to type `{verb}`"),
        Some((slips, verb)) if 3 * slips <= verb.len() => {
            format!("there is no command \"{lower}\": did you mean `{verb}`?")
        }
        _ => format!("there is no command \"{lower}\": `help` lists them"),
    })
}

fn said(prose: &str) -> Text {
    let mut text = Text::new();
    text.say(Style::Plain, prose);
    text
}

impl<R: Host> Table<R> {
    fn shared_commands() -> Vec<(&'static str, &'static str)> {
        COMMANDS.iter().copied().filter(|(typed, _)| *typed != "review" || R::SECRET.is_some()).collect()
    }

    fn undo(&mut self) -> Result<Text, InputError> {
        let kept = self.undo_point()?;
        let mut text = said("Taken back:");
        text.append(self.narrate(self.viewer(), kept));
        self.rewind(kept);
        Ok(text)
    }

    fn switch_notepad(&mut self, on: bool) -> Text {
        self.saved.notepad = on;
        said(if on { "The notepad is on." } else { "The notepad is off. `notepad on` brings it back, up to date." })
    }

    fn play(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError> {
        let (seat, since) = (self.viewer(), self.moves_made());
        if !line.is_empty() {
            match self.referee.read(seat, line)? {
                Order::Show(text) => return Ok(text),
                Order::Moves(_) if !self.is_over() && (self.next() != Next::Seat(seat) || !self.is_person(seat)) => {
                    return Err(InputError::new("the computer has yet to move: an empty line lets it").into());
                }
                Order::Moves(actions) => self.make_all(actions)?,
            }
        }
        self.advance(deadline)?;
        Ok(self.narrate(seat, since))
    }
}

impl<R: Host> Match for Table<R> {
    fn command(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError> {
        if line.len() > LONGEST_COMMAND {
            return Err(InputError::new(format!("a command is at most {LONGEST_COMMAND} characters long")).into());
        }
        let lower = line.to_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["help" | "?"] => crate::help::table(&[R::COMMANDS, &Self::shared_commands()].concat()),
            ["look"] => self.look(self.viewer()),
            ["history"] => self.story(self.viewer(), 0),
            ["undo"] => self.undo()?,
            ["notepad", switch @ ("on" | "off")] => self.switch_notepad(switch == "on"),
            ["review"] if !self.is_over() => return Err(InputError::new("the review comes after the game").into()),
            ["review"] if R::SECRET.is_some() => self.review(deadline)?,
            ["review"] => self.referee.ending(),
            _ => self.play(line.trim(), deadline)?,
        })
    }

    fn save(&self) -> String {
        self.saved.write()
    }

    fn viewer(&self) -> Seat {
        let next = if let Next::Seat(seat) = self.referee.next() { Some(seat) } else { None };
        let earlier = self.movers.iter().rev().flatten().copied();
        next.into_iter().chain(earlier).chain(0..self.referee.seats()).find(|&seat| self.is_person(seat)).unwrap_or(0)
    }

    fn next(&self) -> Next {
        self.referee.next()
    }

    fn seats(&self) -> Vec<(&str, Option<&'static str>)> {
        let strategies = self.strategies.iter().map(|strategy| strategy.map(|strategy| strategy.name));
        strategies.enumerate().map(|(seat, strategy)| (self.referee.name(seat), strategy)).collect()
    }

    fn is_private(&self, from: Seat, to: Seat) -> bool {
        from != to && !self.is_over() && (self.referee.has_secrets(from) || self.referee.has_secrets(to))
    }

    fn moves_made(&self) -> usize {
        self.movers.len()
    }

    fn story(&self, seat: Seat, since: usize) -> Text {
        self.narrate(seat, since)
    }

    fn recap(&self, seat: Seat) -> Text {
        self.narrate(seat, self.movers.iter().rposition(|&mover| mover == Some(seat)).unwrap_or(0))
    }

    fn look(&self, seat: Seat) -> Text {
        self.referee.look(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        self.referee.status(seat)
    }

    fn ask(&self) -> Text {
        match self.referee.next() {
            Next::Over { .. } => self.referee.ending(),
            Next::Seat(seat) if self.is_person(seat) => self.referee.ask(seat),
            _ => said("The computer has yet to move: an empty line lets it."),
        }
    }

    fn review(&self, deadline: &Deadline) -> Result<Text, GaveUp> {
        let mut review = Text::new();
        let (Some(secret), Next::Over { winner }) = (R::SECRET, self.referee.next()) else { return Ok(review) };
        let last = self.referee.turn();
        for seat in (0..self.referee.seats()).filter(|&seat| self.is_person(seat)) {
            let (name, won) = (self.referee.name(seat), winner == Some(seat));
            let verdict = match self.referee.first_knew(seat, deadline)? {
                None if won => format!("{name} won on a guess: what they had seen did not yet settle {secret}."),
                None => format!("{name} could not have known {secret}: what they had seen did not settle it."),
                Some(0) => format!("{name} could have known {secret} before the first turn."),
                Some(turn) if turn >= last => {
                    format!("{name} could have known {secret} at turn {turn}, when the game ended.")
                }
                Some(turn) => {
                    let early = text::count(last - turn, "turn");
                    format!("{name} could have known {secret} at turn {turn}, {early} before the game ended.")
                }
            };
            review.say(Style::Plain, verdict);
        }
        Ok(review)
    }

    fn completions(&self, before: &str) -> Vec<String> {
        if before.trim().eq_ignore_ascii_case("notepad") {
            return vec!["on".to_owned(), "off".to_owned()];
        }
        let mut words = self.referee.completions(self.viewer(), before);
        if before.trim().is_empty() {
            words.extend(
                Self::shared_commands().iter().filter_map(|(typed, _)| typed.split(' ').next()).map(From::from),
            );
        }
        words
    }

    fn scene(&self, seat: Seat) -> Value {
        let (next, winner) = match self.referee.next() {
            Next::Seat(next) => (Some(next), None),
            Next::Referee => (None, None),
            Next::Over { winner } => (None, winner),
        };
        let seats: Vec<Value> = (self.seats().into_iter().enumerate())
            .map(|(seat, (name, computer))| {
                json!({"name": name, "computer": computer, "secrets": self.referee.has_secrets(seat)})
            })
            .collect();
        json!({
            "game": R::Game::NAME,
            "seats": seats,
            "seat": seat,
            "next": next,
            "over": self.is_over(),
            "winner": winner,
            "turn": self.referee.turn(),
            "moves": self.moves_made(),
            "notepad": self.has_notepad(),
            "can_undo": self.undo_point().is_ok(),
            "advice_flags": self.advice_flags(seat),
            "status": self.status(seat),
            "ask": if seat == self.viewer() || self.is_over() { self.ask() } else { Text::new() },
            "recap": self.recap(seat),
            "story": self.story(seat, 0),
            "view": self.referee.scene(seat),
        })
    }

    fn record(&self, seat: Seat) -> String {
        self.referee.record(seat).json(true)
    }

    fn has_notepad(&self) -> bool {
        self.saved.notepad || self.is_over()
    }

    fn advice_flags(&self, seat: Seat) -> Flags {
        self.referee.advice_flags(seat)
    }
}
