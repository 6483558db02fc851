//! An argument in steps: where Jack is known to have been, when he passed each clue, and what the map then allows.

mod no_other_route;
mod story;
mod wording;

use itertools::Itertools;

use super::{Tracker, words};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::JACK;
use crate::game::whitehall::map::{Place, Places};
use crate::game::whitehall::routes::{Course, Fact, Lattice, TIGHT, Way};
use crate::order::Ordered;
use crate::reason::{Cell, Claim, Conclusion, Step};

#[derive(Clone, Copy, Debug)]
struct Premise {
    fact: Fact,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Statement(usize),
    /// An earlier inference.
    Step(usize),
}

/// Premises, and where they put Jack or keep him from. With no goal they clash.
struct Inference {
    premises: Vec<Premise>,
    goal: Option<Claim>,
}

pub(super) fn explain(
    tracker: &Tracker,
    core: &[usize],
    goal: Option<Claim>,
    deadline: &Deadline,
) -> Result<Vec<Step>, GaveUp> {
    let said = &tracker.course.said;
    let premises = core.iter().flat_map(|&statement| {
        said[statement].facts.iter().map(move |&fact| Premise { fact, source: Source::Statement(statement) })
    });
    let mut argument = Argument { tracker, deadline, premises: premises.collect(), inferences: Vec::new() };
    if core.len() > 1 {
        argument.note_sightings();
        // Without its last statement, a clash is a record to reason from.
        argument.time_clues(core.last().copied().filter(|_| goal.is_none()), goal)?;
    }
    let premises = argument.fewest(argument.premises.clone(), goal)?;
    argument.inferences.push(Inference { premises, goal });
    argument.steps()
}

struct Argument<'a> {
    tracker: &'a Tracker,
    deadline: &'a Deadline,
    /// Statements first, so that they are the first to go when an earlier step will do in their place.
    premises: Vec<Premise>,
    inferences: Vec<Inference>,
}

impl Argument<'_> {
    /// A step for each discovery or arrest that shows where Jack was.
    fn note_sightings(&mut self) {
        for premise in self.premises.clone() {
            if let (Fact::Within { stage, places }, Source::Statement(statement)) = (premise.fact, premise.source)
                && let Some(place) = places.sole()
            {
                self.conclude(vec![premise], stage, place, self.tracker.course.said[statement].number);
            }
        }
    }

    /// A step for each clue that Jack can have passed at only one move.
    fn time_clues(&mut self, left_out: Option<usize>, goal: Option<Claim>) -> Result<(), GaveUp> {
        let course = &self.tracker.course;
        let is_left_out = |source| left_out.is_some_and(|statement| source == Source::Statement(statement));
        let sighted = |premise: &Premise| match premise.source {
            Source::Step(step) => self.inferences[step].premises.iter().any(|seen| is_left_out(seen.source)),
            source => is_left_out(source),
        };
        let mut usable: Vec<Premise> = self.premises.iter().copied().filter(|premise| !sighted(premise)).collect();
        let Some(routes) = routes(course, usable.iter().map(|premise| premise.fact), self.deadline)? else {
            return Ok(());
        };
        for premise in usable.clone() {
            if let Fact::Trail { place, from, to, found: true } = premise.fact
                && let Ok(stage) = (from..=to).filter(|&stage| routes.places(stage).contains(place)).exactly_one()
                && course.stages[stage].way != Way::CoachOut
                && !goal
                    .is_some_and(|goal| self.tracker.fact_of(goal) == Fact::Within { stage, places: Places::of(place) })
            {
                let at = course.stages[stage].event;
                let needed =
                    self.fewest(usable.clone(), Some(Cell { holder: JACK, item: place.item(), at }.is(true)))?;
                if needed.iter().any(|needed| needed.fact == premise.fact) {
                    self.conclude(needed, stage, place, at);
                    usable.extend(self.premises.last());
                }
            }
        }
        Ok(())
    }

    fn conclude(&mut self, premises: Vec<Premise>, stage: usize, place: Place, at: usize) {
        let fact = Fact::Within { stage, places: Places::of(place) };
        self.premises.push(Premise { fact, source: Source::Step(self.inferences.len()) });
        self.inferences
            .push(Inference { premises, goal: Some(Cell { holder: JACK, item: place.item(), at }.is(true)) });
    }

    /// Drops every premise that `goal` follows without.
    fn fewest(&self, mut premises: Vec<Premise>, goal: Option<Claim>) -> Result<Vec<Premise>, GaveUp> {
        let contrary = goal.map(|goal| self.tracker.fact_of(goal.opposite()));
        let mut index = 0;
        while index < premises.len() {
            let spared = premises.remove(index);
            let facts = premises.iter().map(|premise| premise.fact).chain(contrary);
            if !is_impossible(&self.tracker.course, facts, self.deadline)? {
                premises.insert(index, spared);
                index += 1;
            }
        }
        Ok(premises)
    }

    /// The last inference and those that it rests on, numbered afresh.
    fn steps(&self) -> Result<Vec<Step>, GaveUp> {
        let uses = |inference: &Inference| {
            let steps = inference.premises.iter().filter_map(|premise| match premise.source {
                Source::Step(step) => Some(step),
                Source::Statement(_) => None,
            });
            steps.collect_vec()
        };
        let mut needed = vec![self.inferences.len() - 1];
        for index in (0..self.inferences.len()).rev() {
            if needed.contains(&index) {
                needed.extend(uses(&self.inferences[index]));
            }
        }
        let needed = needed.into_iter().ordered().dedup().collect_vec();
        let renumbered = |step: usize| needed.partition_point(|&earlier| earlier < step);
        let step = |&index: &usize| {
            let inference = &self.inferences[index];
            let cite = |source| match source {
                Source::Step(step) => words::numbered("step", [renumbered(step) + 1]),
                Source::Statement(statement) => words::numbered("event", [self.tracker.course.said[statement].number]),
            };
            let statements = inference.premises.iter().filter_map(|premise| match premise.source {
                Source::Statement(statement) => Some(statement),
                Source::Step(_) => None,
            });
            Ok(Step {
                text: wording::tell(self.tracker, inference, &cite, self.deadline)?,
                statements: statements.dedup().collect(),
                uses: uses(inference).into_iter().map(renumbered).collect(),
                concludes: inference.goal.map(Conclusion::Cell).into_iter().collect(),
            })
        };
        needed.iter().map(step).collect()
    }
}

/// The routes that keep `facts`, unless there are too many kinds of them to lay out.
fn routes<'a>(
    course: &'a Course,
    facts: impl Iterator<Item = Fact>,
    deadline: &Deadline,
) -> Result<Option<Lattice<'a>>, GaveUp> {
    match Lattice::keeping(course, &facts.collect_vec(), TIGHT, deadline) {
        Err(GaveUp::TooLarge) => Ok(None),
        built => built.map(Some),
    }
}

/// False where it cannot tell, which only leaves a step with more premises than it needs.
fn is_impossible(course: &Course, facts: impl Iterator<Item = Fact>, deadline: &Deadline) -> Result<bool, GaveUp> {
    Ok(routes(course, facts, deadline)?.is_some_and(|routes| routes.is_empty()))
}
