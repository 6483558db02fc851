//! A game at a terminal: the prompt, passing the screen from person to person, and saving after every move.

use itertools::Itertools;
use serde_json::json;

use super::feed::{self, Feed};
use super::help::{completions, help};
use super::keeper::Keeper;
use super::seat;
use crate::api::Error;
use crate::api::play::{AnyMatch, Bots, Playable};
use crate::api::questions::in_play;
use crate::cli::prompt::Prompt;
use crate::cli::screen::{self, Output};
use crate::cli::{Exit, Globals};
use crate::help::{HELP, QUIT, first_word, is_one_of};
use crate::play::Seat;
use crate::text::{self, Line, Style, Text};

/// Clears the screen, and then what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub(super) struct Terminal {
    rules: &'static dyn Playable,
    game: Box<dyn AnyMatch>,
    bots: Bots,
    feed: Feed,
    keeper: Keeper,
    prompt: Prompt,
    output: Output,
    globals: Globals,
    /// Who has the screen.
    sitting: Option<Seat>,
    /// How many moves had been made when the last question was put.
    asked_at: Option<usize>,
    /// Lines that came while the screen was being passed on, each with whose it is.
    typed_ahead: Vec<(Seat, String)>,
    unsaved: bool,
    exit: Exit,
}

/// The person has quit, input has ended, or a bot has failed.
struct Stop;

impl Terminal {
    pub fn new(
        rules: &'static dyn Playable,
        game: Box<dyn AnyMatch>,
        bots: Bots,
        keeper: Keeper,
        globals: Globals,
    ) -> Self {
        Self {
            rules,
            game,
            bots,
            feed: Feed::default(),
            keeper,
            prompt: Prompt::new(),
            output: Output::default(),
            typed_ahead: Vec::new(),
            globals,
            sitting: None,
            asked_at: None,
            unsaved: false,
            exit: Exit::Done,
        }
    }

    pub fn run(mut self) -> Exit {
        let Err(Stop) = self.play();
        if self.prompt.is_terminal() && self.sitting.is_some_and(|seat| self.has_rival(seat)) {
            self.output.write(CLEAR);
        }
        self.check_saved();
        if self.unsaved && self.keeper.rescue(&self.game.save()).is_err() {
            screen::offer_to_copy("The game", &self.game.save());
        } else if let Some(name) = self.keeper.name() {
            let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
            let saved = if self.unsaved { "Saved in another place" } else { "Saved" };
            let how = if self.game.is_over() { "To look back" } else { "To go on" };
            let mut note = Text::new();
            let bots = (0..self.game.seats().len()).filter_map(|seat| self.game.bot_at(seat));
            let bots =
                bots.filter(|_| !self.game.is_over()).unique().map(|bot| format!(" --bot {bot}=COMMAND")).join("");
            note.line(Line::styled(Style::Dim, format!("{saved}. {how}: sleuth play --resume {name}{bots}")));
            screen::note(&note);
        }
        self.output.close().max(if self.unsaved { Exit::Refused } else { self.exit })
    }

    fn play(&mut self) -> Result<std::convert::Infallible, Stop> {
        self.show(&self.welcome());
        let opened = self.bots.command(&mut *self.game, "", &self.globals.deadline());
        // A script that only looks at the deal leaves no file behind.
        if self.prompt.is_terminal() || self.keeper.name().is_some() {
            self.save();
        }
        if let Err(error) = opened {
            self.fail(&error)?;
        }
        loop {
            self.seat_the_viewer()?;
            self.put_question();
            let line = self.read()?;
            let (before, seat, made) = (self.game.save(), self.game.viewer(), self.game.moves_made());
            let reply = self.obey(line.trim())?;
            if self.unsaved || self.game.save() != before {
                self.save();
            }
            match reply {
                Ok(text) => self.show(&text),
                Err(error) => {
                    // The moves made before the computer gave up stand.
                    self.show(&self.game.story(seat, made));
                    self.fail(&error)?;
                }
            }
        }
    }

    fn welcome(&self) -> Text {
        let seats = self.game.seats().into_iter().map(|(name, computer)| match computer {
            Some(level) => format!("{name} (computer, {level})"),
            None => name.to_owned(),
        });
        let mut text = Text::new();
        text.say(Style::Bold, format!("{}: {}", text::capital(self.game.game()), text::list(seats, "and")));
        let notepad = if self.game.has_notepad() { ", `grid` for your notepad, `advise` for advice" } else { "" };
        text.say(Style::Dim, format!("Type `help` for the commands{notepad}."));
        if let (name, Some(_)) = self.game.seats()[self.game.viewer()] {
            text.say(Style::Dim, format!("No person plays, so you watch from {name}'s seat."));
        }
        text
    }

