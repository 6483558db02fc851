//! `--players` and `--level`, for games in which every seat plays alike.

use std::ops::RangeInclusive;

use super::Seat;
use super::computers::{Computers, LONGEST_NAME, computer_named};
use crate::flags::{Flag, Flags, Takes};
use crate::record::InputError;
use crate::text;

pub(crate) const PLAYERS: Flag = Flag {
    name: "players",
    takes: Takes::One("SEATS"),
    help: "How many play, or who, in seating order: Ann,Bob,computer,Cat=hard. \
           A name is a person; `computer`, a level or NAME=LEVEL is the computer",
};

pub(crate) const LEVEL: Flag = Flag {
    name: "level",
    takes: Takes::One("LEVEL"),
    help: "How well the computer plays: from novice or beginner, by casual and keen, to expert",
};

/// One seat. Where it has no name, the game gives it one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chair {
    pub name: Option<String>,
    pub computer: Option<String>,
}

/// The seats asked for. A bare number, or `usual` without one, is one person and then computers.
pub(crate) fn chairs<R: Computers>(
    flags: &Flags,
    bots: &[String],
    allowed: RangeInclusive<usize>,
    usual: usize,
    usual_level: &str,
) -> Result<Vec<Chair>, InputError> {
    let level = computer_named::<R>(flags.value(LEVEL.name).unwrap_or(usual_level), 0, bots)?;
    let listed = listed(flags, PLAYERS.name);
    let number = match listed[..] {
        [] => Some(usual),
        [only] => only.parse().ok(),
        _ => None,
    };
    check_seats(number.unwrap_or(listed.len()), allowed)?;
    match number {
        Some(seats) => {
            Ok((0..seats).map(|seat| Chair { name: None, computer: (seat > 0).then(|| level.clone()) }).collect())
        }
        None => listed.into_iter().map(|typed| chair::<R>(typed, 0, &level, bots)).collect(),
    }
}

pub(crate) fn check_seats(seats: usize, allowed: RangeInclusive<usize>) -> Result<(), InputError> {
    if allowed.contains(&seats) {
        return Ok(());
    }
    let (least, most) = allowed.into_inner();
    let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(InputError::new(format!("this game is for {wanted} players, not {seats}")).about(PLAYERS.name))
}

/// The values of a flag, split at commas.
pub(crate) fn listed<'a>(flags: &'a Flags, name: &str) -> Vec<&'a str> {
    flags
        .values(name)
        .iter()
        .flat_map(|value| value.split(','))
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect()
}

/// One entry of a list of players. `computer` means `level`.
pub(crate) fn chair<R: Computers>(typed: &str, seat: Seat, level: &str, bots: &[String]) -> Result<Chair, InputError> {
    let strategy = |word: &str| match word.trim().eq_ignore_ascii_case("computer") {
        true => Ok(level.to_owned()),
        false => computer_named::<R>(word, seat, bots),
    };
    let (name, computer) = match (typed.split_once('='), strategy(typed)) {
        (Some((name, word)), _) => (name.trim(), Some(strategy(word)?)),
        (None, Ok(computer)) => ("", Some(computer)),
        (None, Err(_)) => (typed, None),
    };
    if text::width(name) > LONGEST_NAME {
        let name = text::clip(name, LONGEST_NAME);
        return Err(InputError::new(format!("the name \"{name}\" is too long: keep to {LONGEST_NAME} letters")));
    }
    Ok(Chair { name: (!name.is_empty()).then(|| name.to_owned()), computer })
}
