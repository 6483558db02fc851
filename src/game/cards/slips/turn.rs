//! Slips in a suggestion: who asked, who showed, a card named, the card seen.

use itertools::Itertools;

use super::habits::Habits;
use super::notes::with_another_card;
use crate::game::cards::event::{Event, Shown, Suggestion};
use crate::game::cards::setup::Setup;
use crate::game::cards::{Clue, words};
use crate::game::slips::{EventSlip, sharing};
use crate::order::Order;
use crate::record::{Holder, Item, Testimony};

/// The four kinds are taken to be as common as each other.
const KIND: f64 = 0.25;
/// A slip that takes two wrong taps, against one that takes one.
const TWOFOLD: f64 = 0.2;

#[derive(Clone, Copy)]
enum Mistake {
    Asker(Holder),
    /// `None` is a pass.
    Shower {
        noted: Option<Holder>,
        meant: Option<Holder>,
    },
    Named {
        noted: Item,
        meant: Item,
    },
    Seen {
        noted: Item,
        meant: Item,
    },
}

pub(super) fn slips<'a>(
    testimony: &'a Testimony<'a, Clue>,
    number: usize,
    noted: &'a Suggestion,
) -> Vec<EventSlip<'a, Event>> {
    let (setup, habits) = (&**testimony.setup, Habits::round(testimony, number));
    let as_noted = habits.likelihood(noted);
    let mut slips = Vec::new();
    for (mistake, turn, chance) in [askers, showers, cards_named, cards_seen].iter().flat_map(|kind| kind(setup, noted))
    {
        for (turn, sight) in with_each_sight(setup, noted, with_passes(setup, noted, turn)) {
            let chance = chance * habits.likelihood(&turn) / as_noted;
            let clause = move || {
                let sight = sight.map(|card| format!(", with {} shown", words::card(setup, card)));
                tell(setup, noted, mistake) + &sight.unwrap_or_default()
            };
            slips.push(EventSlip::new(Event::Suggest(turn), chance, clause));
        }
    }
    slips
}

type Guesses = Vec<(Mistake, Suggestion, f64)>;

fn askers(setup: &Setup, noted: &Suggestion) -> Guesses {
    let mut guesses = Vec::new();
    for (asker, chance) in sharing(KIND, setup.after(noted.asker)) {
        let mut turn = Suggestion { asker, ..noted.clone() };
        let mut guess = |turn: &Suggestion, chance| guesses.push((Mistake::Asker(asker), turn.clone(), chance));
        // Whoever is noted as showing cannot also have asked, so the two have changed places.
        if let Some(at) = turn.shown.iter().position(|shown| shown.player == asker) {
            turn.shown[at].player = noted.asker;
            guess(&turn, chance * TWOFOLD);
            turn.shown.remove(at);
        } else {
            guess(&turn, chance);
            turn.shown.push(Shown { player: noted.asker, card: None });
        }
        // Where everyone answers, the player who did not ask may have replied either way.
        if setup.everyone_answers {
            guess(&turn, chance * TWOFOLD);
        }
    }
    guesses
}

fn showers(setup: &Setup, noted: &Suggestion) -> Guesses {
    let showers = noted.shown.iter().map(|shown| Some(shown.player));
    let silent = setup.after(noted.asker).map(Some).filter(|player| !showers.clone().contains(player));
    let may_be_missed = setup.everyone_answers || noted.shown.is_empty();
    let changes = showers.clone().chain(may_be_missed.then_some(None)).cartesian_product(silent.chain([None]));
    let guess = |((wrong, right), chance): ((Option<Holder>, Option<Holder>), f64)| {
        let mut turn = noted.clone();
        match (turn.shown.iter().position(|shown| Some(shown.player) == wrong), right) {
            (Some(at), Some(player)) => turn.shown[at].player = player,
            (None, Some(player)) => turn.shown.push(Shown { player, card: None }),
            (_, None) => turn.shown.retain(|shown| Some(shown.player) != wrong),
        }
        (Mistake::Shower { noted: wrong, meant: right }, turn, chance)
    };
    sharing(KIND, changes.filter(|(wrong, right)| wrong != right)).map(guess).collect()
}

