//! The order in which to deal the cards, which decides how many states a count passes through.

use itertools::Itertools;

use super::reduced::Reduced;
use super::routes::Route;
use super::watch::Watch;
use crate::deadline::{Deadline, GaveUp};
use crate::record::Item;

/// A watch ties its cards together. Each tie that is half dealt can double the number of states, so the next card is
/// the one that finishes most and starts fewest. Cards with one route come first, and cards with no tie last.
pub(super) fn dealing_order(
    reduced: &Reduced<'_>,
    routes: &[Vec<Route>],
    deadline: &Deadline,
) -> Result<Vec<Item>, GaveUp> {
    let (mut order, mut left): (Vec<Item>, Vec<Item>) =
        reduced.theory.setup.deck.items().partition(|card| routes[card.index()].len() == 1);
    let watches = reduced.watches.iter().map(|watch| watch.marks.iter().map(|mark| mark.card).dedup().collect_vec());
    let (mut ties_of, mut sizes) = (vec![Vec::new(); reduced.cards], Vec::new());
    for (tie, cards) in watches.filter(|cards| cards.len() > 1).enumerate() {
        cards.iter().for_each(|card| ties_of[card.index()].push(tie));
        sizes.push(cards.len());
    }

    let mut undealt = sizes.clone();
    let has_counts = reduced.watches.iter().any(Watch::needs_counting);
    while !left.is_empty() {
        deadline.check()?;
        let cost = |&tie: &usize| match undealt[tie] {
            // Counts over large sets are open nearly all along, so it pays more to finish them than to put them off.
            cards if has_counts => -1000 / cards as i64,
            all if all == sizes[tie] => 3,
            1 => -4,
            _ => -1,
        };
        let rank = |card: &Item| {
            let ties = &ties_of[card.index()];
            (ties.is_empty(), ties.iter().map(cost).sum::<i64>(), routes[card.index()].len())
        };
        let card = left.remove(left.iter().position_min_by_key(rank).unwrap_or(0));
        ties_of[card.index()].iter().for_each(|&tie| undealt[tie] -= 1);
        order.push(card);
    }
    Ok(order)
}
