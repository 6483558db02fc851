//! What a person does with their own record: exports it.

use std::path::Path;

use crate::api::Error;
use crate::api::play::AnyMatch;
use crate::api::questions::in_play::seat_named;
use crate::cli::store::Store;

/// `FILE`, or after the game `FILE as SEAT`. Gives the name of the file.
pub(super) fn export(game: &dyn AnyMatch, typed: &str) -> Result<String, Error> {
    let (file, seat) = match typed.rsplit_once(" as ") {
        Some((file, name)) => (file, seat_named(game, name)?),
        None => (typed, game.viewer()),
    };
    if seat != game.viewer() && !game.is_over() {
        return Err(Error::usage("another seat's record is secret until the game is over"));
    }
    let path = file_named(file, "export notes.txt")?;
    let mut store = Store::open(path)?;
    if !store.bytes().is_empty() {
        return Err(Error::usage(format!("{} exists: name a new file", store.name())));
    }
    let record = game.record(seat);
    let is_json = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    store.save(&if is_json { record.log().to_json(true) } else { record.to_text() })?;
    Ok(store.name())
}

pub(super) fn file_named<'a>(typed: &'a str, example: &str) -> Result<&'a Path, Error> {
    match typed.trim().trim_matches(['"', '\'']) {
        "" => Err(Error::usage(format!("name a file: `{example}`"))),
        name => Ok(Path::new(name)),
    }
}
