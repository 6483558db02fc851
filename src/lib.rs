//! A deduction engine for Clue, Cryptid and Whitehall Mystery.
//!
//! Build a [`Record`], add what happens at the table, and ask. An answer is [`Answer::Unknown`] only if the record
//! really leaves it open.
//!
//! ```
//! use cardsleuth::{Answer, Options, Record};
//!
//! let mut game = Record::parse("players: Ann 6, Bob 6, Cat 6\nme: Ann")?;
//! game.add("Ann holds Plum, Green, Knife, Wrench, Hall, Study")?;
//! game.add("Cat asks Plum, Rope, Hall: Ann shows Plum")?;
//! let now = Options::new();
//! assert_eq!(game.query("Bob", "Rope", &now)?.answer, Some(Answer::Unknown));
//!
//! // Ann has Plum and the Hall, so Bob can only have shown the Rope.
//! game.add("Cat asks Plum, Rope, Hall: ?, Bob shows")?;
//! assert_eq!(game.query("Bob", "Rope", &now)?.answer, Some(Answer::Yes));
//! assert_eq!(game.solve(&now)?.answer("envelope", "Rope"), Some(Answer::No));
//!
//! for step in game.why("Bob", "Rope", &now)?.steps {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), cardsleuth::Error>(())
//! ```
//!
//! Replies serialize to the JSON that `sleuth --json` prints, and display as `sleuth` prints them for people.
//! With `default-features = false` the library touches no file, thread, terminal or clock, and builds for WebAssembly.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "some parts serve only the commands"))]

mod api;
#[cfg(feature = "cli")]
mod cli;
mod deadline;
mod flags;
mod game;
mod help;
mod order;
mod play;
mod reason;
mod record;
mod sat;
#[cfg(feature = "cli")]
mod serve;
mod text;

#[cfg(not(target_family = "wasm"))]
pub use api::Arena;
pub use api::{
    Advice, AdviceRequest, Change, Error, ErrorKind, Explanation, Moment, Options, Proof, Record, Replay, Reply,
    Solution, Statement, Step, Verdict,
};
pub use api::{Applied, Edit, Entry, Event, Input, Note, Removed, SetupChange};
pub use api::{BuiltInRules, Rules};
pub use api::{Coaching, Hint, Mark};
pub use api::{Correction, LikelySolution, SetupCorrection, Witness};
pub use api::{Decision, Match, MatchOptions, Move, Player, Strategy, StrategyError, View};
pub use api::{Review, Statistics, Summary};
pub use game::{OddsKind, Scored};
pub use play::{Band, Calibration, Guess, Outcome, Standing, Standings};
pub use reason::Answer;
pub use record::{Doubt, History};

/// The parts of a [`Review`] and of [`Statistics`].
pub mod review {
    pub use crate::api::{Clash, GameStatistics, Solvability, Spread, Suspicion, Wins};
    pub use crate::api::{Deduction, Prospect, RivalKnew, TurningPoint};
    pub use crate::game::{BestQuestion, HuntTurn, Leak, RatedQuestion};
}

/// The events, advice and moves of Clue.
pub mod cards {
    pub use crate::game::cards::advice::{
        Action, Advice, AdviceRequest, Alternative, BestGuess, Method, Opposition, Rival, Room, Sighting,
    };
    pub use crate::game::cards::named::{Event, Gift, Reply, Shown};
    pub use crate::game::cards::play::{Move, View};
}

/// The events, advice and moves of Cryptid.
pub mod cryptid {
    pub use crate::game::cryptid::advice::{Action, Advice, AdviceRequest, Occasion};
    pub use crate::game::cryptid::named::Event;
    pub use crate::game::cryptid::play::{Move, View};
}

/// The events, advice and moves of Whitehall Mystery.
pub mod whitehall {
    pub use crate::game::whitehall::By;
    pub use crate::game::whitehall::advice::{Action, Advice, AdviceRequest, Step};
    pub use crate::game::whitehall::named::Event;
    pub use crate::game::whitehall::play::{Investigator, Move, View};
}

/// For this package's own binary and benchmarks. Not part of the API: it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::api::measure::data_only;
    #[cfg(feature = "verify")]
    pub use crate::api::measure::two_call_grid;
    pub use crate::api::page::respond_until;
    #[cfg(feature = "cli")]
    pub use crate::cli::main;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryExamples;
