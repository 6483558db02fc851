//! One inference in words: what is known of the route, what stands in its way, and what follows.

use itertools::Itertools;

use super::{Inference, Premise, Source, is_impossible, routes};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Crossings, Place, Places, board};
use crate::game::whitehall::routes::{Course, Fact, Lattice, Way};
use crate::game::whitehall::tracker::Tracker;
use crate::game::whitehall::tracker::words::{self, a_move, numbered, some_places, when};
use crate::text;

/// A longer list of locations helps nobody.
const MOST_LISTED: usize = 16;

pub(super) fn tell(
    tracker: &Tracker,
    inference: &Inference,
    cite: &dyn Fn(Source) -> String,
    deadline: &Deadline,
) -> Result<String, GaveUp> {
    let course = &tracker.course;
    let goal = inference.goal.map(|goal| (course.stage_at(goal.cell.at), Place::of_item(goal.cell.item), goal.has));
    let mut premises = inference.premises.clone();
    premises.sort_by_key(|premise| premise.fact.stage());
    let teller = Teller { course, premises: &premises, goal, cite };
    if let Some(sentence) = teller.at_a_glance() {
        return Ok(sentence);
    }

    // The same record with nobody on the streets, to see which investigators matter.
    let facts = || {
        premises.iter().map(|premise| premise.fact).chain(inference.goal.map(|goal| tracker.fact_of(goal.opposite())))
    };
    let (mut cleared, mut in_the_way) = (course.clone(), Crossings::NONE);
    for (stage, _) in teller.moves().filter(|&(_, by)| by == By::Street) {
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
    cleared.stages.iter_mut().for_each(|stage| stage.blocked = Crossings::NONE);
    let known = premises.iter().map(|premise| premise.fact).filter(|fact| !teller.is_obstacle(fact));
    let open = routes(&cleared, known, deadline)?;

    let mut sentences = Vec::from_iter(starts_white.then(|| "Jack starts on a white location".to_owned()));
    sentences.extend(teller.story());
    sentences.extend(teller.clues(open.as_ref()));
    sentences.push(teller.upshot(open.as_ref(), &teller.obstacles(in_the_way)));
    sentences.extend(teller.conclusion().map(|conclusion| format!("So {conclusion}")));
    Ok(sentences.iter().map(|sentence| text::capital(sentence) + ".").join(" "))
}

struct Teller<'a> {
    course: &'a Course,
    /// By stage.
    premises: &'a [Premise],
    /// A stage, a location, and whether Jack is there.
    goal: Option<(usize, Place, bool)>,
    cite: &'a dyn Fn(Source) -> String,
}

