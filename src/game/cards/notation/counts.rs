//! Whether a count, a question or a reveal makes sense, whichever form it was written in.

use itertools::Itertools;

use super::validate::is_player;
use crate::game::cards::deck::CardSet;
use crate::game::cards::event::{Ask, Event, Reply, Told};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, brief};
use crate::text::count;

/// The set that JSON gives as one of `tags` and `cards`.
pub(super) fn set(setup: &Setup, tags: Option<Vec<usize>>, cards: Option<Vec<Item>>) -> Result<CardSet, InputError> {
    match (tags, cards) {
        (Some(tags), None) if !tags.is_empty() => Ok(setup.deck.tagged(&tags)),
        (None, Some(cards)) if !cards.is_empty() => Ok(CardSet::listed(cards)),
        (Some(_), Some(_)) => Err(InputError::new("give \"tags\" or \"cards\", not both")),
        _ => Err(InputError::new("say which cards this is about: give \"tags\" or \"cards\", with at least one name")),
    }
}

pub(super) fn counted(
    holder: Holder,
    set: CardSet,
    least: Option<usize>,
    most: Option<usize>,
) -> Result<Event, InputError> {
    let (least, most) = (least.unwrap_or(0), most.unwrap_or(set.cards.len()));
    within(&set, least.max(most))?;
    if least > most {
        return Err(InputError::new(format!(
            "no number is at least {least} and at most {most}: put the smaller first"
        )));
    }
    Ok(Event::Count { holder, set, least, most })
}

fn within(set: &CardSet, number: usize) -> Result<(), InputError> {
    let about = match set.cards.len() {
        all if number <= all => return Ok(()),
        0 => return Err(InputError::new("no card carries all of these tags: check them")),
        all => count(all, "card"),
    };
    Err(InputError::new(format!("this is about only {about}, so the count cannot be {number}: check the number")))
}

/// The reply that JSON gives as one of `count`, `any` and `cards`.
pub(super) fn told(count: Option<usize>, any: Option<bool>, cards: Option<Vec<Item>>) -> Result<Told, InputError> {
    let given = [count.map(Told::Count), any.map(Told::Any), cards.map(Told::Cards)].into_iter().flatten();
    given.exactly_one().map_err(|_| InputError::new("a reply needs just one of \"count\", \"any\" and \"cards\""))
}

pub(super) fn add_reply(setup: &Setup, ask: &mut Ask, reply: Reply) -> Result<(), InputError> {
    let name = || brief(setup.name(reply.player));
    if is_player(setup, reply.player)? == ask.asker {
        return Err(InputError::new(format!("{} asked the question, and cannot also answer it", name())));
    } else if ask.replies.iter().any(|earlier| earlier.player == reply.player) {
        return Err(InputError::new(format!("{} replies twice: keep one reply", name())));
    }
    match &reply.told {
        Told::Count(number) => within(&ask.set, *number)?,
        Told::Any(any) => within(&ask.set, usize::from(*any))?,
        Told::Cards(cards) => {
            if let Some(&stray) = cards.iter().find(|card| !ask.set.cards.contains(card)) {
                let stray = brief(setup.deck.name(stray));
                return Err(InputError::new(format!("{stray} was not asked for: check the question and the reply")));
            }
        }
    }
    ask.replies.push(reply);
    Ok(())
}

pub(super) fn answered(ask: Ask) -> Result<Event, InputError> {
    if ask.replies.is_empty() {
        Err(InputError::new("a question needs at least one reply"))
    } else {
        Ok(Event::Ask(ask))
    }
}

pub(super) fn reveal(
    setup: &Setup,
    holder: Holder,
    card: Option<Item>,
    to: Option<Vec<Holder>>,
) -> Result<Event, InputError> {
    if to.as_ref().is_some_and(Vec::is_empty) {
        return Err(InputError::new("name who saw the card, or leave that out if everyone did"));
    } else if let Some(&twice) = to.iter().flatten().duplicates().next() {
        return Err(InputError::new(format!("{} is named twice: name each once", brief(setup.name(twice)))));
    }
    Ok(Event::Reveal { holder, card, to })
}
