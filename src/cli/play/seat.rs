//! What a person does with their own record: asks the notepad about it, and exports it.

use std::path::Path;

use super::keeper;
use crate::api::{Error, Options, Record};
use crate::cli::notepad::{self, Store};
use crate::deadline::Deadline;
use crate::play::{Match, Next, Seat};
use crate::record::{Names, RequestError};
use crate::text::Text;

const QUESTIONS: &[(&str, &str)] = &[
    ("grid", "your notepad, kept for you"),
    ("odds", "the notepad, with how likely each thing is"),
    ("culprits", "what the solution may still be"),
    ("advise", "the best move for you now"),
    ("why [HOLDER] ITEM", "the reasoning behind an answer in the notepad"),
    ("query [HOLDER] ITEM", "YES, NO or UNKNOWN"),
    ("view PLAYER", "what that player is sure to know"),
    ("check", "what clashes, if an answer was false"),
    ("events", "your record, by the numbers that `why` cites"),
    ("replay", "what became known at each event"),
];

/// Those that make sense in this game: one whose record names no players has no views.
pub(super) fn questions(game: &dyn Match) -> Vec<(&'static str, &'static str)> {
    let has_players = Record::parse(game.record(game.viewer())).is_ok_and(|record| record.log().seats() > 0);
    QUESTIONS.iter().copied().filter(|(form, _)| has_players || !form.contains("PLAYER")).collect()
}

/// The notepad's answer, if the line is a question for it.
pub(super) fn ask(game: &dyn Match, line: &str, deadline: Deadline) -> Option<Result<Text, Error>> {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = verb.to_lowercase();
    let verb = match verb.as_str() {
        "notepad" | "notes" | "solve" if rest.is_empty() => "grid",
        "advice" => "advise",
        verb => QUESTIONS.iter().filter_map(|(form, _)| form.split(' ').next()).find(|known| *known == verb)?,
    };
    if !game.has_notepad() {
        return Some(Err(Error::usage("the notepad is off: `notepad on` brings it back, up to date")));
    }
    if verb == "advise" && matches!(game.next(), Next::Over { .. }) {
        return Some(Err(Error::usage("the game is over")));
    }
    let (seat, options) = (game.viewer(), Options { deadline, ..Options::new() });
    match Record::parse(game.record(seat)) {
        Ok(record) => notepad::answer(&record, format!("{verb} {rest}").trim(), &game.advice_flags(seat), options),
        Err(error) => Some(Err(error)),
    }
}

/// The names that a question can be about.
pub(super) fn names(game: &dyn Match) -> Vec<String> {
    let both = |record: Record| [record.log().holders().spellings(), record.log().items().spellings()].concat();
    Record::parse(game.record(game.viewer())).map(both).unwrap_or_default()
}

pub(super) fn find(game: &dyn Match, typed: &str) -> Result<Seat, Error> {
    let names = Names::new("seat", game.seats().into_iter().map(|(name, _)| name.to_owned()).collect());
    Ok(names.find(typed).map_err(RequestError::from)?)
}

/// `FILE`, or after the game `FILE as SEAT`. Gives the name of the file.
pub(super) fn export(game: &dyn Match, typed: &str) -> Result<String, Error> {
    let (file, seat) = match typed.rsplit_once(" as ") {
        Some((file, name)) => (file, find(game, name)?),
        None => (typed, game.viewer()),
    };
    if seat != game.viewer() && !matches!(game.next(), Next::Over { .. }) {
        return Err(Error::usage("another seat's record is secret until the game is over"));
    }
    let path = file_named(file, "export notes.txt")?;
    let mut store = Store::open(path)?;
    if !store.bytes().is_empty() {
        return Err(Error::usage(format!("{} exists: name a new file", store.name())));
    }
    let json = game.record(seat);
    let is_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    keeper::write(&mut store, &if is_json { json } else { Record::parse(json)?.to_text() })?;
    Ok(store.name())
}

pub(super) fn file_named<'a>(typed: &'a str, example: &str) -> Result<&'a Path, Error> {
    match typed.trim().trim_matches(['"', '\'']) {
        "" => Err(Error::usage(format!("name a file: `{example}`"))),
        name => Ok(Path::new(name)),
    }
}
