//! What a seat's own record settles.

use crate::deadline::{Deadline, GaveUp};
use crate::game::clue::Clue;
use crate::game::clue::theory::ClueTheory;
use crate::reason::{Grid, Reasoner};
use crate::record::Log;

/// The notepad after so many events. A record with no possible deal has none.
pub(super) fn notepad(log: &Log<Clue>, events: usize, deadline: &Deadline) -> Result<Option<Grid>, GaveUp> {
    let theory = ClueTheory::compile(&log.testimony_as_of(events));
    Reasoner::new(&theory, deadline).grid(events, 0)
}

/// The first event, up to `last`, after which the envelope is known.
pub(super) fn first_solved(log: &Log<Clue>, last: usize, deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
    let solved = |events| Ok(notepad(log, events, deadline)?.is_some_and(|grid| grid.is_settled(log.setup.envelope())));
    if !solved(last)? {
        return Ok(None);
    }
    // True testimony only adds to what is known, so the event can be found by halving.
    let (mut earliest, mut latest) = (0, last);
    while earliest < latest {
        let middle = earliest.midpoint(latest);
        if solved(middle)? { latest = middle } else { earliest = middle + 1 }
    }
    Ok(Some(latest))
}
