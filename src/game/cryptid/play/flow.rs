//! The order of play: who must do what next, and which moves are legal.

use crate::game::cryptid::board::{Board, Move, OPENING_ROUNDS};
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{MOST_SEATS, Rules, Seat};
use crate::game::cryptid::space::{Space, Spaces};

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    OpeningCube,
    Turn,
    /// The searcher already has a disc on `searched`, and owes one elsewhere.
    Disc {
        searched: Space,
    },
    Answer {
        asked: Seat,
        space: Space,
        searching: bool,
    },
    /// The price of being answered with a cube.
    Cube,
    /// The seat whose turn it is has found the cryptid.
    Won(Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    NotNow,
    AskedOneself,
    CubeThere(Space),
    DiscThere(Seat, Space),
    /// The mover's clue calls for the other piece there.
    AgainstClue(Piece, Space),
}

#[derive(Clone, Debug)]
pub(crate) struct Flow {
    /// At a real table, only the computer's clue is known, and the others are taken at their word.
    pub clues: [Option<Clue>; MOST_SEATS],
    /// Each with the turn in which it was placed, or 0 in the opening.
    pub pieces: Vec<(Placed, usize)>,
    pub board: Board,
    pub duty: Duty,
    /// Whose turn it is, even while another answers.
    pub mover: Seat,
    /// Questions and searches so far.
    pub turns: usize,
}

impl Flow {
    pub fn new(clues: [Option<Clue>; MOST_SEATS]) -> Self {
        Self { clues, pieces: Vec::new(), board: Board::with([]), duty: Duty::OpeningCube, mover: 0, turns: 0 }
    }

    pub fn to_act(&self) -> Option<Seat> {
        match self.duty {
            Duty::Won(_) => None,
            Duty::Answer { asked, .. } => Some(asked),
            _ => Some(self.mover),
        }
    }

    /// Where `seat` could truthfully put `piece`, for all that the referee knows.
    pub fn places(&self, rules: &Rules, seat: Seat, piece: Piece) -> Spaces {
        self.clues[seat].map_or(self.board.room(seat), |clue| self.board.places(rules, seat, clue, piece))
    }

    /// Makes a move for the seat to act, and then every answer that follows from a known clue.
    /// After a foul, this state is of no further use.
    pub fn play(&mut self, rules: &Rules, action: Move) -> Result<(), Foul> {
        match (self.duty, action) {
            (Duty::OpeningCube | Duty::Cube, Move::Place(Piece::Cube, space)) => {
                self.place(rules, self.mover, Piece::Cube, space)?;
                self.pass_turn(rules);
            }
            (Duty::Disc { searched }, Move::Place(Piece::Disc, space)) => {
                self.place(rules, self.mover, Piece::Disc, space)?;
                self.go_on_searching(rules, searched);
            }
            (Duty::Turn, Move::Question { asked, .. }) if asked == self.mover => return Err(Foul::AskedOneself),
            (Duty::Turn, Move::Question { asked, space }) => {
                self.check_room(asked, space)?;
                self.turns += 1;
                self.duty = Duty::Answer { asked, space, searching: false };
            }
            (Duty::Turn, Move::Search(space)) => self.search(rules, space)?,
            (Duty::Answer { asked, space, searching }, Move::Place(piece, place)) if place == space => {
                self.place(rules, asked, piece, space)?;
                match piece {
                    Piece::Disc if searching => self.go_on_searching(rules, space),
                    Piece::Cube if !self.places(rules, self.mover, Piece::Cube).is_empty() => self.duty = Duty::Cube,
                    _ => self.pass_turn(rules),
                }
            }
            _ => return Err(Foul::NotNow),
        }
        match self.duty {
            Duty::Answer { asked, space, .. } => self.clues[asked]
                .map_or(Ok(()), |clue| self.play(rules, Move::Place(Piece::answer(rules, clue, space), space))),
            _ => Ok(()),
        }
    }

    fn search(&mut self, rules: &Rules, space: Space) -> Result<(), Foul> {
        let again = self.board.discs[self.mover].contains(space) && !self.board.cubes.contains(space);
        self.turns += 1;
        if !again {
            self.place(rules, self.mover, Piece::Disc, space)?;
        }
        if again && !self.places(rules, self.mover, Piece::Disc).is_empty() {
            self.duty = Duty::Disc { searched: space };
        } else {
            self.go_on_searching(rules, space);
        }
        Ok(())
    }

    fn go_on_searching(&mut self, rules: &Rules, space: Space) {
        let next = self.board.next_to_answer(rules, self.mover, space);
        self.duty = next.map_or(Duty::Won(space), |asked| Duty::Answer { asked, space, searching: true });
    }

    fn pass_turn(&mut self, rules: &Rules) {
        self.mover = rules.next(self.mover);
        self.duty = if self.pieces.len() < OPENING_ROUNDS * rules.players { Duty::OpeningCube } else { Duty::Turn };
    }

    fn check_room(&self, seat: Seat, space: Space) -> Result<(), Foul> {
        if self.board.cubes.contains(space) {
            return Err(Foul::CubeThere(space));
        }
        if self.board.discs[seat].contains(space) {
            return Err(Foul::DiscThere(seat, space));
        }
        Ok(())
    }

    fn place(&mut self, rules: &Rules, seat: Seat, piece: Piece, space: Space) -> Result<(), Foul> {
        self.check_room(seat, space)?;
        if !self.places(rules, seat, piece).contains(space) {
            return Err(Foul::AgainstClue(piece, space));
        }
        let placed = Placed { seat, piece, space };
        self.board.put(placed);
        self.pieces.push((placed, self.turns));
        Ok(())
    }
}
