//! Playing any rules with questions: a turn is one question or an accusation.

mod choices;
mod commands;
mod contest;
mod deal;
mod host;
mod players;
mod referee;
mod scene;
mod screen;

pub(crate) use referee::AskingReferee;
pub(crate) use scene::AskingTable;
