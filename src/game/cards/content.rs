//! What a statement says: that a holder has between so many and so many of some cards.

use super::deck::{CardSet, Deck};
use super::world::World;
use crate::record::{Holder, Item};

/// What a statement says of one holder in one segment.
#[derive(Clone, Debug)]
pub(crate) struct Content {
    pub segment: usize,
    pub holder: Holder,
    pub says: Says,
    pub cards: Vec<Item>,
    pub manner: Manner,
    /// The set that was counted or asked about, as it was named.
    pub about: Option<CardSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Says {
    /// Of the cards. `most` may exceed their number.
    Count { least: usize, most: usize },
    /// These cards, and no other of the set asked about, or else of the deck.
    HasExactly,
    /// The one card named is the one that the holder gave in the shift that ends the segment.
    Gave { to: Holder },
}

/// How a statement came about. It changes the words, not the meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    Noted,
    /// To a suggestion.
    Reply {
        asker: Holder,
    },
    Accusation,
    Counted,
    /// In reply to a question about a set.
    Asked {
        asker: Holder,
    },
    Revealed,
}

/// The statements that need no counting, and so have simpler methods and words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    HasAll,
    HasNone,
    HasSome,
    /// A wrong accusation, of the envelope.
    LacksSome,
    /// A whole hand.
    HasExactly,
    Gave {
        to: Holder,
    },
    Other,
}

/// The holder has between `least` and `most` of `cards`, where `most` is at most their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub cards: Vec<Item>,
    pub least: usize,
    pub most: usize,
}

impl Says {
    /// At least one.
    pub const SOME: Self = Self::Count { least: 1, most: usize::MAX };

    pub fn exactly(cards: usize) -> Self {
        Self::Count { least: cards, most: cards }
    }
}

impl Content {
    pub fn form(&self) -> Form {
        let all = self.cards.len();
        match self.says {
            Says::SOME => Form::HasSome,
            Says::Count { least: 0, .. } if self.manner == Manner::Accusation => Form::LacksSome,
            Says::Count { .. } if all == 0 => Form::Other,
            Says::Count { most: 0, .. } => Form::HasNone,
            Says::Count { least, .. } if least == all => Form::HasAll,
            Says::Count { least: 1, most } if most >= all => Form::HasSome,
            Says::HasExactly if self.about.is_none() => Form::HasExactly,
            Says::Count { .. } | Says::HasExactly => Form::Other,
            Says::Gave { to } => Form::Gave { to },
        }
    }

    /// All that it says, but of a move only that the giver had the card.
    pub fn counts(&self, deck: &Deck) -> Vec<Count> {
        let (cards, all) = (self.cards.clone(), self.cards.len());
        match self.says {
            Says::Count { least, most } => vec![Count { cards, least, most: most.min(all) }],
            Says::Gave { .. } => vec![Count { cards, least: all, most: all }],
            Says::HasExactly => {
                let mut others = self.about.as_ref().map_or_else(|| deck.items().collect(), |set| set.cards.clone());
                others.retain(|card| !cards.contains(card));
                vec![Count { cards, least: all, most: all }, Count { cards: others, least: 0, most: 0 }]
            }
        }
    }

    pub fn is_true(&self, world: &World) -> bool {
        let deal = world.deal(self.segment);
        let held = |card: &&Item| deal[card.index()] == self.holder;
        let count = self.cards.iter().filter(held).count();
        match (self.says, &self.about) {
            (Says::Count { least, most }, _) => least <= count && count <= most,
            _ if count < self.cards.len() => false,
            (Says::HasExactly, Some(set)) => set.cards.iter().filter(held).count() == count,
            (Says::HasExactly, None) => deal.iter().filter(|&&holder| holder == self.holder).count() == count,
            (Says::Gave { to }, _) => self.cards.iter().all(|&card| world.holder(card, self.segment + 1) == to),
        }
    }
}
