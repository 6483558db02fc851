//! The notepad of somebody with a pencil: the everyday rules, applied to the turns that they kept up with.

use super::rival_notes::RivalNotes;
use crate::game::cards::Clue;
use crate::game::cards::event::Event;
use crate::game::cards::odds::place;
use crate::record::{Body, Item, Log};

/// The cards that could be in the envelope, by a seat's own record of a game in which no card moves.
///
/// `follows` says, by its place in the record, whether the seat noted another player's turn. Nobody misses a silence.
pub(crate) fn suspects_on_paper(log: &Log<Clue>, follows: impl Fn(usize) -> bool) -> Vec<Item> {
    let setup = &*log.setup;
    let mut notes = RivalNotes::blank(setup, &setup.sizes);
    for (index, entry) in log.entries.iter().enumerate() {
        match &entry.body {
            Body::Event(Event::Hand { holder, cards }) => {
                cards.iter().for_each(|&card| notes.confine(card, place(*holder)));
            }
            &Body::Event(Event::Reveal { holder, card: Some(card), .. }) => notes.confine(card, place(holder)),
            Body::Event(Event::Suggest(it)) if Some(it.asker) == setup.me || it.shown.is_empty() || follows(index) => {
                it.passes(setup).into_iter().for_each(|player| notes.hear_pass(player, &it.cards));
                for shown in &it.shown {
                    match shown.card {
                        Some(card) => notes.confine(card, place(shown.player)),
                        None => notes.hear_show(shown.player, &it.cards),
                    }
                }
            }
            _ => {}
        }
    }
    notes.settle();
    setup.deck.items().filter(|&card| notes.may_have(setup.envelope(), card)).collect()
}
