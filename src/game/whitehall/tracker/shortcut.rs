//! Answers from the lattice of routes, which spare the solver wherever that lattice is small.

use super::Tracker;
use crate::deadline::Deadline;
use crate::game::whitehall::JACK;
use crate::game::whitehall::event::Event;
use crate::game::whitehall::map::Places;
use crate::game::whitehall::routes::{Fact, Lattice, ROOMY, Route, Said, TIGHT};
use crate::reason::{Believed, Claim, Search, Shortcuts, Survey};

fn lattice<'a>(
    tracker: &'a Tracker,
    statements: impl Iterator<Item = usize>,
    claim: Option<Claim>,
    deadline: &Deadline,
) -> Option<Lattice<'a>> {
    let said = statements.flat_map(|statement| tracker.course.said[statement].facts.iter().copied());
    let facts: Vec<Fact> = said.chain(claim.map(|claim| tracker.fact_of(claim))).collect();
    Lattice::keeping(&tracker.course, &facts, TIGHT, deadline).ok()
}

impl Shortcuts for Tracker {
    const SURVEYS_UNDER_TOLERANCE: bool = true;

    fn search(&self, believed: &Believed, claim: Option<Claim>, deadline: &Deadline) -> Search<Route> {
        match lattice(self, believed.ones(), claim, deadline) {
            Some(lattice) => lattice.any_route().map_or(Search::Impossible, Search::Found),
            None => Search::Unsure,
        }
    }

    fn survey(&self, survey: &mut Survey<'_, Self>, deadline: &Deadline) {
        let said = survey.believed().ones().map(|statement| &self.course.said[statement]);
        // One lattice answers for every location, so a large one pays.
        let Ok(lattice) = Lattice::tolerating(&self.course, said, survey.tolerance(), ROOMY, deadline) else { return };
        let Some(route) = lattice.any_route() else { return survey.rule_out_everything() };
        if survey.witness(route) {
            let places = lattice.places(self.course.stage_at(survey.at()));
            places.iter().for_each(|place| survey.mark_possible(JACK, place.item(), true));
            (Places::ALL - places.sole().into_iter().collect())
                .iter()
                .for_each(|place| survey.mark_possible(JACK, place.item(), false));
            survey.rule_out_the_rest();
        }
    }

    /// The plainest statements that are enough: those of the moment itself before those of its round, the past before
    /// hindsight, and distance before empty searches before clues.
    fn easy_route(&self, believed: &Believed, goal: Option<Claim>, deadline: &Deadline) -> Option<Vec<usize>> {
        let course = &self.course;
        let stage_of = |said: &Said| said.facts[0].stage();
        let stage = match goal {
            Some(goal) => course.stage_at(goal.cell.at),
            None => stage_of(&course.said[believed.maximum()?]),
        };
        let start = (stage - course.stages[stage].moves).saturating_sub(1);
        let end = (stage..=course.last())
            .take_while(|&later| course.stages[later].round == course.stages[stage].round)
            .last()?;
        let difficulty = |said: &Said| match said.event {
            Event::Search { found: true, .. } => 2,
            Event::Search { .. } | Event::Arrest { found: false, .. } => 1,
            _ => 0,
        };
        let enough = |suits: &dyn Fn(&Said) -> bool| {
            let chosen: Vec<usize> = believed.ones().filter(|&statement| suits(&course.said[statement])).collect();
            lattice(self, chosen.iter().copied(), goal.map(Claim::opposite), deadline)?.is_empty().then_some(chosen)
        };
        let spans = [
            (start..=stage, 0),
            (stage..=end, 0),
            (start..=stage, 1),
            (start..=end, 1),
            (start..=stage, 2),
            (start..=end, 2),
        ];
        enough(&|said| difficulty(said) < 2 && !matches!(said.event, Event::Jack(_))).or_else(|| {
            spans.iter().find_map(|(stages, most)| {
                enough(&|said| stages.contains(&stage_of(said)) && difficulty(said) <= *most)
            })
        })
    }
}
