//! Reading events from JSON and from typed lines, and writing them as lines.

use super::layout::read;
use super::names;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Space;
use crate::game::cryptid::{Cryptid, clue};
use crate::record::{InputError, Kind, Object, Quoting, Value, Words, not_an_event};

pub(super) const KINDS: &[Kind] = &[
    Kind { name: "clue", keys: &["player", "clue"] },
    Kind { name: "cube", keys: &["player", "space"] },
    Kind { name: "disc", keys: &["player", "space"] },
    Kind { name: "hint", keys: &["absent"] },
];

pub(super) const KEYWORDS: &[&str] = &["clue", "cube", "disc", "asks", "searches", "hint", "no"];

pub(super) const EXAMPLES: &[(&str, &str)] = &[
    ("Bob cube A3", "Bob's clue rules A3 out"),
    ("Bob disc B4", "Bob's clue allows B4"),
    ("Ann asks Bob D3: cube", "the same as: Bob cube D3"),
    ("Ann searches D3: Bob disc, Cat cube", "Ann's disc, then each answer"),
    ("Ann clue forest or desert", "or: within 2 of bear, or a book's alpha 23"),
    ("hint no within 3", "nobody has a clue of this kind"),
];

const VERBS: [&str; 11] =
    ["clue", "cube", "cubes", "disc", "discs", "disk", "disks", "asks", "ask", "searches", "search"];

pub(super) fn read_json(setup: &Setup, kind: &str, event: &Object<'_>) -> Result<Event, InputError> {
    let field = |key| event.require(key).map(Value::Json);
    if kind == "hint" {
        return read(field("absent")?, names::kind).map(Event::Hint);
    }
    let seat = read(field("player")?, |typed| names::player(setup, typed))?;
    if kind == "clue" {
        return Ok(Event::Clue { seat, clue: read(field("clue")?, |typed| names::clue(setup.rules.map.mode, typed))? });
    }
    let piece = if kind == "cube" { Piece::Cube } else { Piece::Disc };
    Ok(Event::Placed(Placed { seat, piece, space: read(field("space")?, names::space)? }))
}

pub(super) fn read_line(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
    let (subject, verb, rest) = match (line.strip_prefix("hint"), line.verb(&VERBS)) {
        (Some(rest), verb) if verb.is_none() || absent(rest).is_some() => {
            return Ok(vec![Event::Hint(hint(rest)?)]);
        }
        (_, verb) => verb.ok_or_else(|| not_an_event::<Cryptid>(line))?,
    };
    let seat = player(setup, subject.strip_suffix(":").unwrap_or(subject))?;
    let rest = rest.skip(&[":"]);
    let pieces = match verb {
        "clue" => {
            let clue = read(Value::Typed(rest), |typed| names::clue(setup.rules.map.mode, typed))?;
            return Ok(vec![Event::Clue { seat, clue }]);
        }
        "asks" | "ask" => {
            let usage = || line.error("a question needs its answer, as in: Ann asks Bob D3: cube");
            let (question, answer) = rest.split_once(':').ok_or_else(usage)?;
            let (seat, space) = player_and_space(setup, question)?;
            vec![Placed { seat, piece: piece(answer)?, space }]
        }
        "searches" | "search" => search(setup, seat, rest)?,
        _ => {
            let piece = if verb.starts_with("cube") { Piece::Cube } else { Piece::Disc };
            spaces(rest.skip(&["on", "at"]))?.into_iter().map(|space| Placed { seat, piece, space }).collect()
        }
    };
    Ok(pieces.into_iter().map(Event::Placed).collect())
}

pub(crate) fn hint(words: Words<'_>) -> Result<clue::Kind, InputError> {
    let usage = || words.error("a hint says what is absent, as in: hint no within 3");
    read(Value::Typed(absent(words).ok_or_else(usage)?), names::kind)
}

/// What follows "no" or "there are no".
fn absent(words: Words<'_>) -> Option<Words<'_>> {
    let words = words.skip(&[":", "there are", "there is"]);
    ["no", "nobody has", "none of the"].iter().find_map(|opening| words.strip_prefix(opening))
}

fn search(setup: &Setup, searcher: Seat, words: Words<'_>) -> Result<Vec<Placed>, InputError> {
    let usage = || words.error("a search needs its answers, as in: Ann searches D3: Bob disc, Cat cube");
    let (place, answers) = words.split_once(':').filter(|(_, answers)| !answers.is_empty()).ok_or_else(usage)?;
    let space = space(place)?;
    let mut pieces = vec![Placed { seat: searcher, piece: Piece::Disc, space }];
    for answer in answers.split(',') {
        let (name, last) = answer.split_at(answer.len() - 1);
        pieces.push(Placed { piece: piece(last)?, seat: player(setup, name)?, space });
    }
    Ok(pieces)
}

/// "Bob D3", "Bob about D3" or "Bob, D3".
pub(crate) fn player_and_space(setup: &Setup, words: Words<'_>) -> Result<(Seat, Space), InputError> {
    if words.len() < 2 {
        return Err(words.error("name a player and then a space, as in: Bob D3"));
    }
    let split_in_two = words.split_at(words.len() - 1).1.is_number() && words.len() > 2;
    let (name, place) = words.split_at(words.len() - 1 - usize::from(split_in_two));
    let name = name.strip_suffix("about").or(name.strip_suffix(",")).unwrap_or(name);
    Ok((player(setup, name)?, space(place)?))
}

pub(crate) fn player(setup: &Setup, name: Words<'_>) -> Result<Seat, InputError> {
    read(Value::Typed(name), |typed| names::player(setup, typed))
}

pub(crate) fn space(words: Words<'_>) -> Result<Space, InputError> {
    read(Value::Typed(words), names::space)
}

fn spaces(words: Words<'_>) -> Result<Vec<Space>, InputError> {
    match space(words) {
        Err(_) if words.each().count() > 1 => words.each().map(space).collect(),
        one => Ok(vec![one?]),
    }
}

pub(crate) fn piece(words: Words<'_>) -> Result<Piece, InputError> {
    let index = if words.is("disk") { 1 } else { words.choice("piece", &["cube", "disc"])? };
    Ok([Piece::Cube, Piece::Disc][index])
}

pub(super) fn write(setup: &Setup, event: Event, quoting: Quoting) -> String {
    match event {
        Event::Clue { seat, clue } => format!("{} clue {clue}", quoting.name(setup.name(seat))),
        Event::Placed(Placed { seat, piece, space }) => {
            format!("{} {} {space}", quoting.name(setup.name(seat)), piece.name())
        }
        Event::Hint(kind) => format!("hint no {kind}"),
    }
}