    /// Whether another person plays, from whom this seat's screen is hidden.
    fn has_rival(&self, seat: Seat) -> bool {
        let seats = self.game.seats();
        (0..seats.len()).any(|other| seats[other].1.is_none() && self.game.is_private(seat, other))
    }

    fn seat_the_viewer(&mut self) -> Result<(), Stop> {
        let (viewer, earlier) = (self.game.viewer(), self.sitting);
        if earlier.map_or_else(|| self.has_rival(viewer), |earlier| self.game.is_private(earlier, viewer)) {
            self.hand_over(viewer)?;
        } else if earlier.is_some() {
            self.sitting = Some(viewer);
            return Ok(());
        }
        self.sitting = Some(viewer);
        let is_watching = self.game.seats()[viewer].1.is_some();
        let recap = if is_watching { self.game.story(viewer, 0) } else { self.game.recap(viewer) };
        let mut text = Text::new();
        if recap.lines().first().is_some_and(|line| line.width() > 0) {
            text.blank();
        }
        text.append(recap);
        text.blank();
        text.append(self.game.look(viewer));
        self.show(&text);
        Ok(())
    }

    fn hand_over(&mut self, viewer: Seat) -> Result<(), Stop> {
        let name = self.game.seats()[viewer].0.to_owned();
        if !self.prompt.is_terminal() || self.globals.json {
            self.say(Style::Warning, format!("Over to {name}."));
            return Ok(());
        }
        if let Some(leaving) = self.sitting {
            self.say(Style::Warning, format!("Next: {name}."));
            // A line typed ahead must neither pass the screen on nor be played for the next person.
            while !self.pause("Press Enter to clear the screen. ", leaving)? {
                self.say(Style::Dim, format!("Kept until {} has the screen again.", self.game.seats()[leaving].0));
            }
            self.output.write(CLEAR);
            self.prompt.forget();
        }
        self.say(Style::Warning, format!("Pass the screen to {name}."));
        self.pause("Press Enter when nobody else can see it. ", viewer).map(drop)
    }

    /// Waits for a line, and returns whether it was empty. One that is not is kept for `typist`.
    fn pause(&mut self, prompt: &str, typist: Seat) -> Result<bool, Stop> {
        let line = self.prompt.read(prompt, "", |_| Vec::new()).ok_or(Stop)?;
        let is_empty = line.trim().is_empty();
        if !is_empty && !self.quits(&line)? {
            self.typed_ahead.push((typist, line));
        }
        Ok(is_empty)
    }

    /// Stops if the line says to. Returns whether it said so in vain, because the game is not saved.
    fn quits(&mut self, line: &str) -> Result<bool, Stop> {
        let (verb, how) = first_word(line);
        if !is_one_of(verb, QUIT) || !is_one_of(how, &["", "anyway"]) {
            return Ok(false);
        } else if !self.prompt.is_terminal() || !how.is_empty() || self.check_saved() {
            return Err(Stop);
        }
        self.say(Style::Warning, "To leave all the same, type: quit anyway".to_owned());
        Ok(true)
    }

    fn put_question(&mut self) {
        let now = Some(self.game.moves_made());
        if std::mem::replace(&mut self.asked_at, now) == now {
            return;
        }
        let mut text = Text::new();
        text.blank();
        text.append(self.game.ask());
        if self.game.is_over() {
            text.blank();
            match in_play::verdicts(&*self.game, &self.globals.deadline()) {
                Ok(review) => text.append(review),
                Err(error) => text.append(error.text().clone()),
            }
            text.say(Style::Dim, "Look back with `review`, `history` or `why`, `export` a record, or `quit`.");
        }
        if self.globals.json {
            let update = self.feed.update(&*self.game, &text, &self.globals.deadline());
            return self.output.write(&screen::json_line(&update));
        }
        self.show(&text);
    }

