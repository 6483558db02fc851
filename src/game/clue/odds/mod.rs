//! Each cell's share of the possible worlds: counted where that is quick, and otherwise sampled.
//!
//! [`reduced`] puts a record into the one form that every method reads. [`count`] deals card by card, and takes moves
//! and false statements in its stride. [`by_hand`] deals hand by hand, which bounds the work on a small deck however
//! tangled the record. [`by_move`] follows whole deals through time, which suits many moves and little doubt.
//! [`sample`] measures what none of them can count.

mod by_hand;
mod by_move;
mod count;
mod likeliest;
mod margin;
mod order;
mod reduced;
mod routes;
mod sample;
#[cfg(test)]
mod tests;
mod transitions;
mod walk;
mod walk_tables;
mod weigh;

use rand_pcg::Pcg64Mcg;

use self::count::Lattice;
use self::reduced::Reduced;
pub(crate) use self::reduced::{Places, place};
use super::Clue;
use super::theory::ClueTheory;
use super::world::World;
use crate::deadline::{Deadline, GaveUp};
use crate::game::{Case, Odds, Precision};
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item};

/// How many of the likeliest solutions are listed.
const LIKELIEST: usize = 5;

const WIDEST_MARGIN: f64 = 0.02;

/// The steps that counting card by card may take for the odds, and for a draw, which has to be cheaper.
const ODDS_BUDGET: usize = 8_000_000;
const DRAW_BUDGET: usize = 1_000_000;

/// With more cards than this, or more cells in all the segments together, solving each segment costs more than it saves.
const MOST_CARDS_IN_HINDSIGHT: usize = 64;
const MOST_CELLS_IN_HINDSIGHT: usize = 60_000;

/// The worlds in question: those of `theory` in which at most `tolerance` untrusted statements are false.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub theory: &'a ClueTheory,
    pub at: usize,
    pub tolerance: usize,
    /// The exact grid of these worlds at `at`.
    pub grid: &'a Grid,
    /// Some of them, in no fair proportion. Never empty.
    pub worlds: &'a [World],
    pub deadline: &'a Deadline,
}

impl<'a> Scope<'a> {
    pub fn of(case: &Case<'a, Clue>) -> Self {
        let &Case { theory, at, tolerance, grid, worlds, deadline, .. } = case;
        Self { theory, at, tolerance, grid, worlds, deadline }
    }

    pub fn segment(&self) -> usize {
        self.theory.segment_at(self.at)
    }
}

pub(crate) fn odds(case: &Case<'_, Clue>) -> Result<Odds, GaveUp> {
    odds_within(&Scope::of(case))
}

fn odds_within(scope: &Scope<'_>) -> Result<Odds, GaveUp> {
    if !scope.theory.is_plain() {
        return Err(GaveUp::TooLarge);
    }
    let mut odds = count_or_sample(scope)?;
    // Rounding, or a sample that missed a rare world, must not make a cell look certain when it is not.
    let shape = &scope.theory.shape;
    for (holder, card) in shape.cells() {
        let share = &mut odds.shares[shape.slot(holder, card)];
        *share = match scope.grid.get(holder, card) {
            Answer::Yes => 1.0,
            Answer::No => 0.0,
            Answer::Unknown => share.clamp(f64::EPSILON, 1.0 - f64::EPSILON),
        };
    }
    Ok(odds)
}

/// At most `wanted` worlds, with weights that make them stand fairly for all.
///
/// `lean` says how much more often to draw the worlds in which a card passes through these holders, one a segment.
/// It is positive, and the weights undo it.
pub(crate) fn draw(
    scope: &Scope<'_>,
    wanted: usize,
    lean: impl Fn(Item, &[Holder]) -> f64,
    rng: &mut Pcg64Mcg,
) -> Result<Vec<(World, f64)>, GaveUp> {
    let reduced = Reduced::new(scope)?;
    let lattice = Lattice::build(&reduced, DRAW_BUDGET, scope.deadline);
    let counted = lattice.and_then(|lattice| lattice.draw(wanted, lean, rng));
    unless_too_large(counted, || sample::draw(scope, &reduced, wanted, rng))
}

/// Tries each method in turn, the quickest first.
fn count_or_sample(scope: &Scope<'_>) -> Result<Odds, GaveUp> {
    let last_resorts = |reduced: &Reduced<'_>| {
        let counted = if reduced.segments == 1 { by_hand::odds(scope, reduced) } else { by_move::odds(scope, reduced) };
        unless_too_large(counted, || sample::odds(scope, reduced, WIDEST_MARGIN))
    };
    let reduced = Reduced::new(scope)?;
    unless_too_large(by_card(scope, &reduced, ODDS_BUDGET), || {
        let cells = reduced.segments * scope.grid.shape().slots();
        if reduced.segments == 1 || reduced.cards > MOST_CARDS_IN_HINDSIGHT || cells > MOST_CELLS_IN_HINDSIGHT {
            return last_resorts(&reduced);
        }
        let tighter = Reduced::with_hindsight(scope)?;
        unless_too_large(by_card(scope, &tighter, ODDS_BUDGET), || last_resorts(&tighter))
    })
}

fn by_card(scope: &Scope<'_>, reduced: &Reduced<'_>, budget: usize) -> Result<Odds, GaveUp> {
    let lattice = Lattice::build(reduced, budget, scope.deadline)?;
    let (shape, segment) = (&scope.theory.shape, scope.segment());
    let mut shares = vec![0.0; shape.slots()];
    let worlds = lattice.worlds_by_route(|_, _| true);
    for (layer, worlds) in lattice.layers.iter().zip(&worlds) {
        let total: f64 = worlds.iter().sum();
        for (route, worlds) in layer.routes.iter().zip(worlds) {
            shares[shape.slot(route[segment], layer.card)] += worlds / total;
        }
    }
    let likeliest = likeliest::search(&lattice, &worlds, scope)?;
    Ok(Odds { shares, precision: Precision::Exact { worlds: lattice.worlds() }, likeliest })
}

fn unless_too_large<T>(tried: Result<T, GaveUp>, instead: impl FnOnce() -> Result<T, GaveUp>) -> Result<T, GaveUp> {
    match tried {
        Err(GaveUp::TooLarge) => instead(),
        done => done,
    }
}
