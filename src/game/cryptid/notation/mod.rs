//! Cryptid records as JSON and as typed lines.

pub(super) mod events;
pub(super) mod layout;
pub(super) mod names;
pub(super) mod table;
mod wire;

use super::Cryptid;
use super::event::Event;
use super::setup::Setup;
use crate::record::{Holder, InputError, Interview, Key, Kind, Names, Notation, Object, Quoting, Settings, Words};

impl Notation for Cryptid {
    const NAME: &'static str = "cryptid";
    const KEYS: &'static [Key] = table::KEYS;
    const KINDS: &'static [Kind] = events::KINDS;
    const KEYWORDS: &'static [&'static str] = events::KEYWORDS;
    const EXAMPLES: &'static [(&'static str, &'static str)] = events::EXAMPLES;

    type Setup = Setup;
    type Event = Event;
    type SetupJson = wire::CryptidSetup;
    type EventJson = wire::CryptidEvent;

    fn holders(setup: &Setup) -> &Names {
        &setup.holders
    }

    fn items(setup: &Setup) -> &Names {
        setup.items()
    }

    fn me(setup: &Setup) -> Option<Holder> {
        setup.me.map(Holder::new)
    }

    fn trusted_by_default(setup: &Setup, event: &Event) -> bool {
        matches!(*event, Event::Clue { seat, .. } if Some(seat) == setup.me)
    }

    fn speakers(_setup: &Setup, event: &Event) -> Vec<Holder> {
        event.speaker().map(Holder::new).into_iter().collect()
    }

    fn read_setup(settings: &Settings<'_>) -> Result<Setup, InputError> {
        table::read_setup(settings)
    }

    fn read_json(setup: &Setup, kind: &str, event: &Object<'_>) -> Result<Event, InputError> {
        events::read_json(setup, kind, event)
    }

    fn read_line(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
        events::read_line(setup, line)
    }

    fn setup_json(setup: &Setup) -> Self::SetupJson {
        wire::setup(setup)
    }

    fn event_json(setup: &Setup, event: &Event) -> Self::EventJson {
        wire::event(setup, *event)
    }

    fn setup_lines(setup: &Setup, quoting: Quoting) -> Vec<String> {
        table::write(setup, quoting)
    }

    fn event_line(setup: &Setup, event: &Event, quoting: Quoting) -> String {
        events::write(setup, *event, quoting)
    }

    fn interview(talk: &mut Interview<'_, Self>) -> Option<()> {
        table::ask(talk)
    }
}
