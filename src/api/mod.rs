//! The library's face: records of any game, what can be asked of them, and the replies.

mod advice;
mod any_game;
#[cfg(not(target_family = "wasm"))]
mod arena;
mod commands;
mod edit;
mod error;
mod events;
mod matches;
pub(crate) mod measure;
mod options;
pub(crate) mod page;
pub(crate) mod play;
pub(crate) mod questions;
mod record;
pub(crate) mod registry;
mod render;
mod replies;
mod review;
mod rules;
mod statistics;
mod verify;

pub use advice::AdviceRequest;
pub(crate) use advice::GameAdvice;
#[cfg(not(target_family = "wasm"))]
pub use arena::Arena;
pub use edit::{Applied, Edit, Input, Note, Removed, SetupChange};
pub use error::{Error, ErrorKind};
pub(crate) use events::Listed;
pub use events::{Entry, Event};
pub use matches::{Match, Player};
pub use options::Options;
pub use play::{Decision, MatchOptions, Move, Strategy, StrategyError, View};
pub(crate) use record::Origin;
pub use record::Record;
pub(crate) use render::document::is_standalone;
pub(crate) use replies::News;
pub use replies::Summary;
pub use replies::{Advice, Change, Explanation, Moment, Replay, Reply, Solution, Statement, Step, Verdict};
pub use replies::{Coaching, Hint, Mark};
pub use replies::{Correction, LikelySolution, SetupCorrection, Witness};
pub(crate) use review::when_known;
pub use review::{Deduction, Prospect, Review, RivalKnew, TurningPoint};
pub use rules::{BuiltInRules, Rules};
pub(crate) use statistics::Counted;
pub use statistics::{Clash, GameStatistics, Solvability, Spread, Statistics, Suspicion, Wins};
pub use verify::Proof;
