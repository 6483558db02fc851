//! Who is at the table, with how many cards, and by which house rules.

use std::sync::Arc;

use super::deck::{Deck, Rules};
use crate::record::{Holder, Item, Names};

pub(crate) const ENVELOPE: &str = "envelope";
pub(crate) const FACE_UP: &str = "face up";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub deck: Arc<Deck>,
    /// The players in seating order, the piles, `face up` if any card is, and last the envelope if any is hidden.
    pub holders: Names,
    pub player_count: usize,
    /// For each holder, how many cards it starts with.
    pub sizes: Vec<Size>,
    pub face_up: Vec<Item>,
    pub me: Option<Holder>,
    /// Everyone who can, shows a card.
    pub everyone_answers: bool,
    /// How many cards a suggestion names.
    pub asks: usize,
    /// They need not be of different categories.
    pub any_cards: bool,
}

/// `most` is `least`, or one more where it is not known who got the extra cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub least: usize,
    pub most: usize,
    /// The record gives the number, rather than leaving it to be shared out.
    pub stated: bool,
}

impl Size {
    pub fn exactly(cards: usize) -> Self {
        Self { least: cards, most: cards, stated: true }
    }
}

impl Setup {
    pub fn all_holders(&self) -> impl Iterator<Item = Holder> + Clone + use<> {
        (0..self.holders.len()).map(Holder::new)
    }

    pub fn players(&self) -> impl Iterator<Item = Holder> + Clone + use<> {
        (0..self.player_count).map(Holder::new)
    }

    pub fn is_player(&self, holder: Holder) -> bool {
        holder.index() < self.player_count
    }

    /// The other players, in the order in which they answer `asker`.
    pub fn after(&self, asker: Holder) -> impl Iterator<Item = Holder> + Clone + use<> {
        let seats = self.player_count;
        (1..seats).map(move |step| Holder::new((asker.index() + step) % seats))
    }

    pub fn rules(&self) -> Rules {
        Rules {
            deck: Arc::clone(&self.deck),
            everyone_answers: self.everyone_answers,
            asks: self.asks,
            any_cards: self.any_cards,
        }
    }

    pub fn has_envelope(&self) -> bool {
        self.deck.categories.iter().any(|category| category.hidden > 0)
    }

    /// With nothing hidden this is past the last holder: it equals none, and has no row.
    pub fn envelope(&self) -> Holder {
        Holder::new(self.holders.len() - usize::from(self.has_envelope()))
    }

    pub fn face_up_pile(&self) -> Option<Holder> {
        (!self.face_up.is_empty()).then(|| Holder::new(self.envelope().index() - 1))
    }

    /// The piles that the record lists: neither `face up` nor the envelope.
    pub fn hidden_piles(&self) -> impl Iterator<Item = Holder> + Clone + use<> {
        (self.player_count..self.face_up_pile().unwrap_or(self.envelope()).index()).map(Holder::new)
    }

    /// The pile that cards are played to: the first that starts empty.
    pub fn discards(&self) -> Option<Holder> {
        self.hidden_piles().find(|pile| self.sizes[pile.index()].most == 0)
    }

    pub fn name(&self, holder: Holder) -> &str {
        self.holders.name(holder.index())
    }
}
