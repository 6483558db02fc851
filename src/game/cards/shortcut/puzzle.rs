//! One time segment as a puzzle of cards and bins: where each card may be, and which "one of" facts and counts must hold.

use super::matching::{Bins, MOST_BINS};
use super::quota::{Left, Quota};
use crate::game::cards::content::Count;
use crate::game::cards::setup::{Setup, Size};
use crate::game::cards::theory::{ClueTheory, Content, Form};
use crate::record::{Holder, Item};

/// A card being in one of some bins.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub card: usize,
    pub bins: Bins,
}

#[derive(Clone)]
pub(super) struct Puzzle<'s> {
    setup: &'s Setup,
    /// For each card.
    pub allowed: Vec<Bins>,
    /// For each bin, the least and the most cards.
    pub sizes: Vec<(usize, usize)>,
    /// Runs of `placings`. At least one placing of each run must hold.
    pub needs: Vec<std::ops::Range<usize>>,
    pub placings: Vec<Placing>,
    /// The dealer takes no notice of these: while any is left, only its "impossible" counts.
    pub quotas: Vec<Quota>,
}

impl<'s> Puzzle<'s> {
    pub fn fits(theory: &ClueTheory) -> bool {
        theory.setup.envelope().index() + theory.setup.deck.categories.len() <= MOST_BINS
    }

    /// The rules alone. Holders keep their numbers as bins, and the envelope's slots come last.
    pub fn new(setup: &'s Setup, sizes: &[Size]) -> Self {
        let hands = setup.envelope().index();
        let mut allowed = Vec::with_capacity(setup.deck.len());
        for (index, category) in setup.deck.categories.iter().enumerate() {
            allowed.resize(category.cards.end, ((1 << hands) - 1) | Bins::from(category.hidden > 0) << (hands + index));
        }
        let slots = setup.deck.categories.iter().map(|category| (category.hidden, category.hidden));
        let sizes = sizes[..hands].iter().map(|size| (size.least, size.most)).chain(slots).collect();
        Self { setup, allowed, sizes, needs: Vec::new(), placings: Vec::new(), quotas: Vec::new() }
    }

    pub fn bins_of(&self, holder: Holder) -> Bins {
        if holder == self.setup.envelope() { Bins::MAX << holder.index() } else { 1 << holder.index() }
    }

    pub fn holder_of(&self, bin: usize) -> Holder {
        Holder::new(bin.min(self.setup.envelope().index()))
    }

    pub fn placing(&self, holder: Holder, card: Item, has: bool) -> Placing {
        Placing { card: card.index(), bins: if has { self.bins_of(holder) } else { !self.bins_of(holder) } }
    }

    pub fn require(&mut self, holder: Holder, card: Item, has: bool) {
        self.allowed[card.index()] &= self.placing(holder, card, has).bins;
    }

    pub fn lay_face_up(&mut self) {
        if let Some(pile) = self.setup.face_up_pile() {
            self.require_exactly(pile, &self.setup.face_up);
        }
    }

    /// Of a move, this takes only that the giver had the card.
    pub fn believe(&mut self, content: &Content) {
        let (holder, cards) = (content.holder, &content.cards);
        match content.form() {
            Form::Other => {
                for Count { cards, least, most } in content.counts(&self.setup.deck) {
                    let cards = cards.iter().map(|card| card.index()).collect();
                    self.quotas.push(Quota { bins: self.bins_of(holder), cards, least, most });
                }
            }
            Form::HasAll | Form::Gave { .. } => cards.iter().for_each(|&card| self.require(holder, card, true)),
            Form::HasNone => cards.iter().for_each(|&card| self.require(holder, card, false)),
            Form::HasExactly => self.require_exactly(holder, cards),
            Form::HasSome | Form::LacksSome => {
                let start = self.placings.len();
                for &card in cards {
                    self.placings.push(self.placing(holder, card, content.form() == Form::HasSome));
                }
                self.needs.push(start..self.placings.len());
            }
        }
    }

    fn require_exactly(&mut self, holder: Holder, cards: &[Item]) {
        let bins = self.bins_of(holder);
        let kept: Vec<Bins> = cards.iter().map(|card| self.allowed[card.index()] & bins).collect();
        self.allowed.iter_mut().for_each(|allowed| *allowed &= !bins);
        cards.iter().zip(kept).for_each(|(card, kept)| self.allowed[card.index()] = kept);
    }

    pub fn cards_of_a_hopeless_need(&self) -> Option<Vec<usize>> {
        let mut needs = self.needs.iter().map(|need| &self.placings[need.clone()]);
        let hopeless = needs.find(|ways| ways.iter().all(|way| self.allowed[way.card] & way.bins == 0))?;
        Some(hopeless.iter().map(|way| way.card).collect())
    }

    /// Draws the plain consequences of the needs and the quotas. False if one cannot be met.
    pub fn simplify(&mut self) -> bool {
        while self.simplify_needs() {
            let before = self.quotas.len();
            if !self.simplify_quotas() {
                return false;
            } else if self.quotas.len() == before {
                return true;
            }
        }
        false
    }

    /// Turns into facts and needs the quotas that take no more counting than that.
    fn simplify_quotas(&mut self) -> bool {
        let Self { allowed, needs, placings, quotas, .. } = self;
        let mut possible = true;
        quotas.retain_mut(|quota| {
            let left = quota.reduce(allowed);
            let side = |inside: bool| if inside { quota.bins } else { !quota.bins };
            match left {
                Left::Count => return true,
                Left::Nothing => {}
                Left::Impossible => possible = false,
                Left::All { inside } => quota.cards.iter().for_each(|&card| allowed[card] &= side(inside)),
                Left::OneOf { inside } => {
                    needs.push(placings.len()..placings.len() + quota.cards.len());
                    placings.extend(quota.cards.iter().map(|&card| Placing { card, bins: side(inside) }));
                }
            }
            false
        });
        possible
    }

    /// Turns needs with one way left into facts, and drops those that are met.
    fn simplify_needs(&mut self) -> bool {
        let Self { allowed, needs, placings, .. } = self;
        let (mut possible, mut changed) = (true, true);
        while possible && std::mem::take(&mut changed) {
            needs.retain_mut(|need| {
                if placings[need.clone()].iter().any(|placing| allowed[placing.card] & !placing.bins == 0) {
                    return false;
                }
                let mut end = need.start;
                for index in need.clone() {
                    if allowed[placings[index].card] & placings[index].bins != 0 {
                        placings[end] = placings[index];
                        end += 1;
                    }
                }
                need.end = end;
                match placings[need.clone()] {
                    [] => possible = false,
                    [only] => {
                        allowed[only.card] &= only.bins;
                        changed = true;
                    }
                    _ => return true,
                }
                false
            });
        }
        possible && !allowed.contains(&0)
    }
}
