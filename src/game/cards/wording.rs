//! Clue's statements, claims and arguments in words, as the reasoning layer asks for them.

use super::theory::ClueTheory;
use super::world::World;
use super::{explain, words};
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Claim, Grid, Step, Wording};
use crate::record::{Holder, Item};

impl Wording for ClueTheory {
    fn tell(&self, statement: usize) -> String {
        words::tell(self, statement)
    }

    fn assert(&self, claim: Claim) -> String {
        words::assert(&self.setup, claim.cell.holder, &[claim.cell.item], claim.has)
    }

    fn assert_together(&self, holder: Holder, items: &[Item]) -> Option<String> {
        Some(words::assert(&self.setup, holder, items, true))
    }

    fn sketch(&self, world: &World) -> Option<String> {
        words::moves(self, world)
    }

    fn instead(&self, statement: usize, mended: &Grid) -> String {
        words::instead(self, statement, mended)
    }

    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp> {
        explain::steps(self, core, goal, deadline)
    }
}
