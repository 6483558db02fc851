//! Picks the move that wins the most playouts, spending more of them on the moves that do best (successive halving).

use itertools::Itertools;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::belief::Belief;
use super::playout::{Candidate, Playout};
use super::position::Position;
use super::shortlist;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::rules::Deal;
use crate::order::Order;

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

struct Trial {
    candidate: Candidate,
    at_once: f64,
    later: f64,
    playouts: u32,
}

impl Trial {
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
    let Some(belief) = Belief::new(position, rng, deadline)? else { return Ok(Vec::new()) };
    let is_opening = forced.is_some() && belief.opening_cubes_owed[position.me] > 0;
    let budget = if is_opening { OPENING_PLAYOUTS } else { PLAYOUTS } * DEALS_TO_DOUBLE
        / (DEALS_TO_DOUBLE + belief.public.deals.len());
    let candidates = match forced {
        Some(piece) => shortlist::places(&belief, piece).into_iter().take(budget / PLAYOUTS_PER_MOVE).collect(),
        None => shortlist::turns(&belief),
    };
    let at_once = |action| if let Move::Search(space) = action { belief.chance(space) } else { 0.0 };
    let trial = |candidate: Candidate| Trial { candidate, at_once: at_once(candidate.action), later: 0.0, playouts: 0 };
    let mut trials: Vec<Trial> = candidates.into_iter().map(trial).collect();

    let mut playout = Playout::new(&belief);
    let rounds = trials.len().next_power_of_two().ilog2() as usize;
    let mut racing = trials.len();
    // A lone move runs one short round, for its score.
    for _ in 0..rounds.max(1) {
        if trials.first().is_none_or(|best| best.at_once >= AS_GOOD_AS_SURE) {
            break;
        }
        let playouts = if racing == 1 { PLAYOUTS_PER_MOVE } else { budget / rounds / racing };
        let field = &mut trials[..racing];
        for truth in draw(&belief, playouts, rng) {
            deadline.check()?;
            let luck = rng.random();
            for trial in field.iter_mut().filter(|trial| trial.candidate.action != Move::Search(truth.habitat)) {
                trial.later += playout.value(trial.candidate, truth, luck);
                trial.playouts += 1;
            }
        }
        field.order_by(|one, other| other.value().total_cmp(&one.value()));
        racing = racing.div_ceil(2);
    }
    let suspected = belief.suspected[position.me];
    let tried = trials.iter().enumerate().filter(|(place, trial)| *place == 0 || trial.playouts > 0);
    let choices =
        tried.map(|(_, it)| Choice { action: it.candidate.action, wins: it.value(), at_once: it.at_once, suspected });
    // An opening cube is tried with several second cubes.
    Ok(choices.unique_by(|choice| choice.action).collect())
}

/// The move of a player who never guesses: the most telling question, or the piece that keeps the most deals.
pub(crate) fn choose_carefully(
    position: &Position<'_>,
    forced: Option<Piece>,
    deadline: &Deadline,
) -> Result<Option<Move>, GaveUp> {
    Ok(Belief::new(position, &mut Pcg32::seed_from_u64(0), deadline)?.and_then(|belief| match forced {
        Some(piece) => shortlist::places(&belief, piece).first().map(|candidate| candidate.action),
        None => shortlist::best_questions(&belief).next(),
    }))
}

/// Deals at even steps through my belief, so that each appears about as often as it should.
fn draw(belief: &Belief<'_>, count: usize, rng: &mut impl Rng) -> Vec<Deal> {
    let (mut drawn, mut reached) = (Vec::with_capacity(count), rng.random::<f64>());
    for (deal, weight) in belief.my_deals() {
        reached += weight * count as f64;
        drawn.resize(reached as usize, *deal);
    }
    drawn
}
