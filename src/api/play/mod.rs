//! Playing any game: a match, an arena, and strategies of the caller's own.

mod any_match;
#[cfg(not(target_family = "wasm"))]
mod arena;
mod bots;
mod matches;
mod moves;
mod options;
mod playable;
mod strategy;

pub(crate) use any_match::{AnyMatch, Refereed};
#[cfg(not(target_family = "wasm"))]
pub use arena::Arena;
pub(crate) use bots::Bots;
pub use matches::{Match, Player};
pub(crate) use moves::GameTable;
pub use moves::{Move, View};
pub use options::MatchOptions;
pub(crate) use playable::{About, Playable, playable};
pub use strategy::{Decision, Strategy, StrategyError};
