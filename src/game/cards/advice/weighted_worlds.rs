//! A handful of worlds, weighted by how well they explain the others' play: what advice is worked out on.

use std::collections::BTreeMap;

use rand_pcg::Pcg64Mcg;

use super::likelihood::Likelihood;
use crate::deadline::GaveUp;
use crate::game::cards::odds::{self, Scope};
use crate::game::cards::world::World;
use crate::record::Item;

const DRAWS: usize = 1024;

/// The most holders in all the worlds drawn. It binds only on records with thousands of moves.
const MOST_HOLDERS: usize = 16 << 20;

/// Where the likelihood would leave an effective sample smaller than this, it is toned down.
const LEAST_EFFECTIVE_SIZE: f64 = 16.0;

pub(super) struct WeightedWorlds {
    pub worlds: Vec<WeightedWorld>,
    /// The distinct contents of the envelope among the worlds.
    pub solutions: Vec<Vec<Item>>,
}

pub(super) struct WeightedWorld {
    pub world: World,
    /// Its place among the sample's solutions.
    pub solution: usize,
    /// Its share by the odds alone, and with the others' play weighed in. Each adds up to 1.
    pub odds: f64,
    pub belief: f64,
}

impl WeightedWorlds {
    pub fn new(scope: &Scope<'_>, likelihood: &Likelihood<'_>, rng: &mut Pcg64Mcg) -> Result<Self, GaveUp> {
        let setup = &scope.theory.setup;
        let wanted = (MOST_HOLDERS / (setup.deck.len() * (scope.theory.shifts.len() + 1))).clamp(4, DRAWS);
        let drawn = odds::draw(scope, wanted, |card, route| likelihood.lean(card, route), rng)?;
        let odds = shares(drawn.iter().map(|(_, weight)| *weight).collect());
        let mut scratch = Vec::new();
        let evidence =
            drawn.iter().map(|(world, _)| scope.deadline.check().map(|()| likelihood.evidence(world, &mut scratch)));
        let beliefs = beliefs(&odds, &evidence.collect::<Result<Vec<_>, _>>()?);

        let mut numbers = BTreeMap::new();
        let (mut solutions, mut worlds, mut solution) = (Vec::new(), Vec::new(), Vec::new());
        for ((world, _), (odds, belief)) in drawn.into_iter().zip(odds.into_iter().zip(beliefs)) {
            solution.clear();
            solution.extend(setup.deck.items().filter(|&card| world.holder(card, 0) == setup.envelope()));
            if !numbers.contains_key(&solution) {
                numbers.insert(solution.clone(), solutions.len());
                solutions.push(solution.clone());
            }
            worlds.push(WeightedWorld { world, solution: numbers[&solution], odds, belief });
        }
        Ok(Self { worlds, solutions })
    }

    /// How strongly I believe something of the world.
    pub fn chance(&self, is_so: impl Fn(&World) -> bool) -> f64 {
        self.worlds.iter().filter(|drawn| is_so(&drawn.world)).map(|drawn| drawn.belief).sum()
    }

    /// The solution that I believe in most, and how strongly.
    pub fn favourite(&self) -> (&[Item], f64) {
        let mut beliefs = vec![0.0; self.solutions.len()];
        self.worlds.iter().for_each(|drawn| beliefs[drawn.solution] += drawn.belief);
        let best = (0..beliefs.len()).fold(0, |best, next| if beliefs[next] > beliefs[best] { next } else { best });
        (&self.solutions[best], beliefs[best])
    }

    /// Shares out `votes` in proportion to `share`, and lists the worlds that get any.
    pub fn resample(&self, votes: usize, share: impl Fn(&WeightedWorld) -> f64) -> Vec<(&WeightedWorld, usize)> {
        let (mut covered, mut given) = (0.5, 0);
        (self.worlds.iter())
            .filter_map(|drawn| {
                covered += share(drawn) * votes as f64;
                let won = (covered as usize).min(votes) - given;
                given += won;
                (won > 0).then_some((drawn, won))
            })
            .collect()
    }
}

fn beliefs(odds: &[f64], evidence: &[f64]) -> Vec<f64> {
    let strongest = evidence.iter().copied().fold(f64::MIN, f64::max);
    let effective_size = |shares: &[f64]| 1.0 / shares.iter().map(|share| share * share).sum::<f64>();
    // With few worlds left all of them are at hand, and one that stands out is no accident of the draw.
    let enough = if odds.len() < DRAWS / 4 { 0.0 } else { LEAST_EFFECTIVE_SIZE };
    let weighed =
        |heed: f64| shares(odds.iter().zip(evidence).map(|(o, e)| o * (heed * (e - strongest)).exp()).collect());
    [1.0, 0.7, 0.5, 0.3, 0.1]
        .into_iter()
        .map(weighed)
        .find(|shares| effective_size(shares) >= enough)
        .unwrap_or_else(|| odds.to_vec())
}

fn shares(mut weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}
