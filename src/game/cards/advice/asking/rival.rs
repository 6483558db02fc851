//! Whether a rival would know the solution, were one deal the true one.
//!
//! It is asked thousands of times for one piece of advice, so it is a small search of its own, which may give up.

use super::outlook::{Cards, Deal, Fact, Glimpse, each};

/// A search that finds no second solution in so many steps takes it that there is none.
const MOST_STEPS: usize = 100;

/// For each holder, the envelope last, the cards that it could have.
#[derive(Clone)]
pub(super) struct Notes(Vec<Cards>);

impl Notes {
    /// What a player has seen for themselves.
    pub fn of<'a>(player: usize, deal: &Deal, glimpses: impl Iterator<Item = &'a Glimpse>) -> Self {
        let deck = deal.hands.iter().fold(0, |all, hand| all | hand);
        let mut notes = Self(vec![deck; deal.hands.len()]);
        notes.see(player, deck, deal);
        glimpses.filter(|seen| seen.viewer == player).for_each(|seen| notes.see(seen.holder, seen.cards, deal));
        notes
    }

    /// Notes which of the cards a holder has.
    pub fn see(&mut self, holder: usize, cards: Cards, deal: &Deal) {
        self.give(holder, cards & deal.hands[holder]);
        self.0[holder] &= !cards | deal.hands[holder];
    }

    fn give(&mut self, holder: usize, cards: Cards) {
        let own = self.0[holder];
        self.0.iter_mut().for_each(|possible| *possible &= !cards);
        self.0[holder] = own;
    }

    /// The cards that have some place, and those that have several.
    fn placeable(&self) -> (Cards, Cards) {
        self.0.iter().fold((0, 0), |(some, several), &possible| (some | possible, several | some & possible))
    }

    /// Draws what follows from one fact at a time. Gives the cards left in doubt, or `None` if no deal fits.
    pub fn settle(&mut self, facts: &[Fact]) -> Option<Cards> {
        let deck = self.placeable().0;
        loop {
            let (placed, in_doubt) = self.placeable();
            if placed != deck {
                return None;
            }
            let mut changed = false;
            for &Fact { holder, cards, least, most } in facts {
                let possible = self.0[holder] & cards;
                let open = possible & in_doubt;
                let sure = (possible ^ open).count_ones();
                let at_most = if open == 0 { sure } else { possible.count_ones() };
                if sure > most || at_most < least {
                    return None;
                } else if open != 0 && sure == most {
                    self.0[holder] ^= open;
                    changed = true;
                } else if open != 0 && at_most == least {
                    self.give(holder, open);
                    changed = true;
                }
            }
            if !changed {
                return Some(in_doubt);
            }
        }
    }

    /// The cards that could be in the envelope.
    pub fn suspects(&self) -> Cards {
        self.0[self.0.len() - 1]
    }

    /// The facts must hold in the deal.
    pub fn know_the_solution(mut self, facts: &[Fact], deal: &Deal) -> bool {
        if each(deal.envelope()).any(|card| self.could_trade(1 << card, facts, deal)) {
            return false;
        }
        let Some(in_doubt) = self.settle(facts) else { return false };
        let (envelope, mut steps) = (self.0.len() - 1, MOST_STEPS);
        !each(deal.envelope() & in_doubt).any(|card| {
            let mut without = self.clone();
            without.0[envelope] &= !(1 << card);
            self.give(envelope, 1 << card);
            without.fit_a_deal(facts, deal, &mut steps)
        })
    }

    /// Whether a card of the envelope could change places with another, which is the usual reason for not knowing.
    fn could_trade(&self, card: Cards, facts: &[Fact], deal: &Deal) -> bool {
        let envelope = self.0.len() - 1;
        let takers = (0..envelope).filter(|&holder| self.0[holder] & card != 0);
        let mut others = self.suspects() & takers.fold(0, |all, holder| all | deal.hands[holder]);
        for fact in facts {
            let (held, counts) = ((deal.hands[fact.holder] & fact.cards).count_ones(), fact.cards & card != 0);
            let rises = counts != (fact.holder == envelope);
            if held == if rises { fact.most } else { fact.least } {
                let concerned = if fact.holder == envelope { Cards::MAX } else { deal.hands[fact.holder] };
                others &= !concerned | if counts { fact.cards } else { !fact.cards };
            }
        }
        others != 0
    }

    /// Tries the cards where `near` has them first, since most deals that fit are close to it.
    fn fit_a_deal(mut self, facts: &[Fact], near: &Deal, steps: &mut usize) -> bool {
        while *steps > 0 {
            *steps -= 1;
            let Some(in_doubt) = self.settle(facts) else { return false };
            let open = facts.iter().map(|fact| (fact.holder, self.0[fact.holder] & fact.cards & in_doubt));
            let tightest = open.filter(|&(_, open)| open != 0).min_by_key(|&(_, open)| open.count_ones());
            let Some((holder, open)) = tightest else { return true };
            let likely = Some(open & near.hands[holder]).filter(|&cards| cards != 0).unwrap_or(open);
            let card = likely & likely.wrapping_neg();
            let mut given = self.clone();
            given.give(holder, card);
            if given.fit_a_deal(facts, near, steps) {
                return true;
            }
            self.0[holder] &= !card;
        }
        false
    }
}
