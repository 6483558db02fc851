//! Walks a route beside the events, on the map's raw links. It shares nothing with the tracker or its encoding.

use super::event::{By, Event};
use super::map::{Crossing, Place, Places, board};
use super::routes::Route;
use super::{JACK, Whitehall};
use crate::game::Game;
use crate::reason::{BrokenRule, Inspect, Inspection, Statement};
use crate::record::Testimony;

const LENGTH: BrokenRule = "a route has a location for each step";

impl Inspect<Whitehall> for <Whitehall as Game>::Theory {
    fn inspect(testimony: &Testimony<'_, Whitehall>, route: &Route, at: usize) -> Result<Inspection, BrokenRule> {
        let (&start, mut ahead) = route.split_first().ok_or(LENGTH)?;
        let mut events = testimony.heard.iter().map(|heard| *heard.event);
        let opening = events.find(|event| matches!(event, Event::Jack(_) | Event::Discovery(_)));
        if !board().whites.contains(start) && opening != Some(Event::Discovery(start)) {
            return Err("Jack starts on a white location, or where he is first discovered");
        }

        let (mut here, mut asked, mut trail) = (start, start, vec![start]);
        let (mut blocked, mut begun, mut stops) = (Vec::new(), false, Vec::<(By, Place)>::new());
        let mut false_statements = Vec::new();
        for heard in &testimony.heard {
            let (is_true, trusted) = match *heard.event {
                Event::Investigators(posts) => {
                    blocked = posts.to_vec();
                    (true, true)
                }
                Event::Jack(by) => {
                    let path = ahead.split_off(..by.length()).ok_or(LENGTH)?;
                    let from = std::mem::replace(&mut here, path[path.len() - 1]);
                    trail.extend(path);
                    stops.push((by, here));
                    (can_go(from, by, path, &blocked), true)
                }
                Event::Discovery(place) => {
                    let has_moved = trail.len() > 1;
                    if has_moved && ahead.split_off_first() != Some(&here) {
                        return Err("a round begins where the last one ended");
                    }
                    // A target is reached by street, and no earlier move may have ended on it.
                    let arrived = (stops.split_last().filter(|_| begun && has_moved))
                        .is_none_or(|(last, earlier)| last.0 == By::Street && earlier.iter().all(|s| s.1 != place));
                    (trail, begun) = (vec![here], true);
                    (here == place && arrived, true)
                }
                Event::Search { place, found } => (trail.contains(&place) == found, heard.trusted),
                Event::Arrest { place, found } => ((here == place) == found, heard.trusted),
            };
            if !is_true {
                false_statements.push(Statement { event: heard.number, speaker: None, trusted });
            }
            if heard.number <= at {
                asked = here;
            }
        }
        if ahead.is_empty() {
            Ok(Inspection { false_statements, held: vec![(JACK, asked.item())] })
        } else {
            Err(LENGTH)
        }
    }
}

fn can_go(from: Place, by: By, path: &[Place], blocked: &[Crossing]) -> bool {
    let to = path[path.len() - 1];
    let share_one = |areas: &[Places]| areas.iter().any(|area| area.contains(from) && area.contains(to));
    to != from
        && match by {
            By::Street => streets(from, blocked).contains(&to),
            By::Coach => streets(from, &[]).contains(&path[0]) && streets(path[0], &[]).contains(&to),
            By::Alley => share_one(&board().blocks),
            By::Boat => share_one(&board().waters),
            By::Special => share_one(&board().blocks) || share_one(&board().waters),
        }
}

/// The other locations that crossings alone lead to, in order.
pub(super) fn streets(from: Place, blocked: &[Crossing]) -> Vec<Place> {
    let mut open: Vec<Crossing> = board().location(from).corners.iter().collect();
    let (mut passed, mut ends) = (blocked.to_vec(), Vec::new());
    while let Some(crossing) = open.pop() {
        if !passed.contains(&crossing) {
            passed.push(crossing);
            open.extend(board().junction(crossing).joined);
            ends.extend(board().junction(crossing).beside.without(from));
        }
    }
    ends.sort();
    ends.dedup();
    ends
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::deadline::Deadline;
    use crate::game::set::Member;
    use crate::game::whitehall::map::Spot;
    use crate::reason::{Reasoner, Theory};
    use crate::record;

    #[test]
    fn a_route_with_a_step_changed_is_judged_as_the_tracker_judges_it() {
        let log = record::read::<Whitehall>(include_str!("../../../games/whitehall.txt")).unwrap().log;
        let (testimony, mut rng) = (log.testimony(), rand_pcg::Pcg64::seed_from_u64(1));
        let tracker = Whitehall::compile(&testimony);
        let right = Reasoner::new(&tracker, &Deadline::never()).find(None, 0).unwrap().unwrap();
        let mut kinds = std::collections::BTreeSet::new();
        for _ in 0..500 {
            let (mut route, stage) = (right.clone(), rng.random_range(0..right.len()));
            route[stage] = Place::at((route[stage].index() + rng.random_range(0..20)) % Place::COUNT + 1);
            let statements = tracker.statements().iter().enumerate();
            let wrong = statements.filter(|&(index, _)| !tracker.is_true(index, &route)).map(|(_, &said)| said);
            let found = <Whitehall as Game>::Theory::inspect(&testimony, &route, 0).ok().map(|i| i.false_statements);
            assert_eq!(found, tracker.obeys_rules(&route).then(|| wrong.collect()));
            kinds.insert(found.map(|wrong| wrong.is_empty()));
        }
        assert_eq!(kinds.len(), 3);
    }
}
