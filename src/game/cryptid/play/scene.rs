//! The table as a page draws it.

use serde::Serialize;

use super::choices::{MoveKind, OpenMove, open_moves};
use super::flow::Duty;
use super::referee::CryptidReferee;
use crate::game::cryptid::scene::{self, CryptidScene};
use crate::game::cryptid::setup::Setup;
use crate::play::Seat;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct CryptidTable {
    #[serde(flatten)]
    map: CryptidScene,
    /// The seat's own, unless the whole of a real table sees the screen.
    clue: Option<String>,
    real_table: bool,
    /// Empty unless the seat is next.
    moves: Vec<CryptidMoves>,
    /// Once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    secrets: Option<CryptidSecrets>,
}

/// A kind of legal move, and the spaces that it can be made on.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CryptidMoves {
    #[serde(rename = "type")]
    kind: MoveKind,
    /// Who is asked.
    player: Option<String>,
    spaces: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CryptidSecrets {
    habitat: String,
    clues: Vec<Option<String>>,
}

pub(super) fn table(game: &CryptidReferee, seat: Seat) -> CryptidTable {
    let moves = open_moves(game, seat).into_iter().map(|OpenMove { kind, asked, spaces }| CryptidMoves {
        kind,
        player: asked.map(|asked| game.setup.name(asked).to_owned()),
        spaces: scene::names(spaces),
    });
    let clues = game.flow.clues[game.setup.rules.seats()].iter().map(|clue| clue.map(|clue| clue.to_string()));
    CryptidTable {
        map: scene::scene(&Setup { me: Some(seat), ..Setup::clone(&game.setup) }, &game.public),
        clue: game.shown_clue(seat).map(|clue| clue.to_string()),
        real_table: game.is_real_table(),
        moves: moves.collect(),
        secrets: match game.flow.duty {
            Duty::Won(habitat) => Some(CryptidSecrets { habitat: habitat.to_string(), clues: clues.collect() }),
            _ => None,
        },
    }
}
