//! What a game tells the record layer, to have its records read and written.
//!
//! The record layer itself deals with `version`, `game`, `title`, `meta`, `events`, `type`, `trusted`, `note`,
//! comments, retractions, unknown keys and the limits on size.

use std::fmt::Debug;
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

use super::model::{Heard, Holder, Log, Names, Subject, Testimony};
use super::read::{CsvTable, Interview, Round};
use super::source::InputError;
use super::syntax::{Key, Object, Quoting, Settings, Words};

/// One `type` of event in JSON, and its keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub keys: &'static [&'static str],
}

/// Implemented by a game's unit struct.
pub(crate) trait Notation: Clone + Debug + Send + Sync + Sized + 'static {
    /// The value of `game` in a record, or the first of several.
    const NAME: &'static str;

    /// What a setup can say.
    const KEYS: &'static [Key];

    /// The events in JSON, without `retract`.
    const KINDS: &'static [Kind];

    /// The words of typed events, for completion. A name with one of them in it is written in quotes.
    const KEYWORDS: &'static [&'static str];

    /// For the notepad's help: a typed event, and what it means in a few words.
    const EXAMPLES: &'static [(&'static str, &'static str)];

    type Setup: Clone + Debug + PartialEq + Send + Sync;
    type Event: Clone + Debug + PartialEq + Send + Sync;

    /// The setup's keys as they are written. Its doc comments go into the JSON Schema.
    type SetupJson: Serialize + JsonSchema;

    /// The library's public event, with names as text: an enum with `#[serde(tag = "type")]`.
    /// JSON is written from it, and its doc comments go into the JSON Schema.
    type Named: Serialize + JsonSchema;

    /// Every value of `game` that this notation reads. `read_setup` finds it under the key "game".
    fn games() -> Vec<&'static str> {
        vec![Self::NAME]
    }

    /// Which of `games` a setup is of.
    fn game(_setup: &Self::Setup) -> &'static str {
        Self::NAME
    }

    /// `EXAMPLES`, or better ones in the setup's own names.
    fn examples(_setup: &Self::Setup) -> Vec<(String, &'static str)> {
        Self::EXAMPLES.iter().map(|&(line, meaning)| (line.to_owned(), meaning)).collect()
    }

    /// Names for sets of items, for completion.
    fn tags(_setup: &Self::Setup) -> &[String] {
        &[]
    }

    fn holders(setup: &Self::Setup) -> &Names;

    fn items(setup: &Self::Setup) -> &Names;

    /// Whose notepad this is.
    fn me(setup: &Self::Setup) -> Option<Holder>;

    /// Whether an event that says neither `trusted` nor `doubted` is beyond doubt.
    fn trusted_by_default(setup: &Self::Setup, event: &Self::Event) -> bool;

    /// Whom `retract N PLAYER` may name.
    fn speakers(setup: &Self::Setup, event: &Self::Event) -> Vec<Holder>;

    /// For all forms. Read the settings in the order in which `interview` asks for them.
    fn read_setup(settings: &Settings<'_>) -> Result<Self::Setup, InputError>;

    /// `kind` is the name of one of `KINDS`, and `event` has no key that it lacks.
    fn read_json(setup: &Self::Setup, kind: &str, event: &Object<'_>) -> Result<Self::Event, InputError>;

    /// A typed line, without `trusted`, `doubted` or its comment, is one event or more. It is never empty.
    /// For a line of no known shape, return `not_an_event::<Self>(line)`.
    fn read_line(setup: &Self::Setup, line: Words<'_>) -> Result<Vec<Self::Event>, InputError>;

    /// The event that a line starts, if it is a question whose replies are yet to come.
    fn read_question(_setup: &Self::Setup, _line: Words<'_>) -> Option<Self::Event> {
        None
    }

    /// The line that `read_question` reads as this event.
    fn question_line(setup: &Self::Setup, asked: &Self::Event, quoting: Quoting) -> String {
        Self::event_line(setup, asked, quoting)
    }

    /// `asked` with the replies that a line gives. `None` if it can take no more, or the line is nothing like a reply.
    fn read_replies(
        _setup: &Self::Setup,
        _asked: &Self::Event,
        _round: Round,
        _line: Words<'_>,
    ) -> Option<Result<Self::Event, InputError>> {
        None
    }

    /// As `read_line`, for a game in which a line may lean on the events that stand before it, the latest first.
    fn read_line_after<'e>(
        setup: &Self::Setup,
        line: Words<'_>,
        _earlier: impl Iterator<Item = &'e Self::Event>,
    ) -> Result<Vec<Self::Event>, InputError> {
        Self::read_line(setup, line)
    }

    fn setup_json(setup: &Self::Setup) -> Self::SetupJson;

    fn named(setup: &Self::Setup, event: &Self::Event) -> Self::Named;

    /// The reverse of `named`. It refuses whatever reading would.
    fn resolve(setup: &Self::Setup, event: &Self::Named) -> Result<Self::Event, InputError>;

    /// `key: value` lines, without `game`. Every name that a user chose goes through `quoting`.
    fn setup_lines(setup: &Self::Setup, quoting: Quoting) -> Vec<String>;

    /// The line that `read_line` reads as just this event.
    fn event_line(setup: &Self::Setup, event: &Self::Event, quoting: Quoting) -> String;

    /// An event as a clause of a sentence, unless its line reads as one already.
    fn in_words(_setup: &Self::Setup, _event: &Self::Event) -> Option<String> {
        None
    }

    /// The notepad's questions for a new file. `None` means that input ended: pass it on with `?`.
    fn interview(_talk: &mut Interview<'_, Self>) -> Option<()> {
        Some(())
    }

    /// Refuses events that cannot be taken together, giving the number of the entry to blame.
    fn check(_log: &Log<Self>) -> Result<(), (usize, String)> {
        Ok(())
    }

    /// The items by kind, for the notepad's lists.
    fn groups(_setup: &Self::Setup) -> Vec<(String, Range<usize>)> {
        Vec::new()
    }

    /// How many holders, from the first, answer in turn without a line saying so.
    fn seats(_setup: &Self::Setup) -> usize {
        0
    }

    /// The event with whatever it leaves to the seating written out, skipping the players who are `away`.
    /// `None` if it leaves nothing.
    fn spelled_out(_setup: &Self::Setup, _event: &Self::Event, _away: &[Holder]) -> Option<Self::Event> {
        None
    }

    /// A line for the event that is easier to check against the table than the one that is saved.
    fn plainer_line(_setup: &Self::Setup, _event: &Self::Event) -> Option<String> {
        None
    }

    /// The list that has this name, if the record chose it and so may change it.
    fn renamable(_setup: &mut Self::Setup, _subject: Subject) -> Option<&mut Names> {
        None
    }

    /// A sentence or two for each way in which an event, though accepted, is unlike any real game.
    fn slip_notes(_testimony: &Testimony<'_, Self>, _entered: &Heard<'_, Self::Event>) -> Vec<String> {
        Vec::new()
    }

    /// Reads the rows of a CSV file that are not settings.
    fn read_csv(_setup: &Self::Setup, table: &mut CsvTable<'_, Self>) -> Result<(), InputError> {
        Err(table.error(format!("{} has no CSV form: use typed lines or JSON", Self::NAME)))
    }
}
