//! Who asked what and who won, read from the order of the pieces.

use crate::game::Ending;
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::board::{Board, OPENING_ROUNDS};
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{Rules, Seat};
use crate::game::cryptid::space::Space;
use crate::record::Testimony;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// On a space of the player's own choice.
    Owed,
    AskedBy(Seat),
    Search,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Played {
    pub event: usize,
    pub placed: Placed,
    /// `None` from the first piece that does not fit the order of play.
    pub cause: Option<Cause>,
}

pub(super) struct Turns {
    pub pieces: Vec<Played>,
    pub ending: Option<Ending>,
}

struct Reader<'a> {
    rules: &'a Rules,
    pieces: &'a mut [Played],
    read: usize,
    board: Board,
}

impl Turns {
    pub fn of(testimony: &Testimony<'_, Cryptid>) -> Self {
        let heard = testimony.heard.iter();
        let pieces = heard.filter_map(|it| Some(Played { event: it.number, placed: it.event.placed()?, cause: None }));
        let (mut pieces, rules) = (Vec::from_iter(pieces), &testimony.setup.rules);
        let ending = Reader { rules, pieces: &mut pieces, read: 0, board: Board::with([]) }.game();
        Self { ending: ending.or_else(|| last_search(&pieces, rules.players)), pieces }
    }
}

/// Where the turns cannot be followed, a disc of each player in a row on one space is still a win.
fn last_search(pieces: &[Played], players: usize) -> Option<Ending> {
    let search = &pieces[pieces.len().checked_sub(players)?..];
    let first = search[0].placed;
    let in_turn = |step: usize| Placed { seat: (first.seat + step) % players, piece: Piece::Disc, ..first };
    let is_won = search.iter().enumerate().all(|(step, played)| played.placed == in_turn(step));
    (is_won && search[players - 1].cause.is_none()).then_some(Ending { winner: first.seat, event: search[0].event })
}

impl Reader<'_> {
    fn game(&mut self) -> Option<Ending> {
        let mut mover = self.peek()?.seat;
        for _ in 0..OPENING_ROUNDS * self.rules.players {
            self.owed_cube(mover)?;
            mover = self.rules.next(mover);
        }
        loop {
            let (first, event) = (self.peek()?, self.pieces[self.read].event);
            let is_refused = if first.seat != mover {
                self.take(Cause::AskedBy(mover)).piece == Piece::Cube
            } else if first.piece == Piece::Cube {
                return None;
            } else if self.search(mover, first.space)? {
                return Some(Ending { winner: mover, event });
            } else {
                true
            };
            if is_refused {
                self.owed_cube(mover)?;
            }
            mover = self.rules.next(mover);
        }
    }

    /// Whether it wins. One who searches a space again puts the disc on another, so the answers say which it was.
    fn search(&mut self, mover: Seat, put_on: Space) -> Option<bool> {
        let (board, rules) = (self.board, self.rules);
        let is_covered = |space: Space| rules.seats().all(|seat| board.discs[seat].contains(space));
        let next = self.pieces.get(self.read + 1).map(|next| next.placed.space);
        let searched = next.or_else(|| board.discs[mover].iter().find(|&space| is_covered(space))).unwrap_or(put_on);
        if searched != put_on && !board.discs[mover].contains(searched) {
            return None;
        }
        self.take(if searched == put_on { Cause::Search } else { Cause::Owed });
        while let Some(asked) = self.board.next_to_answer(rules, mover, searched) {
            self.peek().filter(|next| (next.seat, next.space) == (asked, searched))?;
            if self.take(Cause::Search).piece == Piece::Cube {
                return Some(false);
            }
        }
        Some(true)
    }

    fn owed_cube(&mut self, seat: Seat) -> Option<Placed> {
        self.peek().filter(|next| (next.seat, next.piece) == (seat, Piece::Cube)).map(|_| self.take(Cause::Owed))
    }

    fn peek(&self) -> Option<Placed> {
        self.pieces.get(self.read).map(|played| played.placed)
    }

    fn take(&mut self, cause: Cause) -> Placed {
        let played = &mut self.pieces[self.read];
        (played.cause, self.read) = (Some(cause), self.read + 1);
        self.board.put(played.placed);
        played.placed
    }
}
