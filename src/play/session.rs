//! A table as people meet it: the commands that every game has, and what each seat is told.

use super::table::Table;
use super::{Host, Next, Order, Seat};
use crate::deadline::Deadline;
use crate::record::{InputError, RequestError, likely_within};
use crate::text::{self, Line, Style, Text};

const COMMANDS: &[(&str, &str)] = &[
    ("look", "show the table again"),
    ("history", "everything that you have seen happen"),
    ("undo", "take back your last move, unless it has revealed something"),
    ("notepad on|off", "allow or forbid the notepad's help"),
    ("help", "this list"),
];

const LONGEST_COMMAND: usize = 2000;

/// A table of any game. What it shows, it shows to `viewer`, who is also the one who types.
pub(crate) trait Session: Send {
    fn game(&self) -> &'static str;

    /// Carries out a typed line, lets the computer move until a person or a bot is next, and says what happened.
    /// A refused line changes nothing. After giving up the game is still sound: an empty line goes on with it.
    fn command(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError>;

    /// Lets the referee and the built-in players move, until a person or a bot is next or the game is over.
    fn advance(&mut self, deadline: &Deadline) -> Result<(), RequestError>;

    /// Takes back the last move by a person, and says what it was.
    fn undo(&mut self) -> Result<Text, InputError>;

    fn switch_notepad(&mut self, on: bool) -> Text;

    /// The saved game, as JSON.
    fn save(&self) -> String;

    /// The person who is next, or else the person who moved last. With no people, the first seat.
    fn viewer(&self) -> Seat;

    fn next(&self) -> Next;

    fn is_over(&self) -> bool {
        matches!(self.next(), Next::Over { .. })
    }

    fn is_person_next(&self) -> bool {
        matches!(self.next(), Next::Seat(seat) if self.seats()[seat].1.is_none())
    }

    fn turn(&self) -> usize;

    /// Each seat's name, and its strategy unless a person has it.
    fn seats(&self) -> Vec<(&str, Option<&str>)>;

    /// The name of the bot that has this seat, if one does.
    fn bot_at(&self, seat: Seat) -> Option<&str>;

    /// Whether the screen must be cleared when it passes from one of these seats to the other.
    fn is_private(&self, from: Seat, to: Seat) -> bool;

    fn moves_made(&self) -> usize;

    /// The moves after the first `since`, as `seat` saw them.
    fn story(&self, seat: Seat, since: usize) -> Text;

    /// What `seat` has seen since its own last move.
    fn recap(&self, seat: Seat) -> Text;

    fn look(&self, seat: Seat) -> Text;

    fn status(&self, seat: Seat) -> Line;

    /// What the viewer has to decide, or, once the game is over, the ending. It says how to type an answer.
    fn ask(&self) -> Text;

    /// Words that could follow `before`, which is empty or ends in a space.
    fn completions(&self, before: &str) -> Vec<String>;

    /// Whether people may ask the notepad. Once the game is over they always may.
    fn has_notepad(&self) -> bool;
}

/// The refusal of a line that starts with none of a game's `commands`, and none of those that every game has.
pub(crate) fn unknown_command(typed: &str, commands: &[(&str, &str)]) -> InputError {
    let verbs = commands.iter().chain(COMMANDS).filter_map(|(form, _)| form.split(' ').next());
    let lower = text::clip(&typed.to_lowercase(), 40);
    InputError::new(match likely_within(&lower, verbs, |letters| letters / 3).first() {
        Some(&verb) if verb == lower => format!("`help` shows how to type `{verb}`"),
        Some(verb) => format!("there is no command \"{lower}\": did you mean `{verb}`?"),
        _ => format!("there is no command \"{lower}\": `help` lists them"),
    })
}

fn said(style: Style, prose: &str, how_to_type: Option<&str>) -> Text {
    let mut text = Text::new();
    text.say(style, prose);
    how_to_type.into_iter().for_each(|how| text.in_terminal(how));
    text
}

impl<R: Host> Table<R> {
    /// As `ask`, with no word on how to type.
    pub(super) fn question(&self) -> Text {
        match self.referee.next() {
            Next::Over { .. } => self.referee.ending(),
            Next::Seat(seat) if self.is_person(seat) => said(Style::Bold, &self.referee.ask(seat).asked, None),
            _ => said(Style::Plain, "The computer has yet to move.", None),
        }
    }

