//! A handful of worlds, weighted by how well they explain the others' play: what advice is worked out on.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand_pcg::Pcg64Mcg;

use super::likelihood::Likelihood;
use crate::deadline::GaveUp;
use crate::game::cards::odds::{self, Scope};
use crate::game::cards::world::World;
use crate::game::effective_size;
use crate::order::Ordered;
use crate::record::Item;

const DRAWS: usize = 1024;

/// A sample worth fewer equal draws than this is drawn again, up to so many times as large. The best of many noisy
/// estimates is too high.
const ENOUGH: f64 = 300.0;
const MOST_TIMES: f64 = 8.0;

/// The most holders in all the worlds drawn. It binds only on records with thousands of moves.
const MOST_HOLDERS: usize = 16 << 20;

/// The most worlds times cards times questions in a sample that is drawn again.
const MOST_READINGS: usize = 4_000_000;

/// The power to which the likelihood is raised. It is under 1 because nobody has just the styles that it knows.
const HEED: f64 = 0.9;

/// Where the likelihood would leave an effective sample smaller than this, it is toned down.
const LEAST_EFFECTIVE_SIZE: f64 = 16.0;

pub(super) struct WeightedWorlds {
    pub worlds: Vec<WeightedWorld>,
    /// The distinct contents of the envelope among the worlds.
    pub solutions: Vec<Vec<Item>>,
    /// How many equal draws the weighted ones are worth. `None` where the worlds are so few that all were weighed.
    pub samples: Option<usize>,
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
        let most = (MOST_HOLDERS / (setup.deck.len() * (scope.theory.shifts.len() + 1))).max(4);
        let mut wanted = most.min(DRAWS);
        let (mut drawn, mut evidence) = draw(scope, likelihood, wanted, rng)?;
        // With few worlds left all of them are at hand, and one that stands out is no accident of the draw.
        let are_all_here = drawn.len() < wanted / 4;
        let worth = effective_size(weighed(&drawn, &evidence, HEED));
        let affordable = most.min(MOST_READINGS / (setup.deck.len() * likelihood.questions().max(1)));
        let times = (1.3 * ENOUGH / worth).min(MOST_TIMES);
        if !are_all_here && times > 1.3 && affordable > 2 * wanted {
            wanted = affordable.min((wanted as f64 * times) as usize);
            (drawn, evidence) = draw(scope, likelihood, wanted, rng)?;
        }
        let are_all_here = drawn.len() < wanted / 4;
        let odds = weighed(&drawn, &evidence, 0.0);
        let enough = if are_all_here { 0.0 } else { LEAST_EFFECTIVE_SIZE };
        let beliefs = ([1.0, 0.7, 0.5, 0.3, 0.1].into_iter())
            .map(|part| weighed(&drawn, &evidence, part * HEED))
            .find(|shares| effective_size(shares.iter().copied()) >= enough)
            .unwrap_or_else(|| odds.clone());
        let samples = (!are_all_here).then(|| effective_size(beliefs.iter().copied()).round() as usize);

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
        Ok(Self { worlds, solutions, samples })
    }

    /// How strongly I believe something of the world.
    pub fn chance(&self, is_so: impl Fn(&World) -> bool) -> f64 {
        self.worlds.iter().filter(|drawn| is_so(&drawn.world)).map(|drawn| drawn.belief).sum()
    }

    /// The solutions with my belief in each, the strongest first.
    pub fn ranked(&self) -> impl Iterator<Item = (&[Item], f64)> {
        let mut beliefs = vec![0.0; self.solutions.len()];
        self.worlds.iter().for_each(|drawn| beliefs[drawn.solution] += drawn.belief);
        self.solutions.iter().map(Vec::as_slice).zip(beliefs).ordered_by(|one, other| other.1.total_cmp(&one.1))
    }

    pub fn favourite(&self) -> (&[Item], f64) {
        self.ranked().next().expect("a sample is never empty")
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

/// Worlds with their weights by the odds, and the evidence for each.
type Drawn = (Vec<(World, f64)>, Vec<f64>);

fn draw(scope: &Scope<'_>, likelihood: &Likelihood<'_>, wanted: usize, rng: &mut Pcg64Mcg) -> Result<Drawn, GaveUp> {
    let (drawn, mut scratch) =
        (odds::draw(scope, wanted, |card, route| likelihood.lean(card, route), rng)?, Vec::new());
    let evidence =
        |(world, _): &(World, f64)| scope.deadline.check().map(|()| likelihood.evidence(world, &mut scratch));
    let evidence = drawn.iter().map(evidence).try_collect()?;
    Ok((drawn, evidence))
}

fn weighed(drawn: &[(World, f64)], evidence: &[f64], heed: f64) -> Vec<f64> {
    let strongest = evidence.iter().copied().fold(f64::MIN, f64::max);
    shares(drawn.iter().zip(evidence).map(|((_, odds), it)| odds * (heed * (it - strongest)).exp()).collect())
}

fn shares(mut weights: Vec<f64>) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}
