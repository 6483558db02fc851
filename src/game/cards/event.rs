//! The events of a Clue record, with names resolved.

use super::deck::CardSet;
use super::setup::Setup;
use crate::record::{Holder, Item};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Hand {
        holder: Holder,
        cards: Vec<Item>,
    },
    Has {
        holder: Holder,
        card: Item,
    },
    Lacks {
        holder: Holder,
        card: Item,
    },
    HasOneOf {
        holder: Holder,
        cards: Vec<Item>,
    },
    Suggest(Suggestion),
    Accuse {
        player: Holder,
        cards: Vec<Item>,
        correct: bool,
    },
    Move(Move),
    /// Moves made at once. A holder gives at most once.
    Swap(Vec<Move>),
    /// `least <= most`, and `most` is at most the size of the set.
    Count {
        holder: Holder,
        set: CardSet,
        least: usize,
        most: usize,
    },
    Ask(Ask),
    /// Without a card it states nothing. Without `to`, every player saw it.
    Reveal {
        holder: Holder,
        card: Option<Item>,
        to: Option<Vec<Holder>>,
    },
}

/// A question about a set of cards. The asker states nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ask {
    pub asker: Holder,
    pub set: CardSet,
    /// At least one, and at most one for each of the other players.
    pub replies: Vec<Reply>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reply {
    pub player: Holder,
    pub told: Told,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Told {
    Count(usize),
    Any(bool),
    /// These of the set, and no others.
    Cards(Vec<Item>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub asker: Holder,
    pub cards: Vec<Item>,
    /// As written. `None` leaves it to the seating.
    pub passed: Option<Vec<Holder>>,
    pub shown: Vec<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shown {
    pub player: Holder,
    pub card: Option<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub from: Holder,
    pub to: Holder,
    pub card: Option<Item>,
}

impl Event {
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::Move(one) => std::slice::from_ref(one),
            Self::Swap(several) => several,
            _ => &[],
        }
    }
}

impl Suggestion {
    /// Who passed, as written or by the seating.
    pub fn passes(&self, setup: &Setup) -> Vec<Holder> {
        let silent = |player: &Holder| self.shown.iter().all(|shown| shown.player != *player);
        match &self.passed {
            Some(written) => written.clone(),
            None if setup.everyone_answers => setup.after(self.asker).filter(silent).collect(),
            None => setup.after(self.asker).take_while(silent).collect(),
        }
    }
}
