//! Each cell's share of the possible worlds: counted where that is quick, and otherwise sampled.
//!
//! [`terms`] puts a record into the one form that every method reads. [`count`] deals card by card, and takes moves
//! and false statements in its stride. [`by_hand`] deals hand by hand, which bounds the work on a small deck however
//! tangled the record. [`sample`] measures what neither can count.

mod by_hand;
mod count;
mod ground;
mod likeliest;
mod margin;
mod plan;
mod routes;
mod sample;
mod terms;
#[cfg(test)]
mod tests;
mod walk;
mod weigh;

use rand_pcg::Pcg64Mcg;

use self::count::Lattice;
use self::terms::Terms;
pub(crate) use self::terms::{Places, ones, place};
use super::Clue;
use super::theory::ClueTheory;
use super::world::World;
use crate::deadline::{Deadline, GaveUp};
use crate::game::{Case, Odds};
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item};

/// How many of the likeliest solutions are listed.
const LIKELIEST: usize = 5;

const WIDEST_MARGIN: f64 = 0.02;

/// The steps that counting card by card may take for the odds, and for a draw, which has to be cheaper.
const ODDS_BUDGET: usize = 8_000_000;
const DRAW_BUDGET: usize = 1_000_000;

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
    let terms = Terms::new(scope)?;
    let mut odds = unless_too_large(by_card(scope, &terms, ODDS_BUDGET), || {
        unless_too_large(by_hand::odds(scope, &terms), || sample::odds(scope, &terms, WIDEST_MARGIN))
    })?;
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
    let terms = Terms::new(scope)?;
    let counted = Lattice::build(&terms, DRAW_BUDGET, scope.deadline).map(|lattice| lattice.draw(wanted, lean, rng));
    unless_too_large(counted, || sample::draw(scope, &terms, wanted, rng))
}

fn by_card(scope: &Scope<'_>, terms: &Terms<'_>, budget: usize) -> Result<Odds, GaveUp> {
    Lattice::build(terms, budget, scope.deadline)?.odds(scope)
}

fn unless_too_large<T>(tried: Result<T, GaveUp>, instead: impl FnOnce() -> Result<T, GaveUp>) -> Result<T, GaveUp> {
    match tried {
        Err(GaveUp::TooLarge) => instead(),
        done => done,
    }
}
