//! A record compiled for the reasoner. A world is a route, and any route from a possible start obeys the rules:
//! how Jack moved is what the `jack` statements say.

use super::encode;
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::JACK;
use crate::game::whitehall::map::{Place, Places, Spot};
use crate::game::whitehall::routes::{Course, Fact, Route, Way};
use crate::reason::{Cell, Claim, Encoding, Shape, Statement, Theory};
use crate::record::{Holder, Item};
use crate::sat::{Lit, Model};

pub(crate) struct Tracker {
    pub course: Course,
    shape: Shape,
    statements: Vec<Statement>,
}

impl Tracker {
    pub fn new(course: Course) -> Self {
        let statements =
            course.said.iter().map(|said| Statement { event: said.number, speaker: None, trusted: said.trusted });
        Self { shape: Shape::new(std::iter::once(0..Place::COUNT).collect()), statements: statements.collect(), course }
    }

    pub(super) fn fact_of(&self, claim: Claim) -> Fact {
        let only = Places::of(Place::of_item(claim.cell.item));
        let places = if claim.has { only } else { Places::ALL - only };
        Fact::Within { stage: self.course.stage_at(claim.cell.at), places }
    }
}

impl Theory for Tracker {
    type World = Route;

    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn statements(&self) -> &[Statement] {
        &self.statements
    }

    fn segment(&self, at: usize) -> usize {
        self.course.stage_at(at)
    }

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp> {
        encode::encode(&self.course, deadline)
    }

    fn literal(&self, cell: Cell) -> Lit {
        encode::is_at(self.course.stage_at(cell.at), Place::of_item(cell.item))
    }

    fn world_of(&self, model: &Model) -> Route {
        let place = |stage| Place::all().find(|&place| model.holds(encode::is_at(stage, place)));
        (0..self.course.stages.len()).map(|stage| place(stage).expect("every stage has a location")).collect()
    }

    fn holdings(&self, route: &Route, at: usize, mut visit: impl FnMut(Holder, Item)) {
        visit(JACK, route[self.course.stage_at(at)].item());
    }

    fn is_true(&self, statement: usize, route: &Route) -> bool {
        self.course.is_true(&self.course.said[statement], route)
    }

    fn obeys_rules(&self, route: &Route) -> bool {
        let Course { stages, starts, .. } = &self.course;
        let stays_put = |stage: usize| stages[stage].way != Way::Stay || route[stage] == route[stage - 1];
        route.len() == stages.len() && starts.contains(route[0]) && (1..route.len()).all(stays_put)
    }
}
