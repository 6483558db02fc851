//! Turns that are accepted, but more likely mistyped than played.

use itertools::Itertools;

use crate::game::cards::event::{Event, Suggestion};
use crate::game::cards::setup::Setup;
use crate::order::Ordered;
use crate::record::{Heard, Holder, brief};
use crate::text::list;

pub(super) fn notes(setup: &Setup, before: &[Heard<'_, Event>], event: &Event) -> Vec<String> {
    let notes = match event {
        Event::Suggest(asked) => {
            vec![card_unnoted(setup, asked), repeated(setup, before, asked), is_out(setup, before, asked.asker)]
        }
        Event::Accuse { player, .. } => vec![is_out(setup, before, *player)],
        _ => Vec::new(),
    };
    notes.into_iter().flatten().collect()
}

fn card_unnoted(setup: &Setup, asked: &Suggestion) -> Option<String> {
    let unnoted = asked.shown.iter().filter(|shown| shown.card.is_none());
    let showers = unnoted.map(|shown| brief(setup.name(shown.player))).collect_vec();
    (Some(asked.asker) == setup.me && !showers.is_empty()).then(|| {
        format!(
            "This is your own question, but no card is noted. If you saw what {} showed, add it.",
            list(showers, "and")
        )
    })
}

fn repeated(setup: &Setup, before: &[Heard<'_, Event>], asked: &Suggestion) -> Option<String> {
    let last = before.last()?;
    let Event::Suggest(earlier) = last.event else { return None };
    let turn = |asked: &Suggestion| {
        let cards = asked.cards.iter().copied().ordered().collect_vec();
        let showers = asked.shown.iter().map(|shown| shown.player).ordered().collect_vec();
        (asked.asker, cards, showers, asked.passes(setup).into_iter().ordered().collect_vec())
    };
    (turn(earlier) == turn(asked))
        .then(|| format!("This is the same turn as event {}. Was it entered twice?", last.number))
}

fn is_out(setup: &Setup, before: &[Heard<'_, Event>], mover: Holder) -> Option<String> {
    let put_out = |heard: &&Heard<'_, Event>| {
        matches!(*heard.event, Event::Accuse { player, correct: false, .. } if player == mover) && heard.stands(mover)
    };
    let (number, name) = (before.iter().find(put_out)?.number, brief(setup.name(mover)));
    Some(format!("{name} has been out since the wrong accusation at event {number}. Was this somebody else's turn?"))
}
