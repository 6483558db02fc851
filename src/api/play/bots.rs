//! Moving a game on when some of its seats belong to the caller's own strategies.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::any_match::AnyMatch;
use super::moves::Move;
use super::options::MatchOptions;
use super::strategy::{Decision, Strategy};
use crate::api::{Error, ErrorKind};
use crate::deadline::Deadline;
use crate::play::{Next, Seat};
use crate::text::{self, Text};

/// The bots of one game. Each is made when its seat is first next.
#[derive(Default)]
pub(crate) struct Bots {
    options: MatchOptions,
    seated: BTreeMap<Seat, Box<dyn Strategy>>,
}

impl Bots {
    pub fn new(options: &MatchOptions) -> Self {
        Self { options: options.clone(), seated: BTreeMap::new() }
    }

    /// A bot that the game cannot go on without, and that is not among these.
    pub fn missing<'a>(&self, game: &'a dyn AnyMatch) -> Option<&'a str> {
        let mut needed = (0..game.seats().len()).filter_map(|seat| game.bot_at(seat));
        needed.find(|bot| !game.is_over() && self.options.maker(bot).is_none())
    }

    /// Whether a bot is next. After an error, that bot has failed.
    pub fn are_next(game: &dyn AnyMatch) -> bool {
        matches!(game.next(), Next::Seat(seat) if game.bot_at(seat).is_some())
    }

    /// Carries out a typed line, lets every computer player move, and says what happened.
    pub fn command(&mut self, game: &mut dyn AnyMatch, line: &str, deadline: &Deadline) -> Result<Text, Error> {
        let (seat, since) = (game.viewer(), game.moves_made());
        let said = game.command(line, deadline)?;
        if !Self::are_next(game) {
            return Ok(said);
        }
        self.play_on(game, usize::MAX, deadline)?;
        Ok(game.story(seat, since))
    }

    /// As `command`, for a person's move as data.
    pub fn make(&mut self, game: &mut dyn AnyMatch, choice: Move, deadline: &Deadline) -> Result<Text, Error> {
        if !game.is_person_next() {
            return Err(Error::usage(if game.is_over() { "the game is over" } else { "the computer has yet to move" }));
        }
        let (seat, since) = (game.viewer(), game.moves_made());
        game.choose(choice)?;
        self.play_on(game, usize::MAX, deadline)?;
        Ok(game.story(seat, since))
    }

    /// Lets every computer player move, until a person is next, the game is over, or a bot is next after `last_turn`.
    pub fn play_on(&mut self, game: &mut dyn AnyMatch, last_turn: usize, deadline: &Deadline) -> Result<(), Error> {
        loop {
            game.advance(deadline)?;
            let Next::Seat(seat) = game.next() else { return Ok(()) };
            let Some(name) = game.bot_at(seat).filter(|_| game.turn() <= last_turn) else { return Ok(()) };
            let bot = match self.seated.entry(seat) {
                Entry::Occupied(bot) => bot.into_mut(),
                Entry::Vacant(empty) => empty.insert(self.options.maker(name).ok_or_else(|| not_given(name))?()),
            };
            let Some(decision) = game.decision(deadline) else { return Ok(()) };
            let choice = ask(name, &mut **bot, decision)?;
            game.choose(choice)?;
        }
    }
}

pub(crate) fn not_given(bot: &str) -> Error {
    let bot = text::clip(bot, 40);
    Error::usage(format!("a saved game holds only the name of the bot \"{bot}\": to go on, give that strategy again"))
}

fn ask(name: &str, bot: &mut dyn Strategy, mut decision: Decision) -> Result<Move, Error> {
    let failed = |how: String| Error::usage(format!("the bot \"{name}\" failed as {}: {how}", decision.seat));
    let late = || Error::new(ErrorKind::GaveUp, format!("gave up: time ran out while the bot \"{name}\" was to move"));
    let listed = decision.moves.len();
    if decision.time_is_up() {
        return Err(late());
    }
    match bot.choose(&decision) {
        Ok(index) if index < listed => Ok(decision.moves.swap_remove(index)),
        Ok(index) => Err(failed(format!("it chose move {index} of {listed}, which are numbered from 0"))),
        Err(error) => Err(match error.downcast_ref::<Error>() {
            Some(own) if own.kind() == ErrorKind::GaveUp && decision.time_is_up() => late(),
            Some(own) => failed(own.message().to_owned()),
            None => failed(error.to_string()),
        }),
    }
}
