//! One way that a game of Clue could have gone.

use crate::record::{Holder, Item};

/// Where every card is in every time segment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct World {
    cards: usize,
    /// Segment after segment, each with a holder for every card.
    holders: Vec<Holder>,
}

impl World {
    /// `holders` has `cards` entries for each segment.
    pub fn new(cards: usize, holders: Vec<Holder>) -> Self {
        Self { cards, holders }
    }

    /// The holder of each card.
    pub fn deal(&self, segment: usize) -> &[Holder] {
        &self.holders[segment * self.cards..][..self.cards]
    }

    pub fn holder(&self, card: Item, segment: usize) -> Holder {
        self.holders[segment * self.cards + card.index()]
    }

    /// Lets two cards trade places from `first_segment` on.
    pub fn exchange(&mut self, one: Item, other: Item, first_segment: usize) {
        for deal in self.holders.chunks_exact_mut(self.cards).skip(first_segment) {
            deal.swap(one.index(), other.index());
        }
    }
}
