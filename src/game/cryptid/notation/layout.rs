//! Reading a map: from its code, or from its tiles and structures.

use itertools::Itertools;

use super::names;
use crate::game::cryptid::map::{Colour, Map, Mode, Structure, TILES, Tile};
use crate::game::cryptid::space::Space;
use crate::record::{InputError, Value, Words, quoted};

/// Reads a value's text, and blames the value for what is wrong with it.
pub(super) fn read<T>(value: Value<'_>, parse: impl FnOnce(&str) -> Result<T, InputError>) -> Result<T, InputError> {
    parse(&value.text()?).map_err(|error| error.at(value.span()))
}

pub(crate) fn mode(value: Value<'_>) -> Result<Mode, InputError> {
    Ok(Mode::ALL[value.choice("mode", &Mode::ALL.map(Mode::name))?])
}

/// A code that must agree with the mode, if one is given too.
pub(crate) fn from_code_in(mode: Option<Mode>, typed: &str) -> Result<Map, InputError> {
    let map = from_code(typed)?;
    match mode.filter(|&mode| mode != map.mode) {
        Some(mode) => {
            Err(InputError::new(format!("this map code is for {} mode, not {}", map.mode.name(), mode.name())))
        }
        None => Ok(map),
    }
}

/// How many characters a code has.
fn code_length(mode: Mode) -> usize {
    TILES + 2 * mode.structures().count()
}

/// A code alone, after the `intro_` that marks normal mode, or somewhere in a link.
pub(crate) fn from_code(typed: &str) -> Result<Map, InputError> {
    const INTRO: &str = "intro_";
    let typed = typed.trim();
    match typed.split_at_checked(INTRO.len()) {
        _ if typed.contains(['/', '=', '?']) => from_bare_code(code_in_link(typed)?),
        Some((mark, code)) if mark.eq_ignore_ascii_case(INTRO) => match from_bare_code(code)? {
            map if map.mode == Mode::Normal => Ok(map),
            _ => Err(InputError::new("intro_ marks a map of normal mode, and this code is for advanced: check it")),
        },
        _ => from_bare_code(typed),
    }
}

fn code_in_link(link: &str) -> Result<&str, InputError> {
    // The two digits of an escape such as %3D belong to no code.
    let unescaped = link.split('%').enumerate().filter_map(|(index, part)| part.get(if index > 0 { 2.. } else { 0.. }));
    let codes = unescaped.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric())).filter(|word| {
        Mode::ALL.map(code_length).contains(&word.len()) && word.chars().all(|letter| letter.is_digit(13))
    });
    codes.dedup().exactly_one().map_err(|mut codes| {
        let found = if codes.next().is_some() { "several map codes" } else { "no map code" };
        InputError::new(format!("this link has {found} in it: give the code alone, 18 or 22 of 0 to 9 and A to C"))
    })
}

fn from_bare_code(typed: &str) -> Result<Map, InputError> {
    let wrong = |why: String| InputError::new(format!("the map code {} {why}", quoted(typed)));
    let digit = |letter: char| {
        let why = || wrong(format!("has {} in it: a code has only 0 to 9 and A to C", quoted(&letter.to_string())));
        letter.to_digit(13).map(|digit| digit as usize).ok_or_else(why)
    };
    let digits: Vec<usize> =
        typed.chars().filter(|letter| !letter.is_whitespace()).map(digit).collect::<Result<_, _>>()?;
    let mode = Mode::ALL.into_iter().find(|&mode| digits.len() == code_length(mode));
    let mode = mode.ok_or_else(|| {
        wrong(format!("has {} characters: it needs 18 in normal mode, or 22 in advanced mode", digits.len()))
    })?;
    let within = |error: InputError| wrong(format!("is wrong: {}", error.message));

    let mut tiles = Vec::new();
    for &digit in &digits[..TILES] {
        let index =
            digit.checked_sub(1).ok_or_else(|| wrong("has a tile 0: its first six digits are 1 to C".into()))?;
        add_tile(&mut tiles, Tile { number: index % TILES + 1, turned: index >= TILES }).map_err(within)?;
    }
    let mut map = Map { mode, tiles: std::array::from_fn(|slot| tiles[slot]), structures: Vec::new() };
    for ((colour, shape), place) in mode.structures().zip(digits[TILES..].chunks(2)) {
        let space = Space::new(place[1], place[0]).ok_or_else(|| {
            wrong(format!("puts the {} {} off the map: rows are 0 to 8, columns 0 to B", colour.name(), shape.name()))
        })?;
        add_structure(&mut map, Structure { colour, shape, space }).map_err(within)?;
    }
    Ok(map)
}

