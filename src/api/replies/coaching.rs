//! The replies for somebody who does their own deducing.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::Text;

/// A player's own claim about one cell. It is never evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// The holder's name.
    pub holder: String,
    /// The item's name.
    pub item: String,
    /// Whether the holder is marked as having it, or as not.
    pub has: bool,
}

/// How much of the next deduction to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hint {
    /// None of it: only which marks are wrong or unproven, and whether there is one.
    Nothing,
    /// Whom to think about, and which events to read.
    WhereToLook,
    /// The facts to put together.
    Step,
    /// What follows from them, and why.
    Answer,
}

/// How a player's marks stand, with as much of a hint as was asked for.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Coaching {
    /// The marks whose opposite follows from the record.
    pub wrong: Vec<Mark>,
    /// The marks that may be true, but do not follow.
    pub unproven: Vec<Mark>,
    /// Whether something that is not marked follows. What one statement says outright does not count.
    pub more: bool,
    /// With [`Hint::Answer`]: the mark to make next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Mark>,
    #[serde(skip)]
    pub(crate) text: Text,
}

impl fmt::Display for Coaching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
