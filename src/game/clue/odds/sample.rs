//! Odds from many independent walks, with a margin measured by how far they disagree.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::margin::{WalkCounts, margin};
use super::reduced::Reduced;
use super::walk::Walk;
use super::walk_tables::WalkTables;
use super::{Scope, likeliest};
use crate::deadline::GaveUp;
use crate::game::clue::world::World;
use crate::game::{Odds, Precision};
use crate::reason::Answer;
use crate::record::Item;

const WALKS: usize = 64;

/// The chance that some cell is out by more than the margin. Each round gets an equal part of it.
const RISK: f64 = 0.001;

/// Each round after the first is as long as the margin so far calls for, within these factors of all
/// that went before.
const GROWTH: RangeInclusive<f64> = 0.3..=4.0;
const MOST_ROUNDS: usize = 10;

/// Walks that still disagree after this many are walled off from each other.
const MOST_SWEEPS: usize = 2_000_000;

/// The most holders that the walks may keep between them, and the most solutions that are tallied.
const MOST_STOPS: usize = 128 << 20;
const MOST_SOLUTIONS: usize = 50_000;

/// Only the shares of the cells that the grid leaves unknown are filled in for sure.
pub(super) fn odds(scope: &Scope<'_>, reduced: &Reduced<'_>, widest_margin: f64) -> Result<Odds, GaveUp> {
    if (reduced.cards * reduced.segments + 4 * reduced.watches.len()) * WALKS > MOST_STOPS {
        return Err(GaveUp::TooLarge);
    }
    let (shape, now) = (&reduced.theory.shape, scope.segment());
    let tables = WalkTables::new(reduced);
    // About what it would take if every sweep gave an independent world.
    let first_round = (24.0 / WALKS as f64 / widest_margin.powi(2)) as usize;
    let mut walks = Vec::new();
    for index in 0..WALKS {
        let counts = WalkCounts { fitted: 0, cells: vec![0; shape.slots()] };
        walks.push((far_flung_walk(scope, &tables, index, first_round / 3)?, counts));
    }
    let unknown: Vec<usize> = (shape.cells().filter(|&(holder, card)| scope.grid.get(holder, card) == Answer::Unknown))
        .map(|(holder, card)| shape.slot(holder, card))
        .collect();

    let mut solutions = BTreeMap::<Vec<Item>, u32>::new();
    let (mut sweeps, mut swept) = (first_round, 0);
    for _ in 0..MOST_ROUNDS {
        for (walk, counts) in &mut walks {
            for sweep in 0..sweeps {
                if sweep % 32 == 0 {
                    scope.deadline.check()?;
                }
                walk.sweep();
                if !walk.fits() {
                    continue;
                }
                counts.fitted += 1;
                tables.roaming.iter().for_each(|&card| counts.cells[shape.slot(walk.holder(card, now), card)] += 1);
                if let Some(times) = solutions.get_mut(walk.solution()) {
                    *times += 1;
                } else if solutions.len() < MOST_SOLUTIONS {
                    solutions.insert(walk.solution().to_vec(), 1);
                }
            }
        }
        let by_walk: Vec<&WalkCounts> = walks.iter().map(|(_, counts)| counts).collect();
        let fitted: f64 = by_walk.iter().map(|counts| f64::from(counts.fitted)).sum();
        let share = |slot: usize| by_walk.iter().map(|counts| f64::from(counts.cells[slot])).sum::<f64>() / fitted;
        let shares: Vec<f64> = (0..shape.slots()).map(share).collect();
        let margin = margin(&by_walk, &shares, &unknown, RISK / MOST_ROUNDS as f64);
        if margin <= widest_margin {
            let likeliest = likeliest::best(solutions.into_iter().map(|(cards, n)| (cards, f64::from(n) / fitted)));
            return Ok(Odds { shares, precision: Precision::Sampled { margin }, likeliest });
        }
        swept += sweeps;
        let growth = 1.1 * (margin / widest_margin).powi(2) - 1.0;
        sweeps = (swept as f64 * growth.clamp(*GROWTH.start(), *GROWTH.end())) as usize;
        if swept + sweeps > MOST_SWEEPS {
            break;
        }
    }
    Err(GaveUp::TooLarge)
}

/// Walks must begin far apart, or they could agree without having seen every kind of world. So each is shuffled
/// thoroughly and left to find its own way back to the record. One that cannot begins at a known world instead.
fn far_flung_walk<'a>(
    scope: &Scope<'_>,
    tables: &'a WalkTables<'a>,
    index: usize,
    sweeps: usize,
) -> Result<Walk<'a>, GaveUp> {
    let start = || Walk::new(tables, &scope.worlds[index * scope.worlds.len() / WALKS], index as u64);
    let mut walk = start();
    walk.let_loose();
    if tune(scope, &mut walk, sweeps)? == 0 {
        walk = start();
    }
    tune(scope, &mut walk, sweeps)?;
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

/// Worlds from a few short walks. They serve for advice, and carry no margin.
pub(super) fn draw(
    scope: &Scope<'_>,
    reduced: &Reduced<'_>,
    wanted: usize,
    rng: &mut Pcg64Mcg,
) -> Result<Vec<(World, f64)>, GaveUp> {
    const WALKS: usize = 4;
    const SWEEPS_APART: usize = 4;
    let tables = WalkTables::new(reduced);
    let mut drawn = Vec::new();
    for index in 0..WALKS {
        let mut walk = Walk::new(&tables, &scope.worlds[index * scope.worlds.len() / WALKS], rng.random());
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
