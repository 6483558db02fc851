//! The best question, search or forced piece.
//!
//! Each promising move is played out to the end of the game, in the deals that I think possible, against rivals
//! who deduce all they can. What a move tells me and what it tells them are so weighed in one coin: who wins.

mod behaviour_odds;
mod belief;
mod choose;
mod likelihood;
mod playout;
mod position;
mod public_deals;
mod reply;
mod report;
mod request;
mod shortlist;

use itertools::Itertools;

pub(super) use self::choose::{choose, choose_carefully};
pub(super) use self::playout::pick;
pub(super) use self::position::Position;
pub use self::reply::{Action, Advice};
pub use self::request::{AdviceRequest, Occasion};
use super::event::{Event, Piece};
use super::notation::names;
use super::setup::Setup;
use super::{Cryptid, words};
use crate::flags::{Flag, Flags};
use crate::game::{Advised, Adviser, Case, OddsMethod};
use crate::record::RequestError;

impl Adviser for Cryptid {
    type Request = AdviceRequest;
    type Advice = Advice;

    const FLAGS: &'static [Flag] = request::FLAGS;

    fn request(flags: &Flags) -> Result<AdviceRequest, RequestError> {
        request::from_flags(flags)
    }

    fn advise(case: &Case<'_, Self>, request: &AdviceRequest) -> Result<Advised<Advice>, RequestError> {
        let forced = match request.on {
            Occasion::Turn => None,
            Occasion::Cube => Some(Piece::Cube),
            Occasion::Disc => Some(Piece::Disc),
        };
        let (setup, position) = (&case.theory.setup, position(case, request.seat.as_deref())?);
        let (name, ranked) = (setup.name(position.me), choose::rank(&position, forced, case.deadline)?);
        if ranked.is_empty() {
            return Err(RequestError::Invalid(match forced {
                Some(piece) => format!("no space is left where {name} may put a {}", piece.name()),
                None => format!("no space is left that {name} may ask about or search"),
            }));
        }
        Ok(report::report(setup, &position, &ranked, case.deadline)?)
    }
}

pub(super) fn behaviour_odds(setup: &Setup) -> Result<OddsMethod<Cryptid>, &'static str> {
    setup.me.ok_or("they need to know whose notepad this is, so add \"me: NAME\" to the setup")?;
    Ok(|case| behaviour_odds::weigh(case, &position(case, None)?))
}

fn position<'a>(case: &Case<'a, Cryptid>, seat: Option<&str>) -> Result<Position<'a>, RequestError> {
    let (setup, rules) = (&case.theory.setup, &case.theory.setup.rules);
    let chosen = seat.map(|typed| names::player(setup, typed).map_err(|error| error.about("for"))).transpose()?;
    let me = chosen.or(setup.me).ok_or_else(|| {
        RequestError::about("for", "advice is for one player: say in the setup whose notepad this is, or name the seat")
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
            Some(clue) => {
                format!("{name}'s clue cannot be '{clue}': checking the record says why. Mend it, to get advice")
            }
            None => format!("advice needs {name}'s clue: add a line such as \"{name} clue forest or desert\""),
        })
    })?;
    let others_known = rules.after(me).filter(|&seat| stated(seat).next().is_some());
    let partner = others_known.exactly_one().ok().filter(|_| rules.players == 4);
    Ok(Position { rules, me, clue, partner, events, tolerance: case.tolerance })
}
