//! Computer players who reason as people do: a list of clues for each rival, crossed off by eye.
//!
//! They overlook things, but never cross off a clue that could be true, and make the best move that they can see.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::advice::Position;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::{CLUES, Clue, Clues};
use crate::game::cryptid::event::{Event, Piece};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::space::{SPACES, Space};
use crate::game::set::Member;
use crate::play::{Rng, stream};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Amateur {
    /// How often it sees that a piece rules out a clue. What it has overlooked stays overlooked.
    pub notices: f64,
    /// How many spaces it compares before it asks about one.
    pub looks_at: usize,
    /// It uses the rule that the clues leave one space once its lists make no more combinations than this.
    pub combinations: usize,
    /// It searches a space that it thinks this likely, and until then asks.
    pub searches_at: f64,
    /// Whether it thinks of what its own pieces give away.
    pub is_discreet: bool,
}

impl Amateur {
    pub const NOVICE: Self = Self { notices: 0.32, looks_at: 4, ..Self::BEGINNER };
    pub const BEGINNER: Self =
        Self { notices: 0.42, looks_at: SPACES, combinations: 0, searches_at: 0.5, is_discreet: false };
    pub const CASUAL: Self = Self { notices: 0.74, searches_at: 0.4, ..Self::BEGINNER };
    pub const STEADY: Self = Self { notices: 0.97, ..Self::CASUAL };
    pub const KEEN: Self = Self { notices: 1.0, combinations: 32, searches_at: 0.3, ..Self::STEADY };
    pub const SHARP: Self = Self { combinations: 100, is_discreet: true, ..Self::KEEN };

    /// `None` where it has no preference.
    pub fn choose(
        &self,
        position: &Position<'_>,
        forced: Option<Piece>,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Option<Move>, GaveUp> {
        let (rules, board, me) = (position.rules, position.board(), position.me);
        let lists: Vec<Clues> = rules.seats().map(|seat| self.list(position, seat)).collect();
        if let Some(piece) = forced {
            let kept = |space| (Move::Place(piece, space), (lists[me] & piece.clues(rules, space)).len() as f64);
            let places = board.places(rules, me, position.clue, piece).iter().filter(|_| self.is_discreet);
            return Ok(best(places.map(kept), rng).map(|(place, _)| place));
        }

        // The chance of a disc, were each clue on the list as likely as any other.
        let allows = |seat: Seat, space: Space| match board.discs[seat].contains(space) {
            true => 1.0,
            false => (lists[seat] & rules.allowing(space)).len() as f64 / lists[seat].len() as f64,
        };
        let combinations: usize = rules.after(me).map(|seat| lists[seat].len()).product();
        let tally = (combinations <= self.combinations).then(|| position.private().tally(deadline)).transpose()?;
        let hope = |space: Space| match &tally {
            Some(tally) => f64::from(tally.habitats[space.index()]),
            None => rules.after(me).map(|seat| allows(seat, space)).product(),
        };
        let hopes: Vec<_> = board.searchable(rules, position.clue).iter().map(|space| (space, hope(space))).collect();
        let total: f64 = hopes.iter().map(|(_, hope)| hope).sum();

        // It asks about a likely space, and asks whoever is likeliest to rule it out.
        let compared = Vec::from_iter(hopes.sample(rng, self.looks_at));
        let questions = compared.into_iter().flat_map(|&(space, hope)| {
            rules.after(me).map(move |asked| (Move::Question { asked, space }, hope * (1.0 - allows(asked, space))))
        });
        let is_sure = |space| rules.after(me).all(|seat| allows(seat, space) == 1.0);
        Ok(match (best(hopes.iter().copied(), rng), best(questions, rng)) {
            (Some((space, hope)), Some((question, _))) if hope < self.searches_at * total && !is_sure(space) => {
                Some(question)
            }
            (likeliest, _) => likeliest.map(|(space, _)| Move::Search(space)),
        })
    }

    /// The clues that it has not crossed off for `seat`. Never empty: it starts again if misplaced pieces leave none.
    fn list(&self, position: &Position<'_>, seat: Seat) -> Clues {
        let rules = position.rules;
        let all = if seat == position.me { rules.clues() } else { rules.clues().without(position.clue) };
        let events = position.events.iter().map(|&(event, _)| event).filter(|event| event.concerns(seat));
        let left = events.fold(all, |left, event| {
            left - (left & event.rules_out(rules)).filter(|clue| self.sees(position.clue, event, clue))
        });
        if left.is_empty() { all } else { left }
    }

    /// Whether the holder of `own` sees that `event` rules out `clue`. It is the same on every turn.
    fn sees(&self, own: Clue, event: Event, clue: Clue) -> bool {
        event.placed().is_none_or(|placed| {
            let pair = (placed.seat * SPACES + placed.space.index()) * CLUES + clue.index();
            stream(own.index() as u64, pair as u64).random_bool(self.notices)
        })
    }
}

/// Any one of those with the highest score, if that is above nothing.
fn best<T: Copy>(scored: impl Iterator<Item = (T, f64)>, rng: &mut Rng) -> Option<(T, f64)> {
    let mut scored: Vec<(T, f64)> = scored.collect();
    let most = scored.iter().map(|&(_, score)| score).fold(f64::MIN_POSITIVE, f64::max);
    scored.retain(|&(_, score)| score == most);
    scored.choose(rng).copied()
}
