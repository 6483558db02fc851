//! What advice is asked for: as flags, and as a typed request.

use serde::{Deserialize, Serialize};

use crate::flags::{Flag, Flags, Takes};
use crate::record::RequestError;

pub(super) const FLAGS: &[Flag] = &[
    Flag { name: "cube", takes: Takes::Nothing, help: "Where to put a cube that you must place, to give least away" },
    Flag { name: "disc", takes: Takes::Nothing, help: "Where to put a disc that you must place, to give least away" },
    Flag { name: "for", takes: Takes::One("SEAT"), help: "Advise your other seat, when two people play four" },
];

/// What advice is wanted in Cryptid. The default is the turn of `me`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidAdviceRequest"))]
#[serde(default)]
#[non_exhaustive]
pub struct AdviceRequest {
    /// What must be decided.
    pub on: Occasion,
    /// The seat to advise, if not `me`.
    pub seat: Option<String>,
}

/// What a Cryptid player must decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidOccasion"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// What to ask, or where to search.
    #[default]
    Turn,
    /// Where to put a cube that must be placed.
    Cube,
    /// Where to put a disc that must be placed.
    Disc,
}

impl AdviceRequest {
    /// Advice for `me` on this decision.
    pub fn on(decision: Occasion) -> Self {
        Self { on: decision, seat: None }
    }

    /// The same advice for another seat, as when two people play four.
    #[must_use]
    pub fn for_seat(self, seat: impl Into<String>) -> Self {
        Self { seat: Some(seat.into()), ..self }
    }
}

pub(super) fn from_flags(flags: &Flags) -> Result<AdviceRequest, RequestError> {
    let on = match (flags.has("cube"), flags.has("disc")) {
        (false, false) => Occasion::Turn,
        (true, false) => Occasion::Cube,
        (false, true) => Occasion::Disc,
        (true, true) => {
            return Err(RequestError::BadOptions(vec!["cube", "disc"], "ask about a cube or a disc, not both".into()));
        }
    };
    Ok(AdviceRequest { on, seat: flags.value("for").map(str::to_owned) })
}
