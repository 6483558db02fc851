//! Every route of a short record, walked one by one straight from the rules. It shares only the map's raw links
//! with the tracker.

use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::inspect::streets;
use crate::game::whitehall::map::{Crossing, Place, board};

#[derive(Clone)]
pub(super) struct Walk {
    /// Where Jack is at each time, from 0.
    pub places: Vec<Place>,
    pub lies: usize,
    trail: Vec<Place>,
    stops: Vec<(By, Place)>,
}

fn paths(from: Place, by: By, blocked: &[Crossing]) -> Vec<Vec<Place>> {
    let single = |ends: Vec<Place>| ends.into_iter().map(|end| vec![end]).collect();
    match by {
        By::Street => single(streets(from, blocked)),
        By::Alley => single(board().location(from).alleys.iter().collect()),
        By::Boat => single(board().location(from).boats.iter().collect()),
        By::Special => {
            let both = [By::Alley, By::Boat].into_iter().flat_map(|by| paths(from, by, blocked));
            both.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
        }
        By::Coach => (streets(from, &[]).into_iter())
            .flat_map(|middle| {
                streets(middle, &[]).into_iter().filter(|&end| end != from).map(move |end| vec![middle, end])
            })
            .collect(),
    }
}

/// Those with at most `tolerance` false answers.
pub(super) fn walks(events: &[Event], tolerance: usize) -> Vec<Walk> {
    let start = |place| Walk { places: vec![place], lies: 0, trail: vec![place], stops: Vec::new() };
    let mut walks: Vec<Walk> = board().whites.iter().map(start).collect();
    let (mut blocked, mut begun) = (Vec::new(), false);
    for (time, event) in events.iter().enumerate() {
        match *event {
            Event::Investigators(posts) => blocked = posts.to_vec(),
            Event::Discovery(place) => {
                let arrived = |walk: &Walk| match walk.stops.split_last().filter(|_| begun) {
                    Some((last, earlier)) => last.0 == By::Street && earlier.iter().all(|stop| stop.1 != place),
                    None => true,
                };
                walks.retain(|walk| walk.places[time] == place && arrived(walk));
                walks.iter_mut().for_each(|walk| walk.trail = vec![place]);
                begun = true;
            }
            Event::Jack(by) => {
                let go = |walk: &Walk, path: Vec<Place>| {
                    let mut walk = walk.clone();
                    walk.stops.push((by, path[path.len() - 1]));
                    walk.trail.extend(path);
                    walk
                };
                let onward = walks.iter().flat_map(|walk| {
                    paths(walk.places[time], by, &blocked).into_iter().map(move |path| go(walk, path))
                });
                walks = onward.collect();
            }
            Event::Search { place, found } => {
                walks.iter_mut().for_each(|walk| walk.lies += usize::from(walk.trail.contains(&place) != found))
            }
            Event::Arrest { place, found } => {
                walks.iter_mut().for_each(|walk| walk.lies += usize::from((walk.places[time] == place) != found))
            }
        }
        walks.retain(|walk| walk.lies <= tolerance);
        walks.iter_mut().for_each(|walk| walk.places.push(walk.trail[walk.trail.len() - 1]));
    }
    walks
}
