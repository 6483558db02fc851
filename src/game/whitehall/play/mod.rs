//! Whitehall Mystery as a game to play: the referee, the computer players and what people type and see.

mod choices;
mod command;
mod contest;
mod ending;
mod host;
mod jack_rules;
mod narration;
mod options;
mod patrol_rules;
mod players;
mod referee;
mod saved;
mod scene;
mod views;

pub use choices::{Move, View};
pub(crate) use referee::WhitehallReferee;
pub use saved::Investigator;
pub(crate) use scene::WhitehallTable;

use crate::play::Seat;

const JACK_SEAT: Seat = 0;
const INVESTIGATORS_SEAT: Seat = 1;
