//! Slips in a count or a question: the number, yes or no, who answered, the tag or the card asked about.

use itertools::Itertools;

use super::notes::{replaced, with_another_card};
use crate::game::cards::deck::{About, CardSet};
use crate::game::cards::event::{Ask, Event, Reply, Told};
use crate::game::cards::setup::Setup;
use crate::game::cards::words;
use crate::game::slips::{EventSlip, sharing};
use crate::record::{Holder, Item};

const WRONG_REPLY: f64 = 0.4;
const WRONG_PLAYER: f64 = 0.3;
const WRONG_SET: f64 = 0.3;
/// A number is this much less likely to be mistaken for one that is a step further off.
const FURTHER_OFF: f64 = 0.25;
const FURTHEST_OFF: usize = 6;
/// A slip that takes two wrong taps, or that makes a question which the rules do not offer.
const UNUSUAL: f64 = 0.2;

/// What may have been meant, how likely that is, and the words for it.
type Guess<T> = (T, f64, String);

pub(super) fn in_count<'a>(
    setup: &Setup,
    holder: Holder,
    set: &CardSet,
    least: usize,
    most: usize,
) -> Vec<EventSlip<'a, Event>> {
    let all = set.cards.len();
    let mut guesses: Vec<Guess<Event>> = Vec::new();
    let mut guess = |holder, set: &CardSet, least, most, chance, clause| {
        let is_valid = least <= most && most <= set.cards.len() && (least, most) != (0, set.cards.len());
        guesses.extend(is_valid.then(|| (Event::Count { holder, set: set.clone(), least, most }, chance, clause)));
    };
    let mut renumber = |noted: usize, bounds: &dyn Fn(usize) -> (usize, usize)| {
        for (meant, chance, clause) in other_numbers(noted, all, "the number") {
            guess(holder, set, bounds(meant).0, bounds(meant).1, chance, clause);
        }
    };
    if least == most {
        renumber(least, &|meant| (meant, meant));
    }
    if least < most && least > 0 {
        renumber(least, &|meant| (meant, most));
    }
    if least < most && most < all {
        renumber(most, &|meant| (least, meant));
    }
    for (meant, chance) in sharing(WRONG_PLAYER, setup.players().filter(|&player| player != holder)) {
        guess(
            meant,
            set,
            least,
            most,
            chance,
            format!("it may have been {}, not {}", setup.name(meant), setup.name(holder)),
        );
    }
    for (meant, chance, clause) in other_sets(setup, set) {
        let most = if most == all && least < most { meant.cards.len() } else { most };
        guess(holder, &meant, least, most, chance, format!("it may have been {clause}"));
    }
    slips(guesses)
}

pub(super) fn in_question<'a>(setup: &Setup, noted: &Ask) -> Vec<EventSlip<'a, Event>> {
    let mut guesses: Vec<Guess<Ask>> = Vec::new();
    let with = |at: usize, reply: Reply| Ask { replies: replaced(&noted.replies, at, reply), ..noted.clone() };
    let (name, share) = (|player| setup.name(player), 1.0 / noted.replies.len() as f64);
    for (at, reply) in noted.replies.iter().enumerate() {
        for (told, chance, clause) in other_replies(setup, &noted.set, reply) {
            guesses.push((with(at, Reply { told, player: reply.player }), chance * share, clause));
        }
        for (player, chance) in sharing(WRONG_PLAYER * share, setup.after(reply.player)) {
            let mut meant = with(at, Reply { player, ..reply.clone() });
            let (one, other) = (name(reply.player), name(player));
            match noted.replies.iter().position(|other| other.player == player) {
                Some(theirs) if theirs < at || noted.replies[theirs].told == reply.told => {}
                Some(theirs) => {
                    meant.replies[theirs].player = reply.player;
                    guesses.push((meant, chance, format!("the replies of {one} and {other} may have changed places")));
                }
                None if player == noted.asker => {
                    meant.asker = reply.player;
                    guesses.push((
                        meant,
                        chance * UNUSUAL,
                        format!("it may have been {one} who asked, and {other} who answered"),
                    ));
                }
                None => guesses.push((meant, chance, format!("it may have been {other}, not {one}, who answered"))),
            }
        }
    }
    for (set, chance, clause) in other_sets(setup, &noted.set) {
        let fits = |reply: &Reply| match &reply.told {
            Told::Count(number) => *number <= set.cards.len(),
            Told::Any(_) => true,
            Told::Cards(shown) => shown.iter().all(|card| set.cards.contains(card)),
        };
        if noted.replies.iter().all(fits) {
            guesses.push((
                Ask { set, ..noted.clone() },
                chance,
                format!("{} may have asked about {clause}", name(noted.asker)),
            ));
        }
    }
    slips(guesses.into_iter().map(|(ask, chance, clause)| (Event::Ask(ask), chance, clause)))
}

