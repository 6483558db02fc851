//! What a page needs to draw the map and take a piece.

use serde_json::{Value, json};

use super::clue::Kind;
use super::event::{Event, Placed};
use super::setup::Setup;
use super::space::{EVERYWHERE, Spaces};

pub(super) fn scene(setup: &Setup, events: &[Event]) -> Value {
    let (rules, map) = (&setup.rules, &setup.rules.map);
    let spaces = EVERYWHERE.iter().map(|space| {
        json!({
            "name": space.to_string(),
            "column": space.column(),
            "row": space.row(),
            "terrain": map.terrain(space).name(),
            "animal": map.animal(space).map(|animal| animal.name()),
            "structure": map.structure(space).map(|one| json!({"color": one.colour.name(), "shape": one.shape.name()})),
        })
    });
    let pieces = events.iter().filter_map(|event| event.placed()).map(|Placed { seat, piece, space }| {
        json!({"player": setup.name(seat), "piece": piece.name(), "space": space.to_string()})
    });
    let clues =
        rules.clues().iter().map(|clue| json!({"name": clue.to_string(), "spaces": names(rules.allowed(clue))}));
    json!({
        "mode": map.mode.name(),
        "map_code": map.code(),
        "tiles": map.tiles.map(|tile| tile.to_string()),
        "published": rules.published,
        "players": setup.players(),
        "me": setup.me.map(|me| setup.name(me)),
        "spaces": spaces.collect::<Value>(),
        "pieces": pieces.collect::<Value>(),
        "clues": clues.collect::<Value>(),
        "hints": Kind::all().map(|kind| kind.to_string()).collect::<Value>(),
    })
}

pub(super) fn names(spaces: Spaces) -> Value {
    spaces.iter().map(|space| space.to_string()).collect()
}
