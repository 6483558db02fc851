//! The reckoning behind the advice, against brute force on small games.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::merit::merit;
use super::outlook::{Cards, Deal, Fact, Glimpse, Outlook, Probe};
use super::rival::Notes;
use crate::game::cards::deck::ReplyKind;

const DECK: Cards = 0xff;

/// Eight cards, two each for three players and the envelope.
fn every_deal() -> Vec<Deal> {
    let pairs = |left: Cards| (0..=DECK).filter(move |pair| pair.count_ones() == 2 && pair & !left == 0);
    let mut deals = vec![Vec::new()];
    for _ in 0..4 {
        let next = |hands: Vec<Cards>| {
            pairs(DECK - hands.iter().sum::<Cards>()).map(move |pair| [&hands[..], &[pair]].concat())
        };
        deals = deals.into_iter().flat_map(next).collect();
    }
    deals.into_iter().map(|hands| Deal { solution: hands[3] as usize, hands, weight: 1.0 / 2520.0 }).collect()
}

#[test]
fn a_rival_knows_the_solution_just_when_every_deal_that_fits_has_it() {
    let (deals, mut rng, mut knew) = (every_deal(), Pcg64Mcg::seed_from_u64(1), 0);
    for _ in 0..300 {
        let truth = deals.choose(&mut rng).unwrap();
        let mut facts = (0..4).map(|holder| Fact { holder, cards: DECK, least: 2, most: 2 }).collect_vec();
        for _ in 0..rng.random_range(0..9) {
            let reply = *[ReplyKind::Count, ReplyKind::Any].choose(&mut rng).unwrap();
            let probe = Probe { cards: rng.random_range(1..DECK), reply, player: None };
            facts.push(probe.heard(rng.random_range(1..4), truth));
        }
        let seen = Glimpse { viewer: 0, holder: 1, cards: 3 << rng.random_range(0..7), after: 0 };
        let looks_alike = |deal: &&Deal| {
            deal.hands[0] == truth.hands[0]
                && (deal.hands[1] ^ truth.hands[1]) & seen.cards == 0
                && facts.iter().all(|fact| fact.holds_in(deal))
        };
        let is_certain = deals.iter().filter(looks_alike).all(|deal| deal.envelope() == truth.envelope());
        assert_eq!(Notes::of(0, truth, [&seen].into_iter()).know_the_solution(&facts, truth), is_certain, "{facts:?}");
        knew += usize::from(is_certain);
    }
    assert!((30..270).contains(&knew), "{knew}");
}

#[test]
fn seeing_cards_tells_more_than_a_count_and_my_own_cards_tell_nothing() {
    let mut deals = every_deal();
    deals.retain(|deal| deal.hands[0] == 0b11);
    deals.iter_mut().for_each(|deal| deal.weight = 1.0 / 90.0);
    let (rivals, facts, glimpses, chatter) = Default::default();
    let outlook = Outlook { players: 3, me: 0, rivals, deals, facts, glimpses, chatter };
    let of = |cards, reply| merit(&outlook, &Probe { cards, reply, player: Some(1) });
    assert!(of(0b11100, ReplyKind::Cards) > of(0b11100, ReplyKind::Count));
    assert!(of(0b11100, ReplyKind::Count) > of(0b11100, ReplyKind::Any));
    assert!(of(0b11100, ReplyKind::Any) > 0.0);
    assert_eq!(of(0b11, ReplyKind::Cards), 0.0);
}
