//! Ways to settle a Clue question without the solver. Property tests hold each to the two-call query.

mod across_moves;
mod blame;
mod dealer;
mod matching;
mod puzzle;
mod swaps;
mod sweep;

pub(super) use blame::blame;
pub(super) use swaps::nudge;
pub(super) use sweep::{search, survey};
