//! Mistakes in a Clue record that make honest testimony clash.

mod counts;
mod habits;
mod notes;
mod table;
mod turn;

use super::event::Event;
use super::setup::Setup;
use super::theory::ClueTheory;
use super::{Clue, shortcut};
use crate::deadline::Deadline;
use crate::game::slips::{EventSlip, SetupSlip, Slips};
use crate::record::Testimony;

impl Slips<ClueTheory> for Clue {
    fn event_slips<'a>(
        testimony: &'a Testimony<'a, Self>,
        number: usize,
        noted: &'a Event,
    ) -> Vec<EventSlip<'a, Event>> {
        match noted {
            Event::Suggest(turn) => turn::slips(testimony, number, turn),
            Event::Ask(ask) => counts::in_question(testimony.setup, ask),
            &Event::Count { holder, ref set, least, most } => {
                counts::in_count(testimony.setup, holder, set, least, most)
            }
            _ => notes::slips(testimony.setup, noted),
        }
    }

    fn shapes_worlds(event: &Event) -> bool {
        !event.moves().is_empty()
    }

    fn setup_slips<'a>(testimony: &'a Testimony<'a, Self>) -> Vec<SetupSlip<'a, Setup>> {
        table::slips(testimony)
    }

    fn reseated(event: &Event, old: &Setup, new: &Setup) -> Event {
        table::reseated(event, old, new)
    }

    fn log_worlds(theory: &ClueTheory, _deadline: &Deadline) -> f64 {
        shortcut::log_worlds(theory)
    }
}
