//! Events with names in place of indices: as the library takes and gives them, and as JSON holds them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names;
use crate::game::cryptid::event::{self as indexed, Piece, Placed};
use crate::game::cryptid::setup::Setup;
use crate::record::InputError;

/// What can be said in Cryptid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "CryptidEvent", !deny_unknown_fields)]
#[non_exhaustive]
pub enum Event {
    /// The player has this clue.
    Clue {
        /// Whose clue it is.
        player: String,
        /// Such as `forest or desert` or `not within 2 of bear`.
        clue: String,
    },
    /// The player's clue rules the space out.
    Cube {
        /// Whose cube it is.
        player: String,
        /// `A1` to `L9`.
        space: String,
    },
    /// The player's clue allows the space.
    Disc {
        /// Whose disc it is.
        player: String,
        /// `A1` to `L9`.
        space: String,
    },
    /// Nobody has a clue of this kind.
    Hint {
        /// `within 1`, `within 2`, `within 3`, `terrain pair`, `terrain`, `animal`, or one terrain.
        absent: String,
    },
}

pub(super) fn name(setup: &Setup, event: indexed::Event) -> Event {
    match event {
        indexed::Event::Clue { seat, clue } => {
            Event::Clue { player: setup.name(seat).to_owned(), clue: clue.to_string() }
        }
        indexed::Event::Placed(Placed { seat, piece, space }) => {
            let (player, space) = (setup.name(seat).to_owned(), space.to_string());
            match piece {
                Piece::Cube => Event::Cube { player, space },
                Piece::Disc => Event::Disc { player, space },
            }
        }
        indexed::Event::Hint(kind) => Event::Hint { absent: kind.to_string() },
    }
}

pub(super) fn resolve(setup: &Setup, event: &Event) -> Result<indexed::Event, InputError> {
    let placed = |player: &str, piece, space: &str| {
        Ok(indexed::Event::Placed(Placed { seat: names::player(setup, player)?, piece, space: names::space(space)? }))
    };
    match event {
        Event::Clue { player, clue } => Ok(indexed::Event::Clue {
            seat: names::player(setup, player)?,
            clue: names::clue(setup.rules.map.mode, clue)?,
        }),
        Event::Cube { player, space } => placed(player, Piece::Cube, space),
        Event::Disc { player, space } => placed(player, Piece::Disc, space),
        Event::Hint { absent } => names::kind(absent).map(indexed::Event::Hint),
    }
}
