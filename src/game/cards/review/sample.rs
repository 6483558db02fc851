//! The deals that were possible at one moment, all or a fair sample, and the entropy of the solution over them.

use itertools::Itertools;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::deadline::GaveUp;
use crate::game::cards::odds::{self, Scope};
use crate::game::cards::world::World;
use crate::game::entropy;
use crate::order::Order;
use crate::record::Item;

/// Where the deals can be counted, draws are cheap.
const DRAWS: usize = 8192;
const DEARER_DRAWS: usize = 2048;
/// The most holders in all the worlds drawn. It binds only on records with many moves.
const MOST_HOLDERS: usize = 4 << 20;
/// With fewer draws than this for each solution, a sample says nothing of their odds one by one.
const DRAWS_A_SOLUTION: usize = 12;

pub(super) struct Sample {
    /// In the order of their solutions.
    pub deals: Vec<Drawn>,
    pub is_exact: bool,
    /// The solutions are too many to tell apart, so the cards of the envelope are weighed in their place.
    pub is_thin: bool,
}

pub(super) struct Drawn {
    pub world: World,
    pub weight: f64,
    /// A hash of the envelope.
    pub solution: u64,
}

pub(super) fn mix(hash: u64, more: u64) -> u64 {
    (hash.rotate_left(23) ^ more.wrapping_add(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Sample {
    pub fn draw(scope: &Scope<'_>) -> Result<Self, GaveUp> {
        let (setup, count) = (&scope.theory.setup, odds::deal_count(scope)?);
        let room = MOST_HOLDERS / (setup.deck.len() * (scope.theory.shifts.len() + 1));
        let wanted = count.unwrap_or(DEARER_DRAWS).min(DRAWS).min(room.max(16));
        // As many draws as deals, spread evenly, take each once.
        let drawn = odds::draw(scope, wanted, |_, _| 1.0, &mut Pcg64Mcg::seed_from_u64(scope.at as u64))?;
        let weighed = |(world, weight): (World, f64)| {
            let sealed = world.deal(0).iter().positions(|&holder| holder == setup.envelope());
            Drawn { solution: sealed.fold(0, |hash, card| mix(hash, card as u64)), world, weight }
        };
        let mut deals = drawn.into_iter().map(weighed).collect_vec();
        deals.order_by_key(|deal| deal.solution);
        let is_exact = count == Some(deals.len());
        let solutions = deals.chunk_by(|one, other| one.solution == other.solution).count();
        Ok(Self { is_thin: !is_exact && solutions * DRAWS_A_SOLUTION > wanted, is_exact, deals })
    }

    /// The entropy of the solution, in bits. With `by_card`, the sum of what each of the envelope's cards adds.
    pub fn doubt(&self, scope: &Scope<'_>, by_card: bool) -> f64 {
        let (setup, all) = (&scope.theory.setup, self.deals.iter().map(|deal| deal.weight).sum::<f64>());
        if by_card {
            let sealed = |card: Item| self.deals.iter().filter(move |it| it.world.holder(card, 0) == setup.envelope());
            let shares = setup.deck.items().map(|card| sealed(card).map(|deal| deal.weight).sum::<f64>() / all);
            return shares.filter(|&share| share > 0.0).map(|share| -share * share.log2()).sum();
        }
        let groups = self.deals.chunk_by(|one, other| one.solution == other.solution);
        let weights = groups.map(|group| group.iter().map(|deal| deal.weight).sum::<f64>()).collect_vec();
        entropy(weights.iter().copied()) / all
            + (weights.len() - 1) as f64 * self.bias(&self.deals.iter().collect_vec())
    }

    /// What each outcome past the first takes off an entropy that is measured on these deals (Miller and Madow).
    pub fn bias(&self, deals: &[&Drawn]) -> f64 {
        let (sum, squares) = deals.iter().fold((0.0, 0.0), |(a, b), it| (a + it.weight, b + it.weight * it.weight));
        let effective_size = (sum * sum / squares).max(deals.len() as f64);
        if self.is_exact { 0.0 } else { 1.0 / (2.0 * effective_size * std::f64::consts::LN_2) }
    }
}
