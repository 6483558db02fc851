//! Clue records as JSON, typed lines and CSV.

use super::Clue;
use super::event::Event;
use super::setup::Setup;
use crate::record::{Holder, Names, Notation};

impl Notation for Clue {
    const NAME: &'static str = "clue";

    type Setup = Setup;
    type Event = Event;

    fn holders(setup: &Setup) -> &Names {
        &setup.holders
    }

    fn items(setup: &Setup) -> &Names {
        &setup.deck.cards
    }

    fn me(setup: &Setup) -> Option<Holder> {
        setup.me
    }

    fn trusted_by_default(setup: &Setup, event: &Event) -> bool {
        matches!(event, Event::Hand { holder, .. } if Some(*holder) == setup.me)
    }
}
