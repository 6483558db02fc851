//! How a game puts its statements, claims and arguments into words.

use super::{Claim, Grid, Step, Theory};
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};

pub(crate) trait Wording: Theory {
    /// A statement as a clause of a sentence: "Bob could not answer Plum, Rope, Hall".
    fn tell(&self, statement: usize) -> String;

    /// A claim as a clause of a sentence: "the Rope is in the envelope".
    fn assert(&self, claim: Claim) -> String;

    /// That a holder has several items, as one clause. `None` to assert them one by one.
    fn assert_together(&self, _holder: Holder, _items: &[Item]) -> Option<String> {
        None
    }

    /// For a game in which the answer keeps moving, and so is never solved for good: where it can be now, as a
    /// sentence. It is told in place of the cells that changed.
    fn whereabouts(&self, _grid: &Grid) -> Option<String> {
        None
    }

    /// What tells a world apart beyond one moment's holdings, as a sentence: the cards that moved, a whole route.
    fn sketch(&self, _world: &Self::World) -> Option<String> {
        None
    }

    /// What must be so if a statement is false: "Bob passed at event 9 but must hold the Rope".
    /// `mended` is the grid at its event, without the repair that it belongs to.
    fn instead(&self, statement: usize, mended: &Grid) -> String;

    /// The steps from `core`, which has none spare, to `goal`, or to a clash if there is none.
    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp>;
}
