//! Playing Clue, and in [`asking`] any rules with questions: the referee, the computer players, and what a person is shown.

mod asking;
mod attention;
mod audit;
mod board;
mod choices;
mod commands;
mod contest;
mod deal;
mod habits;
mod host;
mod notes;
mod options;
mod players;
mod referee;
mod rules;
mod scene;
mod screen;
mod side_pile;
mod story;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use asking::{AskingReferee, AskingTable};
pub use choices::{Move, View};
pub(super) use options::{USUAL_EDITION, suspects};
pub(crate) use referee::ClueReferee;
pub(crate) use rules::{RULES, is_by_suggestions};
pub(crate) use scene::ClueTable;
