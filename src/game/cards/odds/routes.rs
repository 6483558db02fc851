//! The ways in which each card can pass from holder to holder over a whole game.

use super::reduced::Reduced;
use super::watch::place;
use crate::deadline::GaveUp;
use crate::game::set::ones;
use crate::record::{Holder, Item};

/// A card's holder in each segment.
pub(super) type Route = Vec<Holder>;

/// With more holders than this in all the routes together, counting could not finish.
const MOST_STOPS: usize = 1_000_000;

/// For each card, every route that keeps to its places.
pub(super) fn routes(reduced: &Reduced<'_>) -> Result<Vec<Vec<Route>>, GaveUp> {
    let mut room = MOST_STOPS;
    (reduced.theory.setup.deck.items())
        .map(|card| {
            let routes = routes_of(reduced, card, room / reduced.segments)?;
            room -= routes.len() * reduced.segments;
            Ok(routes)
        })
        .collect()
}

fn routes_of(reduced: &Reduced<'_>, card: Item, most: usize) -> Result<Vec<Route>, GaveUp> {
    let places = reduced.places(card);
    let mut routes: Vec<Route> = ones(places[0]).map(|holder| vec![Holder::new(holder)]).collect();
    for segment in 0..reduced.segments - 1 {
        for index in 0..routes.len() {
            let mut next = ones(reduced.onward(card, segment, place(routes[index][segment])) & places[segment + 1])
                .map(Holder::new);
            routes[index].extend(next.next());
            if let Some(other) = next.next() {
                routes.push([&routes[index][..=segment], &[other]].concat());
            }
        }
        if routes.len() > most {
            break;
        }
    }
    if routes.len() > most { Err(GaveUp::TooLarge) } else { Ok(routes) }
}