fn slips<'a>(guesses: impl IntoIterator<Item = Guess<Event>>) -> Vec<EventSlip<'a, Event>> {
    guesses.into_iter().map(|(meant, chance, clause)| EventSlip::new(meant, chance, move || clause.clone())).collect()
}

fn other_numbers(noted: usize, all: usize, what: &str) -> Vec<Guess<usize>> {
    let near = (noted.saturating_sub(FURTHEST_OFF)..=all.min(noted + FURTHEST_OFF)).filter(|&meant| meant != noted);
    let weight = |meant: usize| FURTHER_OFF.powi(meant.abs_diff(noted) as i32);
    let total: f64 = near.clone().map(weight).sum();
    near.map(|meant| (meant, WRONG_REPLY * weight(meant) / total, format!("{what} may have been {meant}, not {noted}")))
        .collect()
}

fn other_replies(setup: &Setup, set: &CardSet, reply: &Reply) -> Vec<Guess<Told>> {
    let (who, card) = (setup.name(reply.player), |card: Item| words::card(setup, card));
    match &reply.told {
        Told::Count(noted) => {
            let numbers = other_numbers(*noted, set.cards.len(), &format!("{who}'s answer")).into_iter();
            numbers.map(|(meant, chance, clause)| (Told::Count(meant), chance, clause)).collect()
        }
        Told::Any(noted) => {
            let change = if *noted { "no, not yes" } else { "yes, not no" };
            vec![(Told::Any(!noted), WRONG_REPLY, format!("{who} may have said {change}"))]
        }
        Told::Cards(shown) => {
            let unshown = set.cards.iter().copied().filter(|card| !shown.contains(card));
            let changes =
                shown.iter().copied().map(Some).chain([None]).cartesian_product(unshown.map(Some).chain([None]));
            let guess = |((noted, meant), chance): ((Option<Item>, Option<Item>), f64)| {
                let clause = match (noted.map(card), meant.map(card)) {
                    (Some(noted), Some(meant)) => format!("{who} may have shown {meant}, not {noted}"),
                    (Some(noted), None) => format!("{who} may not have shown {noted}"),
                    (None, meant) => format!("{who} may have shown {}", meant.unwrap_or_default()),
                };
                (
                    Told::Cards(shown.iter().copied().filter(|&card| Some(card) != noted).chain(meant).collect()),
                    chance,
                    clause,
                )
            };
            sharing(WRONG_REPLY, changes.filter(|(noted, meant)| noted != meant)).map(guess).collect()
        }
    }
}

/// With one tag or one card changed. The words are "green, not blue".
fn other_sets(setup: &Setup, noted: &CardSet) -> Vec<Guess<CardSet>> {
    let deck = &setup.deck;
    if noted.tags.is_empty() {
        let guess = |((cards, wrong, right), chance)| {
            (
                CardSet::listed(cards),
                chance,
                format!("{}, not {}", words::card(setup, right), words::card(setup, wrong)),
            )
        };
        return sharing(WRONG_SET, with_another_card(setup, &noted.cards, false)).map(guess).collect();
    }
    let is_offered = |set: &CardSet| {
        let has_it =
            |about: &About| matches!(about, About::Sets(sets) if sets.iter().any(|one| one.cards == set.cards));
        deck.questions.is_empty() || deck.questions.iter().any(|question| has_it(&question.about))
    };
    let changes =
        (0..noted.tags.len()).cartesian_product(0..deck.tags.len()).filter(|(_, tag)| !noted.tags.contains(tag));
    let changes = changes.map(|(at, tag)| (deck.tagged(&replaced(&noted.tags, at, tag)), noted.tags[at], tag));
    let changes =
        changes.filter(|(set, ..)| !set.cards.is_empty() && set.cards.len() < deck.len() && set.cards != noted.cards);
    let guess = |((set, wrong, right), chance): ((CardSet, usize, usize), f64)| {
        let chance = if is_offered(&set) { chance } else { chance * UNUSUAL };
        (set, chance, format!("{}, not {}", deck.tags[right].name, deck.tags[wrong].name))
    };
    sharing(WRONG_SET, changes).map(guess).collect()
}
