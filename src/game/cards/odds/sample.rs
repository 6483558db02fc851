//! Odds and draws where counting would take too long: from guided deals, or from walks.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Scope;
use super::guided::Guided;
use super::reduced::Reduced;
use super::survey::{Aim, Survey};
use super::walk::Walk;
use super::walk_tables::WalkTables;
use crate::deadline::GaveUp;
use crate::game::Odds;
use crate::game::cards::world::World;

const WALKS: usize = 64;

/// Walks that still disagree after this many are walled off from each other.
const MOST_SWEEPS: usize = 2_000_000;

/// The most holders that the walks may keep between them.
const MOST_STOPS: usize = 128 << 20;

/// The independent series of guided deals, the most that go forward together, and the most in one series.
const SERIES: usize = 128;
const BATCH: usize = 1024;
const MOST_DEALS: usize = 200_000;

/// The most batches that are dealt for one draw.
const MOST_BATCHES: usize = 8;

pub(super) fn by_dealing(scope: &Scope<'_>, reduced: &Reduced<'_>, aim: Aim<'_>) -> Result<Odds, GaveUp> {
    let (guided, mut rng) = (Guided::new(reduced, scope.deadline)?, Pcg64Mcg::seed_from_u64(0));
    // A little more than it would take if the guides were never wrong.
    let first_round = (8.0 / SERIES as f64 / aim.widest_margin.powi(2)) as usize;
    Survey::new(scope, reduced, aim, SERIES).run(first_round..=MOST_DEALS, |survey, series, deals| {
        let batches = deals.div_ceil(BATCH);
        for _ in 0..batches {
            guided.batch(deals / batches, &mut rng, |world, weight| {
                survey.add(series, weight, |card, segment| world[segment * reduced.cards + card.index()]);
            });
            scope.deadline.check()?;
        }
        Ok(deals)
    })
}

pub(super) fn by_walking(scope: &Scope<'_>, reduced: &Reduced<'_>, aim: Aim<'_>) -> Result<Odds, GaveUp> {
    if (reduced.cards * reduced.segments + 4 * reduced.watches.len()) * WALKS > MOST_STOPS {
        return Err(GaveUp::TooLarge);
    }
    let tables = WalkTables::new(reduced);
    // About what it would take if every sweep gave an independent world.
    let first_round = (24.0 / WALKS as f64 / aim.widest_margin.powi(2)) as usize;
    let walks = (0..WALKS).map(|index| far_flung_walk(scope, &tables, index, first_round / 3));
    let mut walks = walks.collect::<Result<Vec<_>, _>>()?;
    Survey::new(scope, reduced, aim, WALKS).run(first_round..=MOST_SWEEPS, |survey, index, sweeps| {
        let (walk, mut fitted) = (&mut walks[index], 0);
        for sweep in 0..sweeps {
            if sweep % 32 == 0 {
                scope.deadline.check()?;
            }
            walk.sweep();
            if walk.fits() {
                fitted += 1;
                survey.add(index, 1.0, |card, segment| walk.holder(card, segment));
            }
        }
        Ok(fitted)
    })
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

/// Worlds from a few batches of guided deals. They serve for advice, and carry no margin.
pub(super) fn draw_by_dealing(
    scope: &Scope<'_>,
    reduced: &Reduced<'_>,
    wanted: usize,
    rng: &mut Pcg64Mcg,
) -> Result<Vec<(World, f64)>, GaveUp> {
    let (guided, mut drawn) = (Guided::new(reduced, scope.deadline)?, Vec::new());
    for _ in 0..MOST_BATCHES {
        scope.deadline.check()?;
        guided.batch(wanted.max(BATCH / 4), rng, |world, weight| drawn.push((world.to_vec(), weight)));
        if 2 * drawn.len() >= wanted {
            break;
        }
    }
    let total: f64 = drawn.iter().map(|(_, weight)| weight).sum();
    if !total.is_normal() {
        return Err(GaveUp::TooLarge);
    }
    // If there are too many, each is worth as many teeth of a comb as fall on it.
    let (is_too_many, mut covered) = (drawn.len() > wanted, rng.random::<f64>());
    let kept = drawn.into_iter().filter_map(|(holders, weight)| {
        let (teeth, before) = (weight / total * wanted as f64, covered.floor());
        covered += teeth;
        let weight = if is_too_many { covered.floor() - before } else { teeth };
        (weight > 0.0).then(|| (World::new(reduced.cards, holders), weight))
    });
    Ok(kept.take(wanted).collect())
}

/// The same from a few short walks.
pub(super) fn draw_by_walking(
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
