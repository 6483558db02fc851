//! The pieces on the map, and where another may go.

use super::clue::Clue;
use super::event::{Piece, Placed};
use super::rules::{MOST_SEATS, Rules, Seat};
use super::space::{EVERYWHERE, Space, Spaces};

/// Each player places this many cubes before the first turn.
pub(crate) const OPENING_ROUNDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Question {
        asked: Seat,
        space: Space,
    },
    Search(Space),
    /// An answer, or a piece that the rules force but whose place is free.
    Place(Piece, Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub cubes: Spaces,
    pub discs: [Spaces; MOST_SEATS],
}

impl Board {
    pub fn with(pieces: impl IntoIterator<Item = Placed>) -> Self {
        let mut board = Self { cubes: Spaces::EMPTY, discs: [Spaces::EMPTY; MOST_SEATS] };
        pieces.into_iter().for_each(|placed| board.put(placed));
        board
    }

    pub fn put(&mut self, placed: Placed) {
        match placed.piece {
            Piece::Cube => self.cubes.insert(placed.space),
            Piece::Disc => self.discs[placed.seat].insert(placed.space),
        }
    }

    /// No piece goes on a space with a cube, and nobody has two pieces on one space.
    pub fn room(&self, seat: Seat) -> Spaces {
        EVERYWHERE - self.cubes - self.discs[seat]
    }

    /// Where the holder of `clue` may put a piece of their own choosing.
    pub fn places(&self, rules: &Rules, seat: Seat, clue: Clue, piece: Piece) -> Spaces {
        match piece {
            Piece::Cube => self.room(seat) - rules.allowed(clue),
            Piece::Disc => self.room(seat) & rules.allowed(clue),
        }
    }

    pub fn searchable(&self, rules: &Rules, clue: Clue) -> Spaces {
        rules.allowed(clue) - self.cubes
    }

    /// Who answers next in a search: clockwise, skipping those with a disc there.
    pub fn next_to_answer(&self, rules: &Rules, searcher: Seat, space: Space) -> Option<Seat> {
        rules.after(searcher).find(|&seat| !self.discs[seat].contains(space))
    }
}
