//! Where Jack was at each moment, as far as is known afterwards.

use serde::Deserialize;

use crate::deadline::GaveUp;
use crate::game::Hindsight;
use crate::game::whitehall::map::{Place, Places};
use crate::game::whitehall::routes::Course;
use crate::game::whitehall::{JACK, Whitehall};
use crate::reason::{Answer, Grid, Reasoner};

pub(super) struct Whereabouts<'a> {
    /// `None` if the record clashes.
    course: Option<&'a Course>,
    by_stage: Vec<Places>,
}

pub(super) fn possible(grid: &Grid) -> Places {
    Places::ALL.filter(|place| grid.get(JACK, place.item()) != Answer::No)
}

impl<'a> Whereabouts<'a> {
    pub fn of(hindsight: &Hindsight<'a, Whitehall>) -> Result<Self, GaveUp> {
        let Some((tracker, _)) = hindsight.known else { return Ok(Self { course: None, by_stage: Vec::new() }) };
        let course = &tracker.course;
        let told = Vec::<Place>::deserialize(&hindsight.meta["secrets"]["route"]).ok();
        let route = told.and_then(|told| course.staged(&told).ok());
        if let Some(route) = route.filter(|route| course.said.iter().all(|said| course.is_true(said, route))) {
            return Ok(Self { course: Some(course), by_stage: route.into_iter().map(Places::of).collect() });
        }
        let mut reasoner = Reasoner::new(tracker, hindsight.deadline);
        let grids = course.stages.iter().map(|stage| reasoner.grid(stage.event, 0));
        let by_stage =
            grids.map(|grid| Ok(grid?.as_ref().map_or(Places::EMPTY, possible))).collect::<Result<_, _>>()?;
        Ok(Self { course: Some(course), by_stage })
    }

    /// Empty if nothing can be said.
    pub fn at(&self, event: usize) -> Places {
        self.course.map_or(Places::EMPTY, |course| self.by_stage[course.stage_at(event)])
    }
}
