//! Advice in Cryptid, as data. Spaces are named like `C7`.

use serde::Serialize;

use crate::game::Scored;

/// What to do in Cryptid, and what else was weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidAdvice"))]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    #[serde(flatten)]
    pub action: Action,
    /// That action, and then the others that were played out, best first. A score is the chance of winning the game.
    /// The weaker options are dropped early, so their scores are rougher, and one may by luck exceed the first.
    pub options: Vec<Scored<Action>>,
    /// With a search of a space that already has my disc: where to put the disc instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disc: Option<String>,
}

/// Something that I can do in Cryptid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidAction"))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Ask a player about a space.
    #[non_exhaustive]
    Question {
        /// Whom to ask.
        player: String,
        /// What to ask about.
        space: String,
    },
    /// Search a space.
    #[non_exhaustive]
    Search {
        /// Where.
        space: String,
    },
    /// Place a cube.
    #[non_exhaustive]
    Cube {
        /// Where.
        space: String,
    },
    /// Place a disc.
    #[non_exhaustive]
    Disc {
        /// Where.
        space: String,
    },
}