impl Teller<'_> {
    fn conclusion(&self) -> Option<String> {
        self.goal.map(|(stage, place, there)| words::claim(self.course, stage, place, there))
    }

    /// Where a rule alone, or one statement alone, settles it.
    fn at_a_glance(&self) -> Option<String> {
        let conclusion = self.conclusion().unwrap_or_else(|| "that cannot be".to_owned());
        let (fact, statement) = match *self.premises {
            [] => return Some(format!("Jack starts on a white location, so {conclusion}.")),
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

    fn moves(&self) -> impl Iterator<Item = (usize, By)> + '_ {
        self.premises.iter().filter_map(|premise| match premise.fact {
            Fact::Moved(stage) => Some((stage, self.course.stages[stage].by()?)),
            _ => None,
        })
    }

    fn sightings(&self) -> impl Iterator<Item = (usize, Place, Source)> + '_ {
        self.premises.iter().filter_map(|premise| match premise.fact {
            Fact::Within { stage, places } => Some((stage, places.sole()?, premise.source)),
            _ => None,
        })
    }

    /// The searches that found a clue, or those that did not: the location, the stages covered and the source.
    fn searches(&self, clues: bool) -> impl Iterator<Item = (Place, [usize; 2], Source)> + '_ {
        self.premises.iter().filter_map(move |premise| match premise.fact {
            Fact::Trail { place, from, to, found } if found == clues => Some((place, [from, to], premise.source)),
            _ => None,
        })
    }

    /// An empty search where a clue turned up later is no obstacle: it dates the clue.
    fn is_obstacle(&self, fact: &Fact) -> bool {
        match *fact {
            Fact::Moved(_) | Fact::Trail { found: true, .. } => false,
            Fact::Within { places, .. } => places.len() != 1,
            Fact::Trail { place, from, to, .. } => {
                !self.searches(true).any(|(clue, [start, end], _)| (clue, start) == (place, from) && end > to)
            }
            Fact::NotBefore { .. } => true,
        }
    }

    fn events(&self, sources: impl Iterator<Item = Source>) -> String {
        let statements =
            sources.filter_map(|source| if let Source::Statement(index) = source { Some(index) } else { None });
        numbered("event", statements.map(|statement| self.course.said[statement].number).sorted())
    }

    /// Sightings and moves, in the order in which they happened.
    fn story(&self) -> Vec<String> {
        let mut parts: Vec<(usize, String)> = Vec::new();
        for (stage, place, source) in self.sightings() {
            // A discovery ends one round and begins the next. It is told as part of the round that matters.
            let begins = self.course.stages.get(stage + 1).is_some_and(|next| next.way == Way::Stay)
                && self.moves().all(|(moved, _)| moved != stage);
            let moment = when(self.course, stage + usize::from(begins));
            parts.push((2 * stage + 1, format!("Jack was at {place} {moment} ({})", (self.cite)(source))));
        }
        let mut runs: Vec<Vec<(usize, By)>> = Vec::new();
        for (stage, by) in self.moves() {
            let before = stage - by.length();
            match runs
                .last_mut()
                .filter(|run| run[run.len() - 1].0 == before && self.sightings().all(|seen| seen.0 != before))
            {
                Some(run) => run.push((stage, by)),
                None => runs.push(vec![(stage, by)]),
            }
        }
        for run in runs {
            let kinds = run.iter().map(|&(_, by)| by).dedup_with_count();
            let kinds = kinds
                .map(|(count, by)| if count == 1 { a_move(by) } else { text::count(count, by.noun()) })
                .join(", then ");
            let events = numbered("event", run.iter().map(|&(stage, _)| self.course.stages[stage].event));
            let before = run[0].0 - run[0].1.length();
            let stayed = usize::from(self.course.stages[before].way == Way::Stay);
            let lead = match self.sightings().any(|seen| (before - stayed..=before).contains(&seen.0)) {
                true => "from there he".to_owned(),
                false => format!("{} Jack", when(self.course, before)),
            };
            parts.push((2 * run[0].0, format!("{lead} made {kinds} ({events})")));
        }
        parts.into_iter().sorted().map(|(_, sentence)| sentence).collect()
    }

    /// Each clue, with the moves at which he can have left it.
    fn clues(&self, open: Option<&Lattice<'_>>) -> Vec<String> {
        let tell = |(place, [from, to], source): (Place, [usize; 2], Source)| {
            let earlier =
                self.searches(false).filter(|&(missed, [start, end], _)| (missed, start) == (place, from) && end < to);
            let earlier = earlier.last().map_or_else(String::new, |(_, _, source)| {
                format!(", where there was none before ({})", (self.cite)(source))
            });
            let stages =
                (from..=to).filter(|&stage| open.is_some_and(|open| open.places(stage).contains(place))).collect_vec();
            let moment = match stages[..] {
                [] => {
                    format!("no later than move {}{}", self.course.stages[to].moves, words::of_round(self.course, to))
                }
                [only] => when(self.course, only),
                _ => {
                    let moves = stages.iter().map(|&stage| self.course.stages[stage].moves).filter(|&moves| moves > 0);
                    let start = if stages[0] == from { "at the start or " } else { "" };
                    format!("{start}after move {}{}", text::list(moves, "or"), words::of_round(self.course, to))
                }
            };
            format!("a search found a clue at {place} ({}){earlier}, so he was there {moment}", (self.cite)(source))
        };
        self.searches(true).map(tell).collect()
    }

    /// What a route must not do, each as the end of "every such route …".
    fn obstacles(&self, in_the_way: Crossings) -> Vec<String> {
        let (mut empty, mut parts) = (Vec::new(), Vec::new());
        for premise in self.premises.iter().filter(|premise| self.is_obstacle(&premise.fact)) {
            let source = (self.cite)(premise.source);
            match premise.fact {
                Fact::Trail { place, .. } => empty.push((place, premise.source)),
                Fact::NotBefore { place, .. } => {
                    parts.push(format!("stops at {place} before the discovery there ({source})"))
                }
                _ => {
                    if let Source::Statement(statement) = premise.source
                        && let Event::Arrest { place, .. } = self.course.said[statement].event
                    {
                        parts.push(format!("is at {place} when the arrest there missed ({source})"));
                    }
                }
            }
        }
        if !empty.is_empty() {
            let places = text::list(empty.iter().map(|&(place, _)| place).collect::<Places>(), "or");
            let searches = if empty.len() == 1 { "the search" } else { "searches" };
            let events = self.events(empty.iter().map(|&(_, source)| source));
            parts.insert(0, format!("touches {places}, where {searches} found nothing ({events})"));
        }
        if !in_the_way.is_empty() {
            let posts = text::list(in_the_way.iter().map(|post| post.label()), "or");
            parts.push(format!("needs the crossing {posts} while an investigator blocks it"));
        }
        parts
    }

    /// `open` is the routes that there would be with no obstacles.
    fn upshot(&self, open: Option<&Lattice<'_>>, obstacles: &[String]) -> String {
        let (blocked, obstacles) = (!obstacles.is_empty(), obstacles.join(", or "));
        let Some((stage, place, there)) = self.goal else {
            return match (blocked, self.too_far()) {
                (true, _) => format!("but every route that fits {obstacles}"),
                (false, Some(too_far)) => format!("but {too_far}"),
                (false, None) => "but no route on the map does all of that".to_owned(),
            };
        };
        let moment = if stage == self.course.last() { "now".to_owned() } else { when(self.course, stage) };
        let options = open.map(|open| open.places(stage)).filter(|options| options.len() <= MOST_LISTED);
        match (there, blocked, options) {
            (true, false, _) => format!("no route that does so has him anywhere else {moment}"),
            (true, true, Some(options)) => {
                let options = some_places(options, MOST_LISTED);
                format!("that puts him at {options} {moment}, but for all except {place} the route {obstacles}")
            }
            (true, true, None) => format!("every such route that has him anywhere but {place} {moment} {obstacles}"),
            (false, true, _) => format!("every such route that has him at {place} {moment} {obstacles}"),
            (false, false, options) => self.too_far().unwrap_or_else(|| match options {
                Some(options) => format!("that can only put him at {} {moment}", some_places(options, MOST_LISTED)),
                None => format!("no route on the map does so and has him at {place} {moment}"),
            }),
        }
    }

    /// Where two locations that he would have to visit are more streets apart than he had moves.
    fn too_far(&self) -> Option<String> {
        let known = self.sightings().map(|(stage, place, _)| (place, [stage, stage]));
        let clues = self.searches(true).map(|(place, stages, _)| (place, stages));
        let visits = known.chain(clues).chain(self.goal.map(|(stage, place, _)| (place, [stage, stage]))).collect_vec();
        let [(one, first), (other, second)] = visits[..] else { return None };
        let between = first[0].min(second[0]) + 1..=first[1].max(second[1]);
        let ways = self.course.stages.get(between)?.iter().filter_map(|stage| stage.by()).collect_vec();
        let told: usize = self.moves().map(|(_, by)| by.length()).sum();
        let far = board().distance(one, other);
        (told >= ways.len() && ways.iter().all(|by| matches!(by, By::Street | By::Coach)) && far > ways.len())
            .then(|| format!("it takes at least {} to get between {one} and {other}", text::count(far, "street move")))
    }
}
