//! Plays a move out to the end of the game, in one deal, against rivals who deduce all that they can.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use rand::{Rng, RngExt};
use rand_pcg::Pcg32;

use super::belief::Belief;
use super::likelihood::{Guess, reweigh};
use crate::game::cryptid::board::{Board, Move};
use crate::game::cryptid::clue::{Clue, Clues};
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{Deal, MOST_SEATS, Rules, Seat};
use crate::game::cryptid::space::{SPACES, Space, Spaces};
use crate::game::set::Member;

/// Games this long are rare, and are scored as level.
const MOST_ROUNDS: usize = 4;

/// What a win is worth for each turn that it is put off, so that the sooner of two sure wins is chosen.
const PATIENCE: f64 = 0.995;

/// A move, and after a first opening cube, the second that is meant to go with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub action: Move,
    pub then: Option<Space>,
}

pub(super) struct Playout<'a> {
    belief: &'a Belief<'a>,
    rules: &'a Rules,
    truth: Deal,
    board: Board,
    suspected: [Clues; MOST_SEATS],
    public: FixedBitSet,
    /// The rivals' searches, and beside them what was public before each.
    searches: Vec<(Seat, Space)>,
    before: Vec<FixedBitSet>,
    seen: FixedBitSet,
    weighed: Vec<(Deal, f64)>,
}

impl<'a> Playout<'a> {
    pub fn new(belief: &'a Belief<'a>) -> Self {
        let (rules, none) = (belief.position.rules, FixedBitSet::with_capacity(belief.public.deals.len()));
        Self {
            belief,
            rules,
            truth: belief.public.deals[0],
            board: belief.board,
            suspected: belief.suspected,
            public: none.clone(),
            searches: Vec::new(),
            before: vec![none.clone(); MOST_ROUNDS * rules.players],
            seen: none,
            weighed: Vec::new(),
        }
    }

    /// My chance of winning after a move that does not win at once. With the same `luck`,
    /// the rivals make much the same random choices, so that moves are compared fairly.
    pub fn value(&mut self, candidate: Candidate, truth: Deal, luck: u64) -> f64 {
        (self.truth, self.board, self.suspected) = (truth, self.belief.board, self.belief.suspected);
        self.public.insert_range(..);
        self.searches.clear();
        let mut seat = self.belief.position.me;
        let mut owed = [0; MOST_SEATS];
        let rng = &mut Pcg32::new(luck, 0);
        match candidate.action {
            Move::Search(space) => self.search(seat, space, rng),
            Move::Question { asked, space } => {
                if self.answer(asked, space) == Piece::Cube {
                    self.forced(seat, Piece::Cube, rng);
                }
            }
            Move::Place(_, space) => {
                self.answer(seat, space);
                owed = self.belief.opening_cubes_owed;
                owed[seat] = owed[seat].saturating_sub(1);
            }
        }

        let (mut won, mut going, mut turns) = (0.0, 1.0, 0);
        while turns < MOST_ROUNDS * self.rules.players {
            seat = self.rules.next(seat);
            let rng = &mut Pcg32::new(luck, (1 + seat + MOST_SEATS * (owed[seat] + 3 * turns)) as u64);
            if owed[seat] > 0 {
                owed[seat] -= 1;
                match candidate.then.filter(|_| seat == self.belief.position.me) {
                    Some(space) => _ = self.answer(seat, space),
                    None => self.forced(seat, Piece::Cube, rng),
                }
                continue;
            }
            turns += 1;
            let mine = self.belief.position.is_mine(seat);
            let best = if mine { self.my_best_guesses() } else { self.rival_best_guesses(seat) } - self.board.cubes;
            // A tie is scored by its odds and played on as a miss, which halves the noise.
            let hit = if best.contains(truth.habitat) { 1.0 / best.len() as f64 } else { 0.0 };
            won += if mine { going * hit } else { 0.0 };
            going *= (1.0 - hit) * PATIENCE;
            let Some(space) = pick(best.without(truth.habitat), rng) else { break };
            if !mine {
                self.before[self.searches.len()].clone_from(&self.public);
                self.searches.push((seat, space));
            }
            self.search(seat, space, rng);
        }
        won + going / self.rules.players as f64
    }

