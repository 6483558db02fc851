//! The events that count: `--as-of` and retractions are applied here, once, for every game.

use std::sync::Arc;

use super::log::{Body, Log};
use super::names::Holder;
use crate::record::Notation;

/// What counts as one thing wrong, where a record clashes or false testimony is tolerated.
///
/// Trusted events, and the fact that a card moved, are beyond doubt either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// What one player said in one event. This suits a lie.
    #[default]
    Statements,
    /// All that one event says. This suits a slip of the pen, which can spoil several statements at once.
    Events,
}

impl Doubt {
    /// "statement" or "event".
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Statements => "statement",
            Self::Events => "event",
        }
    }

    /// A statement is false, and an event is wrong.
    pub(crate) fn adjective(self) -> &'static str {
        match self {
            Self::Statements => "false",
            Self::Events => "wrong",
        }
    }
}

/// The first `events_read` events of a record, less what they retract.
#[derive(Debug)]
pub(crate) struct Testimony<'a, N: Notation> {
    pub setup: &'a Arc<N::Setup>,
    pub events_read: usize,
    pub heard: Vec<Heard<'a, N::Event>>,
    pub doubt: Doubt,
}

impl<N: Notation> Testimony<'_, N> {
    pub fn doubting(self, doubt: Doubt) -> Self {
        Self { doubt, ..self }
    }
}

/// An event that has not been taken back whole.
#[derive(Debug)]
pub(crate) struct Heard<'a, E> {
    /// Counted from 1, as in the record.
    pub number: usize,
    pub event: &'a E,
    pub trusted: bool,
    withdrawn: Vec<Holder>,
}

impl<'a, N: Notation> Testimony<'a, N> {
    /// The events that stand before event `number`.
    pub fn before(&self, number: usize) -> &[Heard<'a, N::Event>] {
        &self.heard[..self.heard.partition_point(|heard| heard.number < number)]
    }
}

impl<E> Heard<'_, E> {
    /// Whether what `speaker` said in this event has not been retracted.
    pub fn stands(&self, speaker: Holder) -> bool {
        !self.withdrawn.contains(&speaker)
    }
}

impl<N: Notation> Testimony<'_, N> {
    /// With `events` as well, beyond doubt, at the moment after event `at`. They go by its number.
    pub fn supposing<'a>(&'a self, at: usize, events: &'a [N::Event]) -> Testimony<'a, N> {
        let (mut supposed, place) = (self.restating(0, None), self.before(at + 1).len());
        let heard = |event| Heard { number: at, event, trusted: true, withdrawn: Vec::new() };
        supposed.heard.splice(place..place, events.iter().map(heard));
        supposed
    }

    /// With `meant` in place of event `number` and none of it retracted, or with nothing in its place.
    pub fn restating<'a>(&'a self, number: usize, meant: Option<&'a N::Event>) -> Testimony<'a, N> {
        let heard = self.heard.iter().filter_map(|heard| match heard.number == number {
            true => meant.map(|event| Heard { event, withdrawn: Vec::new(), ..*heard }),
            false => Some(Heard { withdrawn: heard.withdrawn.clone(), ..*heard }),
        });
        Testimony { heard: heard.collect(), ..*self }
    }
}

impl<N: Notation> Log<N> {
    pub fn testimony(&self) -> Testimony<'_, N> {
        self.testimony_as_of(self.entries.len())
    }

    /// `events_read` is at most the number of entries.
    pub fn testimony_as_of(&self, events_read: usize) -> Testimony<'_, N> {
        let mut heard: Vec<Option<Heard<'_, N::Event>>> = Vec::with_capacity(events_read);
        for (index, entry) in self.entries[..events_read].iter().enumerate() {
            let standing = match &entry.body {
                Body::Event(event) => {
                    let trusted = entry.trusted.unwrap_or_else(|| N::trusted_by_default(&self.setup, event));
                    Some(Heard { number: index + 1, event, trusted, withdrawn: Vec::new() })
                }
                Body::Retract { event, speaker } => {
                    match (heard.get_mut(event.wrapping_sub(1)), speaker) {
                        (Some(Some(target)), Some(speaker)) => target.withdrawn.push(*speaker),
                        (Some(target), None) => *target = None,
                        _ => {}
                    }
                    None
                }
            };
            heard.push(standing);
        }
        Testimony {
            setup: &self.setup,
            events_read,
            heard: heard.into_iter().flatten().collect(),
            doubt: Doubt::Statements,
        }
    }
}
