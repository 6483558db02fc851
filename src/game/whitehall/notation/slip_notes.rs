//! Entries that are accepted, but more likely mistyped than played.

use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Place, board};
use crate::game::whitehall::status::{MOVES_A_ROUND, Status};
use crate::game::whitehall::{Whitehall, tracker};
use crate::record::{Heard, Testimony};

pub(super) fn notes(testimony: &Testimony<'_, Whitehall>, entered: &Heard<'_, Event>) -> Vec<String> {
    let status = Status::after(testimony.before(entered.number).iter().map(|heard| heard.event));
    let notes = match *entered.event {
        Event::Search { place, .. } | Event::Arrest { place, .. } => vec![out_of_reach(&status, place)],
        Event::Jack(by) => vec![no_tile_left(&status, by), no_move_left(&status, by)],
        Event::Discovery(place) => vec![same_quadrant(&status, place)],
        Event::Investigators(_) => Vec::new(),
    };
    let on_the_sheet = tracker::slips(testimony, entered.number).into_iter();
    let own = on_the_sheet.filter(|&(number, _)| number == entered.number).map(|(_, slip)| slip);
    own.chain(notes.into_iter().flatten()).collect()
}

fn out_of_reach(status: &Status, place: Place) -> Option<String> {
    let is_beside = status.posts?.iter().any(|&post| board().junction(post).beside.contains(place));
    (!is_beside)
        .then(|| format!("No investigator stands beside {place}. Is that the location, or have they moved since?"))
}

fn no_tile_left(status: &Status, by: By) -> Option<String> {
    let all =
        if by == By::Special || status.tile_kinds().contains(&By::Special) && by != By::Coach { "all" } else { "both" };
    (by != By::Street && status.tiles_left(by) == 0)
        .then(|| format!("Jack has already used {all} of his {} tiles. Was it another kind of move?", by.means()))
}

fn no_move_left(status: &Status, by: By) -> Option<String> {
    let moves = status.moves + by.length();
    (moves > MOVES_A_ROUND).then(|| {
        format!("That makes {moves} moves in this round, and Jack has {MOVES_A_ROUND}. Is a discovery missing, or a move entered twice?")
    })
}

fn same_quadrant(status: &Status, place: Place) -> Option<String> {
    let quadrant = board().quadrant_of(place)?;
    let earlier = status.discoveries.iter().find(|&&earlier| board().quadrant_of(earlier) == Some(quadrant))?;
    let quadrant = quadrant.initials();
    Some(format!(
        "The {quadrant} quadrant already has a discovery, at {earlier}, and Jack makes one in each. Is {place} right?"
    ))
}
