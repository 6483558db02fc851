//! Statements, moments and lists of locations in words.

use crate::game::whitehall::JACK;
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Place, Places};
use crate::game::whitehall::routes::{Course, Said, Way};
use crate::reason::{Answer, Grid};
use crate::text;

pub(super) fn tell(said: &Said) -> String {
    match said.event {
        Event::Investigators(_) => "the investigators moved".to_owned(),
        event => event.told(),
    }
}

/// What must be so if a statement is false.
pub(super) fn instead(said: &Said) -> String {
    let truth = match said.event {
        Event::Search { found: true, .. } => "Jack had not been there in that round",
        Event::Search { found: false, .. } => "Jack had been there",
        Event::Arrest { found: false, .. } => "Jack was there",
        _ => "that cannot be so",
    };
    format!("{} at event {}, but {truth}", tell(said), said.number)
}

/// "Jack is not at 112", or of an earlier stage, "Jack was not at 112 after move 2".
pub(super) fn claim(course: &Course, stage: usize, place: Place, there: bool) -> String {
    let not = if there { "" } else { " not" };
    match stage == course.last() {
        true => format!("Jack is{not} at {place}"),
        false => format!("Jack was{not} at {place} {}", when(course, stage)),
    }
}

/// "at the start", "after move 3 of round 2".
pub(super) fn when(course: &Course, stage: usize) -> String {
    match course.stages[stage].moves {
        0 => format!("at the start{}", of_round(course, stage)),
        moves => format!("after move {moves}{}", of_round(course, stage)),
    }
}

/// Nothing, while there is only one round.
pub(super) fn of_round(course: &Course, stage: usize) -> String {
    match course.stages[course.last()].round {
        1 => String::new(),
        _ => format!(" of round {}", course.stages[stage].round),
    }
}

/// The locations that a grid does not rule out.
pub(super) fn possible(grid: &Grid) -> Places {
    Places::ALL.filter(|place| grid.get(JACK, place.item()) != Answer::No)
}

pub(super) fn whereabouts(possible: Places) -> String {
    const MOST_LISTED: usize = 24;
    match possible.sole() {
        Some(place) => format!("Jack is at {place}."),
        None => format!("Jack can be at {}.", some_places(possible, MOST_LISTED)),
    }
}

/// "His route: 148 147 112; round 2: 111 94."
pub(super) fn route(course: &Course, route: &[Place]) -> String {
    let stops = course.stages.iter().zip(route).map(|(stage, place)| match stage.way {
        Way::Stay => format!("; round {}:", stage.round),
        _ => format!(" {place}"),
    });
    let told: String = stops.collect();
    let last_round = format!("; round {}:", course.stages[course.last()].round);
    format!("His route:{}.", told.strip_suffix(&last_round).unwrap_or(&told))
}

/// "a street move", "an alley move".
pub(crate) fn a_move(by: By) -> String {
    format!("{} {}", if by == By::Alley { "an" } else { "a" }, by.noun())
}

/// "event 3", "events 3 and 12".
pub(super) fn numbered(noun: &str, numbers: impl IntoIterator<Item = usize>) -> String {
    let numbers: Vec<usize> = numbers.into_iter().collect();
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, text::list(numbers, "and"))
}

/// "129, 130 or 147", or only how many if that is more than `most`.
pub(super) fn some_places(places: Places, most: usize) -> String {
    if places.len() > most { format!("any of {} locations", places.len()) } else { text::list(places, "or") }
}
