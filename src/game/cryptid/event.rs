//! What can be said in a game, and what each saying rules out.

use super::clue::{Clue, Clues, Kind};
use super::rules::{Deal, Rules, Seat};
use super::space::Space;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    /// The owner's clue rules the space out.
    Cube,
    /// The owner's clue allows the space.
    Disc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub seat: Seat,
    pub piece: Piece,
    pub space: Space,
}

/// Each event makes one statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Clue { seat: Seat, clue: Clue },
    Placed(Placed),
    Hint(Kind),
}

impl Piece {
    pub fn name(self) -> &'static str {
        ["cube", "disc"][self as usize]
    }

    /// What the holder of `clue` puts on `space`.
    pub fn answer(rules: &Rules, clue: Clue, space: Space) -> Self {
        if rules.allowed(clue).contains(space) { Self::Disc } else { Self::Cube }
    }

    /// The clues whose holder could put this piece on `space`.
    pub fn clues(self, rules: &Rules, space: Space) -> Clues {
        match self {
            Self::Cube => rules.clues() - rules.allowing(space),
            Self::Disc => rules.allowing(space),
        }
    }
}

impl Event {
    /// Whose clue it is about. A hint is about everybody's.
    pub fn speaker(self) -> Option<Seat> {
        match self {
            Self::Clue { seat, .. } | Self::Placed(Placed { seat, .. }) => Some(seat),
            Self::Hint(_) => None,
        }
    }

    pub fn concerns(self, seat: Seat) -> bool {
        self.speaker().is_none_or(|speaker| speaker == seat)
    }

    pub fn placed(self) -> Option<Placed> {
        if let Self::Placed(placed) = self { Some(placed) } else { None }
    }

    /// The clues that the seats it concerns cannot have, if it is true.
    pub fn rules_out(self, rules: &Rules) -> Clues {
        match self {
            Self::Clue { clue, .. } => rules.clues().without(clue),
            Self::Placed(Placed { piece, space, .. }) => rules.clues() - piece.clues(rules, space),
            Self::Hint(kind) => rules.clues() & kind.clues(),
        }
    }

    /// One of these is true just when it is false.
    pub fn denials(self, rules: &Rules) -> Vec<Self> {
        if let Self::Placed(placed) = self {
            let piece = if placed.piece == Piece::Cube { Piece::Disc } else { Piece::Cube };
            return vec![Self::Placed(Placed { piece, ..placed })];
        }
        let seats = rules.seats().filter(|&seat| self.concerns(seat));
        seats.flat_map(|seat| self.rules_out(rules).iter().map(move |clue| Self::Clue { seat, clue })).collect()
    }

    pub fn is_true(self, rules: &Rules, deal: &Deal) -> bool {
        let ruled_out = self.rules_out(rules);
        rules.seats().all(|seat| !self.concerns(seat) || !ruled_out.contains(deal.clues[seat]))
    }
}
