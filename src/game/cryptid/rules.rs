//! What makes a deal of clues valid on one map.

use std::ops::{Range, RangeInclusive};

use super::clue::{Clue, Clues};
use super::map::{Map, Mode};
use super::space::{EVERYWHERE, Space, Spaces};
use crate::game::set::Member;

pub(crate) const FEWEST_SEATS: usize = 3;
pub(crate) const MOST_SEATS: usize = 5;

/// A player's place in the clockwise order, from 0.
pub(crate) type Seat = usize;

/// A world: a clue for each seat, and the one space that fits them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Deal {
    pub habitat: Space,
    /// Those past the last seat are the first clue, and mean nothing.
    pub clues: [Clue; MOST_SEATS],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    pub map: Map,
    pub players: usize,
    /// Whether every clue is needed and allows a middling number of spaces, as in the published setups.
    pub published: bool,
    /// The clues that can be dealt.
    pub usable: Clues,
    allowed: Vec<Spaces>,
    allowing: Vec<Clues>,
}

impl Rules {
    pub fn new(map: Map, players: usize, published: bool) -> Self {
        let all = Clue::all(map.mode);
        let allowed: Vec<Spaces> = all.iter().map(|clue| clue.spaces(&map)).collect();
        let allowing = EVERYWHERE.iter().map(|space| all.filter(|clue| allowed[clue.index()].contains(space)));
        let allowing = allowing.collect();
        let sizes = published_sizes(map.mode);
        let usable = all.filter(|clue| !published || sizes.contains(&allowed[clue.index()].len()));
        Self { map, players, published, usable, allowed, allowing }
    }

    pub fn seats(&self) -> Range<Seat> {
        0..self.players
    }

    /// The other seats, clockwise from `seat`.
    pub fn after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        (seat + 1..self.players).chain(0..seat)
    }

    pub fn next(&self, seat: Seat) -> Seat {
        (seat + 1) % self.players
    }

    /// Every clue of the mode, usable or not.
    pub fn clues(&self) -> Clues {
        Clue::all(self.map.mode)
    }

    pub fn allowed(&self, clue: Clue) -> Spaces {
        self.allowed[clue.index()]
    }

    pub fn allowing(&self, space: Space) -> Clues {
        self.allowing[space.index()]
    }

    pub fn fitting(&self, clues: impl IntoIterator<Item = Clue>) -> Spaces {
        clues.into_iter().fold(EVERYWHERE, |left, clue| left & self.allowed(clue))
    }

    pub fn is_valid(&self, deal: &Deal) -> bool {
        let clues: Clues = deal.clues[..self.players].iter().copied().collect();
        (clues & self.usable).len() == self.players
            && self.fitting(clues) == Spaces::of(deal.habitat)
            && self.needless(clues).is_none()
    }

    /// A clue that a published setup would not include, because the others already leave one space.
    pub fn needless(&self, clues: Clues) -> Option<Clue> {
        clues.iter().find(|&clue| self.published && !self.fitting(clues.without(clue)).has_several())
    }
}

/// How many spaces a clue of a published setup allows.
pub(crate) fn published_sizes(mode: Mode) -> RangeInclusive<usize> {
    42..=if mode == Mode::Advanced { 66 } else { 64 }
}
