//! Playing Clue: the referee, the computer players, and what a person is shown.

mod audit;
mod board;
mod choices;
mod commands;
mod contest;
mod deal;
mod host;
mod notes;
mod options;
mod players;
mod referee;
mod scene;
mod screen;
mod story;
mod task;
#[cfg(test)]
mod tests;

pub use choices::{Move, View};
pub(super) use options::USUAL_EDITION;
pub(crate) use referee::ClueReferee;
pub(crate) use scene::ClueTable;
