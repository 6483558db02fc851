//! Counts and questions about sets of cards, as typed lines: "Bob has 2 blue", "Ann asks Bob A, F, K: 1".

use itertools::Itertools;

use super::counts::{add_reply, answered, counted};
use super::validate::player_in;
use crate::game::cards::deck::{CardSet, Deck, NOUN};
use crate::game::cards::event::{Ask, Event, Reply, Told};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Match, Quoting, Tokens, Words};

const NUMBERS: [&str; 14] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen",
];
/// A player's name has at most so many words, unless it is in quotes.
const LONGEST_NAME: usize = 8;

fn number(word: Words<'_>) -> Option<usize> {
    if word.is_number() {
        Some(word.number().unwrap_or(usize::MAX))
    } else {
        NUMBERS.iter().position(|name| word.is(name))
    }
}

fn leading_number(words: Words<'_>) -> Option<(usize, Words<'_>)> {
    let (first, rest) = words.split_at(1);
    Some((number(first)?, rest))
}

fn cards(deck: &Deck, list: Words<'_>) -> Result<Vec<Item>, InputError> {
    // In "no rope or knife", the second word is not the start of Orchid.
    let has_or = list.verb(&["or"]).is_some_and(|(_, _, rest)| !rest.is_empty());
    if has_or && matches!(deck.cards.look_up("or"), Match::Prefix(_)) {
        return Err(list.error("\"or\" could be the start of a card here: list the cards in full, with commas between"));
    }
    let any = |cards: &[usize]| if cards.is_empty() { Err("the cards are missing here".to_owned()) } else { Ok(()) };
    Ok(list.names_in(&deck.cards, any)?.into_iter().map(Item::new).collect())
}

/// In "blue gems", the last word adds nothing.
fn without_noun<'a>(deck: &Deck, words: Words<'a>) -> Words<'a> {
    let nouns = [deck.noun.as_str(), NOUN].into_iter().flat_map(|noun| [noun.to_owned(), format!("{noun}s")]);
    nouns.filter_map(|noun| words.strip_suffix(&noun)).find(|rest| !rest.is_empty()).unwrap_or(words)
}

/// Whether the words are tags in full, and some tag that is not a category.
pub(super) fn are_own_tags(deck: &Deck, words: Words<'_>) -> bool {
    whole_tags(deck, words).is_some_and(|tags| tags.iter().any(|&tag| tag >= deck.categories.len()))
}

fn whole_tags(deck: &Deck, words: Words<'_>) -> Option<Vec<usize>> {
    let mut rest = without_noun(deck, words);
    let mut tags = Vec::new();
    while !rest.is_empty() {
        let (length, tag) = (1..=rest.len().min(LONGEST_NAME)).rev().find_map(|length| {
            let name = Some(rest.split_at(length).0).filter(|name| length == 1 || !name.has_quotes())?;
            let Match::Whole(tag) = deck.tag_names.look_up(&name.text()) else { return None };
            Some((length, tag))
        })?;
        tags.push(tag);
        rest = rest.split_at(length).1;
    }
    Some(tags).filter(|tags| !tags.is_empty() && tags.iter().all_unique())
}

/// Tags, or a list of cards. After "of", or with commas, it is cards. Tags in full beat cards, and cards beat tags cut short.
pub(in crate::game::cards) fn set(deck: &Deck, words: Words<'_>) -> Result<CardSet, InputError> {
    if words.is_empty() {
        return Err(words.error("the tags or cards are missing here"));
    } else if let Some(list) = words.strip_prefix("of") {
        return cards(deck, list).map(CardSet::listed).map_err(|error| match whole_tags(deck, list) {
            Some(_) => words.error("\"of\" comes before a list of cards: leave it out before a tag"),
            None => error,
        });
    } else if let Some(tags) = whole_tags(deck, words) {
        return Ok(deck.tagged(&tags));
    }
    cards(deck, words).map(CardSet::listed).or_else(|as_cards| {
        let tags = without_noun(deck, words);
        let looks_like_tags =
            || tags.each().any(|word| deck.tag_names.is_near(&word.text())) || !deck.cards.is_near(&words.text());
        match tags.names_in(&deck.tag_names, |_| Ok(())) {
            Ok(_) if words.split_once(',').is_some() => {
                Err(words.error("write tags without commas, as in \"blue opal\""))
            }
            _ if words.split_once(',').is_some() => Err(as_cards),
            Ok(tags) => Ok(deck.tagged(&tags)),
            Err(as_tags) if deck.tags.len() > deck.categories.len() && looks_like_tags() => Err(as_tags),
            Err(_) => Err(as_cards),
        }
    })
}

