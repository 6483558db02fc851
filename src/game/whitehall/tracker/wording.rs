//! The hunt's statements, claims and arguments in words, as the reasoning layer asks for them.

use super::{Tracker, explain, words};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::map::Place;
use crate::game::whitehall::routes::Route;
use crate::reason::{Claim, Grid, Step, Wording};

impl Wording for Tracker {
    fn tell(&self, statement: usize) -> String {
        words::tell(&self.course.said[statement])
    }

    fn assert(&self, claim: Claim) -> String {
        words::claim(&self.course, self.course.stage_at(claim.cell.at), Place::of_item(claim.cell.item), claim.has)
    }

    fn whereabouts(&self, grid: &Grid) -> Option<String> {
        Some(words::whereabouts(words::possible(grid)))
    }

    fn sketch(&self, route: &Route) -> Option<String> {
        (route.len() > 1).then(|| words::route(&self.course, route))
    }

    fn instead(&self, statement: usize, _mended: &Grid) -> String {
        words::instead(&self.course.said[statement])
    }

    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp> {
        explain::explain(self, core, goal, deadline)
    }
}
