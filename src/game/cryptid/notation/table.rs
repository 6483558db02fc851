//! Reading and writing the setup, and asking for it in the notepad.

use itertools::Itertools;

use super::layout::{self, read};
use super::names;
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::map::{Map, Mode};
use crate::game::cryptid::rules::{FEWEST_SEATS, MOST_SEATS, Rules};
use crate::game::cryptid::setup::{CRYPTID, Setup};
use crate::record::{InputError, Interview, Key, NewNames, Quoting, Settings, Value};

pub(super) const KEYS: &[Key] = &[
    Key::typed_as("map_code", "map"),
    Key::new("mode"),
    Key::new("tiles"),
    Key::new("structures"),
    Key::new("setup"),
    Key::new("players"),
    Key::new("me"),
];

pub(crate) const PUBLISHED: &str = "published";

pub(super) fn read_setup(settings: &Settings<'_>) -> Result<Setup, InputError> {
    let map = read_map(settings)?;
    let published = settings.get("setup").map(is_published).transpose()?.unwrap_or(false);
    let players = read_players(settings.require("players", "players: Ann, Bob, Cat")?)?;
    let mut setup = Setup::new(Rules::new(map, players.len(), published), players);
    setup.by_code = settings.get("map_code").is_some();
    setup.me = settings.get("me").map(|me| read(me, |typed| names::player(&setup, typed))).transpose()?;
    Ok(setup)
}

pub(crate) fn is_published(setup: Value<'_>) -> Result<bool, InputError> {
    Ok(setup.choice("kind of setup", &[PUBLISHED, "any"])? == 0)
}

fn read_map(settings: &Settings<'_>) -> Result<Map, InputError> {
    let mode = settings.get("mode").map(layout::mode).transpose()?;
    if let Some(code) = settings.get("map_code") {
        if let Some(spare) = settings.get("tiles").or(settings.get("structures")) {
            return Err(spare.error("the map code already gives the tiles and structures: keep one or the other"));
        }
        return read(code, |typed| layout::from_code_in(mode, typed));
    }
    let tiles = layout::tiles(settings.require("tiles", "tiles: 1r 5 6r 3 2 4")?)?;
    let mut map = Map { mode: mode.unwrap_or(Mode::Normal), tiles, structures: Vec::new() };
    let structures = settings.require("structures", "structures: white stone F3, green shack A1")?;
    layout::add_structures(&mut map, structures)?;
    if map.structures.is_empty() {
        return Err(structures.error("list the structures on the map: a stone and a shack of each colour"));
    }
    Ok(map)
}

fn read_players(list: Value<'_>) -> Result<Vec<String>, InputError> {
    let written = list.list_of_new_names()?;
    if !(FEWEST_SEATS..=MOST_SEATS).contains(&written.len()) {
        let given = written.len();
        return Err(list.error(format!("Cryptid has 3 to 5 players, not {given}. Two people play as four seats")));
    }
    let mut taken = NewNames::besides(&[CRYPTID]);
    written.into_iter().map(|name| read(name, |name| taken.add(name).map(|()| name.to_owned()))).collect()
}

pub(super) fn write(setup: &Setup, quoting: Quoting) -> Vec<String> {
    let map = &setup.rules.map;
    let mut lines = match map.code().filter(|_| setup.by_code) {
        Some(code) => vec![format!("map: {code}")],
        None => vec![
            format!("mode: {}", map.mode.name()),
            format!("tiles: {}", map.tiles.iter().join(" ")),
            format!(
                "structures: {}",
                map.structures.iter().map(|one| format!("{} {}", one.name(), one.space)).join(", ")
            ),
        ],
    };
    lines.extend(setup.rules.published.then(|| format!("setup: {PUBLISHED}")));
    lines.push(format!("players: {}", quoting.names(setup.players().iter().map(String::as_str))));
    lines.extend(setup.me.map(|me| format!("me: {}", quoting.name(setup.name(me)))));
    lines
}

pub(super) fn ask(talk: &mut Interview<'_, Cryptid>) -> Option<()> {
    if talk.unless_none("map", "The map code, if you have one? (Enter: give the tiles instead)")?.is_empty() {
        talk.optional("mode", "Normal or advanced mode? (Enter: normal)")?;
        talk.setting("tiles", "The six tiles, row by row, with r after one that is upside down: 1r 5 6r 3 2 4")?;
        talk.setting(
            "structures",
            "Every structure, with columns A to L and rows 1 to 9: white stone F3, green shack A1",
        )?;
    }
    talk.unless_none("setup", "Type `published` if the setup is from the game's own cards or app. (Enter: not sure)")?;
    talk.players()?;
    talk.me()?;
    let setup = talk.log()?.setup;
    let Some(me) = setup.me.map(|me| talk.quoting().name(setup.name(me))) else { return Some(()) };
    let line = |answer: &str| Ok(if answer.is_empty() { String::new() } else { format!("{me} clue {answer}") });
    talk.ask("Your clue? As in: forest or desert, within 2 of bear, alpha 23 (Enter: later)", &[], line).map(drop)
}
