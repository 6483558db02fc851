//! A position worked out: the deals that the others think possible, and those that I do, with weights.

use fixedbitset::FixedBitSet;
use rand::Rng;

use super::likelihood;
use super::position::Position;
use super::public_deals::{PublicDeals, gather};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::board::Board;
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::rules::{Deal, MOST_SEATS};
use crate::game::cryptid::space::{SPACES, Space};
use crate::game::set::Member;

pub(super) struct Belief<'a> {
    pub position: &'a Position<'a>,
    pub board: Board,
    pub opening_cubes_owed: [usize; MOST_SEATS],
    pub public: PublicDeals,
    /// The clues that an onlooker thinks each seat may have.
    pub suspected: [Clues; MOST_SEATS],
    /// The public deals that fit my secrets too.
    pub mine: FixedBitSet,
    /// For each of the public deals, my belief in it. They add up to 1.
    pub weights: Vec<f64>,
    chances: [f64; SPACES],
}

impl<'a> Belief<'a> {
    /// `None` if no deal fits.
    pub fn new(position: &'a Position<'a>, rng: &mut impl Rng, deadline: &Deadline) -> Result<Option<Self>, GaveUp> {
        let private = position.private();
        let mut deals = gather(&position.public(position.events.len()), rng, deadline)?;
        if !deals.iter().any(|deal| private.admits(deal)) {
            // The sample has missed the few deals that my secrets leave.
            deals.extend(gather(&private, rng, deadline)?);
        }
        let public = PublicDeals::new(position.rules, deals);
        let mut mine = FixedBitSet::with_capacity(public.deals.len());
        mine.extend((0..public.deals.len()).filter(|&index| private.admits(&public.deals[index])));
        if mine.is_clear() {
            return Ok(None);
        }

        let mut weighed: Vec<(Deal, f64)> = mine.ones().map(|index| (public.deals[index], 1.0)).collect();
        likelihood::weigh(position, &mut weighed, deadline)?;
        let total: f64 = weighed.iter().map(|(_, weight)| weight).sum();
        let (mut weights, mut chances) = (vec![0.0; public.deals.len()], [0.0; SPACES]);
        for (index, (deal, weight)) in mine.ones().zip(weighed) {
            weights[index] = weight / total;
            chances[deal.habitat.index()] += weight / total;
        }
        let mut suspected = [Clues::EMPTY; MOST_SEATS];
        position.rules.seats().for_each(|seat| suspected[seat] = public.clues(seat));
        let (board, opening_cubes_owed) = (position.board(), position.opening_cubes_owed());
        Ok(Some(Self { position, board, opening_cubes_owed, public, suspected, mine, weights, chances }))
    }

    pub fn my_deals(&self) -> impl Iterator<Item = (&Deal, f64)> {
        self.mine.ones().map(|index| (&self.public.deals[index], self.weights[index]))
    }

    /// My belief that the cryptid is on a space.
    pub fn chance(&self, space: Space) -> f64 {
        self.chances[space.index()]
    }
}
