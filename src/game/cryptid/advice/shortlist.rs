//! The legal moves that are worth playing out, the most promising first.

use itertools::Itertools;

use super::belief::Belief;
use super::playout::Candidate;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::{CLUES, Clues};
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::space::{SPACES, Space};
use crate::game::set::Member;
use crate::order::Ordered;

const SEARCHES_TRIED: usize = 8;
const QUESTIONS_TRIED: usize = 4;

pub(super) fn turns(belief: &Belief<'_>) -> Vec<Candidate> {
    let position = belief.position;
    let searchable = belief.board.searchable(position.rules, position.clue);
    let hopeful = searchable.iter().map(|space| (space, belief.chance(space))).filter(|&(_, chance)| chance > 0.0);
    let mut moves = best(hopeful).take(SEARCHES_TRIED).map(Move::Search).collect_vec();
    moves.extend(best_questions(belief).take(QUESTIONS_TRIED));
    if moves.is_empty() {
        moves.extend(searchable.iter().next().map(Move::Search));
    }
    moves.into_iter().map(|action| Candidate { action, then: None }).collect()
}

pub(super) fn best_questions(belief: &Belief<'_>) -> impl Iterator<Item = Move> + use<> {
    let others = belief.position.rules.after(belief.position.me);
    best(others.flat_map(|asked| questions(belief, asked))).collect_vec().into_iter()
}

/// One question for each way to split a seat's clues, scored by how far the answer sharpens my odds.
fn questions(belief: &Belief<'_>, asked: Seat) -> Vec<(Move, f64)> {
    let rules = belief.position.rules;
    let mut chances = vec![[0.0; SPACES]; CLUES];
    let mut held = Clues::EMPTY;
    for (deal, weight) in belief.my_deals() {
        chances[deal.clues[asked].index()][deal.habitat.index()] += weight;
        held.insert(deal.clues[asked]);
    }
    // The chance of an answer, times the chance that a guess drawn from my odds after it is right.
    let sharpness = |clues: Clues| {
        let mut after = [0.0; SPACES];
        clues.iter().for_each(|clue| after.iter_mut().zip(&chances[clue.index()]).for_each(|(sum, part)| *sum += part));
        after.iter().map(|chance| chance * chance).sum::<f64>() / after.iter().sum::<f64>().max(f64::MIN_POSITIVE)
    };
    let spaces = belief.board.room(asked).iter().unique_by(|&space| belief.suspected[asked] & rules.allowing(space));
    let score = |space: Space| sharpness(held & rules.allowing(space)) + sharpness(held - rules.allowing(space));
    spaces.map(|space| (Move::Question { asked, space }, score(space))).collect()
}

/// One place for each thing that a forced piece could tell, those that leave the others the most deals first.
pub(super) fn places(belief: &Belief<'_>, piece: Piece) -> Vec<Candidate> {
    let (position, rules, me) = (belief.position, belief.position.rules, belief.position.me);
    let deals = rules.clues().iter().map(|clue| belief.public.holding(me, clue).count_ones(..)).collect_vec();
    let cover = |clues: Clues| clues.iter().map(|clue| deals[clue.index()]).sum::<usize>() as f64;
    let kept = |space: Space| belief.suspected[me] & piece.clues(rules, space);
    let legal = belief.board.places(rules, me, position.clue, piece);
    let spaces = best(legal.iter().map(|space| (space, cover(kept(space)))));

    // The first opening cube is only as good as the second that can go with it.
    let options = if piece == Piece::Cube && belief.opening_cubes_owed[me] > 1 && legal.has_several() {
        spaces.array_combinations().map(|[first, then]| (first, Some(then), kept(first) & kept(then))).collect_vec()
    } else {
        spaces.map(|space| (space, None, kept(space))).collect_vec()
    };
    let distinct = options.into_iter().unique_by(|&(_, _, kept)| kept);
    best(distinct.map(|(space, then, kept)| (Candidate { action: Move::Place(piece, space), then }, cover(kept))))
        .collect()
}

fn best<T>(scored: impl Iterator<Item = (T, f64)>) -> impl Iterator<Item = T> {
    scored.ordered_by(|(_, one), (_, other)| other.total_cmp(one)).map(|(option, _)| option)
}
