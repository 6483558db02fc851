//! The game loop, saved games and the arena, for any game with a referee.
//!
//! A game implements [`Referee`], [`Host`] and [`Contest`]. Callers above it use [`Playable`] and [`Match`].

mod arena;
mod chance;
mod contest;
mod erased;
mod host;
mod referee;
mod results;
mod saved;
mod seating;
mod session;
mod table;

pub(crate) use arena::{ARENA_TITLE, Bout};
pub(crate) use chance::{Rng, stream};
pub(crate) use contest::Contest;
pub(crate) use erased::{About, Arena, Match, Playable, playable};
pub(crate) use host::{Host, Order, Start};
pub(crate) use referee::{Next, Player, Referee, Seat, Strategy};
pub(crate) use saved::game_of_saved;
pub(crate) use seating::{Chair, LEVEL, PLAYERS, chairs, check_seats, listed};
pub(crate) use session::unknown_command;
