//! A move, and what a seat knows, in any game. A new game adds a variant to each, and its name to `wrap!`.

use serde::Serialize;

use crate::game::{cards, cryptid, whitehall};

/// A move in any game. It serializes as an object with a `type`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "GameMove"))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// In a card game.
    Cards(cards::play::Move),
    /// In Cryptid.
    Cryptid(cryptid::play::Move),
    /// In Whitehall Mystery.
    Whitehall(whitehall::play::Move),
}

/// What one seat knows, besides its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum View {
    /// In a card game.
    Cards(cards::play::View),
    /// In Cryptid.
    Cryptid(cryptid::play::View),
    /// In Whitehall Mystery.
    Whitehall(whitehall::play::View),
}

/// The game's own part of what a page draws.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum GameTable {
    Cards(Box<cards::play::ClueTable>),
    Asking(Box<cards::play::AskingTable>),
    Cryptid(Box<cryptid::play::CryptidTable>),
    Whitehall(Box<whitehall::play::WhitehallTable>),
}

macro_rules! wrap {
    ($($variant:ident($game:ident, $table:ident)),*) => {$(
        impl From<$game::play::Move> for Move {
            fn from(own: $game::play::Move) -> Self {
                Self::$variant(own)
            }
        }

        /// Gives back a move of any other game.
        impl TryFrom<Move> for $game::play::Move {
            type Error = Move;

            fn try_from(any: Move) -> Result<Self, Move> {
                if let Move::$variant(own) = any { Ok(own) } else { Err(any) }
            }
        }

        impl From<$game::play::View> for View {
            fn from(own: $game::play::View) -> Self {
                Self::$variant(own)
            }
        }

        impl From<$game::play::$table> for GameTable {
            fn from(own: $game::play::$table) -> Self {
                Self::$variant(Box::new(own))
            }
        }
    )*};
}

impl From<cards::play::AskingTable> for GameTable {
    fn from(own: cards::play::AskingTable) -> Self {
        Self::Asking(Box::new(own))
    }
}

wrap!(Cards(cards, ClueTable), Cryptid(cryptid, CryptidTable), Whitehall(whitehall, WhitehallTable));