    fn rival_best_guesses(&mut self, seat: Seat) -> Spaces {
        let sight = self.belief.position.sight(seat, &self.truth);
        guess(self.belief, &mut self.seen, &self.public, seat, sight, None).best
    }

    fn my_best_guesses(&mut self) -> Spaces {
        let belief = self.belief;
        self.seen.clone_from(&self.public);
        self.seen.intersect_with(&belief.mine);
        self.weighed.clear();
        self.weighed.extend(self.seen.ones().map(|index| (belief.public.deals[index], belief.weights[index])));
        if self.weighed.iter().all(|(deal, _)| deal.habitat == self.truth.habitat) {
            return Spaces::of(self.truth.habitat);
        }
        for (&(seat, space), before) in self.searches.iter().zip(&self.before) {
            reweigh(belief.position, seat, &mut self.weighed, |sight| {
                guess(belief, &mut self.seen, before, seat, sight, Some(space)).chance_of_searching(space)
            });
        }
        let (mut best, mut most) = (Spaces::EMPTY, 0.0);
        for deals in self.weighed.chunk_by(|(one, _), (other, _)| one.habitat == other.habitat) {
            let chance: f64 = deals.iter().map(|(_, weight)| weight).sum();
            if chance > most {
                (best, most) = (Spaces::EMPTY, chance);
            }
            if chance == most {
                best.insert(deals[0].0.habitat);
            }
        }
        best
    }

    fn search(&mut self, seat: Seat, space: Space, rng: &mut Pcg32) {
        if self.board.discs[seat].contains(space) {
            self.forced(seat, Piece::Disc, rng);
        } else {
            self.answer(seat, space);
        }
        while let Some(asked) = self.board.next_to_answer(self.rules, seat, space) {
            if self.answer(asked, space) == Piece::Cube {
                return self.forced(seat, Piece::Cube, rng);
            }
        }
    }

    /// I hide what I can, and the rivals place at random.
    fn forced(&mut self, seat: Seat, piece: Piece, rng: &mut Pcg32) {
        let places = self.board.places(self.rules, seat, self.truth.clues[seat], piece);
        let place = if self.belief.position.is_mine(seat) {
            places.iter().min_by_key(|&space| Reverse((self.suspected[seat] & piece.clues(self.rules, space)).len()))
        } else {
            pick(places, rng)
        };
        if let Some(space) = place {
            self.answer(seat, space);
        }
    }

    fn answer(&mut self, seat: Seat, space: Space) -> Piece {
        let piece = Piece::answer(self.rules, self.truth.clues[seat], space);
        let placed = Placed { seat, piece, space };
        self.board.put(placed);
        self.belief.public.sift(&mut self.public, placed);
        self.suspected[seat] &= piece.clues(self.rules, space);
        piece
    }
}

/// The odds of a seat that sees the clues `sight`, when `public` is what everybody knows.
fn guess(
    belief: &Belief<'_>,
    seen: &mut FixedBitSet,
    public: &FixedBitSet,
    seat: Seat,
    sight: [Clue; 2],
    searched: Option<Space>,
) -> Guess {
    seen.clone_from(public);
    seen.intersect_with(belief.public.holding(seat, sight[0]));
    if belief.position.partner.is_some() {
        seen.intersect_with(belief.public.holding(belief.position.partner_of(seat), sight[1]));
    }
    Guess::new(seen.ones().map(|index| belief.public.deals[index].habitat), searched)
}

/// One of `spaces` at random. Among many, it draws until it hits, so that a space more or less seldom changes the pick.
pub(crate) fn pick(spaces: Spaces, rng: &mut impl Rng) -> Option<Space> {
    match spaces.len() {
        0 => None,
        few @ 1..16 => spaces.iter().nth(rng.random_range(0..few)),
        _ => std::iter::repeat_with(|| Space::at(rng.random_range(0..SPACES))).find(|&space| spaces.contains(space)),
    }
}
