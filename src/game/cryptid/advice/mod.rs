//! The best question, search or forced piece.
//!
//! Each promising move is played out to the end of the game, in the deals that I think possible, against rivals
//! who deduce all they can. What a move tells me and what it tells them are so weighed in one coin: who wins.

mod choose;
mod outlook;
mod playout;
mod pool;
mod position;
mod reply;
mod shortlist;
mod tells;

use itertools::Itertools;

pub(super) use self::choose::{choose, choose_carefully};
pub(super) use self::playout::pick;
pub(super) use self::position::Position;
use super::event::{Event, Piece};
use super::notation::names;
use super::{Cryptid, words};
use crate::flags::{Flag, Flags, Takes};
use crate::game::{Advice, Case};
use crate::record::RequestError;

pub(super) const FLAGS: &[Flag] = &[
    Flag { name: "cube", takes: Takes::Nothing, help: "Where to put a cube that you must place, to give least away" },
    Flag { name: "disc", takes: Takes::Nothing, help: "Where to put a disc that you must place, to give least away" },
    Flag { name: "for", takes: Takes::One("SEAT"), help: "Advise your other seat, when two people play four" },
];

pub(super) fn advise(case: &Case<'_, Cryptid>, flags: &Flags) -> Result<Advice, RequestError> {
    let setup = &case.theory.setup;
    let forced = [Piece::Cube, Piece::Disc].into_iter().filter(|piece| flags.has(piece.name())).at_most_one();
    let forced = forced.map_err(|_| RequestError::Invalid("give --cube or --disc, not both".to_owned()))?;
    let position = position(case, flags)?;
    let name = setup.name(position.me);
    match (choose(&position, forced, case.deadline)?, forced) {
        (Some(choice), _) => Ok(reply::reply(setup, &position, choice, case.deadline)?),
        (None, Some(piece)) => {
            Err(RequestError::Invalid(format!("no space is left where {name} may put a {}", piece.name())))
        }
        (None, None) => Err(RequestError::Invalid(format!("no space is left that {name} may ask about or search"))),
    }
}

fn position<'a>(case: &Case<'a, Cryptid>, flags: &Flags) -> Result<Position<'a>, RequestError> {
    let (setup, rules) = (&case.theory.setup, &case.theory.setup.rules);
    let chosen = flags.value("for").map(|typed| names::player(setup, typed)).transpose()?;
    let me = chosen.or(setup.me).ok_or_else(|| {
        RequestError::Invalid("advice is for one player: say who with `me` in the setup, or with --for".to_owned())
    })?;
    let events = case.theory.said().collect_vec();
    let stated = |of| {
        events.iter().filter_map(move |(event, _)| match *event {
            Event::Clue { seat, clue } if seat == of => Some(clue),
            _ => None,
        })
    };
    let (name, possible) = (setup.name(me), words::clues_left(setup, case.grid, me));
    let clue = stated(me).rfind(|&clue| possible.contains(clue)).or(possible.sole()).ok_or_else(|| {
        RequestError::Invalid(match stated(me).next_back() {
            Some(clue) => format!("{name}'s clue cannot be '{clue}': `check` says why. Mend it, to get advice"),
            None => format!("advice needs {name}'s clue: add a line such as \"{name} clue forest or desert\""),
        })
    })?;
    let others_known = rules.after(me).filter(|&seat| stated(seat).next().is_some());
    let partner = others_known.exactly_one().ok().filter(|_| rules.players == 4);
    Ok(Position { rules, me, clue, partner, events, tolerance: case.tolerance })
}
