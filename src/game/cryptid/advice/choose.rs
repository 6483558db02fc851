//! Picks the move that wins the most playouts, spending more of them on the moves still in the race.

use itertools::Itertools;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::outlook::Outlook;
use super::playout::{Candidate, Playout};
use super::position::Position;
use super::shortlist;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::rules::Deal;

/// Playouts for one decision among few deals. The opening cubes decide most games, and get more.
const PLAYOUTS: usize = 10_000;
const OPENING_PLAYOUTS: usize = 30_000;

/// Sifting this many deals doubles what a playout costs.
const DEALS_TO_DOUBLE: usize = 4_000;

/// With fewer playouts for each move, luck would pick the winner.
const PLAYOUTS_PER_MOVE: usize = 200;

/// A search that is this likely to win needs no second thought.
const AS_GOOD_AS_SURE: f64 = 0.99;

/// A move, with what was learned in choosing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub action: Move,
    /// The chance of winning the game after it.
    pub wins: f64,
    /// The chance that it finds the cryptid, with the others' choices taken into account.
    pub at_once: f64,
    /// The clues that the others think I may have, before the move.
    pub suspected: Clues,
}

struct Runner {
    plan: Candidate,
    at_once: f64,
    later: f64,
    playouts: u32,
}

impl Runner {
    fn value(&self) -> f64 {
        self.at_once + (1.0 - self.at_once) * self.later / f64::from(self.playouts.max(1))
    }
}

/// The first of `rank`.
pub(crate) fn choose(
    position: &Position<'_>,
    forced: Option<Piece>,
    deadline: &Deadline,
) -> Result<Option<Choice>, GaveUp> {
    Ok(rank(position, forced, deadline)?.first().copied())
}

/// The places for `forced`, or else the turns, that were played out, best first. Empty if no deal fits, or no move
/// is legal. The same position always gets the same answer.
pub(super) fn rank(position: &Position<'_>, forced: Option<Piece>, deadline: &Deadline) -> Result<Vec<Choice>, GaveUp> {
    let rng = &mut Pcg32::seed_from_u64(0);
    let Some(outlook) = Outlook::new(position, rng, deadline)? else { return Ok(Vec::new()) };
    let is_opening = forced.is_some() && outlook.opening_cubes_owed[position.me] > 0;
    let budget = if is_opening { OPENING_PLAYOUTS } else { PLAYOUTS } * DEALS_TO_DOUBLE
        / (DEALS_TO_DOUBLE + outlook.pool.deals.len());
    let plans = match forced {
        Some(piece) => shortlist::places(&outlook, piece).into_iter().take(budget / PLAYOUTS_PER_MOVE).collect(),
        None => shortlist::turns(&outlook),
    };
    let at_once = |action| if let Move::Search(space) = action { outlook.chance(space) } else { 0.0 };
    let runner = |plan: Candidate| Runner { plan, at_once: at_once(plan.action), later: 0.0, playouts: 0 };
    let mut runners: Vec<Runner> = plans.into_iter().map(runner).collect();

    let mut playout = Playout::new(&outlook);
    let heats = runners.len().next_power_of_two().ilog2() as usize;
    let mut racing = runners.len();
    // A lone move runs one short heat, for its score.
    for _ in 0..heats.max(1) {
        if runners.first().is_none_or(|best| best.at_once >= AS_GOOD_AS_SURE) {
            break;
        }
        let playouts = if racing == 1 { PLAYOUTS_PER_MOVE } else { budget / heats / racing };
        let field = &mut runners[..racing];
        for truth in draw(&outlook, playouts, rng) {
            deadline.check()?;
            let luck = rng.random();
            for runner in field.iter_mut().filter(|runner| runner.plan.action != Move::Search(truth.habitat)) {
                runner.later += playout.value(runner.plan, truth, luck);
                runner.playouts += 1;
            }
        }
        field.sort_by(|one, other| other.value().total_cmp(&one.value()));
        racing = racing.div_ceil(2);
    }
    let suspected = outlook.suspected[position.me];
    let tried = runners.iter().enumerate().filter(|(place, runner)| *place == 0 || runner.playouts > 0);
    let choices =
        tried.map(|(_, it)| Choice { action: it.plan.action, wins: it.value(), at_once: it.at_once, suspected });
    // An opening cube is tried with several second cubes.
    Ok(choices.unique_by(|choice| choice.action).collect())
}

/// The move of a player who never guesses: the most telling question, or the piece that keeps the most deals.
pub(crate) fn choose_carefully(
    position: &Position<'_>,
    forced: Option<Piece>,
    deadline: &Deadline,
) -> Result<Option<Move>, GaveUp> {
    Ok(Outlook::new(position, &mut Pcg32::seed_from_u64(0), deadline)?.and_then(|outlook| match forced {
        Some(piece) => shortlist::places(&outlook, piece).first().map(|plan| plan.action),
        None => shortlist::best_questions(&outlook).next(),
    }))
}

/// Deals at even steps through my belief, so that each appears about as often as it should.
fn draw(outlook: &Outlook<'_>, count: usize, rng: &mut impl Rng) -> Vec<Deal> {
    let (mut drawn, mut reached) = (Vec::with_capacity(count), rng.random::<f64>());
    for (deal, weight) in outlook.my_deals() {
        reached += weight * count as f64;
        drawn.resize(reached as usize, *deal);
    }
    drawn
}
