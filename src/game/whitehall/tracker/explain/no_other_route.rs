//! Why the map leaves Jack no other way, in words: distance, or what stands in his path.

use itertools::Itertools;

use super::Source;
use super::wording::Wording;
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Crossings, Place, Places, board};
use crate::game::whitehall::routes::{Fact, Lattice, Stage, Way};
use crate::game::whitehall::tracker::words::{a_move, some_places, when};
use crate::text;

/// A longer list of locations helps nobody.
const MOST_LISTED: usize = 16;

impl Wording<'_> {
    /// What a route must not do, each as the end of "every such route …".
    pub fn obstacles(&self, in_the_way: Crossings) -> Vec<String> {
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
            let posts = text::list(in_the_way.iter().map(|post| post.name()), "or");
            parts.push(format!("needs the crossing {posts} while an investigator blocks it"));
        }
        parts
    }

    /// `open` is the routes that there would be with no obstacles. `None` where the story has said it all.
    pub fn upshot(&self, open: Option<&Lattice<'_>>, obstacles: &[String]) -> Option<String> {
        let (blocked, obstacles) = (!obstacles.is_empty(), obstacles.join(", or "));
        let Some((stage, place, there)) = self.goal else {
            return Some(match (blocked, self.moves().count() + self.searches(true).count()) {
                (true, 0) => format!("but then his route {obstacles}"),
                (true, _) => format!("but every route that does so {obstacles}"),
                (false, 0) => "but he cannot be in both places at once".to_owned(),
                (false, _) => {
                    format!("but {}", self.out_of_reach().as_deref().unwrap_or("no route on the map does all of that"))
                }
            });
        };
        let moment = if stage == self.course.last() { "now".to_owned() } else { when(self.course, stage) };
        let options = open.map(|open| open.places(stage)).filter(|options| options.len() <= MOST_LISTED);
        let options = options.map(|options| some_places(options, MOST_LISTED));
        Some(match (there, blocked, options) {
            (true, false, _) if self.searches(true).any(|clue| clue.0 == place) => return None,
            (true, false, _) => format!("the only location that fits {moment} is {place}"),
            (true, true, Some(options)) => {
                format!("that puts him at {options} {moment}, but for all except {place} the route {obstacles}")
            }
            (true, true, None) => format!("every such route that has him anywhere but {place} {moment} {obstacles}"),
            (false, true, _) => match self.visits()[..] {
                [(seen, [from, to]), _] if from == to && seen != place && self.moves().next().is_some() => {
                    format!("in that time, every way between {seen} and {place} {obstacles}")
                }
                _ => format!("every such route that has him at {place} {moment} {obstacles}"),
            },
            (false, false, options) => self.out_of_reach().unwrap_or_else(|| match options {
                Some(options) => format!("that can only put him at {options} {moment}"),
                None => format!("no route on the map does so and has him at {place} {moment}"),
            }),
        })
    }

    /// The locations that he would have to visit, each with the first and last stage at which he could.
    fn visits(&self) -> Vec<(Place, [usize; 2])> {
        let known = self.sightings().map(|(stage, place, _)| (place, [stage, stage]));
        let clues = self.searches(true).map(|(place, stages, _)| (place, stages));
        known.chain(clues).chain(self.goal.map(|(stage, place, _)| (place, [stage, stage]))).collect()
    }

    /// Where the map alone shows that his moves cannot join the locations that he would have to visit.
    fn out_of_reach(&self) -> Option<String> {
        let (visits, moves) = (self.visits(), self.moves().collect_vec());
        if let ([(1, by)], []) = (&moves[..], &visits[..])
            && board().whites.spread(|start| self.course.stages[1].reach(start)).is_empty()
        {
            return Some(format!("no {} leads from a white location", by.means()));
        }
        if let [(stage, by)] = moves[..]
            && let [(from, _), others @ ..] = &visits[..]
            && self.course.stages[stage].way != Way::CoachIn
        {
            let ends = Stage { blocked: Crossings::EMPTY, ..self.course.stages[stage] }.reach(*from);
            if ends.is_empty() {
                return Some(format!("no {} leads to or from {from}", by.means()));
            } else if others.is_empty() && stage == 1 && !ends.meets(board().whites) {
                return Some(format!("no {} joins {from} to a white location", by.means()));
            } else if matches!(others, [(other, _)] if !ends.contains(*other)) {
                return Some(format!("{} joins {from} only to {}", a_move(by), text::list(ends, "and")));
            }
        }
        let [(one, first), (other, second)] = visits[..] else { return None };
        let between = first[0].min(second[0]) + 1..=first[1].max(second[1]);
        let ways = self.course.stages.get(between)?.iter().filter_map(|stage| stage.by()).collect_vec();
        let told: usize = moves.iter().map(|(_, by)| by.length()).sum();
        let far = board().distance(one, other);
        (told >= ways.len() && ways.iter().all(|by| matches!(by, By::Street | By::Coach)) && far > ways.len())
            .then(|| format!("it takes at least {} to get between {one} and {other}", text::count(far, "street move")))
    }
}
