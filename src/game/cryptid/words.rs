//! Statements, claims and the lie of the land, in words.

use super::clue::{Clue, Clues, Condition, Kind, Landmark};
use super::event::{Event, Piece, Placed};
use super::map::Map;
use super::rules::{Rules, Seat, published_sizes};
use super::setup::{Holding, Setup};
use super::space::{EVERYWHERE, Space, Spaces};
use crate::reason::{Answer, Grid};
use crate::text::{count, list};

/// "'forest or desert' and 'within 2 of bear'", with `last` in place of "and".
pub(super) fn clues(clues: Clues, last: &str) -> String {
    list(clues.iter().map(|clue| format!("'{clue}'")), last)
}

/// Names a few spaces, and counts the rest.
pub(super) fn spaces(spaces: Spaces, most: usize, last: &str) -> String {
    let named = if spaces.len() > most { most - 1 } else { most };
    let rest = (spaces.len() > named).then(|| format!("{} more", spaces.len() - named));
    list(spaces.iter().take(named).map(|space| space.to_string()).chain(rest), last)
}

pub(super) fn clues_left(setup: &Setup, grid: &Grid, seat: Seat) -> Clues {
    setup.rules.clues().filter(|clue| is_possible(setup, grid, Holding::Clue(seat, clue)))
}

pub(super) fn spaces_left(setup: &Setup, grid: &Grid) -> Spaces {
    EVERYWHERE.filter(|space| is_possible(setup, grid, Holding::Habitat(space)))
}

fn is_possible(setup: &Setup, grid: &Grid, holding: Holding) -> bool {
    let (holder, item) = setup.cell(holding);
    grid.get(holder, item) != Answer::No
}

/// What follows "nobody has".
pub(super) fn kind(kind: Kind) -> String {
    match kind {
        Kind::Within(_) => format!("a '{kind}' clue"),
        Kind::TerrainPair => "a clue that names two terrains".to_owned(),
        Kind::AnyTerrain => "a clue that names a terrain".to_owned(),
        Kind::Animal => "a clue about animals".to_owned(),
        Kind::Terrain(terrain) => format!("a clue that names {}", terrain.name()),
    }
}

pub(super) fn tell(setup: &Setup, event: Event) -> String {
    match event {
        Event::Clue { seat, clue } => assert(setup, Holding::Clue(seat, clue), true),
        Event::Placed(Placed { seat, piece, space }) => {
            format!("{} put a {} on {space}", setup.name(seat), piece.name())
        }
        Event::Hint(absent) => format!("the hint says that nobody has {}", kind(absent)),
    }
}

pub(super) fn assert(setup: &Setup, holding: Holding, has: bool) -> String {
    let is = if has { "is" } else { "is not" };
    match holding {
        Holding::Clue(seat, clue) => format!("{}'s clue {is} '{clue}'", setup.name(seat)),
        Holding::Habitat(space) => format!("the cryptid {is} on {space}"),
    }
}

/// What must be so if the event with this number is false.
pub(super) fn instead(setup: &Setup, event: Event, number: usize, mended: &Grid) -> String {
    const MOST_NAMED: usize = 3;
    let must_be = |seat| match clues_left(setup, mended, seat) {
        left if left.len() > MOST_NAMED => format!("one of {}", count(left.len(), "other clue")),
        left => clues(left, "or"),
    };
    match event {
        Event::Placed(Placed { seat, piece, space }) => {
            let (name, does) = (setup.name(seat), if piece == Piece::Cube { "allow" } else { "rule out" });
            let clue = clues_left(setup, mended, seat).sole().map(|clue| format!(", '{clue}',")).unwrap_or_default();
            format!(
                "{name} put a {} on {space} at event {number}, but {name}'s clue{clue} must {does} {space}",
                piece.name()
            )
        }
        Event::Clue { seat, .. } => {
            format!("event {number} says that {}, but it must be {}", tell(setup, event), must_be(seat))
        }
        Event::Hint(absent) => {
            format!("the hint at event {number} says that nobody has {}, but somebody must", kind(absent))
        }
    }
}

/// What decides whether `clue` allows `space`, to follow "which": "is forest", "is 2 spaces from the blue shack on F3".
pub(super) fn lie(map: &Map, space: Space, clue: Option<Clue>) -> String {
    let Some(Condition::Near(landmark)) = clue.map(Clue::condition) else {
        return format!("is {}", map.terrain(space).name());
    };
    let Some(nearest) = landmark.spaces(map).iter().min_by_key(|&other| space.distance(other)) else {
        return format!("is on a map with no {} structure", landmark.name());
    };
    let what = match landmark {
        Landmark::Terrain(terrain) => Some(terrain.name().to_owned()),
        Landmark::AnyAnimal | Landmark::Animal(_) => map.animal(nearest).map(|one| format!("{} territory", one.name())),
        Landmark::Shape(_) | Landmark::Colour(_) => map.structure(nearest).map(|one| one.name()),
    };
    let (what, is_built) = (what.unwrap_or_default(), matches!(landmark, Landmark::Shape(_) | Landmark::Colour(_)));
    match space.distance(nearest) {
        0 if is_built => format!("has the {what} on it"),
        0 => format!("is {what}"),
        1 => format!("is next to the {what} on {nearest}"),
        far if far <= landmark.reach() => format!("is {far} spaces from the {what} on {nearest}"),
        far => format!("is {far} spaces from the {what} on {nearest}, and no nearer to another"),
    }
}

/// The start of a sentence on why a clue cannot be in the game.
pub(super) fn size_rule(rules: &Rules) -> String {
    let (least, most) = published_sizes(rules.map.mode).into_inner();
    format!("In a published setup each clue allows {least} to {most} spaces")
}
