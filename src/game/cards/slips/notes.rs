//! Slips in the events other than suggestions, questions and counts: a wrong card, a wrong holder, the opposite of what was meant.

use itertools::Itertools;

use crate::game::cards::event::{Event, Move};
use crate::game::cards::setup::Setup;
use crate::game::cards::words;
use crate::game::slips::{EventSlip, sharing};
use crate::record::{Holder, Item};

const WRONG_CARD: f64 = 0.5;
const WRONG_HOLDER: f64 = 0.3;
const OPPOSITE: f64 = 0.2;
const MISCOUNT: f64 = 0.02;
/// A hand of hundreds of cards has too many neighbours to try.
const MOST_CARDS_TRIED: usize = 2_000;

pub(super) fn slips<'a>(setup: &'a Setup, noted: &'a Event) -> Vec<EventSlip<'a, Event>> {
    let mut guesses = Guesses { setup, slips: Vec::new() };
    match *noted {
        Event::Hand { holder, ref cards } => {
            guesses.card(cards, false, |cards| Event::Hand { holder, cards });
            guesses.miscount(holder, cards);
            if setup.me != Some(holder) {
                guesses.holder(holder, |holder| Event::Hand { holder, cards: cards.clone() });
            }
        }
        Event::Has { holder, card } => {
            guesses.card(&[card], false, |cards| Event::Has { holder, card: cards[0] });
            guesses.holder(holder, |holder| Event::Has { holder, card });
            guesses.opposite(Event::Lacks { holder, card }, "\"has\" may have been meant as \"lacks\"");
        }
        Event::Lacks { holder, card } => {
            guesses.card(&[card], false, |cards| Event::Lacks { holder, card: cards[0] });
            guesses.holder(holder, |holder| Event::Lacks { holder, card });
            guesses.opposite(Event::Has { holder, card }, "\"lacks\" may have been meant as \"has\"");
        }
        Event::HasOneOf { holder, ref cards } => {
            guesses.card(cards, false, |cards| Event::HasOneOf { holder, cards });
            guesses.holder(holder, |holder| Event::HasOneOf { holder, cards: cards.clone() });
        }
        Event::Accuse { player, ref cards, correct } => {
            guesses.card(cards, true, |cards| Event::Accuse { player, cards, correct });
            let clause =
                if correct { "the accusation may have been wrong" } else { "the accusation may have been right" };
            guesses.opposite(Event::Accuse { player, cards: cards.clone(), correct: !correct }, clause);
        }
        Event::Move(one) => {
            guesses.moved(one, &[], Event::Move);
            let back = Move { from: one.to, to: one.from, ..one };
            guesses.opposite(Event::Move(back), "the card may have gone the other way");
        }
        Event::Swap(ref moves) => {
            for (at, &one) in moves.iter().enumerate() {
                guesses.moved(one, moves, |meant| Event::Swap(replaced(moves, at, meant)));
            }
        }
        Event::Reveal { holder, card: Some(card), ref to } => {
            guesses.card(&[card], false, |cards| Event::Reveal { holder, card: Some(cards[0]), to: to.clone() });
            guesses.holder(holder, |holder| Event::Reveal { holder, card: Some(card), to: to.clone() });
        }
        Event::Suggest(_) | Event::Count { .. } | Event::Ask(_) | Event::Reveal { card: None, .. } => {}
    }
    guesses.slips
}

/// The list with one card changed, that card, and the one in its place.
pub(super) fn with_another_card(setup: &Setup, cards: &[Item], one_of_each: bool) -> Vec<(Vec<Item>, Item, Item)> {
    let deck = &setup.deck;
    let clash = |one, other| one == other || one_of_each && deck.category_of(one) == deck.category_of(other);
    let fits = |&((_, &noted), meant): &((usize, &Item), Item)| {
        meant != noted && cards.iter().all(|&other| other == noted || !clash(other, meant))
    };
    let changes = cards.iter().enumerate().cartesian_product(deck.items()).filter(fits).take(MOST_CARDS_TRIED);
    changes.map(|((at, &noted), meant)| (replaced(cards, at, meant), noted, meant)).collect()
}

pub(super) fn replaced<T: Clone>(list: &[T], at: usize, new: T) -> Vec<T> {
    let mut list = list.to_vec();
    list[at] = new;
    list
}

struct Guesses<'a> {
    setup: &'a Setup,
    slips: Vec<EventSlip<'a, Event>>,
}

impl Guesses<'_> {
    fn card(&mut self, cards: &[Item], same_category: bool, event: impl Fn(Vec<Item>) -> Event) {
        let setup = self.setup;
        let mut changes = with_another_card(setup, cards, false);
        changes.retain(|&(_, noted, meant)| {
            !same_category || setup.deck.category_of(noted) == setup.deck.category_of(meant)
        });
        for ((cards, noted, meant), chance) in sharing(WRONG_CARD, changes) {
            let clause =
                move || format!("it may have been {}, not {}", words::card(setup, meant), words::card(setup, noted));
            self.slips.push(EventSlip::new(event(cards), chance, clause));
        }
    }

    /// A hand with a card too few or too many.
    fn miscount(&mut self, holder: Holder, cards: &[Item]) {
        let (setup, hand) = (self.setup, |cards| Event::Hand { holder, cards });
        // Any card of the hand may be left out, and any of the rest written in.
        let (left_out, written_in) = (cards.len() + 1, setup.deck.len() + 1 - cards.len());
        for card in setup.deck.items().filter(|card| !cards.contains(card)) {
            let clause = move || format!("{} may have been left out of the hand", words::card(setup, card));
            self.slips.push(EventSlip::new(hand([cards, &[card]].concat()), MISCOUNT / left_out as f64, clause));
        }
        for card in cards.iter().copied().filter(|_| cards.len() > 1) {
            let clause = move || format!("{} may not belong in the hand", words::card(setup, card));
            let rest = cards.iter().copied().filter(|&other| other != card).collect();
            self.slips.push(EventSlip::new(hand(rest), MISCOUNT / written_in as f64, clause));
        }
    }

    fn holder(&mut self, noted: Holder, event: impl Fn(Holder) -> Event) {
        self.holder_besides(noted, &[], "", event);
    }

    fn holder_besides(&mut self, noted: Holder, taken: &[Holder], role: &'static str, event: impl Fn(Holder) -> Event) {
        let setup = self.setup;
        let others =
            setup.players().chain(setup.hidden_piles()).filter(|other| *other != noted && !taken.contains(other));
        for (meant, chance) in sharing(WRONG_HOLDER, others) {
            let clause = move || format!("it may have been {}, not {}{role}", setup.name(meant), setup.name(noted));
            self.slips.push(EventSlip::new(event(meant), chance, clause));
        }
    }

    fn opposite(&mut self, meant: Event, clause: &'static str) {
        self.slips.push(EventSlip::new(meant, OPPOSITE, move || clause.to_owned()));
    }

    /// `together` are the moves of its swap, in which nobody gives twice.
    fn moved(&mut self, one: Move, together: &[Move], event: impl Fn(Move) -> Event) {
        self.card(one.card.as_slice(), false, |cards| event(Move { card: Some(cards[0]), ..one }));
        let taken = together.iter().map(|other| other.from).chain([one.to]).collect_vec();
        self.holder_besides(one.from, &taken, ", who gave the card", |from| event(Move { from, ..one }));
        self.holder_besides(one.to, &[one.from], ", who got the card", |to| event(Move { to, ..one }));
    }
}
