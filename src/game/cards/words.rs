//! Cards, holders and statements in plain English.

use itertools::Itertools;

use super::amounts;
use super::content::{Content, Says};
use super::setup::Setup;
use super::theory::{ClueTheory, Form, Manner};
use super::world::World;
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item};
use crate::text::list;

/// "Plum", "the Rope".
pub(super) fn card(setup: &Setup, card: Item) -> String {
    let deck = &setup.deck;
    let is_thing = deck.categories[deck.category_of(card)].is_thing;
    format!("{}{}", if is_thing { "the " } else { "" }, deck.name(card))
}

/// "Plum, the Rope and the Hall", with `last` in place of "and".
pub(super) fn cards(setup: &Setup, cards: &[Item], last: &str) -> String {
    list(cards.iter().map(|&one| card(setup, one)), last)
}

/// "Plum, Rope, Hall", as a suggestion is spoken.
pub(super) fn bare(setup: &Setup, cards: &[Item]) -> String {
    cards.iter().map(|&card| setup.deck.name(card)).join(", ")
}

/// "Bob", "you", "the envelope", "the table pile".
pub(super) fn holder(setup: &Setup, holder: Holder) -> String {
    let name = setup.name(holder);
    if setup.me == Some(holder) {
        "you".to_owned()
    } else if setup.is_player(holder) {
        name.to_owned()
    } else if holder == setup.envelope() {
        "the envelope".to_owned()
    } else if Some(holder) == setup.face_up_pile() {
        "the face-up pile".to_owned()
    } else if name.to_lowercase().ends_with("pile") {
        format!("the {name}")
    } else {
        format!("the {name} pile")
    }
}

/// "Bob's", "your".
pub(super) fn possessive(setup: &Setup, who: Holder) -> String {
    if setup.me == Some(who) { "your".to_owned() } else { holder(setup, who) + "'s" }
}

/// A holder with the right form of its verb: "Bob has", "you have".
pub(super) fn does(setup: &Setup, who: Holder, for_you: &str, for_others: &str) -> String {
    format!("{} {}", holder(setup, who), if setup.me == Some(who) { for_you } else { for_others })
}

/// "Bob has the Rope", "you have neither Plum nor the Hall", "the Rope is in the envelope".
pub(super) fn assert(setup: &Setup, who: Holder, items: &[Item], has: bool) -> String {
    if who == setup.envelope() {
        let verb = if items.len() == 1 { "is" } else { "are" };
        return format!("{} {verb}{} in the envelope", cards(setup, items, "and"), if has { "" } else { " not" });
    }
    let having = does(setup, who, "have", "has");
    match (has, items.len()) {
        (true, _) => format!("{having} {}", cards(setup, items, "and")),
        (false, 1) => format!("{} not have {}", does(setup, who, "do", "does"), cards(setup, items, "or")),
        (false, 2) => format!("{having} neither {}", cards(setup, items, "nor")),
        (false, _) => format!("{having} none of {}", cards(setup, items, "and")),
    }
}

/// What a count says that its holder has: "2 blue gems", "exactly 1 of A, F and K".
pub(super) fn amount(setup: &Setup, content: &Content) -> String {
    let all = content.cards.len();
    let (least, most) = if let Says::Count { least, most } = content.says { (least, most) } else { (all, all) };
    match &content.about {
        Some(set) if !set.tags.is_empty() => amounts::tagged(&setup.deck, set, least, most),
        Some(set) => {
            format!("{} of {}", amounts::out_of(least, most, set.cards.len()), cards(setup, &set.cards, "and"))
        }
        None => format!("{} of {}", amounts::out_of(least, most, all), cards(setup, &content.cards, "and")),
    }
}

/// The record's own name for a holder, even mine: a statement is read away from the table too.
fn named(setup: &Setup, who: Holder) -> String {
    if setup.is_player(who) { setup.name(who).to_owned() } else { holder(setup, who) }
}

pub(super) fn tell(theory: &ClueTheory, statement: usize) -> String {
    let (setup, content) = (&*theory.setup, &theory.contents[statement]);
    let (who, items) = (named(setup, content.holder), &content.cards[..]);
    let speaker = theory.statements[statement].speaker.map(|speaker| named(setup, speaker)).unwrap_or_default();
    match (content.form(), content.manner) {
        (Form::Other, _) if content.says == Says::HasExactly && !items.is_empty() => {
            format!("{who} has {}, namely {}", amount(setup, content), cards(setup, items, "and"))
        }
        (Form::Other, _) | (_, Manner::Counted | Manner::Asked { .. }) => {
            format!("{who} has {}", amount(setup, content))
        }
        (Form::HasNone, Manner::Reply { .. }) => format!("{who} could not answer {}", bare(setup, items)),
        (Form::HasSome, Manner::Reply { .. }) => format!("{who} showed a card for {}", bare(setup, items)),
        (Form::HasAll, Manner::Reply { asker }) => {
            format!("{who} showed {} {}", named(setup, asker), cards(setup, items, "and"))
        }
        (Form::HasAll, Manner::Revealed) => format!("{who} revealed {}", cards(setup, items, "and")),
        (Form::HasAll, Manner::Accusation) => format!("{speaker} accused {} and was right", bare(setup, items)),
        (Form::LacksSome, _) => format!("{speaker} accused {} and was wrong", bare(setup, items)),
        (Form::HasExactly, _) if items.is_empty() => format!("{who} holds no cards"),
        (Form::HasExactly, _) => format!("{who} holds just {}", bare(setup, items)),
        (Form::HasAll, _) => format!("{who} has {}", cards(setup, items, "and")),
        (Form::HasNone, _) => format!("{who} does not have {}", cards(setup, items, "or")),
        (Form::HasSome, _) => format!("{who} has {}", cards(setup, items, "or")),
        (Form::Gave { to }, _) => format!("{who} gave {} {}", named(setup, to), cards(setup, items, "and")),
    }
}