fn cards_named(setup: &Setup, noted: &Suggestion) -> Guesses {
    let guess = |((cards, wrong, right), chance)| {
        let mut turn = Suggestion { cards, ..noted.clone() };
        turn.shown.iter_mut().filter(|shown| shown.card == Some(wrong)).for_each(|shown| shown.card = Some(right));
        (Mistake::Named { noted: wrong, meant: right }, turn, chance)
    };
    sharing(KIND, with_another_card(setup, &noted.cards, !setup.any_cards)).map(guess).collect()
}

fn cards_seen(_setup: &Setup, noted: &Suggestion) -> Guesses {
    let seen = noted.shown.iter().enumerate().filter_map(|(at, shown)| Some((at, shown.card?)));
    let changes = seen.cartesian_product(noted.cards.iter().copied()).filter(|&((_, wrong), right)| wrong != right);
    let guess = |(((at, wrong), right), chance): (((usize, Item), Item), f64)| {
        let mut turn = noted.clone();
        turn.shown[at].card = Some(right);
        (Mistake::Seen { noted: wrong, meant: right }, turn, chance)
    };
    sharing(KIND, changes).map(guess).collect()
}

/// Passes that were written out follow the seating to the new asker and shower. Those that were missed stay missed.
fn with_passes(setup: &Setup, noted: &Suggestion, mut turn: Suggestion) -> Suggestion {
    turn.shown.order_by_key(|shown| setup.after(turn.asker).position(|player| player == shown.player));
    let Some(written) = &noted.passed else { return turn };
    let by_seating = |turn: &Suggestion| Suggestion { passed: None, ..turn.clone() }.passes(setup);
    let (before, now) = (by_seating(noted), by_seating(&turn));
    let were_missed = written.is_empty() && !before.is_empty();
    let passes = |player: &Holder| match (before.contains(player), now.contains(player)) {
        _ if were_missed || turn.shown.iter().any(|shown| shown.player == *player) => false,
        (was, is) if was != is => is,
        _ => written.contains(player),
    };
    Suggestion { passed: Some(setup.after(turn.asker).filter(passes).collect()), ..turn }
}

/// The turn as it is, and with the card that a slip has hidden from me or wrongly given me sight of.
/// Each comes with the card that it adds.
fn with_each_sight(setup: &Setup, noted: &Suggestion, turn: Suggestion) -> Vec<(Suggestion, Option<Item>)> {
    let is_mine = |turn: &Suggestion, shown: &Shown| setup.me.is_some_and(|me| me == turn.asker || me == shown.player);
    let mut sights = vec![(turn.clone(), None)];
    for (at, shown) in turn.shown.iter().enumerate() {
        let was_mine = noted.shown.iter().any(|old| is_mine(noted, old) && old.card == shown.card);
        let seeing = |card| {
            let mut turn = turn.clone();
            turn.shown[at].card = card;
            (turn, card)
        };
        match (shown.card, is_mine(&turn, shown)) {
            (None, true) => sights.extend(turn.cards.iter().map(|&card| seeing(Some(card)))),
            (Some(_), false) if was_mine => sights[0] = seeing(None),
            _ => {}
        }
    }
    sights
}

fn tell(setup: &Setup, turn: &Suggestion, mistake: Mistake) -> String {
    let (name, card) = (|player| setup.name(player), |card| words::card(setup, card));
    match mistake {
        Mistake::Asker(meant) => format!("it may have been {}, not {}, who asked", name(meant), name(turn.asker)),
        Mistake::Shower { noted, meant } => match (noted.map(name), meant.map(name)) {
            (Some(noted), Some(meant)) => format!("it may have been {meant}, not {noted}, who showed"),
            (Some(noted), None) if turn.shown.len() > 1 => format!("{noted} may have passed, and not shown a card"),
            (Some(noted), None) => format!("it may have been nobody, not {noted}, who showed"),
            (None, meant) => format!("{} may have shown a card", meant.unwrap_or_default()),
        },
        Mistake::Named { noted, meant } => {
            format!("{} may have asked for {}, not {}", name(turn.asker), card(meant), card(noted))
        }
        Mistake::Seen { noted, meant } => format!("the card shown may have been {}, not {}", card(meant), card(noted)),
    }
}
