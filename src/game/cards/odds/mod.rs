//! Each cell's share of the possible worlds: counted where that is quick, and otherwise sampled.
//!
//! [`reduced`] puts a record into the one form that every method reads. [`count`] deals card by card, and takes moves
//! and false statements in its stride. [`by_hand`] deals hand by hand, which bounds the work on a small deck however
//! tangled the record. [`by_move`] follows whole deals through time, which suits many moves and little doubt.
//! [`sample`] measures what none of them can count, by [`guided`] deals or by a [`walk`].

mod by_hand;
mod by_move;
mod count;
mod fields;
mod guided;
mod guides;
mod hands;
mod likeliest;
mod margin;
mod order;
mod plan;
mod reduced;
mod routes;
mod sample;
mod sieve;
mod solution_share;
mod states;
mod survey;
#[cfg(test)]
mod tests;
mod transitions;
mod walk;
mod walk_tables;
mod watch;
mod weigh;

use num_traits::ToPrimitive;
use rand_pcg::Pcg64Mcg;

use self::count::Lattice;
use self::reduced::Reduced;
pub(crate) use self::solution_share::{deal_count, solution_share};
use self::survey::Aim;
use self::watch::Watch;
pub(crate) use self::watch::{Places, place};
use super::Clue;
use super::theory::{ClueTheory, Content};
use super::world::World;
use crate::deadline::{Deadline, GaveUp};
use crate::game::{Case, Odds, Precision};
use crate::reason::Grid;
use crate::record::{Holder, Item};

/// How many of the likeliest solutions are listed.
pub(super) const LIKELIEST: usize = 5;

const WIDEST_MARGIN: f64 = 0.02;

/// The steps that counting card by card may take for the odds, and for a draw, which has to be cheaper.
const ODDS_BUDGET: usize = 8_000_000;
const DRAW_BUDGET: usize = 1_000_000;

/// The same in a game of questions. Its count soon outgrows any budget, and the other methods are then quicker.
const BRIEF_ODDS_BUDGET: usize = 800_000;
const BRIEF_DRAW_BUDGET: usize = 50_000;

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

    fn has_questions(&self) -> bool {
        !self.theory.setup.deck.questions.is_empty()
    }

    /// Counts wall a walk in, where the replies to suggestions do not.
    fn suits_walks(&self) -> bool {
        self.theory.is_plain() && !self.has_questions()
    }
}

pub(crate) fn odds(case: &Case<'_, Clue>) -> Result<Odds, GaveUp> {
    odds_within(&Scope::of(case))
}

fn odds_within(scope: &Scope<'_>) -> Result<Odds, GaveUp> {
    let mut reduced = Reduced::new(scope)?;
    Ok(unless_too_large(count(scope, &mut reduced), || measure(scope, &reduced, None))?.held_to(scope.grid))
}

/// The share of the worlds in which some statements are all true.
pub(crate) struct Chance {
    pub share: f64,
    pub precision: Precision,
}

pub(crate) fn chance(scope: &Scope<'_>, statements: &[Content]) -> Result<Chance, GaveUp> {
    let watches: Vec<Watch> = statements.iter().map(|content| Watch::new(content, &scope.theory.setup.deck)).collect();
    let mut reduced = Reduced::new(scope)?;
    let counted = count(scope, &mut reduced).and_then(|Odds { precision, .. }| {
        let mut supposing = reduced.clone();
        for mut watch in watches.iter().cloned() {
            match watch.narrow(|mark| reduced.places_of(mark)) {
                None => supposing.watches.push(watch),
                Some(true) => {}
                Some(false) => return Ok(Chance { share: 0.0, precision }),
            }
        }
        let share = match (count_as_reduced(scope, &supposing)?.precision, &precision) {
            (Precision::Exact { worlds: some }, Precision::Exact { worlds: all }) => ((some << 128u8) / all).to_f64(),
            _ => None,
        };
        Ok(Chance { share: share.ok_or(GaveUp::TooLarge)? / 2f64.powi(128), precision })
    });
    unless_too_large(counted, || {
        measure(scope, &reduced, Some(&watches)).map(|odds| Chance { share: odds.shares[0], precision: odds.precision })
    })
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
    let budget = if scope.has_questions() { BRIEF_DRAW_BUDGET } else { DRAW_BUDGET };
    let lattice = Lattice::build(&reduced, budget, scope.deadline);
    let mut drawn = lattice.and_then(|lattice| lattice.draw(wanted, lean, rng));
    if !scope.suits_walks() {
        drawn = unless_too_large(drawn, || sample::draw_by_dealing(scope, &reduced, wanted, rng));
    }
    unless_too_large(drawn, || sample::draw_by_walking(scope, &reduced, wanted, rng))
}

/// Tries each way of counting in turn, the quickest first. It may tighten `reduced` on the way.
fn count<'a>(scope: &Scope<'a>, reduced: &mut Reduced<'a>) -> Result<Odds, GaveUp> {
    let cells = reduced.segments * scope.grid.shape().slots();
    if reduced.segments == 1 || reduced.cards > MOST_CARDS_IN_HINDSIGHT || cells > MOST_CELLS_IN_HINDSIGHT {
        return count_as_reduced(scope, reduced);
    }
    unless_too_large(by_card(scope, reduced, ODDS_BUDGET), || {
        *reduced = Reduced::with_hindsight(scope)?;
        count_as_reduced(scope, reduced)
    })
}

fn count_as_reduced(scope: &Scope<'_>, reduced: &Reduced<'_>) -> Result<Odds, GaveUp> {
    let is_brief = scope.has_questions() && reduced.segments == 1 && reduced.tolerance == 0;
    unless_too_large(by_card(scope, reduced, if is_brief { BRIEF_ODDS_BUDGET } else { ODDS_BUDGET }), || {
        if reduced.segments == 1 { by_hand::odds(scope, reduced) } else { by_move::odds(scope, reduced) }
    })
}

fn measure(scope: &Scope<'_>, reduced: &Reduced<'_>, statements: Option<&[Watch]>) -> Result<Odds, GaveUp> {
    let aim = Aim { statements, widest_margin: WIDEST_MARGIN };
    let dealt = if scope.suits_walks() { Err(GaveUp::TooLarge) } else { sample::by_dealing(scope, reduced, aim) };
    unless_too_large(dealt, || sample::by_walking(scope, reduced, aim))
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
