//! `why` and `check`: every step follows, and reads as it should.

use itertools::Itertools;

use super::*;
use crate::deadline::Deadline;
use crate::game::Game;
use crate::game::set::Member;
use crate::game::whitehall::JACK;
use crate::reason::{Answer, Cell, Reasoner, Why, laws};

fn why(lines: &str, place: usize) -> String {
    let log = log(lines);
    let cell = Cell { holder: JACK, item: Place::at(place).item(), at: log.entries.len() };
    let Why::Forced { arguments, .. } = laws::why_is_sound(&Whitehall::compile(&log.testimony()), cell) else {
        panic!("it is open")
    };
    arguments[0].1.steps.iter().map(|step| &step.text).join("\n")
}

#[test]
fn every_step_follows_from_what_it_cites() {
    for seed in 300..324 {
        let (events, rng) = (wandering(seed, 2 + seed as usize % 6, 0), &mut stream(seed, 1));
        let tracker = tracker_of(&events);
        for at in [rng.random_range(0..=events.len()), events.len()] {
            let grid = Reasoner::new(&tracker, &Deadline::never()).grid(at, 0).unwrap().unwrap();
            let possible: Places = Place::all().filter(|place| grid.get(JACK, place.item()) != Answer::No).collect();
            // Next to where he can be is where the reasons are subtle.
            let near_misses = possible.spread(|place| board().location(place).streets) - possible;
            let asked = [possible, near_misses].into_iter().filter_map(|places| one_of(places.iter(), rng));
            for place in asked.collect_vec() {
                laws::why_is_sound(&tracker, Cell { holder: JACK, item: place.item(), at });
            }
        }
    }
}

#[test]
fn check_finds_the_false_answers() {
    let clashing = (400..460).map(|seed| tracker_of(&wandering(seed, 5, 7)));
    let clashing = clashing.filter(|tracker| !Reasoner::new(tracker, &Deadline::never()).is_consistent().unwrap());
    let checked = clashing.take(12).map(|tracker| laws::check_is_sound(&tracker).fewest_wrong).collect_vec();
    assert_eq!(checked.len(), 12);
    assert!(checked.iter().all(Option::is_some), "Jack's moves were true, so the answers are to blame");
}

#[test]
fn reasons_speak_of_the_map() {
    let cases = [
        ("discovery 148; jack street; jack street", 12),
        ("discovery 148; jack street; search 147 no; jack street", 112),
        ("discovery 3; jack alley", 4),
        ("discovery 3; jack alley", 16),
        ("investigators c13 c85 c86; discovery 1; jack street", 8),
        ("discovery 3; jack street; search 4 yes; jack street", 16),
        ("search 5 no", 4),
    ];
    let told = cases.map(|(lines, place)| format!("{lines}\n{}\n", why(lines, place)));
    insta::assert_snapshot!(told.join("\n"));
}
