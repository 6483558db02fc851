//! Odds from many independent walks, with a margin measured by how far they disagree.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::terms::Terms;
use super::walk::{Ground, Walk};
use super::{Scope, likeliest};
use crate::deadline::GaveUp;
use crate::game::clue::world::World;
use crate::game::{Odds, Precision};
use crate::reason::Answer;
use crate::record::Item;

const WALKS: usize = 64;
const WIDEST_MARGIN: f64 = 0.02;

/// The chance that some cell is out by more than the margin. It is split over every cell and every round.
const RISK: f64 = 0.001;

/// Each round is half as long again as the one before.
const FIRST_ROUND_SWEEPS: usize = 1024;
const MOST_ROUNDS: usize = 20;

const TUNING_SWEEPS: usize = 1024;

/// The most holders that the walks may keep between them, and the most solutions that are tallied.
const MOST_STOPS: usize = 128 << 20;
const MOST_SOLUTIONS: usize = 50_000;

/// How often one walk fitted the record, and how often each cell was true when it did.
struct Tally {
    fitted: u32,
    cells: Vec<u32>,
}

pub(super) fn odds(scope: &Scope<'_>, terms: &Terms<'_>) -> Result<Odds, GaveUp> {
    if (terms.cards * terms.segments + 4 * terms.watches.len()) * WALKS > MOST_STOPS {
        return Err(GaveUp::TooLarge);
    }
    let (setup, shape, now) = (&terms.theory.setup, &terms.theory.shape, scope.segment());
    let ground = Ground::new(terms);
    let mut walks = Vec::new();
    for index in 0..WALKS {
        let tally = Tally { fitted: 0, cells: vec![0; shape.slots()] };
        walks.push((far_flung_walk(scope, &ground, index)?, tally));
    }
    let unknown: Vec<usize> = (shape.cells().filter(|&(holder, card)| scope.grid.get(holder, card) == Answer::Unknown))
        .map(|(holder, card)| shape.slot(holder, card))
        .collect();

    let mut solutions = BTreeMap::<Vec<Item>, u32>::new();
    let mut solution = Vec::new();
    let mut sweeps = FIRST_ROUND_SWEEPS;
    for _ in 0..MOST_ROUNDS {
        for (walk, tally) in &mut walks {
            for sweep in 0..sweeps {
                if sweep % 32 == 0 {
                    scope.deadline.check()?;
                }
                walk.sweep();
                if !walk.fits() {
                    continue;
                }
                tally.fitted += 1;
                solution.clear();
                for card in setup.deck.items() {
                    let holder = walk.holder(card, now);
                    tally.cells[shape.slot(holder, card)] += 1;
                    solution.extend((holder == setup.envelope()).then_some(card));
                }
                if let Some(times) = solutions.get_mut(&solution) {
                    *times += 1;
                } else if solutions.len() < MOST_SOLUTIONS {
                    solutions.insert(solution.clone(), 1);
                }
            }
        }
        let tallies: Vec<&Tally> = walks.iter().map(|(_, tally)| tally).collect();
        let fitted: f64 = tallies.iter().map(|tally| f64::from(tally.fitted)).sum();
        let share = |slot: usize| tallies.iter().map(|tally| f64::from(tally.cells[slot])).sum::<f64>() / fitted;
        let shares: Vec<f64> = (0..shape.slots()).map(share).collect();
        let margin = margin(&tallies, &shares, &unknown);
        if margin <= WIDEST_MARGIN {
            let likeliest = likeliest::best(solutions.into_iter().map(|(cards, n)| (cards, f64::from(n) / fitted)));
            return Ok(Odds { shares, precision: Precision::Sampled { margin }, likeliest });
        }
        sweeps += sweeps / 2;
    }
    Err(GaveUp::TooLarge)
}

/// Walks must begin far apart, or they could agree without having seen every kind of world. So each is shuffled
/// thoroughly and left to find its own way back to the record. One that cannot begins at a known world instead.
fn far_flung_walk<'a>(scope: &Scope<'_>, ground: &'a Ground<'a>, index: usize) -> Result<Walk<'a>, GaveUp> {
    let start = || Walk::new(ground, &scope.worlds[index * scope.worlds.len() / WALKS], index as u64);
    let mut walk = start();
    walk.let_loose();
    if tune(scope, &mut walk, TUNING_SWEEPS)? == 0 {
        walk = start();
    }
    tune(scope, &mut walk, TUNING_SWEEPS)?;
    Ok(walk)
}

/// Returns how many of the sweeps ended in a world that fits.
fn tune(scope: &Scope<'_>, walk: &mut Walk<'_>, sweeps: usize) -> Result<usize, GaveUp> {
    (0..sweeps).try_fold(0, |fitted, _| {
        scope.deadline.check()?;
        walk.tune(5.0 / sweeps as f64);
        Ok(fitted + usize::from(walk.fits()))
    })
}

/// A bound on the error of every cell at once, rounded up to a thousandth.
fn margin(tallies: &[&Tally], shares: &[f64], unknown: &[usize]) -> f64 {
    let fitted: f64 = tallies.iter().map(|tally| f64::from(tally.fitted)).sum();
    // Walks that seldom fitted the record add little, so they count as less than a whole witness.
    let witnesses = fitted.powi(2) / tallies.iter().map(|tally| f64::from(tally.fitted).powi(2)).sum::<f64>();
    if fitted == 0.0 || witnesses < 8.0 {
        return 1.0;
    }
    let variance = |&slot: &usize| {
        let surplus = |tally: &&Tally| f64::from(tally.cells[slot]) - shares[slot] * f64::from(tally.fitted);
        tallies.iter().map(|tally| surplus(tally).powi(2)).sum::<f64>() / fitted.powi(2) * witnesses / (witnesses - 1.0)
    };
    // However well the walks agree, the margin is no narrower than independent draws would give.
    let widest = unknown.iter().map(variance).fold(0.25 / fitted, f64::max);
    let risk = RISK / (MOST_ROUNDS * unknown.len().max(1)) as f64;
    (student_bound(risk, witnesses - 1.0) * widest.sqrt() * 1000.0).ceil() / 1000.0
}

/// A value that Student's t exceeds, either way, with a chance below `risk`: the normal tail bound exp(-z²/2),
/// widened by Wallace's inequality.
fn student_bound(risk: f64, freedom: f64) -> f64 {
    (freedom * (-2.0 * risk.ln() / (freedom - 0.5)).exp_m1()).sqrt()
}

/// Worlds from a few short walks. They serve for advice, and carry no margin.
pub(super) fn draw(
    scope: &Scope<'_>,
    terms: &Terms<'_>,
    wanted: usize,
    rng: &mut Pcg64Mcg,
) -> Result<Vec<(World, f64)>, GaveUp> {
    const WALKS: usize = 4;
    const SWEEPS_APART: usize = 4;
    let ground = Ground::new(terms);
    let mut drawn = Vec::new();
    for index in 0..WALKS {
        let mut walk = Walk::new(&ground, &scope.worlds[index * scope.worlds.len() / WALKS], rng.random());
        tune(scope, &mut walk, wanted.min(128))?;
        for _ in 0..wanted / WALKS {
            scope.deadline.check()?;
            (0..SWEEPS_APART).for_each(|_| walk.sweep());
            drawn.extend(walk.fits().then(|| (walk.world(), 1.0)));
        }
    }
    if drawn.is_empty() {
        drawn.extend(scope.worlds.iter().take(wanted).map(|world| (world.clone(), 1.0)));
    }
    Ok(drawn)
}
