//! The computer players. All but the amateurs deduce perfectly, and differ in what they do about it.

use rand::seq::IndexedRandom;

use super::amateur::Amateur;
use super::referee::CryptidReferee;
use super::saved::SavedMove;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::advice::{Position, choose, choose_carefully, pick};
use crate::game::cryptid::board::Move;
use crate::game::cryptid::event::{Event, Piece};
use crate::game::cryptid::space::Space;
use crate::game::set::Member;
use crate::play::{BuiltIn, Computers, Player, Rng, Seat};

/// All that a computer player is given.
pub(crate) struct View<'a> {
    position: Position<'a>,
    /// The piece that it must place, if this is not an ordinary turn.
    forced: Option<Piece>,
}

impl Computers for CryptidReferee {
    type View<'a> = Option<View<'a>>;

    const BUILT_IN: &'static [BuiltIn<Self>] = BUILT_IN;

    /// A seat whose clue the referee does not know has no view, and so cannot be the computer's.
    fn view(&self, seat: Seat) -> Option<View<'_>> {
        let clue = self.flow.clues[seat]?;
        // The referee checks every piece whose clue it knows. The rest are taken at their owners' word.
        let is_checked = |event: Event| event.speaker().is_some_and(|by| by == seat || !self.is_real_table());
        let events = self.public.iter().map(|&event| (event, is_checked(event))).collect();
        let position = Position { rules: &self.setup.rules, me: seat, clue, partner: None, events, tolerance: 0 };
        Some(View { position, forced: self.forced(seat) })
    }
}

const BUILT_IN: &[BuiltIn<CryptidReferee>] = &[
    BuiltIn {
        name: "novice",
        about: "overlooks most of what the pieces say, and compares only a few spaces",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::NOVICE)),
    },
    BuiltIn {
        name: "beginner",
        about: "sees under half of what the pieces say",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::BEGINNER)),
    },
    BuiltIn {
        name: "casual",
        about: "sees three quarters of what the pieces say",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::CASUAL)),
    },
    BuiltIn {
        name: "steady",
        about: "overlooks little, but never works out which clues could go together",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::STEADY)),
    },
    BuiltIn {
        name: "keen",
        about: "overlooks nothing, and tries clues together once its lists are very short",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::KEEN)),
    },
    BuiltIn {
        name: "sharp",
        about: "tries longer lists of clues together, and hides its own",
        only: None,
        make: || Box::new(Level::Amateur(Amateur::SHARP)),
    },
    BuiltIn {
        name: "expert",
        about: "deduces all that can be, and follows the advice",
        only: None,
        make: || Box::new(Level::Hard),
    },
    BuiltIn {
        name: "easy",
        about: "asks and places at random, and searches only when sure",
        only: None,
        make: || Box::new(Level::Easy),
    },
    BuiltIn {
        name: "medium",
        about: "searches its likeliest space every turn, and places at random",
        only: None,
        make: || Box::new(Level::Medium),
    },
    BuiltIn { name: "hard", about: "is another name for expert", only: None, make: || Box::new(Level::Hard) },
    BuiltIn {
        name: "careful",
        about: "asks the most telling question, hides its clue, and searches only when sure",
        only: None,
        make: || Box::new(Level::Careful),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Amateur(Amateur),
    Easy,
    Medium,
    Hard,
    Careful,
}

impl Player<CryptidReferee> for Level {
    fn choose(&mut self, view: &Option<View<'_>>, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        // Only a damaged file seats the computer without a clue. The referee then refuses this move.
        let no_move = || SavedMove::Search(String::new());
        let Some(View { position, forced }) = view else { return Ok(no_move()) };
        let position = forgiving(position.clone(), deadline)?;
        let chosen = match (*self, *forced) {
            (Self::Amateur(amateur), _) => amateur.choose(&position, *forced, rng, deadline)?,
            (Self::Hard, _) => choose(&position, *forced, deadline)?.map(|choice| choice.action),
            (Self::Careful, Some(_)) => choose_carefully(&position, *forced, deadline)?,
            (Self::Easy | Self::Medium, Some(_)) => None,
            (_, None) => {
                let tally = position.private().tally(deadline)?;
                let open = tally.spaces() - position.board().cubes;
                let most = open.iter().map(|space| tally.habitats[space.index()]).max();
                if *self == Self::Medium || open.sole().is_some() {
                    pick(open.filter(|space| Some(tally.habitats[space.index()]) == most), rng).map(Move::Search)
                } else if *self == Self::Careful {
                    choose_carefully(&position, None, deadline)?
                } else {
                    None
                }
            }
        };
        Ok(chosen.or_else(|| at_random(&position, *forced, rng)).map_or_else(no_move, SavedMove::from))
    }
}

/// At a real table somebody may misplace a piece. The computer then plays on, doubting as few as it can.
fn forgiving<'a>(mut position: Position<'a>, deadline: &Deadline) -> Result<Position<'a>, GaveUp> {
    let doubted = position.events.iter().filter(|(_, trusted)| !trusted).count();
    while position.tolerance < doubted && position.private().first_deal(deadline)?.is_none() {
        position.tolerance += 1;
    }
    Ok(position)
}

fn at_random(position: &Position<'_>, forced: Option<Piece>, rng: &mut Rng) -> Option<Move> {
    let (rules, board) = (position.rules, position.board());
    if let Some(piece) = forced {
        return pick(board.places(rules, position.me, position.clue, piece), rng)
            .map(|space| Move::Place(piece, space));
    }
    let about = |asked| board.room(asked).iter().map(move |space: Space| Move::Question { asked, space });
    let questions: Vec<Move> = rules.after(position.me).flat_map(about).collect();
    questions.choose(rng).copied().or_else(|| pick(board.searchable(rules, position.clue), rng).map(Move::Search))
}