    fn play(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError> {
        let (seat, since) = (self.viewer(), self.moves_made());
        if !line.is_empty() {
            match self.referee.read(seat, line)? {
                Order::Show(text) => return Ok(text),
                Order::Moves(_) if !self.is_over() && !self.is_person_next() => {
                    return Err(InputError::new("the computer has yet to move: an empty line lets it").into());
                }
                Order::Moves(actions) => self.make_all(actions)?,
            }
        }
        self.advance(deadline)?;
        Ok(self.narrate(seat, since..))
    }
}

impl<R: Host> Session for Table<R> {
    fn game(&self) -> &'static str {
        self.referee.title()
    }

    fn command(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError> {
        if line.len() > LONGEST_COMMAND {
            return Err(InputError::new(format!("a command is at most {LONGEST_COMMAND} characters long")).into());
        }
        let lower = line.to_lowercase();
        Ok(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["help" | "?"] => crate::help::table(&[R::COMMANDS, COMMANDS].concat()),
            ["look"] => self.look(self.viewer()),
            ["history"] => self.story(self.viewer(), 0),
            ["undo"] => self.undo()?,
            ["notepad", switch @ ("on" | "off")] => self.switch_notepad(switch == "on"),
            _ => self.play(line.trim(), deadline)?,
        })
    }

    fn advance(&mut self, deadline: &Deadline) -> Result<(), RequestError> {
        self.let_computers_move(deadline)
    }

    fn undo(&mut self) -> Result<Text, InputError> {
        let mut text = said(Style::Plain, "Taken back:", None);
        text.append(self.take_back(self.viewer())?);
        Ok(text)
    }

    fn switch_notepad(&mut self, on: bool) -> Text {
        self.saved.notepad = on;
        match on {
            true => said(Style::Plain, "The notepad is on.", None),
            false => said(Style::Plain, "The notepad is off.", Some("`notepad on` brings it back, up to date.")),
        }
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

    fn turn(&self) -> usize {
        self.referee.turn()
    }

    fn seats(&self) -> Vec<(&str, Option<&str>)> {
        self.saved.computers.iter().enumerate().map(|(seat, name)| (self.referee.name(seat), name.as_deref())).collect()
    }

    fn bot_at(&self, seat: Seat) -> Option<&str> {
        self.saved.computers[seat].as_ref().filter(|&name| self.saved.bots.contains(name)).map(String::as_str)
    }

    fn is_private(&self, from: Seat, to: Seat) -> bool {
        from != to && !self.is_over() && (self.referee.has_secrets(from) || self.referee.has_secrets(to))
    }

    fn moves_made(&self) -> usize {
        self.movers.len()
    }

    fn story(&self, seat: Seat, since: usize) -> Text {
        self.narrate(seat, since..)
    }

    fn recap(&self, seat: Seat) -> Text {
        self.narrate(seat, self.last_move_by(seat).unwrap_or(0)..)
    }

    fn look(&self, seat: Seat) -> Text {
        self.referee.look(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        self.referee.status(seat)
    }

    fn ask(&self) -> Text {
        let mut text = self.question();
        match self.referee.next() {
            Next::Over { .. } => {}
            Next::Seat(seat) if self.is_person(seat) => text.say(Style::Dim, self.referee.ask(seat).how_to_type),
            _ => text.in_terminal("An empty line lets it."),
        }
        text
    }

    fn completions(&self, before: &str) -> Vec<String> {
        if before.trim().eq_ignore_ascii_case("notepad") {
            return vec!["on".to_owned(), "off".to_owned()];
        }
        let mut words = self.referee.completions(self.viewer(), before);
        if before.trim().is_empty() {
            words.extend(COMMANDS.iter().filter_map(|(typed, _)| typed.split(' ').next()).map(From::from));
        }
        words
    }

    fn has_notepad(&self) -> bool {
        self.saved.notepad || self.is_over()
    }
}
