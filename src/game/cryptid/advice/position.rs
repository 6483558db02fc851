//! What one seat knows when it must choose.

use crate::game::cryptid::board::{Board, OPENING_ROUNDS};
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::{Deal, MOST_SEATS, Rules, Seat};

#[derive(Clone, Debug)]
pub(crate) struct Position<'a> {
    pub rules: &'a Rules,
    pub me: Seat,
    pub clue: Clue,
    /// When two people play four seats, my other one. The two seats that remain are then partners too.
    pub partner: Option<Seat>,
    /// In order, each with whether it is trusted. Clues are secret, and all else is public.
    pub events: Vec<(Event, bool)>,
    pub tolerance: usize,
}

impl<'a> Position<'a> {
    pub fn pieces(&self) -> impl Iterator<Item = Placed> + '_ {
        self.events.iter().filter_map(|(event, _)| event.placed())
    }

    pub fn board(&self) -> Board {
        Board::with(self.pieces())
    }

    /// What everybody knew after the first `events`.
    pub fn public(&self, events: usize) -> Evidence<'a> {
        let public = self.events[..events].iter().filter(|(event, _)| !matches!(event, Event::Clue { .. }));
        Evidence::new(self.rules, self.tolerance).hearing(public.copied())
    }

    pub fn private(&self) -> Evidence<'a> {
        let mine = (Event::Clue { seat: self.me, clue: self.clue }, true);
        Evidence::new(self.rules, self.tolerance).hearing(self.events.iter().copied().chain([mine]))
    }

    pub fn is_mine(&self, seat: Seat) -> bool {
        seat == self.me || Some(seat) == self.partner
    }

    /// The other seat whose clue `seat` sees, or itself if it plays alone.
    pub fn partner_of(&self, seat: Seat) -> Seat {
        let same_side = |other: &Seat| self.partner.is_some() && self.is_mine(*other) == self.is_mine(seat);
        self.rules.after(seat).find(same_side).unwrap_or(seat)
    }

    /// The clues that `seat` sees in a deal.
    pub fn sight(&self, seat: Seat, deal: &Deal) -> [Clue; 2] {
        [deal.clues[seat], deal.clues[self.partner_of(seat)]]
    }

    /// How many opening cubes each seat has still to place. None, once anything else has happened.
    pub fn opening_cubes_owed(&self) -> [usize; MOST_SEATS] {
        let mut owed = [OPENING_ROUNDS; MOST_SEATS];
        for Placed { seat, piece, .. } in self.pieces() {
            if piece == Piece::Disc || owed[seat] == 0 {
                return [0; MOST_SEATS];
            }
            owed[seat] -= 1;
        }
        owed
    }
}
