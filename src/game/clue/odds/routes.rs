//! The ways in which each card can pass from holder to holder over a whole game.

use super::terms::{Places, Terms, ones, place};
use crate::deadline::GaveUp;
use crate::record::{Holder, Item};

/// A card's holder in each segment.
pub(super) type Route = Vec<Holder>;

/// With more holders than this in all the routes together, counting could not finish.
const MOST_STOPS: usize = 1_000_000;

/// For each card, every route that keeps to its places.
pub(super) fn routes(terms: &Terms<'_>) -> Result<Vec<Vec<Route>>, GaveUp> {
    let claims = claims(terms);
    let mut room = MOST_STOPS;
    (terms.theory.setup.deck.items())
        .map(|card| {
            let routes = routes_of(terms, card, &claims, room / terms.segments)?;
            room -= routes.len() * terms.segments;
            Ok(routes)
        })
        .collect()
}

/// For each move of each shift, the card that it is known to carry.
fn claims(terms: &Terms<'_>) -> Vec<Vec<Option<Item>>> {
    let carried = |segment: usize, &(from, to): &(Holder, Holder)| {
        terms.theory.setup.deck.items().find(|&card| terms.places(card)[segment..][..2] == [place(from), place(to)])
    };
    let shifts = terms.theory.shifts.iter().enumerate();
    shifts.map(|(segment, shift)| shift.moves.iter().map(|step| carried(segment, step)).collect()).collect()
}

fn routes_of(terms: &Terms<'_>, card: Item, claims: &[Vec<Option<Item>>], most: usize) -> Result<Vec<Route>, GaveUp> {
    let onward = |segment: usize, holder: Holder| -> Places {
        let moves = terms.theory.shifts[segment].moves.iter().zip(&claims[segment]);
        let open = moves.filter(|((from, _), claim)| *from == holder && claim.is_none_or(|claim| claim == card));
        open.fold(place(holder), |places, (&(_, to), _)| places | place(to))
    };
    // Working backwards first leaves no dead ends to explore.
    let mut viable = terms.places(card).to_vec();
    for segment in (0..terms.segments - 1).rev() {
        let leads_on = |&holder: &Holder| onward(segment, holder) & viable[segment + 1] != 0;
        viable[segment] = ones(viable[segment]).map(Holder::new).filter(leads_on).map(place).sum();
    }
    let mut routes: Vec<Route> = ones(viable[0]).map(|holder| vec![Holder::new(holder)]).collect();
    for segment in 0..terms.segments - 1 {
        for index in 0..routes.len() {
            let mut next = ones(onward(segment, routes[index][segment]) & viable[segment + 1]).map(Holder::new);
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
