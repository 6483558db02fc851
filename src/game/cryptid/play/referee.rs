//! A game in progress: the clues, the pieces, and each seat's record.

use std::sync::Arc;

use super::flow::{Duty, Flow};
use super::prompts;
use super::saved::{SavedDeal, SavedMove};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::event::{Event, Piece};
use crate::game::cryptid::notation::names;
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::play::{Next, Referee, Rng};
use crate::record::{InputError, Log};

#[derive(Clone, Debug)]
pub(crate) struct CryptidReferee {
    pub(super) setup: Arc<Setup>,
    pub(super) flow: Flow,
    /// The pieces and hints, in order.
    pub(super) public: Vec<Event>,
}

impl CryptidReferee {
    /// Whether the people hold clues from a real clue book, which only they know.
    pub(super) fn is_real_table(&self) -> bool {
        self.setup.rules.seats().any(|seat| self.flow.clues[seat].is_none())
    }

    /// The piece that `seat` must now place, wherever it likes.
    pub(super) fn forced(&self, seat: Seat) -> Option<Piece> {
        match self.flow.duty {
            _ if seat != self.flow.mover => None,
            Duty::OpeningCube | Duty::Cube => Some(Piece::Cube),
            Duty::Disc { .. } => Some(Piece::Disc),
            _ => None,
        }
    }

    /// At a real table everybody sees the screen, so the computer's clue stays off it.
    pub(super) fn shown_clue(&self, seat: Seat) -> Option<Clue> {
        self.flow.clues[seat].filter(|_| !self.is_real_table())
    }

    pub(super) fn own_clue(&self, seat: Seat) -> Option<Event> {
        self.flow.clues[seat].map(|clue| Event::Clue { seat, clue })
    }
}

impl Referee for CryptidReferee {
    type Game = Cryptid;
    type Deal = SavedDeal;
    type Move = SavedMove;

    const SECRET: Option<&'static str> = Some("the habitat");

    fn begin(deal: &SavedDeal) -> Result<Self, InputError> {
        let (setup, clues) = deal.read()?;
        Ok(Self { setup: Arc::new(setup), flow: Flow::new(clues), public: Vec::new() })
    }

    fn seats(&self) -> usize {
        self.setup.rules.players
    }

    fn name(&self, seat: Seat) -> &str {
        self.setup.name(seat)
    }

    fn next(&self) -> Next {
        self.flow.to_act().map_or(Next::Over { winner: Some(self.flow.mover) }, Next::Seat)
    }

    fn turn(&self) -> usize {
        self.flow.turns + usize::from(matches!(self.flow.duty, Duty::OpeningCube | Duty::Turn))
    }

    fn own_move(&self, _rng: &mut Rng) -> SavedMove {
        unreachable!("the answers that nobody has a choice about are part of the move that calls for them")
    }

    fn apply(&mut self, action: &SavedMove) -> Result<(), InputError> {
        if let SavedMove::Hint(absent) = action {
            if !self.is_real_table() {
                return Err(InputError::new(
                    "hints come from a clue book, so they are only for a game at a real table",
                ));
            }
            self.public.push(Event::Hint(names::kind(absent)?));
            return Ok(());
        }
        let before = self.flow.clone();
        let played = self.flow.play(&self.setup.rules, action.read(&self.setup)?);
        played.map_err(|foul| InputError::new(prompts::foul(&self.setup, &before, foul)))?;
        self.public.extend(self.flow.pieces[before.pieces.len()..].iter().map(|&(placed, _)| Event::Placed(placed)));
        Ok(())
    }

    /// At a real table the lines typed only copy what happened, so a slip of the fingers can be taken back.
    fn binds(&self, _action: &SavedMove) -> Option<&'static str> {
        (!self.is_real_table()).then_some("every move tells the whole table something about a clue")
    }

    fn record(&self, seat: Seat) -> Log<Cryptid> {
        let mut log = Log::new(Arc::new(Setup { me: Some(seat), ..Setup::clone(&self.setup) }));
        self.own_clue(seat).iter().chain(&self.public).for_each(|&event| log.push(event));
        log
    }

    fn first_knew(&self, seat: Seat, deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
        let hints = self.public.iter().copied().filter(|event| event.speaker().is_none());
        let mut evidence = Evidence::certain(&self.setup.rules, hints.chain(self.own_clue(seat)));
        for turn in 0..self.flow.turns {
            let placed = self.flow.pieces.iter().filter(|&&(_, when)| when == turn);
            evidence = evidence.hearing(placed.map(|&(placed, _)| (Event::Placed(placed), true)));
            if evidence.tally(deadline)?.spaces().sole().is_some() {
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }
}
