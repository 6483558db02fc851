//! Lines as they are said at the table: "mum green knife lounge dad", "dad doesn't have the rope".
//!
//! These readings are tried only where the notation's own fails. Every way to read a line is found, and one must remain.

mod holdings;
mod phrases;
mod replies;
mod turns;

use self::phrases::{as_typed, heard};
use self::turns::Turn;
use super::typed;
use crate::game::cards::event::Event;
use crate::game::cards::setup::Setup;
use crate::record::{InputError, Round, Words};

/// The strictest reading that fits: the notation's, then with any word of a name, then as it is said.
pub(super) fn read(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
    let error = match typed::read(setup, line.strictly()).or_else(|_| typed::read(setup, line)) {
        Ok(event) => return Ok(vec![event]),
        Err(error) => error,
    };
    let Some(tokens) = heard(setup, line) else { return Err(error) };
    let said = tokens.words();
    // A line in the notation's own shape is best corrected in the notation's terms.
    let is_typed = said.verb(&typed::VERBS).is_some();
    let as_turn = turns::read(setup, said, is_typed && line.split_once(':').is_some());
    if let Some(Ok(Turn::Over(event))) = as_turn {
        return Ok(vec![event]);
    }
    match (holdings::read(setup, said), as_turn) {
        (Some(Ok(events)), _) => Ok(events),
        (_, Some(Ok(Turn::Waiting(asked)))) => Err(turns::unfinished(&asked, line)),
        (Some(Err(objection)), _) | (None, Some(Err(objection))) => {
            Err(turns::without_an_asker(setup, said).unwrap_or_else(|| as_typed(objection)))
        }
        _ => match holdings::in_the_present(said).map(|tokens| typed::read(setup, tokens.words())) {
            Some(read) if read.is_ok() || !is_typed => read.map(|event| vec![event]),
            _ => {
                Err(replies::without_a_question(setup, said).or(turns::without_an_asker(setup, said)).unwrap_or(error))
            }
        },
    }
}

pub(super) fn read_question(setup: &Setup, line: Words<'_>) -> Option<Event> {
    match turns::read(setup, heard(setup, line)?.words(), false)? {
        Ok(Turn::Waiting(asked)) => Some(asked),
        _ => None,
    }
}

pub(super) fn read_replies(
    setup: &Setup,
    asked: &Event,
    round: Round,
    line: Words<'_>,
) -> Option<Result<Event, InputError>> {
    let tokens = heard(setup, line)?;
    match asked {
        Event::Suggest(asked) => {
            Some(replies::later(setup, asked, round, tokens.words())?.map(Event::Suggest).map_err(as_typed))
        }
        Event::Accuse { player, cards, .. } if round.is_waiting => {
            let correct = turns::outcome(setup, *player, tokens.words())?;
            Some(Ok(Event::Accuse { player: *player, cards: cards.clone(), correct }))
        }
        _ => None,
    }
}
