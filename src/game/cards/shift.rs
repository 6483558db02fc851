//! The step from one time segment to the next.

use itertools::Itertools;

use crate::order::Ordered;
use crate::record::Holder;

/// Cards changing hands at one event. That they did is never doubted.
#[derive(Clone, Debug)]
pub(crate) struct Shift {
    pub event: usize,
    /// Giver and receiver. A holder gives at most once, and never to itself.
    pub moves: Vec<(Holder, Holder)>,
}

impl Shift {
    /// Everyone who gives or receives.
    pub fn touched(&self) -> Vec<Holder> {
        self.moves.iter().flat_map(|&(from, to)| [from, to]).ordered().dedup().collect()
    }
}
