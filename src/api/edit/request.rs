//! The changes that can be made to a record.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::api::{Entry, Event};

/// A change, for [`Record::apply`](crate::Record::apply). Events are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Edit {
    /// Appends an event. In Clue a typed line may also be a question alone, which waits and adds nothing yet, or replies
    /// alone, which complete that question or go on with the last event.
    Add(Input),
    /// Puts an event in among the others. Later retractions follow their events to their new numbers.
    Insert {
        /// The number that it gets.
        number: usize,
        /// The event.
        input: Input,
    },
    /// Corrects an event. Its note stays unless there is a new one, and an empty note removes it.
    /// If it now says anything else, its retractions go: they took back what it said before.
    Replace {
        /// The event to correct.
        number: usize,
        /// What really happened.
        input: Input,
    },
    /// Removes an event, and its retractions.
    Delete {
        /// The event to remove.
        number: usize,
    },
    /// Appends a retraction.
    Retract {
        /// The event to take back.
        event: usize,
        /// Takes back only this player's statement in it.
        player: Option<String>,
    },
    /// Renames a player, a pile, or a card. The record then lists a built-in deck as its own.
    Rename {
        /// As loosely as in a typed line.
        old: String,
        /// In full.
        new: String,
    },
    /// Changes the setup under the events, which keep their names.
    Setup(SetupChange),
    /// A player leaves the table: in events added from now on, the seating does not have them pass.
    Away {
        /// Who leaves.
        player: String,
    },
    /// A player who was away counts again.
    Back {
        /// Who returns.
        player: String,
    },
    /// Appends a comment line, given what follows its `#`.
    Comment(String),
    /// Makes one of the player's own marks, for [`Record::coach`](crate::Record::coach). Nothing is deduced from it.
    Mark {
        /// Whose cell it is.
        holder: String,
        /// Which.
        item: String,
        /// `None` rubs the mark out.
        has: Option<bool>,
    },
    /// Rubs out every mark.
    ClearMarks,
    /// Whether the notepad and the page may tell what follows from this record.
    Spoilers(bool),
}

/// An event to put in a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Input {
    /// As a value.
    Entry(Entry),
    /// A line of the typed notation. Some lines are several events.
    Line(String),
    /// One event, as in a JSON record.
    Json(String),
}

/// Settings that take the place of a record's own. The others stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum SetupChange {
    /// `key: value`, with `;` or line breaks between several. A key with no value is removed.
    Lines(String),
    /// Values by their keys in a JSON record, such as `players`. Null removes a key.
    Keys(Map<String, Value>),
}

impl Edit {
    /// Appends an event of any game, an [`Entry`] or a typed line.
    pub fn add(input: impl Into<Input>) -> Self {
        Self::Add(input.into())
    }

    /// Makes this event `number`, and moves the later ones up.
    pub fn insert(number: usize, input: impl Into<Input>) -> Self {
        Self::Insert { number, input: input.into() }
    }

    /// Puts this in place of event `number`.
    pub fn replace(number: usize, input: impl Into<Input>) -> Self {
        Self::Replace { number, input: input.into() }
    }

    /// The text in which an error has its place.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Add(input) | Self::Insert { input, .. } | Self::Replace { input, .. } => match input {
                Input::Line(text) | Input::Json(text) => text,
                Input::Entry(_) => "",
            },
            Self::Setup(SetupChange::Lines(text)) => text,
            _ => "",
        }
    }
}

impl<E: Into<Event>> From<E> for Input {
    fn from(event: E) -> Self {
        Self::Entry(Entry::new(event))
    }
}

impl From<Entry> for Input {
    fn from(entry: Entry) -> Self {
        Self::Entry(entry)
    }
}

impl From<&str> for Input {
    fn from(line: &str) -> Self {
        Self::Line(line.to_owned())
    }
}
