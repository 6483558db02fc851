//! The library's face: records of any game, what can be asked of them, and the replies.

mod any_game;
mod error;
mod inquiry;
pub(crate) mod measure;
mod options;
mod record;
pub(crate) mod registry;
mod report;
pub(crate) mod request;
mod view;

pub use error::{Error, ErrorKind};
pub use options::Options;
pub(crate) use record::Origin;
pub use record::Record;
pub use report::{Advice, Change, Explanation, Moment, Replay, Reply, Solution, Statement, Step, Verdict};
pub(crate) use report::{News, Summary};