/// What follows "has". `None` if it does not start with a number.
pub(super) fn count(setup: &Setup, holder: Holder, words: Words<'_>) -> Option<Result<Event, InputError>> {
    let after = |phrase| words.strip_prefix(phrase).and_then(leading_number);
    let (least, most, rest) = if let Some((least, rest)) = after("at least") {
        (Some(least), None, rest)
    } else if let Some((most, rest)) = after("at most") {
        (None, Some(most), rest)
    } else if let Some((exactly, rest)) = after("exactly") {
        (Some(exactly), Some(exactly), rest)
    } else if let Some(rest) = words.strip_prefix("no").or(words.strip_prefix("none")) {
        (Some(0), Some(0), rest)
    } else {
        let (least, rest) = leading_number(words).filter(|(_, rest)| !rest.is_empty())?;
        match rest.strip_prefix("to").and_then(leading_number) {
            Some((most, rest)) => (Some(least), Some(most), rest),
            None if least == 1 && rest.strip_prefix("of").is_some() => {
                let mend = "write \"has exactly 1 of\" or \"has at least 1 of\"";
                return Some(Err(words.split_at(2).0.error(format!("\"1 of\" is ambiguous: {mend}"))));
            }
            None => (Some(least), Some(least), rest),
        }
    };
    let counted = |set| counted(holder, set, least, most).map_err(|error| error.at(words.span()));
    Some(set(&setup.deck, rest).and_then(counted))
}

/// A number, "yes", "no" or "none".
fn short_reply(word: Words<'_>) -> Option<Told> {
    let any = ["no", "yes"].iter().position(|reply| word.is(reply)).map(|yes| Told::Any(yes == 1));
    number(word).map(Told::Count).or(any).or_else(|| word.is("none").then(|| Told::Cards(Vec::new())))
}

/// Whether replies end as those to a suggestion do not.
pub(super) fn are_counts(replies: Words<'_>) -> bool {
    replies.each().last().is_some_and(|last| !last.is("none") && short_reply(last).is_some())
}

/// What stands before and after the colon. Without `to_one`, the first words are not taken for a player.
pub(super) fn ask(
    setup: &Setup,
    asker: Holder,
    about: Words<'_>,
    replies: Words<'_>,
    to_one: bool,
) -> Result<Event, InputError> {
    let deck = &setup.deck;
    let is_named = |piece: &Words<'_>| piece.len() > 1 && piece.each().last().and_then(short_reply).is_some();
    let names_cards = replies.verb(&["just"]).is_some();
    let is_to_all =
        names_cards || replies.split(';').iter().flat_map(|piece| piece.split(',')).any(|piece| is_named(&piece));
    let lone = || short_reply(replies).map_or_else(|| cards(deck, replies).map(Told::Cards), Ok);
    // A card may end in a number.
    if to_one && (!is_to_all || lone().is_ok() && asked_of_one(setup, about).is_ok()) {
        let (player, set) = asked_of_one(setup, about)?;
        let mut ask = Ask { asker, set, replies: Vec::new() };
        let blamed = if player == asker { about } else { replies };
        add_reply(setup, &mut ask, Reply { player, told: lone()? }).map_err(|error| error.at(blamed.span()))?;
        return answered(ask);
    }
    let about = about.strip_prefix("about").filter(|_| set(deck, about).is_err()).unwrap_or(about);
    let mut ask = Ask { asker, set: set(deck, about)?, replies: Vec::new() };
    for group in replies.split(';') {
        for piece in if group.verb(&["just"]).is_some() { vec![group] } else { group.split(',') } {
            let (name, told) = match (piece.verb(&["just"]), piece.split_at(piece.len() - 1)) {
                (Some((name, _, list)), _) => (name, Some(Told::Cards(cards(deck, list)?))),
                (None, (name, last)) => (name, short_reply(last).filter(|_| !name.is_empty())),
            };
            let told = told.ok_or_else(|| piece.error("write each reply as \"Bob 2\", \"Bob yes\" or \"Bob no\""))?;
            let reply = Reply { player: player_in(setup, name)?, told };
            add_reply(setup, &mut ask, reply).map_err(|error| error.at(piece.span()))?;
        }
    }
    answered(ask)
}

