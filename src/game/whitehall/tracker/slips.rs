//! Entries that break no statement, and so would pass unseen, but that no real game has.

use itertools::Itertools;

use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::Event;
use crate::game::whitehall::map::board;
use crate::order::Ordered;
use crate::record::Testimony;

/// Each with the number of its event. Of the investigators' places, only those in force at `at` count.
pub(crate) fn slips(testimony: &Testimony<'_, Whitehall>, at: usize) -> Vec<(usize, String)> {
    let events = || testimony.heard.iter().map(|heard| (heard.number, *heard.event));
    let mut slips = Vec::new();
    let placing = events().rfind(|&(number, event)| number <= at && matches!(event, Event::Investigators(_)));
    if let Some((number, Event::Investigators(posts))) = placing
        && posts.iter().ordered().dedup().count() < posts.len()
    {
        slips.push((number, "Two investigators are on one crossing.".to_owned()));
    }
    let opening = events().find(|(_, event)| matches!(event, Event::Discovery(_) | Event::Jack(_)));
    if let Some((number, Event::Jack(_))) = opening {
        let slip =
            format!("Jack moves at event {number} before any discovery. If he revealed his start, put it first.");
        slips.push((number, slip));
    }
    slips.extend(events().filter_map(|(number, event)| match event {
        Event::Discovery(place) if !board().whites.contains(place) => {
            Some((number, format!("The discovery at event {number} is at {place}, which is not a white location.")))
        }
        _ => None,
    }));
    slips
}
