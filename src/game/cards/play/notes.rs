//! What a seat's own record settles.

use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::theory::ClueTheory;
use crate::reason::{Answer, Grid, Reasoner};
use crate::record::{Holder, Item, Log, RequestError};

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

/// Holds each seat's grid, after every event, against who truly `holds` what.
pub(super) fn audit_notepads(
    records: impl Iterator<Item = Log<Clue>>,
    holds: impl Fn(Holder, Item) -> bool,
    deadline: &Deadline,
) -> Result<(), RequestError> {
    for (seat, record) in records.enumerate() {
        for event in 1..=record.entries.len() {
            let agrees = notepad(&record, event, deadline)?.is_some_and(|grid| {
                grid.shape().cells().all(|(holder, card)| match grid.get(holder, card) {
                    Answer::Yes => holds(holder, card),
                    Answer::No => !holds(holder, card),
                    Answer::Unknown => true,
                })
            });
            if !agrees {
                let name = record.setup.holders.name(seat);
                return Err(RequestError::Invalid(format!("{name}'s notepad contradicts the deal at event {event}")));
            }
        }
    }
    Ok(())
}