/// "Bob blue opal": a player, then a set.
fn asked_of_one(setup: &Setup, words: Words<'_>) -> Result<(Holder, CardSet), InputError> {
    let (mut readings, mut objection) = (Vec::new(), None);
    for (name, rest) in (1..words.len().min(LONGEST_NAME + 1)).map(|cut| words.split_at(cut)) {
        let Ok(player) = player_in(setup, name) else { continue };
        let is_short = !matches!(setup.holders.look_up(&name.text()), Match::Whole(_));
        let rest = rest.strip_prefix(",").filter(|_| !is_short).unwrap_or(rest);
        let linked = rest.strip_prefix("about").or(rest.strip_prefix("for"));
        match set(&setup.deck, rest).or_else(|error| linked.map_or(Err(error), |rest| set(&setup.deck, rest))) {
            Ok(_) if rest.strip_prefix(",").is_some() => {}
            Ok(set) => readings.push((is_short, (player, set))),
            Err(error) => objection = Some(error),
        }
    }
    let best = readings.into_iter().min_set_by_key(|&(is_short, _)| is_short);
    match best.into_iter().at_most_one() {
        Ok(Some((_, reading))) => Ok(reading),
        Err(_) => Err(words.error("it is not clear where the player's name ends: put quotes round it")),
        Ok(None) if set(&setup.deck, words).is_ok() => {
            Err(words
                .error("say who replied: name the player before this, or before each reply, as in \": Bob 1, Cat 0\""))
        }
        Ok(None) => Err(objection
            .or_else(|| player_in(setup, words.split_at(1).0).err())
            .unwrap_or_else(|| words.error("after the player, name the tags or cards that were asked about"))),
    }
}

/// "blue opal", or "A, F, K" with "of" before it if it is wanted or needed.
pub(super) fn write_set(deck: &Deck, written: &CardSet, quoting: Quoting, wants_of: bool) -> String {
    if !written.tags.is_empty() {
        return deck.tags_of(written).map(|tag| quoting.name(tag)).join(" ");
    }
    let list = quoting.names(written.cards.iter().map(|&card| deck.name(card)));
    let reads_back =
        || Tokens::new(&list, 0).is_ok_and(|tokens| set(deck, tokens.words()).is_ok_and(|read| read == *written));
    if wants_of || !reads_back() { format!("of {list}") } else { list }
}

/// What follows "has".
pub(super) fn write_count(deck: &Deck, set: &CardSet, least: usize, most: usize, quoting: Quoting) -> String {
    let (which, is_tagged) = (write_set(deck, set, quoting, true), !set.tags.is_empty());
    let is_plain = is_tagged && !quoting.quotes_all();
    match (least, most) {
        (0, 0) if is_plain => format!("no {which}"),
        _ if least == most => format!("{}{least} {which}", if is_plain { "" } else { "exactly " }),
        _ if most == set.cards.len() => format!("at least {least} {which}"),
        (0, _) => format!("at most {most} {which}"),
        _ => format!("{least} to {most} {which}"),
    }
}

/// What follows "asks".
pub(super) fn write_ask(setup: &Setup, ask: &Ask, quoting: Quoting) -> String {
    let (deck, who) = (&setup.deck, |player| quoting.name(setup.name(player)));
    let told = |told: &Told, before_cards: &str| match told {
        Told::Count(number) => number.to_string(),
        Told::Any(any) => if *any { "yes" } else { "no" }.to_owned(),
        Told::Cards(cards) if cards.is_empty() => "none".to_owned(),
        Told::Cards(cards) => format!("{before_cards}{}", quoting.names(cards.iter().map(|&card| deck.name(card)))),
    };
    let about = write_set(deck, &ask.set, quoting, quoting.quotes_all());
    match &ask.replies[..] {
        [only] if !quoting.quotes_all() => format!("{} {about}: {}", who(only.player), told(&only.told, "")),
        all => {
            let between = if all.iter().any(|reply| matches!(&reply.told, Told::Cards(cards) if !cards.is_empty())) {
                "; "
            } else {
                ", "
            };
            format!(
                "{about}: {}",
                all.iter().map(|reply| format!("{} {}", who(reply.player), told(&reply.told, "just "))).join(between)
            )
        }
    }
}
