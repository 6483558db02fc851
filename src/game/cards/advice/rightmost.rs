//! The classic rule of thumb: aim each question at the last player to answer, so that it passes everybody else.

use std::cmp::Reverse;

use crate::game::cards::odds::Scope;
use crate::order::Order;
use crate::reason::Answer;
use crate::record::{Holder, Item};

/// The last player to answer me whose hand I do not fully know, if there is one.
pub(super) fn target(scope: &Scope<'_>, me: Holder) -> Option<Holder> {
    scope.theory.setup.after(me).filter(|&player| !scope.grid.is_settled(player)).last()
}

/// Cards that the target is not known to have, and nobody before the target either, wherever there are such cards.
pub(super) fn suggestion(scope: &Scope<'_>, me: Holder, rooms: &[Item]) -> Vec<Item> {
    let (setup, grid) = (&scope.theory.setup, scope.grid);
    let target = target(scope, me);
    let before: Vec<Holder> = setup.after(me).take_while(|&player| Some(player) != target).collect();
    let merit = |card: &Item| {
        let answer = |holder: Holder| grid.get(holder, *card);
        let reaches = before.iter().copied().chain(target).take_while(|&player| answer(player) != Answer::Yes).count();
        let passes = before.iter().filter(|&&player| answer(player) == Answer::No).count();
        let tests_target = target.is_some_and(|target| answer(target) == Answer::Unknown);
        (reaches, tests_target, answer(setup.envelope()) == Answer::Unknown, passes, Reverse(*card))
    };
    let mut cards: Vec<Item> = (setup.deck.categories.iter())
        .filter_map(|category| {
            let in_reach = category.items().filter(|card| rooms.contains(card)).max_by_key(merit);
            in_reach.or_else(|| category.items().max_by_key(merit))
        })
        .collect();
    if setup.any_cards {
        cards = setup.deck.items().collect();
    }
    let room = rooms.iter().copied().max_by_key(merit);
    cards.order_by_key(|card| Reverse((room == Some(*card), merit(card))));
    cards.truncate(setup.asks);
    cards.sort_unstable();
    cards
}
