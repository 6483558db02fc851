//! A card game looked back on.
//!
//! [`solutions`] counts the envelopes that are possible. [`questions`] rates what I asked, by the [`replies`] that a
//! [`sample`] of the deals would give. [`rivals`] rebuilds the others' notes, and finds what my answers added to them.

mod questions;
mod replies;
mod rivals;
mod sample;
mod solutions;

use serde_json::Value;

use super::Clue;
use super::event::Event;
use super::odds::{Scope, solution_share};
use super::setup::Setup;
use super::theory::ClueTheory;
use crate::deadline::GaveUp;
use crate::game::{Case, Ending, Hindsight, Leak, RatedQuestion, Reviewer};
use crate::record::{Holder, Item, Testimony};

impl Reviewer for Clue {
    fn sides(setup: &Setup) -> Vec<String> {
        setup.holders.spellings()[..setup.player_count].to_vec()
    }

    fn ending(testimony: &Testimony<'_, Self>) -> Option<Ending> {
        testimony.heard.iter().find_map(|heard| match *heard.event {
            Event::Accuse { player, correct: true, .. } if heard.stands(player) => {
                Some(Ending { winner: player.index(), event: heard.number })
            }
            _ => None,
        })
    }

    fn dealt(setup: &Setup, meta: &Value) -> Option<Vec<Event>> {
        let deal = &meta["deal"];
        let hands = deal["players"].as_array().filter(|hands| hands.len() == setup.player_count)?;
        let mut events = Vec::new();
        for (holder, hand) in setup.players().zip(hands) {
            events.push(Event::Hand { holder, cards: rivals::named_cards(setup, &hand["cards"])? });
        }
        if setup.has_envelope() {
            events
                .push(Event::Hand { holder: setup.envelope(), cards: rivals::named_cards(setup, &deal["envelope"])? });
        }
        Some(events)
    }

    fn solutions(case: &Case<'_, Self>) -> Result<Option<u64>, GaveUp> {
        solutions::count(&Scope::of(case))
    }

    fn odds_of(case: &Case<'_, Self>, solution: &[Item]) -> Result<Option<f64>, GaveUp> {
        solution_share(&Scope::of(case), solution)
    }

    fn questions(testimony: &Testimony<'_, Self>) -> Vec<usize> {
        let is_mine = |event: &Event| match event {
            Event::Suggest(suggestion) => Some(suggestion.asker) == testimony.setup.me,
            Event::Ask(ask) => Some(ask.asker) == testimony.setup.me,
            _ => false,
        };
        testimony.heard.iter().filter(|heard| is_mine(heard.event)).map(|heard| heard.number).collect()
    }

    fn rate(before: &Case<'_, Self>, event: &Event) -> Result<Option<RatedQuestion>, GaveUp> {
        questions::rate(before, event)
    }

    fn leaks(hindsight: &Hindsight<'_, Self>) -> Result<Vec<Leak>, GaveUp> {
        rivals::leaks(hindsight)
    }

    fn notes_of(hindsight: &Hindsight<'_, Self>, player: Holder) -> Result<Option<(ClueTheory, bool)>, GaveUp> {
        let notes = rivals::notes_of(hindsight, player)?.filter(|notes| notes.knows_the_hand);
        Ok(notes.map(|notes| (notes.theory, notes.is_whole)))
    }
}
