//! Events with the board's own numbers and names: as the library takes and gives them, and as JSON holds them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::game::set::Member;
use crate::game::whitehall::event::{self as indexed, By};
use crate::game::whitehall::map::{Crossing, Place};
use crate::record::InputError;

/// What happens in Whitehall Mystery, as the investigators see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
#[schemars(rename = "WhitehallEvent", !deny_unknown_fields)]
#[non_exhaustive]
pub enum Event {
    /// Where yellow, blue and red now stand.
    Investigators {
        /// Each a crossing such as "c85", or the locations beside it, as "52/53".
        at: [String; 3],
    },
    /// Jack reveals his starting location, or a target that he has reached.
    Discovery {
        /// Its number on the board.
        #[schemars(range(min = 1, max = 189))]
        location: usize,
    },
    /// Jack moves.
    Jack {
        /// The kind of move.
        by: By,
    },
    /// Whether a location is on this round's trail.
    Search {
        /// Its number on the board.
        #[schemars(range(min = 1, max = 189))]
        location: usize,
        /// Whether there was a clue.
        found: bool,
    },
    /// Whether Jack is at a location.
    Arrest {
        /// Its number on the board.
        #[schemars(range(min = 1, max = 189))]
        location: usize,
        /// Whether he was caught.
        found: bool,
    },
}

pub(super) fn name(event: indexed::Event) -> Event {
    match event {
        indexed::Event::Investigators(posts) => Event::Investigators { at: posts.map(|post| post.to_string()) },
        indexed::Event::Discovery(place) => Event::Discovery { location: place.index() },
        indexed::Event::Jack(by) => Event::Jack { by },
        indexed::Event::Search { place, found } => Event::Search { location: place.index(), found },
        indexed::Event::Arrest { place, found } => Event::Arrest { location: place.index(), found },
    }
}

pub(super) fn resolve(event: &Event) -> Result<indexed::Event, InputError> {
    Ok(match *event {
        Event::Investigators { at: [ref yellow, ref blue, ref red] } => {
            indexed::Event::Investigators([Crossing::named(yellow)?, Crossing::named(blue)?, Crossing::named(red)?])
        }
        Event::Discovery { location } => indexed::Event::Discovery(Place::on_the_board(location)?),
        Event::Jack { by } => indexed::Event::Jack(by),
        Event::Search { location, found } => indexed::Event::Search { place: Place::on_the_board(location)?, found },
        Event::Arrest { location, found } => indexed::Event::Arrest { place: Place::on_the_board(location)?, found },
    })
}
