//! Cryptid for programs: its moves, and what a seat knows, as data.

use serde::{Deserialize, Serialize};

use super::flow::Duty;
use super::referee::CryptidReferee;
use super::saved::SavedMove;
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::notation::names;
use crate::game::cryptid::space::{EVERYWHERE, Spaces};
use crate::game::cryptid::{Cryptid, scene};
use crate::play::{Choices, Offer, Seat};
use crate::record::{InputError, Notation};

/// A move in Cryptid. A space is named by its column and row, as `D3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidMove"))]
#[non_exhaustive]
pub enum Move {
    /// Asks another player whether the cryptid could be on a space.
    Ask {
        /// Who is asked.
        player: String,
        /// The space asked about.
        space: String,
    },
    /// Searches a space that the player's own clue allows.
    Search {
        /// The space searched.
        space: String,
    },
    /// Places a cube that is owed, or at a real table answers no.
    Cube {
        /// A space that the player's clue rules out.
        space: String,
    },
    /// Places a disc that is owed, or at a real table answers yes.
    Disc {
        /// A space that the player's clue allows.
        space: String,
    },
    /// At a real table, tells the computer the hint. It is no turn, and is never among the moves listed.
    Hint {
        /// The kind of clue that nobody has, such as `within 3`.
        absent: String,
    },
}

/// What one seat of Cryptid knows, besides its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The seat's own clue. At a real table, a person's is not known.
    pub clue: Option<String>,
    /// The spaces that the clue allows and no cube rules out.
    pub open: Vec<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CryptidMoveKind"))]
pub(super) enum MoveKind {
    Ask,
    Search,
    Cube,
    Disc,
}

impl MoveKind {
    pub fn name(self) -> &'static str {
        ["ask", "search", "cube", "disc"][self as usize]
    }
}

/// A kind of legal move, and the spaces that it can be made on.
pub(super) struct OpenMove {
    pub kind: MoveKind,
    pub asked: Option<Seat>,
    pub spaces: Spaces,
}

fn searchable(game: &CryptidReferee, seat: Seat) -> Spaces {
    let board = &game.flow.board;
    game.flow.clues[seat].map_or(EVERYWHERE - board.cubes, |clue| board.searchable(&game.setup.rules, clue))
}

/// None, unless the seat is the one to act.
pub(super) fn open_moves(game: &CryptidReferee, seat: Seat) -> Vec<OpenMove> {
    let (rules, flow) = (&game.setup.rules, &game.flow);
    let plain = |kind, spaces| OpenMove { kind, asked: None, spaces };
    match (flow.duty, game.forced(seat)) {
        _ if flow.to_act() != Some(seat) => Vec::new(),
        (_, Some(Piece::Cube)) => vec![plain(MoveKind::Cube, flow.places(rules, seat, Piece::Cube))],
        (_, Some(Piece::Disc)) => vec![plain(MoveKind::Disc, flow.places(rules, seat, Piece::Disc))],
        (Duty::Answer { space, .. }, _) => {
            [MoveKind::Cube, MoveKind::Disc].map(|kind| plain(kind, Spaces::of(space))).into()
        }
        _ => {
            let question = |asked| OpenMove { kind: MoveKind::Ask, asked: Some(asked), spaces: flow.board.room(asked) };
            rules.after(seat).map(question).chain([plain(MoveKind::Search, searchable(game, seat))]).collect()
        }
    }
}

impl Choices for CryptidReferee {
    type Choice = Move;
    type Knowledge = View;

    fn offer(&self, seat: Seat, _begun: Option<&Move>) -> Offer<Move> {
        let on_each = |OpenMove { kind, asked, spaces }| {
            spaces.iter().map(|space| space.to_string()).map(move |space| match kind {
                MoveKind::Ask => Move::Ask { player: self.setup.name(asked.unwrap_or(seat)).to_owned(), space },
                MoveKind::Search => Move::Search { space },
                MoveKind::Cube => Move::Cube { space },
                MoveKind::Disc => Move::Disc { space },
            })
        };
        let ask = match self.flow.duty {
            Duty::OpeningCube | Duty::Cube => "cube",
            Duty::Disc { .. } => "disc",
            Duty::Answer { .. } => "answer",
            Duty::Turn | Duty::Won(_) => "turn",
        };
        Offer { ask, moves: open_moves(self, seat).into_iter().flat_map(on_each).collect() }
    }

    fn resolve(&self, choice: &Move) -> Result<SavedMove, InputError> {
        let in_full = |space: &str| names::space(space).map(|space| space.to_string());
        Ok(match choice {
            Move::Ask { player, space } => {
                SavedMove::Ask { seat: Cryptid::holders(&self.setup).find(player)?, space: in_full(space)? }
            }
            Move::Search { space } => SavedMove::Search(in_full(space)?),
            Move::Cube { space } => SavedMove::Cube(in_full(space)?),
            Move::Disc { space } => SavedMove::Disc(in_full(space)?),
            Move::Hint { absent } => SavedMove::Hint(names::kind(absent)?.to_string()),
        })
    }

    fn knowledge(&self, seat: Seat) -> View {
        let open = scene::names(searchable(self, seat));
        View { clue: self.flow.clues[seat].map(|clue| clue.to_string()), open }
    }
}
