//! The options of a new game, and the deal that they lead to.

use itertools::Itertools;

use super::referee::CryptidReferee;
use super::saved::SavedDeal;
use crate::flags::{Flag, Flags, Takes};
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::generate::{random_deal, random_game};
use crate::game::cryptid::map::{Map, Mode};
use crate::game::cryptid::notation::{layout, names, table};
use crate::game::cryptid::rules::{FEWEST_SEATS, MOST_SEATS, Rules};
use crate::play::{Chair, LEVEL, PLAYERS, Rng, Start, chairs, listed};
use crate::record::{InputError, Tokens, Value, loose};
use crate::text::count;

pub(super) const MODE: Flag =
    Flag { name: "mode", takes: Takes::One("MODE"), help: "normal (the default) or advanced" };

pub(super) const SETUP: Flag = Flag {
    name: "setup",
    takes: Takes::One("KIND"),
    help: "published: every clue is needed and allows about half the map (the default, but not with --clue). \
           any: clues need only leave one space",
};

pub(super) const FLAGS: &[Flag] = &[
    PLAYERS,
    LEVEL,
    MODE,
    SETUP,
    Flag { name: "map", takes: Takes::One("CODE"), help: "Play on the map with this code, and not a random one" },
    Flag {
        name: "tiles",
        takes: Takes::One("TILES"),
        help: "With --structures, a map by its parts: \"1r 5 6r 3 2 4\"",
    },
    Flag {
        name: "structures",
        takes: Takes::One("LIST"),
        help: "Every structure: \"white stone F3, green shack A1, …\"",
    },
    Flag {
        name: "clue",
        takes: Takes::One("CLUE"),
        help: "Seat the computer at a real table, with this clue, or unseen as \"alpha 23\". Give the map, and one --clue for each computer",
    },
];

const NAMES: [&str; MOST_SEATS] = ["Ann", "Bob", "Cat", "Dan", "Eve"];

/// Reads a flag's value as the typed notation would.
fn read<T>(
    flags: &Flags,
    name: &'static str,
    parse: impl FnOnce(Value<'_>) -> Result<T, InputError>,
) -> Result<Option<T>, InputError> {
    let parsed = flags.value(name).map(|typed| parse(Value::Typed(Tokens::new(typed, 0)?.words())));
    parsed.transpose().map_err(|error| InputError::new(error.message).about(name))
}

pub(super) fn mode(flags: &Flags) -> Result<Option<Mode>, InputError> {
    read(flags, MODE.name, layout::mode)
}

pub(super) fn is_published(flags: &Flags) -> Result<bool, InputError> {
    Ok(read(flags, SETUP.name, table::is_published)?.unwrap_or(!flags.has("clue")))
}

pub(super) fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<CryptidReferee>, InputError> {
    if let ["2"] | [_, _] = listed(flags, PLAYERS.name)[..] {
        return Err(InputError::new(
            "Cryptid has 3 to 5 players. Two people play as four seats, as in Ann,Bob,Ann2,Bob2",
        )
        .about(PLAYERS.name));
    }
    let chairs = chairs::<CryptidReferee>(flags, bots, FEWEST_SEATS..=MOST_SEATS, 4, "novice")?;
    let (seats, published) = (chairs.len(), is_published(flags)?);
    let (rules, clues) = match given_map(flags)?.map(|map| Rules::new(map, seats, published)) {
        Some(rules) if flags.has("clue") => {
            let clues = computers_clues(flags, &chairs, rules.map.mode)?;
            (rules, clues)
        }
        None if flags.has("clue") => {
            return Err(InputError::new(
                "at a real table the computer needs the map: give its code, or its tiles and structures",
            )
            .about("map"));
        }
        Some(rules) => {
            let none = || {
                InputError::new(format!(
                    "this map has no valid deal for {seats} players: try the setup \"any\", or another map"
                ))
                .about(SETUP.name)
            };
            let deal = random_deal(&rules, rng).ok_or_else(none)?;
            (rules, deal.clues.map(Some).to_vec())
        }
        None => {
            let (rules, deal) = random_game(mode(flags)?.unwrap_or(Mode::Normal), seats, published, rng);
            (rules, deal.clues.map(Some).to_vec())
        }
    };
    let computers = chairs.iter().map(|chair| chair.computer.clone()).collect();
    Ok(Start {
        deal: SavedDeal::new(&rules, seat_names(chairs.into_iter().map(|chair| chair.name).collect()), clues),
        computers,
    })
}

/// Gives each seat without a name one that nobody has.
pub(super) fn seat_names(chosen: Vec<Option<String>>) -> Vec<String> {
    let taken = chosen.iter().flatten().map(|name| loose(name)).collect_vec();
    let mut free = NAMES.into_iter().filter(|name| !taken.contains(&loose(name)));
    chosen.into_iter().filter_map(|name| name.or_else(|| free.next().map(str::to_owned))).collect()
}

fn given_map(flags: &Flags) -> Result<Option<Map>, InputError> {
    let mode = mode(flags)?;
    match (flags.value("map"), read(flags, "tiles", layout::tiles)?, flags.has("structures")) {
        (None, None, false) => Ok(None),
        (Some(code), None, false) => layout::from_code_in(mode, code).map(Some),
        (None, Some(tiles), true) => {
            let mut map = Map { mode: mode.unwrap_or(Mode::Normal), tiles, structures: Vec::new() };
            read(flags, "structures", |list| layout::add_structures(&mut map, list))?;
            match map.absent_structures() {
                Some(absent) => {
                    Err(InputError::new(format!("the structures have no {absent}: list them all")).about("structures"))
                }
                None => Ok(Some(map)),
            }
        }
        _ => Err(InputError::new("give either the map's code, or both its tiles and its structures").about("map")),
    }
}

fn computers_clues(flags: &Flags, chairs: &[Chair], mode: Mode) -> Result<Vec<Option<Clue>>, InputError> {
    let (given, computers) = (flags.values("clue"), chairs.iter().filter(|chair| chair.computer.is_some()).count());
    if given.len() != computers {
        return Err(InputError::new(format!(
            "{} for {}: give one clue for each, and the players in order, as in Ann,Bob,computer",
            count(given.len(), "clue"),
            count(computers, "computer player"),
        ))
        .about("clue"));
    }
    let mut given = given.iter();
    chairs
        .iter()
        .map(|chair| {
            chair.computer.as_ref().and_then(|_| given.next()).map(|typed| names::clue(mode, typed)).transpose()
        })
        .collect()
}
