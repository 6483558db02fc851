//! One inference in words: its premises sorted by the part that they play, and the sentences put together.

use itertools::Itertools;

use super::{Inference, Premise, Source, is_impossible, routes};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::{Crossings, Place, Places};
use crate::game::whitehall::routes::{Course, Fact};
use crate::game::whitehall::tracker::Tracker;
use crate::game::whitehall::tracker::words::{self, a_move, numbered};
use crate::order::{Order, Ordered};
use crate::text;

pub(super) fn tell(
    tracker: &Tracker,
    inference: &Inference,
    cite: &dyn Fn(Source) -> String,
    deadline: &Deadline,
) -> Result<String, GaveUp> {
    let course = &tracker.course;
    let goal = inference.goal.map(|goal| (course.stage_at(goal.cell.at), Place::of_item(goal.cell.item), goal.has));
    let mut premises = inference.premises.clone();
    premises.order_by_key(|premise| premise.fact.stage());
    let wording = Wording { course, premises: &premises, goal, cite };
    if let Some(sentence) = wording.at_a_glance() {
        return Ok(sentence);
    }

    // The same record with nobody on the streets, to see which investigators matter.
    let facts = || {
        premises.iter().map(|premise| premise.fact).chain(inference.goal.map(|goal| tracker.fact_of(goal.opposite())))
    };
    let (mut cleared, mut in_the_way) = (course.clone(), Crossings::EMPTY);
    for (stage, _) in wording.moves().filter(|&(_, by)| by == By::Street) {
        for post in course.stages[stage].blocked {
            let blocked = cleared.stages[stage].blocked;
            cleared.stages[stage].blocked = blocked.without(post);
            if !is_impossible(&cleared, facts(), deadline)? {
                cleared.stages[stage].blocked = blocked;
                in_the_way.insert(post);
            }
        }
    }
    cleared.starts = Places::ALL;
    let starts_white = !is_impossible(&cleared, facts(), deadline)?;
    cleared.starts = if starts_white { course.starts } else { Places::ALL };
    cleared.stages.iter_mut().for_each(|stage| stage.blocked = Crossings::EMPTY);
    let known = premises.iter().map(|premise| premise.fact).filter(|fact| !wording.is_obstacle(fact));
    let open = routes(&cleared, known, deadline)?;

    let mut sentences = Vec::from_iter(starts_white.then(|| "Jack starts on a white location".to_owned()));
    sentences.extend(wording.story());
    sentences.extend(wording.clues(open.as_ref()));
    sentences.extend(wording.upshot(open.as_ref(), &wording.obstacles(in_the_way)));
    sentences.extend(wording.conclusion().map(|conclusion| format!("So {conclusion}")));
    Ok(sentences.iter().map(|sentence| text::capital(sentence) + ".").join(" "))
}

pub(super) struct Wording<'a> {
    pub course: &'a Course,
    /// By stage.
    pub premises: &'a [Premise],
    /// A stage, a location, and whether Jack is there.
    pub goal: Option<(usize, Place, bool)>,
    pub cite: &'a dyn Fn(Source) -> String,
}

impl Wording<'_> {
    fn conclusion(&self) -> Option<String> {
        self.goal.map(|(stage, place, there)| words::claim(self.course, stage, place, there))
    }

    /// Where a rule alone, or one statement alone, settles it.
    fn at_a_glance(&self) -> Option<String> {
        let conclusion = self.conclusion().unwrap_or_else(|| "that cannot be".to_owned());
        let (fact, statement) = match *self.premises {
            [] => {
                return Some(format!(
                    "Jack starts on a white location, and {} is not white. So {conclusion}.",
                    self.goal?.1
                ));
            }
            [Premise { fact, source: Source::Statement(statement) }] => (fact, statement),
            _ => return None,
        };
        let told = format!(
            "{} ({})",
            text::capital(&words::tell(&self.course.said[statement])),
            (self.cite)(Source::Statement(statement))
        );
        Some(match fact {
            Fact::Within { stage, places } if places.is_empty() => {
                let stage = self.course.stages[stage];
                let (by, event) = (a_move(stage.by()?), stage.event);
                format!("{told} after {by} (event {event}), but only a street move may end on a target.")
            }
            Fact::Within { .. } if self.goal.is_some() => format!("{told}, so {conclusion}."),
            Fact::Trail { found: false, .. } => {
                format!("{told}: that round's trail had not touched it. So {conclusion}.")
            }
            Fact::NotBefore { .. } => {
                format!("{told}. Had an earlier move ended there, it would have been announced then. So {conclusion}.")
            }
            _ => return None,
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = (usize, By)> + '_ {
        self.premises.iter().filter_map(|premise| match premise.fact {
            Fact::Moved(stage) => Some((stage, self.course.stages[stage].by()?)),
            _ => None,
        })
    }

    pub fn sightings(&self) -> impl Iterator<Item = (usize, Place, Source)> + '_ {
        self.premises.iter().filter_map(|premise| match premise.fact {
            Fact::Within { stage, places } => Some((stage, places.sole()?, premise.source)),
            _ => None,
        })
    }

    /// The searches that found a clue, or those that did not: the location, the stages covered and the source.
    pub fn searches(&self, clues: bool) -> impl Iterator<Item = (Place, [usize; 2], Source)> + '_ {
        self.premises.iter().filter_map(move |premise| match premise.fact {
            Fact::Trail { place, from, to, found } if found == clues => Some((place, [from, to], premise.source)),
            _ => None,
        })
    }

    /// An empty search where a clue turned up later is no obstacle: it dates the clue.
    pub fn is_obstacle(&self, fact: &Fact) -> bool {
        match *fact {
            Fact::Moved(_) | Fact::Trail { found: true, .. } => false,
            Fact::Within { places, .. } => places.len() != 1,
            Fact::Trail { place, from, to, .. } => {
                !self.searches(true).any(|(clue, [start, end], _)| (clue, start) == (place, from) && end > to)
            }
            Fact::NotBefore { .. } => true,
        }
    }

    pub fn events(&self, sources: impl Iterator<Item = Source>) -> String {
        let statements =
            sources.filter_map(|source| if let Source::Statement(index) = source { Some(index) } else { None });
        numbered("event", statements.map(|statement| self.course.said[statement].number).ordered())
    }
}
