//! What happens in a hunt, as the investigators see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::map::{Crossing, Place};

/// Where the investigators stand, in the order of `INVESTIGATORS`.
pub(crate) type Posts = [Crossing; 3];

pub(super) const INVESTIGATORS: [&str; 3] = ["yellow", "blue", "red"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Investigators(Posts),
    Discovery(Place),
    Jack(By),
    Search { place: Place, found: bool },
    Arrest { place: Place, found: bool },
}

/// How Jack moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum By {
    Street,
    Coach,
    Alley,
    Boat,
}

impl By {
    pub const ALL: [Self; 4] = [Self::Street, Self::Coach, Self::Alley, Self::Boat];
    pub const TILES: [Self; 3] = [Self::Coach, Self::Alley, Self::Boat];

    pub fn name(self) -> &'static str {
        ["street", "coach", "alley", "boat"][self as usize]
    }

    pub fn noun(self) -> &'static str {
        ["street move", "coach ride", "alley move", "boat trip"][self as usize]
    }

    /// How many of the round's moves it takes, and how many locations it adds to the trail.
    pub fn length(self) -> usize {
        if self == Self::Coach { 2 } else { 1 }
    }
}
