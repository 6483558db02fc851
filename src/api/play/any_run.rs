//! An arena's run, with the game's types hidden.

use super::any_match::Refereed;
use super::bots::Bots;
use crate::api::{Error, Record};
use crate::deadline::Deadline;
use crate::play::{Outcome, Run, Scoreboard};

/// Bots may never accuse. No built-in player comes near this on a published deck.
const LAST_TURN: usize = 300;

pub(crate) type Played = (Outcome, Option<Record>);

pub(crate) trait AnyRun: Send + Sync {
    fn play(&self, index: u64, recorded: bool, bots: Bots, deadline: &Deadline) -> Result<Played, Error>;

    fn scoreboard(&self) -> Scoreboard;
}

impl<R: Refereed> AnyRun for Run<R> {
    fn play(&self, index: u64, recorded: bool, mut bots: Bots, deadline: &Deadline) -> Result<Played, Error> {
        let (outcome, log) =
            Run::play(self, index, recorded, deadline, |table| bots.play_on(table, LAST_TURN, deadline))?;
        Ok((outcome, log.map(|log| Record::of(log, Vec::new()))))
    }

    fn scoreboard(&self) -> Scoreboard {
        Run::scoreboard(self)
    }
}
