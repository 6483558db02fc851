//! Cryptid as a game to play: on a generated map, or as one seat at a real table.

mod amateur;
mod choices;
mod commands;
mod contest;
mod flow;
mod host;
mod options;
mod players;
mod prompts;
mod referee;
mod saved;
mod scene;
mod story;

pub use choices::{Move, View};
pub(crate) use referee::CryptidReferee;
pub(crate) use scene::CryptidTable;
