//! What an edit did.

use serde::Serialize;

use crate::api::Entry;

/// What [`Record::apply`](crate::Record::apply) did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Applied {
    /// The numbers of the new events.
    pub added: Vec<usize>,
    /// The event that was deleted or replaced.
    pub removed: Option<Removed>,
    /// Its retractions, which went with it.
    pub settled: Vec<Removed>,
    /// The events that read otherwise under a new setup, such as with other players passing.
    pub reread: Vec<usize>,
    /// In full, the name that was changed, or of the player who left or returned.
    pub name: Option<String>,
    /// What to tell whoever made the edit.
    pub notes: Vec<Note>,
}

/// An event that is no longer in the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Removed {
    /// The number that it had.
    pub number: usize,
    /// What it was.
    pub entry: Entry,
    /// The same, as a typed line.
    pub line: String,
}

/// That a new event looks like a slip, or that the edit reaches other events. The edit is made all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Note {
    /// The event that it is about.
    pub event: usize,
    /// A sentence or two.
    pub text: String,
}