/// What may follow a tile's number in place of its `r`.
const TURNED: [&str; 7] = ["r", "upside", "down", "upside-down", "turned", "rotated", "flipped"];

pub(crate) fn tiles(list: Value<'_>) -> Result<[Tile; TILES], InputError> {
    let mut tiles = Vec::new();
    for written in list.list_of_words()? {
        read(written, |typed| match (tiles.last_mut(), TURNED.iter().any(|word| word.eq_ignore_ascii_case(typed))) {
            (Some(Tile { turned, .. }), true) => {
                *turned = true;
                Ok(())
            }
            _ => add_tile(&mut tiles, tile(typed)?),
        })?;
    }
    let given = tiles.len();
    tiles.try_into().map_err(|_| list.error(format!("a map has 6 tiles, not {given}: list them as in 1r 5 6r 3 2 4")))
}

fn tile(typed: &str) -> Result<Tile, InputError> {
    match typed.trim().as_bytes() {
        [digit @ b'1'..=b'6', turn @ ..] if matches!(turn, [] | [b'r' | b'R']) => {
            Ok(Tile { number: usize::from(digit - b'0'), turned: !turn.is_empty() })
        }
        _ => Err(InputError::new(format!(
            "{} is not a tile: write 1 to 6, with r after one that is turned",
            quoted(typed)
        ))),
    }
}

fn add_tile(tiles: &mut Vec<Tile>, tile: Tile) -> Result<(), InputError> {
    if tiles.iter().any(|earlier| earlier.number == tile.number) {
        return Err(InputError::new(format!("tile {} is used twice: a map has each of the six once", tile.number)));
    }
    tiles.push(tile);
    Ok(())
}

pub(crate) fn add_structures(map: &mut Map, list: Value<'_>) -> Result<(), InputError> {
    for [colour, shape, space] in structure_parts(list)? {
        let structure = Structure {
            colour: Colour::ALL[colour.choice("colour", &Colour::ALL.map(Colour::name))?],
            shape: read(shape, names::shape)?,
            space: read(space, names::space)?,
        };
        add_structure(map, structure).map_err(|error| error.at(space.span()))?;
    }
    Ok(())
}

/// Each structure's colour, shape and space, as written.
fn structure_parts(list: Value<'_>) -> Result<Vec<[Value<'_>; 3]>, InputError> {
    let mut parts = Vec::new();
    match list {
        Value::Typed(words) => {
            for piece in words.split(';').into_iter().flat_map(|piece| piece.split(',')) {
                let is_filler = |word: &Words<'_>| ["on", "at", "standing", "abandoned"].iter().any(|one| word.is(one));
                let words: Vec<Value<'_>> = piece.each().filter(|word| !is_filler(word)).map(Value::Typed).collect();
                let (whole, []) = words.as_chunks() else {
                    return Err(piece.error("a structure is a colour, a shape and a space, as in: white stone F3"));
                };
                parts.extend(whole);
            }
        }
        _ => {
            for structure in list.list()? {
                let structure = structure.object_of(&["color", "shape", "space"])?;
                parts.push([structure.require("color")?, structure.require("shape")?, structure.require("space")?]);
            }
        }
    }
    Ok(parts)
}

fn add_structure(map: &mut Map, structure: Structure) -> Result<(), InputError> {
    let (name, space) = (structure.name(), structure.space);
    let why = if !map.mode.colours().contains(&structure.colour) {
        format!("the {name} belongs to advanced mode: leave it out, or set the mode to advanced")
    } else if let Some(earlier) = map.place_of(structure.colour, structure.shape) {
        format!("the {name} is given twice, on {earlier} and on {space}: there is only one")
    } else if let Some(other) = map.structure(space) {
        format!("the {} and the {name} are both on {space}: two structures cannot share a space", other.name())
    } else {
        map.structures.push(structure);
        return Ok(());
    };
    Err(InputError::new(why))
}
