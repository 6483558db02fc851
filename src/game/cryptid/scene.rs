//! What a page needs to draw the map and take a piece.

use serde::Serialize;

use super::clue::Kind;
use super::event::{Event, Placed};
use super::setup::Setup;
use super::space::{EVERYWHERE, Spaces};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CryptidScene {
    mode: &'static str,
    map_code: Option<String>,
    tiles: Vec<String>,
    published: bool,
    players: Vec<String>,
    me: Option<String>,
    spaces: Vec<CryptidSpace>,
    pieces: Vec<PieceOnMap>,
    clues: Vec<ClueOnMap>,
    hints: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CryptidSpace {
    name: String,
    column: usize,
    row: usize,
    terrain: &'static str,
    animal: Option<&'static str>,
    structure: Option<StructureOnMap>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StructureOnMap {
    color: &'static str,
    shape: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct PieceOnMap {
    player: String,
    piece: &'static str,
    space: String,
}

/// A clue, and the spaces that it allows.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClueOnMap {
    name: String,
    spaces: Vec<String>,
}

pub(super) fn scene(setup: &Setup, events: &[Event]) -> CryptidScene {
    let (rules, map) = (&setup.rules, &setup.rules.map);
    let spaces = EVERYWHERE.iter().map(|space| CryptidSpace {
        name: space.to_string(),
        column: space.column(),
        row: space.row(),
        terrain: map.terrain(space).name(),
        animal: map.animal(space).map(|animal| animal.name()),
        structure: map.structure(space).map(|one| StructureOnMap { color: one.colour.name(), shape: one.shape.name() }),
    });
    let pieces = events.iter().filter_map(|event| event.placed()).map(|Placed { seat, piece, space }| PieceOnMap {
        player: setup.name(seat).to_owned(),
        piece: piece.name(),
        space: space.to_string(),
    });
    let clues =
        rules.clues().iter().map(|clue| ClueOnMap { name: clue.to_string(), spaces: names(rules.allowed(clue)) });
    CryptidScene {
        mode: map.mode.name(),
        map_code: map.code(),
        tiles: map.tiles.iter().map(ToString::to_string).collect(),
        published: rules.published,
        players: setup.players().to_vec(),
        me: setup.me.map(|me| setup.name(me).to_owned()),
        spaces: spaces.collect(),
        pieces: pieces.collect(),
        clues: clues.collect(),
        hints: Kind::all().map(|kind| kind.to_string()).collect(),
    }
}

pub(super) fn names(spaces: Spaces) -> Vec<String> {
    spaces.iter().map(|space| space.to_string()).collect()
}
