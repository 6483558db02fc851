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

impl Event {
    /// As a clause of a sentence.
    pub fn told(self) -> String {
        match self {
            Self::Investigators(posts) => {
                let [yellow, blue, red] = posts.map(Crossing::name);
                format!("yellow stood at {yellow}, blue at {blue} and red at {red}")
            }
            Self::Discovery(place) => format!("there was a discovery at {place}"),
            Self::Jack(by) => format!("Jack moved by {}", by.means()),
            Self::Search { place, found: true } => format!("the search at {place} found a clue"),
            Self::Search { place, found: false } => format!("the search at {place} found nothing"),
            Self::Arrest { place, found: true } => format!("Jack was arrested at {place}"),
            Self::Arrest { place, found: false } => format!("the arrest at {place} missed"),
        }
    }
}

/// How Jack moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum By {
    /// To the next location, by crossings with no investigator.
    Street,
    /// Two steps at once, even past investigators.
    Coach,
    /// Across a block of houses.
    Alley,
    /// Across the water, from one blue location to another.
    Boat,
    /// An alley or a boat, where Jack does not say which. A record may have it, but it is no move to make.
    Special,
}

impl By {
    /// The moves that Jack can make.
    pub(crate) const ALL: [Self; 4] = [Self::Street, Self::Coach, Self::Alley, Self::Boat];
    /// What he may say of one.
    pub(crate) const ANNOUNCED: [Self; 5] = [Self::Street, Self::Coach, Self::Alley, Self::Boat, Self::Special];
    /// What `Special` stands for.
    pub(crate) const SPECIALS: [Self; 2] = [Self::Alley, Self::Boat];
    pub(crate) const TILES: [Self; 3] = [Self::Coach, Self::Alley, Self::Boat];

    pub(crate) fn name(self) -> &'static str {
        ["street", "coach", "alley", "boat", "special"][self as usize]
    }

    /// What he goes by, in a sentence.
    pub(crate) fn means(self) -> &'static str {
        if self == Self::Special { "alley or boat" } else { self.name() }
    }

    pub(crate) fn noun(self) -> &'static str {
        ["street move", "coach ride", "alley move", "boat trip", "special move"][self as usize]
    }

    /// How many of the round's moves it takes, and how many locations it adds to the trail.
    pub(crate) fn length(self) -> usize {
        if self == Self::Coach { 2 } else { 1 }
    }
}
