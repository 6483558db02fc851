//! Clue records as JSON, typed lines and CSV.

mod built_in;
mod count_lines;
mod counts;
mod csv;
mod examples;
mod json;
mod moves;
pub(crate) mod named;
mod question_kinds;
mod questions;
mod replies;
mod rules_file;
mod rules_in;
mod rules_out;
mod seats;
mod slip_notes;
mod spoken;
mod table;
#[cfg(test)]
mod tests;
mod typed;
mod validate;
mod wire;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::built_in::BuiltIn;
pub(super) use self::count_lines::set as read_set;
pub(crate) use self::rules_file::RulesFile;
use super::Clue;
use super::deck::OWN_GAME;
use super::event::{Event, Suggestion};
use super::setup::Setup;
use crate::record::{
    CsvTable, Heard, Holder, InputError, Interview, Key, Kind, Log, Names, Notation, Object, Quoting, Round, Settings,
    Subject, Testimony, Words,
};

impl Notation for Clue {
    const NAME: &'static str = "clue";
    const KEYS: &'static [Key] = table::KEYS;
    const KINDS: &'static [Kind] = json::KINDS;
    const KEYWORDS: &'static [&'static str] = typed::KEYWORDS;
    const EXAMPLES: &'static [(&'static str, &'static str)] = typed::EXAMPLES;

    type Setup = Setup;
    type Event = Event;
    type SetupJson = wire::ClueSetup;
    type Named = named::Event;

    fn games() -> Vec<&'static str> {
        BuiltIn::games().chain([OWN_GAME]).collect()
    }

    fn game(setup: &Setup) -> &'static str {
        setup.deck.game
    }

    fn examples(setup: &Setup) -> Vec<(String, &'static str)> {
        examples::examples(setup)
    }

    fn tags(setup: &Setup) -> &[String] {
        &setup.deck.tag_names.spellings()[setup.deck.categories.len()..]
    }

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

    fn speakers(setup: &Setup, event: &Event) -> Vec<Holder> {
        match event {
            Event::Hand { holder, .. }
            | Event::Has { holder, .. }
            | Event::Lacks { holder, .. }
            | Event::HasOneOf { holder, .. }
            | Event::Count { holder, .. }
            | Event::Accuse { player: holder, .. } => vec![*holder],
            Event::Reveal { holder, card, .. } => card.iter().map(|_| *holder).collect(),
            Event::Ask(ask) => ask.replies.iter().map(|reply| reply.player).collect(),
            Event::Suggest(asked) => {
                asked.passes(setup).into_iter().chain(asked.shown.iter().map(|shown| shown.player)).collect()
            }
            Event::Move(_) | Event::Swap(_) => event.moves().iter().map(|one| one.from).collect(),
        }
    }

    fn read_setup(settings: &Settings<'_>) -> Result<Setup, InputError> {
        table::read(settings)
    }

    fn read_json(setup: &Setup, kind: &str, event: &Object<'_>) -> Result<Event, InputError> {
        json::read(setup, kind, event)
    }

    fn read_line(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
        spoken::read(setup, line)
    }

    fn read_question(setup: &Setup, line: Words<'_>) -> Option<Event> {
        spoken::read_question(setup, line)
    }

    fn question_line(setup: &Setup, asked: &Event, quoting: Quoting) -> String {
        let line = typed::write(setup, asked, quoting);
        line.rsplit_once(": ").map_or(line.clone(), |(question, _)| question.to_owned())
    }

    fn read_replies(setup: &Setup, asked: &Event, round: Round, line: Words<'_>) -> Option<Result<Event, InputError>> {
        spoken::read_replies(setup, asked, round, line)
    }

    fn setup_json(setup: &Setup) -> Self::SetupJson {
        wire::setup(setup)
    }

    fn named(setup: &Setup, event: &Event) -> named::Event {
        named::name(setup, event)
    }

    fn resolve(setup: &Setup, event: &named::Event) -> Result<Event, InputError> {
        named::resolve(setup, event)
    }

    fn setup_lines(setup: &Setup, quoting: Quoting) -> Vec<String> {
        table::write(setup, quoting)
    }

    fn event_line(setup: &Setup, event: &Event, quoting: Quoting) -> String {
        typed::write(setup, event, quoting)
    }

    fn interview(talk: &mut Interview<'_, Self>) -> Option<()> {
        questions::ask(talk)
    }

    fn check(log: &Log<Self>) -> Result<(), (usize, String)> {
        moves::check(log)
    }

    fn groups(setup: &Setup) -> Vec<(String, Range<usize>)> {
        setup.deck.categories.iter().map(|category| (category.name.clone(), category.cards.clone())).collect()
    }

    fn seats(setup: &Setup) -> usize {
        setup.player_count
    }

    fn in_words(setup: &Setup, event: &Event) -> Option<String> {
        let Event::Move(one) = event else { return None };
        let card = one.card.map_or("a card", |card| setup.deck.name(card));
        let is_played = setup.is_player(one.from) && Some(one.to) == setup.discards();
        is_played.then(|| format!("{} plays {card}", setup.name(one.from)))
    }

    fn spelled_out(setup: &Setup, event: &Event, away: &[Holder]) -> Option<Event> {
        let Event::Suggest(asked @ Suggestion { passed: None, .. }) = event else { return None };
        let mut passed = asked.passes(setup);
        if passed.is_empty() {
            return None;
        }
        passed.retain(|player| !away.contains(player));
        Some(Event::Suggest(Suggestion { passed: Some(passed), ..asked.clone() }))
    }

    fn renamable(setup: &mut Setup, subject: Subject) -> Option<&mut Names> {
        match subject {
            Subject::Holder(holder) => {
                setup.players().chain(setup.hidden_piles()).any(|own| own == holder).then_some(&mut setup.holders)
            }
            Subject::Item => {
                let deck = Arc::make_mut(&mut setup.deck);
                deck.make_own();
                Some(&mut deck.cards)
            }
        }
    }

    fn slip_notes(testimony: &Testimony<'_, Self>, entered: &Heard<'_, Event>) -> Vec<String> {
        slip_notes::notes(testimony.setup, testimony.before(entered.number), entered.event)
    }

    fn read_csv(setup: &Setup, table: &mut CsvTable<'_, Self>) -> Result<(), InputError> {
        csv::read(setup, table)
    }
}
