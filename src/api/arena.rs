//! Many games between strategies, built in or the caller's own.

use std::fmt;

use super::play::{AnyRun, Bots, MatchOptions, Played};
use super::{Error, Record, registry};
use crate::deadline::Deadline;
use crate::play::{Outcome, Scoreboard, Standings};

/// Strategies that play each other. The lineup moves round a seat with every game, unless the sides differ.
///
/// A game depends only on the seed and its index, so threads may share an arena and play its games in any order.
/// One with a strategy of your own that is still going after 300 turns is won by nobody.
///
/// ```
/// use cardsleuth::{Arena, MatchOptions};
///
/// let standings = Arena::new("clue", &MatchOptions::new().players(["medium", "easy", "easy"]))?.run(6)?;
/// assert!(standings.strategies[0].share > standings.strategies[1].share);
/// println!("{standings}");
/// # Ok::<(), cardsleuth::Error>(())
/// ```
pub struct Arena {
    run: Box<dyn AnyRun>,
    options: MatchOptions,
}

impl Arena {
    /// For a game that [`Match::start`](crate::Match::start) takes. Nothing is played yet.
    pub fn new(game: &str, options: &MatchOptions) -> Result<Self, Error> {
        let (referee, flags) = registry::referee_for(game, &options.flags)?;
        let run = referee.arena(&flags, &options.bot_names(), options.seed)?;
        Ok(Self { run, options: options.clone() })
    }

    /// Plays the first so many games, on this thread. One that fails ends the run: leaving it out would bias the rest.
    pub fn run(&self, games: u64) -> Result<Standings, Error> {
        self.standings(&(0..games).map(|index| self.play(index)).collect::<Result<Vec<_>, _>>()?)
    }

    /// Plays one game, counted from 0.
    pub fn play(&self, index: u64) -> Result<Outcome, Error> {
        Ok(self.play_until(index, false, &self.options.deadline)?.0)
    }

    /// As [`play`](Self::play), with the record of the lineup's first player, or of Whitehall's investigators.
    pub fn play_recorded(&self, index: u64) -> Result<(Outcome, Record), Error> {
        let (outcome, record) = self.play_until(index, true, &self.options.deadline)?;
        Ok((outcome, record.expect("a record was asked for")))
    }

    /// Adds up games that this arena has played.
    pub fn standings(&self, outcomes: &[Outcome]) -> Result<Standings, Error> {
        let mut scoreboard = self.scoreboard();
        if !outcomes.iter().all(|outcome| scoreboard.fits(outcome)) {
            return Err(Error::usage("these games were played by another lineup"));
        }
        outcomes.iter().for_each(|outcome| scoreboard.add(outcome));
        Ok(scoreboard.standings())
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        self.run.scoreboard()
    }

    pub(crate) fn play_until(&self, index: u64, recorded: bool, deadline: &Deadline) -> Result<Played, Error> {
        self.run.play(index, recorded, Bots::new(&self.options), deadline)
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("options", &self.options).finish_non_exhaustive()
    }
}
