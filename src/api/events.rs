//! An event of any game, as programs build and read it. A new game adds a variant, and its name to `wrap!`.

use serde::{Deserialize, Serialize};

use crate::game::{Reviewer, cards, cryptid, whitehall};

/// One event of a record. Names may be given as loosely as in a typed line, and come back in full.
/// It serializes as in a JSON record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RecordEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Takes back an earlier event.
    Retract {
        /// Its number, from 1.
        event: usize,
        /// Takes back only this player's statement in it.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<String>,
    },
    /// Of Clue.
    #[serde(untagged)]
    Cards(cards::named::Event),
    /// Of Cryptid.
    #[serde(untagged)]
    Cryptid(cryptid::named::Event),
    /// Of Whitehall Mystery.
    #[serde(untagged)]
    Whitehall(whitehall::named::Event),
}

macro_rules! wrap {
    ($($variant:ident($game:ident)),*) => {$(
        impl From<$game::named::Event> for Event {
            fn from(event: $game::named::Event) -> Self {
                Self::$variant(event)
            }
        }

        /// Gives back an event of any other kind.
        impl TryFrom<Event> for $game::named::Event {
            type Error = Event;

            fn try_from(event: Event) -> Result<Self, Event> {
                if let Event::$variant(own) = event { Ok(own) } else { Err(event) }
            }
        }
    )*};
}

wrap!(Cards(cards), Cryptid(cryptid), Whitehall(whitehall));

/// A game whose events `Event` can hold.
pub(crate) trait Listed: Reviewer<Named: Into<Event> + TryFrom<Event>> {}

impl<G: Reviewer<Named: Into<Event> + TryFrom<Event>>> Listed for G {}

/// An event, and what the record says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RecordEntry"))]
#[non_exhaustive]
pub struct Entry {
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
    /// Whether it is beyond doubt. `None` leaves that to the game, which trusts one's own hand, for instance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trusted: Option<bool>,
    /// It is kept, and changes no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

impl Entry {
    /// With no note, and trust left to the game.
    pub fn new(event: impl Into<Event>) -> Self {
        Self { event: event.into(), trusted: None, note: None }
    }

    /// Puts the event beyond doubt, or with `false` in doubt.
    #[must_use]
    pub fn trusted(self, trusted: bool) -> Self {
        Self { trusted: Some(trusted), ..self }
    }

    /// Gives the event a note.
    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}
