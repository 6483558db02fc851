//! Ways to settle a Clue question without the solver. Property tests hold each to the two-call query.

mod across_moves;
mod blame;
mod counters;
mod dealer;
mod estimate;
mod load;
mod matching;
mod puzzle;
mod quota;
mod swaps;
mod sweep;
mod trades;

pub(super) use self::estimate::log_worlds;
use super::explain;
use super::theory::ClueTheory;
use super::world::World;
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Believed, Claim, Search, Shortcuts, Survey};
use crate::sat::{CountingSolver, Lit};

impl Shortcuts for ClueTheory {
    const SEARCHES_FOR_REPAIRS: usize = 500;

    fn load(&self, deadline: &Deadline) -> Result<(CountingSolver, Vec<Lit>), GaveUp> {
        load::load(self, deadline)
    }

    fn search(&self, believed: &Believed, claim: Option<Claim>, deadline: &Deadline) -> Search<World> {
        sweep::search(self, believed, claim, deadline)
    }

    fn blame(&self, believed: &Believed, claim: Option<Claim>) -> Option<Vec<usize>> {
        blame::blame(self, believed, claim)
    }

    fn survey(&self, survey: &mut Survey<'_, Self>, deadline: &Deadline) {
        sweep::survey(self, survey, deadline);
    }

    fn nudge(&self, world: &World, claim: Claim, accept: &mut dyn FnMut(&World) -> bool) {
        swaps::nudge(self, world, claim, accept);
    }

    fn easy_route(&self, believed: &Believed, goal: Option<Claim>, deadline: &Deadline) -> Option<Vec<usize>> {
        explain::easy_route(self, believed, goal, deadline)
    }
}
