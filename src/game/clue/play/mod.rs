//! Playing Clue: the referee, the computer players, and what a person is shown.

mod audit;
mod board;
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
#[cfg(test)]
mod tests;
mod view;

pub(crate) use referee::ClueReferee;
