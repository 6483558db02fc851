//! Whitehall's tests, and the random records that they share.

mod advice;
mod brute_force;
mod explanations;
mod house_rules;
mod notation;
mod play;
mod tracker;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Whitehall;
use super::event::{By, Event};
use super::map::{Crossing, Crossings, Place, Places, Spot, board};
use super::routes::Course;
use super::tracker::Tracker;
use crate::play::{Rng, stream};
use crate::record::{Log, read};

fn log(lines: &str) -> Log<Whitehall> {
    read::<Whitehall>(&format!("game: whitehall\n{}", lines.replace("; ", "\n"))).unwrap().log
}

fn tracker_of(events: &[Event]) -> Tracker {
    Tracker::new(Course::of(events))
}

fn one_of<T: Spot>(spots: impl Iterator<Item = T>, rng: &mut Rng) -> Option<T> {
    spots.choose(rng)
}

/// A Jack who wanders for about `moves` moves, with investigators on his heels. One answer in `honesty` is false,
/// and none if that is 0. Two Jacks in five call an alley or a boat a special move.
fn wandering(seed: u64, moves: usize, honesty: u32) -> Vec<Event> {
    let (board, rng) = (board(), &mut stream(seed, 0));
    let mut here = one_of(board.whites.iter(), rng).unwrap();
    let (mut trail, mut stops, mut blocked) = (Places::of(here), Places::EMPTY, Crossings::EMPTY);
    let mut events = Vec::from_iter((seed % 8 != 7 || moves > 2).then_some(Event::Discovery(here)));
    let mut made = 0;
    while made < moves {
        let by = By::ALL[[0, 0, 0, 0, 1, 2, 3, 3][rng.random_range(0..8)]];
        let (location, from) = (board.location(here), here);
        let ends = [board.streets(here, blocked), location.streets, location.alleys, location.boats][by as usize];
        let Some(mut to) = one_of(ends.iter(), rng) else {
            made += usize::from(by == By::Street);
            continue;
        };
        trail.insert(to);
        if by == By::Coach {
            to = one_of(board.location(to).streets.without(from).iter(), rng).unwrap();
            trail.insert(to);
        }
        (here, made) = (to, made + by.length());
        let around = |far: usize| Place::all().filter(move |&place| board.distance(here, place) <= far);
        let posts = [(); 3]
            .map(|()| one_of::<Crossing>(around(2).flat_map(|place| board.location(place).corners), rng).unwrap());
        let said = if seed % 5 < 2 && By::SPECIALS.contains(&by) { By::Special } else { by };
        events.extend([Event::Jack(said), Event::Investigators(posts)]);
        blocked = posts.into_iter().collect();
        for _ in 0..rng.random_range(0..5) {
            let place =
                if rng.random_ratio(1, 4) { one_of(trail.iter(), rng) } else { one_of(around(2), rng) }.unwrap();
            let lie = honesty > 0 && rng.random_ratio(1, honesty);
            events.push(match rng.random_ratio(1, 5) {
                true => Event::Arrest { place, found: (place == here) != lie },
                false => Event::Search { place, found: trail.contains(place) != lie },
            });
        }
        if by == By::Street && !stops.contains(here) && events[0] != Event::Jack(said) && rng.random_ratio(1, 4) {
            events.push(Event::Discovery(here));
            trail = Places::of(here);
        }
        stops.insert(here);
    }
    events
}
