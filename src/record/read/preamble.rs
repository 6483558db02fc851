//! The `version` and `game` that a record may name, in any form.

use crate::record::Notation;
use crate::record::source::{InputError, brief, loose, quoted};
use crate::record::syntax::Value;

/// The newest format that can be read, and the one that is written.
pub(crate) const VERSION: usize = 1;
/// The game of a record that names none.
pub(crate) const DEFAULT_GAME: &str = "clue";

pub(crate) fn check_version(version: Value<'_>) -> Result<(), InputError> {
    match version.number()? {
        VERSION => Ok(()),
        0 => Err(version.error(format!("there is no format version 0: write {VERSION}"))),
        newer => Err(version.error(format!(
            "this record is in format version {newer}, and this release reads version {VERSION}: install a newer one"
        ))),
    }
}

pub(crate) fn check_game<N: Notation>(game: Value<'_>) -> Result<(), InputError> {
    let name = game.text()?;
    if name.is_empty()
        || game.choice("game", &[N::NAME]).is_ok()
        || N::games().iter().any(|game| loose(game) == loose(&name))
        || N::NAME == DEFAULT_GAME && name.eq_ignore_ascii_case("cluedo")
    {
        return Ok(());
    }
    Err(game.error(format!("the game here must be {}, not {}", brief(N::NAME), quoted(&name))))
}
