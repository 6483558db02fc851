//! What a match and an arena are made of, for any game: moves, tables, and strategies of the caller's own.

mod any_match;
#[cfg(not(target_family = "wasm"))]
mod any_run;
mod bots;
mod moves;
mod options;
mod playable;
mod strategy;
#[cfg(test)]
mod tests;

pub(crate) use any_match::{AnyMatch, Refereed};
#[cfg(not(target_family = "wasm"))]
pub(crate) use any_run::{AnyRun, Played};
pub(crate) use bots::{Bots, not_given};
pub(crate) use moves::GameTable;
pub use moves::{Move, View};
pub use options::MatchOptions;
pub(crate) use playable::{About, Playable, playable};
pub use strategy::{Decision, Strategy, StrategyError};
