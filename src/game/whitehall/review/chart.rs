//! The map at every moment, for a page: where Jack could be, where he was, and the investigators.

use super::whereabouts::Whereabouts;
use crate::game::Hindsight;
use crate::game::whitehall::event::{Event, INVESTIGATORS};
use crate::game::whitehall::map::{Crossing, EXTENT, Place, Spot, board};
use crate::game::whitehall::{JACK, Whitehall};
use crate::reason::Answer;
use crate::text::{Element, el};

pub(super) fn chart(hindsight: &Hindsight<'_, Whitehall>, jack: &Whereabouts<'_>) -> Element {
    let (board, moments) = (board(), hindsight.grids.len());
    let mut streets = String::new();
    for crossing in Crossing::all() {
        let junction = board.junction(crossing);
        let joined = junction.joined.iter().filter(|&other| other > crossing).map(|other| board.junction(other).point);
        for [x, y] in junction.beside.iter().map(|place| board.location(place).point).chain(joined) {
            streets += &format!("M{} {}L{x} {y}", junction.point[0], junction.point[1]);
        }
    }
    let frame = format!("0 0 {} {}", EXTENT[0], EXTENT[1]);
    let mut chart = el("svg.map").set("viewBox", frame).set("role", "img").set("aria-label", "The map");
    chart.push(el("path.streets").set("d", streets));
    for place in Place::all() {
        let [x, y] = board.location(place).point;
        let mut spot = el("g").set("transform", format!("translate({x} {y})")).with(el("circle.place").set("r", 17));
        let possible = el("circle.possible").set("r", 19);
        spot.extend(hindsight.while_cell(JACK, place.item(), |answer| answer != Answer::No, possible));
        spot.extend(el("circle.truth").set("r", 26).during(moments, &|at| jack.at(at).sole() == Some(place)));
        chart.push(spot.with(el("text.number").set("y", 6).text(place.to_string())));
    }
    let moves = hindsight.testimony.heard.iter().filter_map(|heard| match *heard.event {
        Event::Investigators(posts) => Some((heard.number, posts)),
        _ => None,
    });
    let moves = Vec::from_iter(moves);
    for (index, &(event, posts)) in moves.iter().enumerate() {
        let until = moves.get(index + 1).map_or(moments, |&(next, _)| next);
        let pawns = posts.iter().zip(INVESTIGATORS).map(|(&post, colour)| {
            let [x, y] = board.junction(post).point;
            el("path").set("class", format!("pawn {colour}")).set("d", format!("M{x} {y}m0-20 20 20-20 20-20-20Z"))
        });
        chart.extend(el("g").with_all(pawns).during(moments, &|at| (event..until).contains(&at)));
    }
    let key = "Filled circles are where the notes let Jack be. A ring is where he was, if that is known now. \
               Diamonds are the investigators.";
    el("div").with(chart).with(el("p.note").text(key))
}
