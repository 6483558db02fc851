//! How much a question should tell me.

use super::outlook::{Cards, Outlook, Probe, each};
use crate::order::Order;

/// What a bit about the hands is worth, beside a bit about the solution. It narrows the solution later.
const WORTH_OF_HANDS: f64 = 0.3;

/// In bits. It is 0 only where every deal gives the same reply.
pub(super) fn merit(outlook: &Outlook, probe: &Probe) -> f64 {
    let cards = outlook.deals[0].hands.iter().map(|hand| hand.count_ones() as usize).sum();
    // For each reply, its chance, and the chance of it together with each card's being in the envelope.
    let (mut replies, mut chances, mut jointly) = (Vec::new(), Vec::new(), Vec::new());
    for deal in &outlook.deals {
        let told = probe.answerers(outlook.me, outlook.players).map(|player| probe.told(player, deal));
        let reply = told.fold(0, |all: Cards, one| all.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(one));
        let row = replies.binary_search_by_key(&reply, |&(reply, _)| reply).unwrap_or_else(|place| {
            replies.insert(place, (reply, chances.len()));
            chances.push(0.0);
            jointly.resize(jointly.len() + cards, 0.0);
            place
        });
        let row = replies[row].1;
        chances[row] += deal.weight;
        each(deal.envelope()).for_each(|card| jointly[row * cards + card] += deal.weight);
    }
    if replies.len() == 1 {
        return 0.0;
    }
    let alone = (0..cards).map(|card| jointly.iter().skip(card).step_by(cards).sum());
    let hidden = f64::from(outlook.deals[0].envelope().count_ones());
    let of_reply = entropy(chances.into_iter());
    let of_solution = hidden * of_reply + entropy(alone) - entropy(jointly.iter().copied());
    of_solution.max(0.0) + WORTH_OF_HANDS * of_reply
}

fn entropy(chances: impl Iterator<Item = f64>) -> f64 {
    chances.filter(|&chance| chance > 0.0).map(|chance| -chance * chance.log2()).sum()
}

/// Good questions of this kind about `size` cards of `deck`. There are too many to try, so they grow a card at a time.
pub(super) fn grow(outlook: &Outlook, kind: Probe, size: usize, deck: Cards) -> Vec<Probe> {
    const KEPT: usize = 2;
    let mut best = vec![Probe { cards: 0, ..kind }];
    for _ in 0..size {
        let mut larger: Vec<Cards> =
            best.iter().flat_map(|probe| each(deck & !probe.cards).map(|card| probe.cards | 1 << card)).collect();
        larger.sort_unstable();
        larger.dedup();
        let rated = larger.into_iter().map(|cards| Probe { cards, ..kind }).map(|it| (merit(outlook, &it), it));
        let mut rated: Vec<(f64, Probe)> = rated.collect();
        rated.order_by(|one, other| other.0.total_cmp(&one.0));
        best = rated.into_iter().take(KEPT).map(|(_, probe)| probe).collect();
    }
    best
}
