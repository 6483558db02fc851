//! The deals that an onlooker thinks possible, indexed so that a piece sifts them in a few instructions.

use std::ops::ControlFlow;

use fixedbitset::FixedBitSet;
use rand::{Rng, RngExt};

use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::clue::{CLUES, Clue, Clues, EVERY_CLUE};
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{Deal, Rules, Seat};
use crate::game::cryptid::space::{EVERYWHERE, SPACES};
use crate::game::set::Member;
use crate::order::Order;

/// Past this many, a fair sample stands for the rest.
pub(super) const MOST_DEALS: usize = 1 << 15;

pub(super) struct PublicDeals {
    /// In the order of their habitats.
    pub deals: Vec<Deal>,
    holding: Vec<FixedBitSet>,
    allowing: Vec<FixedBitSet>,
}

impl PublicDeals {
    pub fn new(rules: &Rules, mut deals: Vec<Deal>) -> Self {
        deals.order_by_key(|deal| deal.habitat);
        let none = FixedBitSet::with_capacity(deals.len());
        let mut holding = vec![none.clone(); rules.players * CLUES];
        for (index, deal) in deals.iter().enumerate() {
            rules.seats().for_each(|seat| holding[seat * CLUES + deal.clues[seat].index()].insert(index));
        }
        let mut public = Self { deals, holding, allowing: Vec::with_capacity(rules.players * SPACES) };
        for seat in rules.seats() {
            let suspected = public.clues(seat);
            for space in EVERYWHERE {
                let mut deals = none.clone();
                (suspected & rules.allowing(space))
                    .iter()
                    .for_each(|clue| deals.union_with(public.holding(seat, clue)));
                public.allowing.push(deals);
            }
        }
        public
    }

    pub fn holding(&self, seat: Seat, clue: Clue) -> &FixedBitSet {
        &self.holding[seat * CLUES + clue.index()]
    }

    pub fn clues(&self, seat: Seat) -> Clues {
        EVERY_CLUE.filter(|clue| !self.holding(seat, clue).is_clear())
    }

    /// Drops from `deals` those in which a piece would be a lie.
    pub fn sift(&self, deals: &mut FixedBitSet, placed: Placed) {
        let allowing = &self.allowing[placed.seat * SPACES + placed.space.index()];
        match placed.piece {
            Piece::Cube => deals.difference_with(allowing),
            Piece::Disc => deals.intersect_with(allowing),
        }
    }
}

/// Every deal that fits, or where there are too many, each with the same chance of being picked.
pub(super) fn gather(evidence: &Evidence<'_>, rng: &mut impl Rng, deadline: &Deadline) -> Result<Vec<Deal>, GaveUp> {
    // One set of clues in so many is seated, and one of so many seatings kept. Passing sets over saves the time
    // of seating them, but makes the sample less varied, so it comes last.
    const WIDEST_STRIDE: u32 = 32;
    let (mut deals, mut sets, mut stride, mut skip) = (Vec::new(), 1u32, 1u32, 0);
    evidence.each_valid_set(deadline, |set, habitat| {
        if deals.len() > MOST_DEALS {
            deals.retain(|_| rng.random());
            *(if stride < WIDEST_STRIDE { &mut stride } else { &mut sets }) *= 2;
        }
        if sets > 1 && !rng.random_ratio(1, sets) {
            return ControlFlow::Continue(());
        }
        evidence.each_seating(set, |&clues| {
            if skip == 0 {
                deals.push(Deal { habitat, clues });
                skip = rng.random_range(1..2 * stride);
            }
            skip -= 1;
            ControlFlow::Continue(())
        })
    })?;
    Ok(deals)
}
