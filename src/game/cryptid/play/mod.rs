//! Cryptid as a game to play: on a generated map, or as one seat at a real table.

mod commands;
mod contest;
mod flow;
mod host;
mod options;
mod players;
mod saved;
mod story;

use std::sync::Arc;

use self::flow::{Duty, Flow};
use self::saved::{SavedDeal, SavedMove};
use super::Cryptid;
use super::advice::Position;
use super::count::Evidence;
use super::event::{Event, Piece};
use super::notation::names;
use super::rules::Seat;
use super::setup::Setup;
use crate::deadline::{Deadline, GaveUp};
use crate::play::{Next, Referee, Rng, Strategy};
use crate::record::{InputError, Log};

#[derive(Clone, Debug)]
pub(crate) struct CryptidReferee {
    setup: Arc<Setup>,
    flow: Flow,
    /// The pieces and hints, in order.
    public: Vec<Event>,
}

/// All that a computer player is given.
pub(crate) struct View<'a> {
    position: Position<'a>,
    /// The piece that it must place, if this is not an ordinary turn.
    forced: Option<Piece>,
}

impl CryptidReferee {
    /// Whether the people hold clues from a real clue book, which only they know.
    fn is_real_table(&self) -> bool {
        self.setup.rules.seats().any(|seat| self.flow.clues[seat].is_none())
    }

    /// The piece that `seat` must now place, wherever it likes.
    fn forced(&self, seat: Seat) -> Option<Piece> {
        match self.flow.duty {
            _ if seat != self.flow.mover => None,
            Duty::OpeningCube | Duty::Cube => Some(Piece::Cube),
            Duty::Disc { .. } => Some(Piece::Disc),
            _ => None,
        }
    }

    fn own_clue(&self, seat: Seat) -> Option<Event> {
        self.flow.clues[seat].map(|clue| Event::Clue { seat, clue })
    }
}

impl Referee for CryptidReferee {
    type Game = Cryptid;
    type Deal = SavedDeal;
    type Move = SavedMove;
    type View<'a> = Option<View<'a>>;

    const STRATEGIES: &'static [Strategy<Self>] = players::STRATEGIES;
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
        let before = self.clone();
        let played = self.flow.play(&self.setup.rules, action.read(&self.setup)?);
        played.map_err(|foul| InputError::new(story::foul(&before, foul)))?;
        self.public
            .extend(self.flow.pieces[before.flow.pieces.len()..].iter().map(|&(placed, _)| Event::Placed(placed)));
        Ok(())
    }

    /// A seat whose clue the referee does not know has no view, and so cannot be the computer's.
    fn view(&self, seat: Seat) -> Option<View<'_>> {
        let clue = self.flow.clues[seat]?;
        // The referee checks every piece whose clue it knows. The rest are taken at their owners' word.
        let is_checked = |event: Event| event.speaker().is_some_and(|by| by == seat || !self.is_real_table());
        let events = self.public.iter().map(|&event| (event, is_checked(event))).collect();
        let position = Position { rules: &self.setup.rules, me: seat, clue, partner: None, events, tolerance: 0 };
        Some(View { position, forced: self.forced(seat) })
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
