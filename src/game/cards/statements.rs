//! An event as something to ask about: how it could be false, and its chance.

use std::sync::Arc;

use super::content::{Content, Count};
use super::deck::CardSet;
use super::event::Event;
use super::setup::Setup;
use super::theory::ClueTheory;
use super::{Clue, odds};
use crate::deadline::GaveUp;
use crate::game::{Case, Chance, Precision};
use crate::record::Log;

pub(super) fn denials(setup: &Arc<Setup>, event: &Event) -> Result<Vec<Event>, &'static str> {
    let contents = contents(setup, std::slice::from_ref(event));
    if !event.moves().is_empty() {
        return Err("a move is neither true nor false: ask who has the card before it, or after it");
    } else if contents.is_empty() {
        return Err("this says nothing about who has a card");
    }
    let mut denials = Vec::new();
    for content in contents {
        for Count { cards, least, most } in content.counts(&setup.deck) {
            let fewer = least.checked_sub(1).map(|most| (0, most));
            let more = (most < cards.len()).then_some((most + 1, cards.len()));
            let count = |(least, most)| Event::Count {
                holder: content.holder,
                set: CardSet::listed(cards.clone()),
                least,
                most,
            };
            denials.extend(fewer.into_iter().chain(more).map(count));
        }
    }
    Ok(denials)
}

pub(super) fn chance(case: &Case<'_, Clue>, events: &[Event]) -> Result<Chance, GaveUp> {
    let (scope, mut contents) = (odds::Scope::of(case), contents(&case.theory.setup, events));
    contents.iter_mut().for_each(|content| content.segment = scope.segment());
    let odds::Chance { share, precision } = odds::chance(&scope, &contents)?;
    Ok(Chance { share, margin: if let Precision::Sampled { margin } = precision { Some(margin) } else { None } })
}

/// What some events say, in the first segment.
fn contents(setup: &Arc<Setup>, events: &[Event]) -> Vec<Content> {
    let mut log = Log::<Clue>::new(setup.clone());
    events.iter().for_each(|event| log.push(event.clone()));
    ClueTheory::compile(&log.testimony()).contents
}
