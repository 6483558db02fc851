//! Whitehall Mystery as a game to play: the referee, the computer players and what people type and see.

mod command;
mod contest;
mod ending;
mod host;
mod jack_rules;
mod moves;
mod narration;
mod patrol_rules;
mod players;
mod referee;
mod scene;
mod views;

pub(crate) use referee::WhitehallReferee;

use crate::play::Seat;

const JACK_SEAT: Seat = 0;
const INVESTIGATORS_SEAT: Seat = 1;
