//! The deal and the moves as a saved game holds them.

use serde::{Deserialize, Serialize};

use crate::game::whitehall::event::{By, INVESTIGATORS};
use crate::game::whitehall::map::{Crossing, Place};
use crate::text;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    /// Without them, Jack chooses his own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub targets: Option<[Place; 4]>,
    /// Whether god mode is on from the start.
    #[serde(default)]
    pub god: bool,
    /// Whether a person is Jack, whose secrets god mode must not show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub person_is_jack: bool,
    /// Whether the investigators must move and act as yellow, blue, red. Games saved without it go on in any order.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_order: bool,
    /// Whether an alley or a boat is announced only as a special move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hide_specials: bool,
    /// Whether Jack takes back a used alley or boat before rounds 2 and 3.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub regain_tile: bool,
}

/// One of the three investigators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Investigator {
    /// The first in every list of the three.
    Yellow,
    /// The second.
    Blue,
    /// The third.
    Red,
}

impl Investigator {
    pub(crate) const ALL: [Self; 3] = [Self::Yellow, Self::Blue, Self::Red];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        INVESTIGATORS[self.index()]
    }

    pub(crate) fn title(self) -> String {
        text::capital(self.name())
    }
}

/// What the computer had in mind as Jack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Thought {
    pub target: Place,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum SavedMove {
    Targets {
        locations: [Place; 4],
    },
    Reveal {
        location: Place,
    },
    Jack {
        by: By,
        path: Vec<Place>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        thought: Option<Thought>,
    },
    Regain {
        by: By,
    },
    Forfeit,
    /// For yellow, blue and red. Until somebody acts, a second move takes the place of the first.
    Walk {
        to: [Option<Crossing>; 3],
    },
    Search {
        investigator: Investigator,
        locations: Vec<Place>,
    },
    Arrest {
        investigator: Investigator,
        location: Place,
    },
    /// The investigators who have not acted do nothing.
    Done,
    God {
        on: bool,
    },
    /// God mode puts Jack somewhere else.
    Lift {
        location: Place,
    },
}
