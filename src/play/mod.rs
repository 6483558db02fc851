//! The game loop, saved games and the arena, for any game with a referee.
//!
//! A game implements [`Referee`] for its rules, [`Computers`] for its own players, [`Choices`] for programs, [`Host`]
//! for people and [`Contest`] for the arena. Callers above it use a [`Table`], a [`Session`] at one, and a [`Run`].

mod arena;
mod calibration;
mod chance;
mod choices;
mod computers;
mod contest;
mod host;
mod referee;
mod saved;
mod scene;
mod seating;
mod session;
mod shares;
mod standings;
mod table;

pub(crate) use arena::{ARENA_TITLE, Run};
pub use calibration::{Band, Calibration, Guess};
pub(crate) use chance::{Rng, stream};
pub(crate) use choices::{Choices, Offer};
pub(crate) use computers::{BuiltIn, Computers, Hunch, LEVELS, Player, check_bot_name, computer_named};
pub(crate) use contest::Contest;
pub(crate) use host::{Host, Order, Question, Start};
pub(crate) use referee::{Next, Referee, Seat};
pub(crate) use saved::game_of_saved;
pub(crate) use scene::TableScene;
pub(crate) use seating::{Chair, LEVEL, PLAYERS, chair, chairs, check_seats, listed};
pub(crate) use session::{Session, unknown_command};
pub(crate) use shares::{interval, rounded};
pub(crate) use standings::Scoreboard;
pub use standings::{Outcome, Standing, Standings};
pub(crate) use table::Table;