pub(super) fn instead(theory: &ClueTheory, statement: usize, mended: &Grid) -> String {
    let (setup, content) = (&*theory.setup, &theory.contents[statement]);
    let (who, event) = (named(setup, content.holder), theory.statements[statement].event);
    let being =
        |answer| content.cards.iter().copied().filter(|&c| mended.get(content.holder, c) == answer).collect_vec();
    let must_hold = || match being(Answer::Yes)[..] {
        [] => cards(setup, &being(Answer::Unknown), "or"),
        ref certain => cards(setup, certain, "and"),
    };
    let elsewhere = || {
        let place = |owner: Holder| {
            let held =
                being(Answer::No).into_iter().filter(|&item| mended.get(owner, item) == Answer::Yes).collect_vec();
            (!held.is_empty()).then(|| format!("{} has {}", named(setup, owner), cards(setup, &held, "and")))
        };
        let places = setup.all_holders().filter_map(place).collect_vec();
        if places.is_empty() { String::new() } else { format!(" ({})", places.join("; ")) }
    };
    let told = tell(theory, statement);
    match (content.form(), content.manner) {
        (Form::HasNone, Manner::Reply { .. }) => format!("{who} passed at event {event} but must hold {}", must_hold()),
        (Form::HasNone, _) => format!("event {event} says that {told}, but {who} must hold {}", must_hold()),
        (Form::HasSome, Manner::Reply { .. }) => {
            format!("{told} at event {event} but cannot hold any of them{}", elsewhere())
        }
        (Form::HasAll, Manner::Reply { .. }) => format!("{told} at event {event} but cannot hold it{}", elsewhere()),
        (Form::Other, _) => format!("event {event} says that {told}, but {who} {}", miscount(setup, content, mended)),
        (Form::LacksSome, _) => format!("event {event} says that {told}, but those cards must be in the envelope"),
        (Form::Gave { .. }, _) => format!("event {event} says that {told}, but it must have been another card"),
        (Form::HasAll | Form::HasSome | Form::HasExactly, _) => {
            let size = theory.sizes_by_segment()[content.segment][content.holder.index()];
            let extra = mended.items(content.holder, Answer::Yes).filter(|c| !content.cards.contains(c)).collect_vec();
            let whole_hand = content.form() == Form::HasExactly;
            let truth = match being(Answer::No)[..] {
                _ if whole_hand && !(size.least..=size.most).contains(&content.cards.len()) => {
                    format!("{who} must have {}", hand_size(size.least, size.most))
                }
                [] if whole_hand && !extra.is_empty() => format!("{who} must hold {}", cards(setup, &extra, "and")),
                [] => format!("{who} cannot hold just those cards together"),
                ref missing => format!("{who} cannot hold {}{}", cards(setup, missing, "or"), elsewhere()),
            };
            format!("event {event} says that {told}, but {truth}")
        }
    }
}

/// What is wrong with a count that is false in every world of `mended`: "must hold the Ace and the King".
fn miscount(setup: &Setup, content: &Content, mended: &Grid) -> String {
    for count in content.counts(&setup.deck) {
        let being = |answer| {
            count.cards.iter().copied().filter(|&card| mended.get(content.holder, card) == answer).collect_vec()
        };
        let (held, lacked) = (being(Answer::Yes), being(Answer::No));
        let left = count.cards.iter().copied().filter(|card| !lacked.contains(card)).collect_vec();
        if held.len() > count.most {
            return format!("must hold {}", cards(setup, &held, "and"));
        } else if left.is_empty() && count.least > 0 {
            return "cannot hold any of them".to_owned();
        } else if left.len() < count.least && lacked.len() <= left.len() {
            return format!("cannot hold {}", cards(setup, &lacked, "or"));
        } else if left.len() < count.least {
            return format!("can hold only {}", cards(setup, &left, "and"));
        }
    }
    if content.says == Says::HasExactly { "cannot hold just those" } else { "must hold another number of them" }
        .to_owned()
}

/// Which card each move carried in a world, if any card moved.
pub(super) fn moves(theory: &ClueTheory, world: &World) -> Option<String> {
    let setup = &*theory.setup;
    let moves = theory.shifts.iter().enumerate().flat_map(|(segment, shift)| {
        let moved = setup.deck.items().map(move |c| (c, world.holder(c, segment), world.holder(c, segment + 1)));
        moved.filter(|(_, from, to)| from != to).map(|(item, from, to)| {
            format!("{} gave {} {} (event {})", named(setup, from), named(setup, to), card(setup, item), shift.event)
        })
    });
    (!theory.shifts.is_empty()).then(|| list(moves, "and") + ".")
}

/// "3 cards", "3 or 4 cards".
pub(super) fn hand_size(least: usize, most: usize) -> String {
    if least == most { crate::text::count(most, "card") } else { format!("{least} or {most} cards") }
}
