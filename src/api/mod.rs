//! The library's face: records of any game, what can be asked of them, and the replies.

mod advice;
mod any_game;
mod commands;
mod edit;
mod error;
mod events;
pub(crate) mod measure;
mod options;
pub(crate) mod page;
pub(crate) mod play;
pub(crate) mod questions;
mod record;
pub(crate) mod registry;
mod render;
mod replies;
mod verify;

pub use advice::AdviceRequest;
pub(crate) use advice::GameAdvice;
pub use edit::{Applied, Edit, Input, Note, Removed, SetupChange};
pub use error::{Error, ErrorKind};
pub(crate) use events::Listed;
pub use events::{Entry, Event};
pub use options::Options;
#[cfg(not(target_family = "wasm"))]
pub use play::Arena;
pub use play::{Decision, Match, MatchOptions, Move, Player, Strategy, StrategyError, View};
pub(crate) use record::Origin;
pub use record::Record;
pub use replies::{Advice, Change, Explanation, Moment, Replay, Reply, Solution, Statement, Step, Verdict};
pub use replies::{Correction, LikelySolution, SetupCorrection, Witness};
pub(crate) use replies::{News, Summary};
pub use verify::Proof;