    fn read(&mut self) -> Result<String, Stop> {
        let viewer = self.game.viewer();
        let prompt = format!("{}> ", self.game.seats()[viewer].0);
        let waiting = self.typed_ahead.iter().position(|(typist, _)| *typist == viewer);
        if waiting.is_some() || !self.prompt.is_terminal() {
            let typed_ahead = waiting.map(|place| self.typed_ahead.remove(place).1);
            let line = typed_ahead.or_else(|| self.prompt.read("", "", |_| Vec::new())).ok_or(Stop)?;
            if !self.globals.json {
                let mut echo = Text::new();
                echo.line(prompt + &text::clip(line.trim(), 200));
                self.show(&echo);
            }
            return Ok(line);
        }
        if !self.game.is_over() {
            let mut status = Text::new();
            status.line(self.game.status(viewer));
            self.show(&status);
        }
        // The line editor keeps what it completes from, so it gets a game of its own.
        let copy = self.rules.resume(&self.game.save()).ok();
        let words = move |before: &str| copy.as_deref().map_or_else(Vec::new, |game| completions(game, before));
        self.prompt.read(&prompt, "", words).ok_or(Stop)
    }

    fn obey(&mut self, line: &str) -> Result<Result<Text, Error>, Stop> {
        let (verb, rest) = first_word(line);
        let said = |sentence: String| {
            let mut text = Text::new();
            text.line(sentence);
            text
        };
        Ok(match verb.to_lowercase().as_str() {
            _ if self.quits(line)? || line.starts_with('#') => Ok(Text::new()),
            verb if is_one_of(verb, HELP) => help(&mut *self.game),
            _ if line.starts_with('{') => feed::read_move(&*self.game, line).and_then(|choice| {
                let said = self.bots.make(&mut *self.game, choice, &self.globals.deadline())?;
                // A part of a move is no move, but it has a question of its own.
                self.asked_at = None;
                Ok(said)
            }),
            "export" => seat::export(&*self.game, rest).map(|name| said(format!("Wrote {name}."))),
            "save" => self.save_as(rest).map(|name| said(format!("The game is saved after every move, in {name}."))),
            _ => in_play::ask(&*self.game, line, &self.globals.deadline())
                .map(|answer| Ok(answer?.text))
                .unwrap_or_else(|| {
                    if line.is_empty() && self.prompt.is_terminal() && !self.game.is_over() {
                        self.asked_at = None;
                    }
                    self.bots.command(&mut *self.game, line, &self.globals.deadline())
                }),
        })
    }

    fn save_as(&mut self, file: &str) -> Result<String, Error> {
        match file.trim() {
            "" => self.keeper.save(&self.game.save())?,
            file => self.keeper.move_to(seat::file_named(file, "save tonight.json")?, &self.game.save())?,
        }
        self.unsaved = false;
        Ok(self.keeper.name().unwrap_or_default())
    }

    /// A failure is told at once, and the game goes on, so that it can still be saved elsewhere.
    fn save(&mut self) {
        let failure = self.keeper.save(&self.game.save()).err();
        self.unsaved = failure.is_some();
        if let Some(error) = failure {
            screen::warn(Style::Bad, format!("NOT SAVED: {}. `save FILE` saves it elsewhere.", error.message()));
        }
    }

    /// Looks at the file, which may have gone since the last move, and saves again if need be.
    fn check_saved(&mut self) -> bool {
        if self.unsaved || self.keeper.name().is_some() {
            self.save();
        }
        !self.unsaved
    }

    fn say(&mut self, style: Style, prose: String) {
        let mut text = Text::new();
        text.blank();
        text.say(style, prose);
        self.show(&text);
    }

    fn show(&mut self, text: &Text) {
        match self.globals.json {
            _ if text.is_empty() => {}
            true => self.output.write(&screen::json_line(&json!({"text": text.to_string()}))),
            false => self.output.print(text),
        }
    }

    /// Only a bot's failure ends the run. The game stays saved, with that bot to move.
    fn fail(&mut self, error: &Error) -> Result<(), Stop> {
        let stops = Bots::are_next(&*self.game);
        if !stops || self.globals.json {
            self.refuse(error);
        }
        if stops {
            self.exit = screen::fail(error);
            return Err(Stop);
        }
        Ok(())
    }

    /// A refusal is part of the conversation, so it goes where the rest of it does.
    fn refuse(&mut self, error: &Error) {
        if self.globals.json {
            return self.output.write(&screen::json_line(&json!({"error": error.json()})));
        }
        let mut text = Text::new();
        let stop = if error.message().ends_with(['.', '?']) { "" } else { "." };
        text.say(Style::Bad, text::capital(error.message()) + stop);
        self.show(&text);
    }
}
