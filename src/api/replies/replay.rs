//! The reply of `replay`, and the notepad's news.

use serde::Serialize;

use crate::reason::{Answer, Grid};
use crate::text::Text;

/// A game, event by event.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// One for the setup, and one for each event.
    pub moments: Vec<Moment>,
    pub(crate) text: Text,
}

/// What was known once an event had been read.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Moment {
    /// The event's number. 0 is the setup.
    pub event: usize,
    /// Whether the statements so far can all be true.
    pub consistent: bool,
    /// Whether nothing is unknown of the envelope, the cryptid or Jack.
    pub solved: bool,
    /// Whether it is solved only because a right accusation gave the solution away.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub revealed: bool,
    /// The cells whose answer differs from the moment before. All start as unknown.
    pub changes: Vec<Change>,
}

/// A cell's new answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Spelled as the setup spells it.
    pub holder: String,
    /// Spelled as the setup spells it.
    pub item: String,
    /// The answer from now on.
    pub answer: Answer,
}

/// The latest grid, and what it knows that an earlier one did not.
#[derive(Clone, Debug)]
pub(crate) struct News {
    /// 0 for a consistent record. `None` where trusted statements clash.
    pub fewest_wrong: Option<usize>,
    /// All unknown where trusted statements clash.
    pub grid: Grid,
    /// Empty if nothing is new.
    pub text: Text,
}

impl Change {
    /// The cells whose answer has changed. With no `earlier` grid, or one of another shape, all that are known.
    pub(crate) fn between(earlier: Option<&Grid>, grid: &Grid, log: &dyn crate::record::AnyLog) -> Vec<Self> {
        let unknown = Grid::unknown(grid.shape());
        let earlier = earlier.filter(|earlier| earlier.shape() == grid.shape()).unwrap_or(&unknown);
        let changes = grid.changes_since(earlier).map(|(holder, item, answer)| Self {
            holder: log.holders().name(holder.index()).to_owned(),
            item: log.items().name(item.index()).to_owned(),
            answer,
        });
        changes.collect()
    }
}
