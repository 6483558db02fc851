//! What an inference knows of Jack's route, in words: sightings, moves and clues.

use itertools::Itertools;

use super::Source;
use super::wording::Wording;
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::Place;
use crate::game::whitehall::routes::{Lattice, Way};
use crate::game::whitehall::tracker::words::{self, a_move, numbered, when};
use crate::order::Ordered;
use crate::text;

impl Wording<'_> {
    /// Sightings and moves, in the order in which they happened.
    pub fn story(&self) -> Vec<String> {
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
            let is_anchored = self.sightings().any(|seen| (before - stayed..=before).contains(&seen.0));
            let lead = match (is_anchored, parts.iter().any(|part| part.0 <= 2 * before + 1)) {
                (true, _) => "from there he".to_owned(),
                (false, true) => format!("wherever he was {}, he then", when(self.course, before)),
                (false, false) => format!("wherever Jack was {}, he then", when(self.course, before)),
            };
            parts.push((2 * run[0].0, format!("{lead} made {kinds} ({events})")));
        }
        parts.into_iter().ordered().map(|(_, sentence)| sentence).collect()
    }

    /// Each clue, with the moves at which he can have left it.
    pub fn clues(&self, open: Option<&Lattice<'_>>) -> Vec<String> {
        let tell = |(place, [from, to], source): (Place, [usize; 2], Source)| {
            let earlier =
                self.searches(false).filter(|&(missed, [start, end], _)| (missed, start) == (place, from) && end < to);
            let earlier = earlier.last().map_or_else(String::new, |(_, _, source)| {
                format!(", where there was none before ({})", (self.cite)(source))
            });
            let stages =
                (from..=to).filter(|&stage| open.is_some_and(|open| open.places(stage).contains(place))).collect_vec();
            let round = words::of_round(self.course, to);
            let moves = stages.iter().map(|&stage| self.course.stages[stage].moves).filter(|&moves| moves > 0);
            let on_moves = format!("on move {}{round}", text::list(moves, "or"));
            let upshot = match stages[..] {
                [] => format!("he had been there by move {}{round}", self.course.stages[to].moves),
                [only] if only == from => format!("he can only have left it at the start{round}"),
                [first, ..] if first == from => format!("he left it at the start or {on_moves}"),
                _ => format!("he can only have left it {on_moves}"),
            };
            format!("a search found a clue at {place} ({}){earlier}: {upshot}", (self.cite)(source))
        };
        self.searches(true).map(tell).collect()
    }
}
