//! Replies as plain data. Each serializes to the JSON that `sleuth --json` prints, and displays as it does for people.

mod advice;
mod coaching;
mod explanation;
mod replay;
mod roster;
mod solution;
mod summary;
mod verdict;

pub use advice::Advice;
pub use coaching::{Coaching, Hint, Mark};
pub(super) use explanation::{Argued, Concluded};
pub use explanation::{Explanation, Statement, Step, Witness};
pub(crate) use replay::News;
pub use replay::{Change, Moment, Replay};
pub(super) use roster::Roster;
pub use solution::{LikelySolution, Reply, Solution};
pub use summary::Summary;
pub(super) use verdict::Suspect;
pub use verdict::{Correction, SetupCorrection, Verdict};

macro_rules! displayed_by_text {
    ($($report:ty),*) => {$(
        impl std::fmt::Display for $report {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.text.fmt(f)
            }
        }
    )*};
}

displayed_by_text!(Advice, Explanation, Replay, Reply, Solution, Verdict);
