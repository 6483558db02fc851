//! The setup as it is written in JSON, and described in the schema.

use schemars::JsonSchema;
use serde::Serialize;

use super::table::PUBLISHED;
use crate::game::cryptid::setup::Setup;

#[derive(Serialize, JsonSchema)]
pub(crate) struct CryptidSetup {
    /// Stands for `mode`, `tiles` and `structures`: 18 characters in normal mode, 22 in advanced.
    #[serde(skip_serializing_if = "Option::is_none")]
    map_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["normal", "advanced", null]))]
    mode: Option<&'static str>,
    /// The six tiles, row by row: `1` to `6`, with `r` after one that is turned half round.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    structures: Option<Vec<CryptidStructure>>,
    /// `published`: every clue is needed, and allows 42 to 64 spaces (to 66 in advanced mode).
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["published", "any", null]))]
    setup: Option<&'static str>,
    /// Three to five, in seating order.
    players: Vec<String>,
    /// Whose notepad this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CryptidStructure {
    #[schemars(extend("examples" = ["white", "green", "blue", "black"]))]
    color: &'static str,
    #[schemars(extend("examples" = ["stone", "shack"]))]
    shape: &'static str,
    /// `A1` to `L9`.
    space: String,
}

pub(super) fn setup(setup: &Setup) -> CryptidSetup {
    let map = &setup.rules.map;
    let map_code = map.code().filter(|_| setup.by_code);
    let spelled_out = map_code.is_none();
    let structures = map.structures.iter().map(|one| CryptidStructure {
        color: one.colour.name(),
        shape: one.shape.name(),
        space: one.space.to_string(),
    });
    CryptidSetup {
        map_code,
        mode: spelled_out.then_some(map.mode.name()),
        tiles: spelled_out.then(|| map.tiles.iter().map(ToString::to_string).collect()),
        structures: spelled_out.then(|| structures.collect()),
        setup: setup.rules.published.then_some(PUBLISHED),
        players: setup.players().to_vec(),
        me: setup.me.map(|me| setup.name(me).to_owned()),
    }
}
