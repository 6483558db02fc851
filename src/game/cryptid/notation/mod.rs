//! Cryptid records as JSON and as typed lines.

mod books;
pub(super) mod events;
pub(super) mod layout;
pub(crate) mod named;
pub(super) mod names;
mod slip_notes;
mod spoken;
pub(super) mod table;
mod wire;

use super::event::Event;
use super::setup::Setup;
use super::{Cryptid, words};
use crate::record::{
    Heard, Holder, InputError, Interview, Key, Kind, Names, Notation, Object, Quoting, Settings, Subject, Testimony,
    Words,
};

impl Notation for Cryptid {
    const NAME: &'static str = "cryptid";
    const KEYS: &'static [Key] = table::KEYS;
    const KINDS: &'static [Kind] = events::KINDS;
    const KEYWORDS: &'static [&'static str] = events::KEYWORDS;
    const EXAMPLES: &'static [(&'static str, &'static str)] = events::EXAMPLES;

    type Setup = Setup;
    type Event = Event;
    type SetupJson = wire::CryptidSetup;
    type Named = named::Event;

    fn holders(setup: &Setup) -> &Names {
        &setup.holders
    }

    fn items(setup: &Setup) -> &Names {
        names::items(setup.rules.map.mode)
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
        spoken::read(setup, line)
    }

    fn setup_json(setup: &Setup) -> Self::SetupJson {
        wire::setup(setup)
    }

    fn named(setup: &Setup, event: &Event) -> named::Event {
        named::name(setup, *event)
    }

    fn resolve(setup: &Setup, event: &named::Event) -> Result<Event, InputError> {
        named::resolve(setup, event)
    }

    fn setup_lines(setup: &Setup, quoting: Quoting) -> Vec<String> {
        table::write(setup, quoting)
    }

    fn event_line(setup: &Setup, event: &Event, quoting: Quoting) -> String {
        events::write(setup, *event, quoting)
    }

    fn in_words(setup: &Setup, event: &Event) -> Option<String> {
        Some(words::tell(setup, *event))
    }

    fn renamable(setup: &mut Setup, subject: Subject) -> Option<&mut Names> {
        matches!(subject, Subject::Holder(holder) if holder != setup.cryptid()).then_some(&mut setup.holders)
    }

    fn slip_notes(testimony: &Testimony<'_, Self>, entered: &Heard<'_, Event>) -> Vec<String> {
        Vec::from_iter(slip_notes::second_cube(testimony.setup, testimony.before(entered.number), *entered.event))
    }

    fn interview(talk: &mut Interview<'_, Self>) -> Option<()> {
        table::ask(talk)
    }
}
