//! Reading and writing the setup: the deck, the seats, the hand sizes and the house rules.

use std::sync::Arc;

use itertools::Itertools;

use super::editions;
use super::seats::{check_names, read_players, read_seats, share_out};
use crate::game::clue::deck::Deck;
use crate::game::clue::setup::{ENVELOPE, FACE_UP, Setup, Size};
use crate::record::{
    Holder, InputError, Item, Key, Limit, MAX_HOLDERS, MAX_ITEMS, Names, NewNames, Quoting, Settings, Value, brief,
};

pub(super) const KEYS: &[Key] = &[
    Key::new("edition"),
    Key { json: "categories", typed: "category", labelled: true },
    Key::new("players"),
    Key::new("piles"),
    Key::typed_as("face_up", "face up"),
    Key::new("me"),
    Key::new("answers"),
    Key::new("asks"),
];

pub(super) fn read(settings: &Settings<'_>) -> Result<Setup, InputError> {
    let deck = read_deck(settings)?;
    let everyone_answers = match settings.get("answers") {
        Some(rule) => rule.choice("rule for answers", &["first", "all"])? == 1,
        None => deck.everyone_answers(),
    };
    let asks = settings.get("asks").map_or(Ok(deck.asks()), |asks| match asks.number()? {
        number if (1..=deck.categories.len()).contains(&number) => Ok(number),
        _ => Err(asks.error(format!("a suggestion names from 1 to {} categories of this deck", deck.categories.len()))),
    })?;
    let face_up = settings.get("face_up").map_or(Ok(Vec::new()), |cards| read_face_up(&deck, cards))?;

    let written_players = settings.require("players", "players: Ann, Bob, Cat")?;
    let mut seats = read_players(written_players)?;
    let player_count = seats.len();
    for pile in settings.get("piles").map_or(Ok(Vec::new()), read_seats)? {
        if pile.cards.is_none() {
            return Err(pile.written.error(format!("the pile {} needs its number of cards", brief(&pile.name))));
        }
        seats.push(pile);
    }
    let fixed: &[&str] = if face_up.is_empty() { &[ENVELOPE] } else { &[FACE_UP, ENVELOPE] };
    if let Some(one_too_many) = seats.get(MAX_HOLDERS - fixed.len()) {
        return Err(InputError::from(Limit::Holders).at(one_too_many.written.span()));
    }
    check_names(&seats, fixed)?;

    let to_deal = deck.len() - deck.categories.len() - face_up.len();
    let mut sizes = share_out(&seats, to_deal).map_err(|why| written_players.error(why))?;
    sizes.extend((!face_up.is_empty()).then(|| Size::exactly(face_up.len())));
    sizes.push(Size::exactly(deck.categories.len()));
    let names = seats.into_iter().map(|seat| seat.name).chain(fixed.iter().map(|&name| name.to_owned()));
    let holders = Names::new("player", names.collect());
    let mut setup = Setup { deck, holders, player_count, sizes, face_up, me: None, everyone_answers, asks };
    if let Some(me) = settings.get("me") {
        setup.me = Some(super::validate::player(&setup, &me.text()?).map_err(|error| error.at(me.span()))?);
    }
    Ok(setup)
}

fn read_deck(settings: &Settings<'_>) -> Result<Arc<Deck>, InputError> {
    let (mut category_names, mut card_names) = (NewNames::default(), NewNames::default());
    let mut categories = Vec::new();
    let mut card_count = 0;
    let new_name = |taken: &mut NewNames, written: Value<'_>| {
        let name = written.text()?.into_owned();
        taken.add(&name).map(|()| name).map_err(|error| error.at(written.span()))
    };
    for (label, list) in settings.labelled("categories") {
        let name = new_name(&mut category_names, label)?;
        let cards = list.list_of_new_names()?;
        if let Some(one_too_many) = cards.get(MAX_ITEMS - card_count) {
            return Err(InputError::from(Limit::Items).at(one_too_many.span()));
        } else if cards.is_empty() {
            return Err(list.error(format!("the category {} needs at least one card", brief(&name))));
        }
        card_count += cards.len();
        categories.push((name, cards.into_iter().map(|card| new_name(&mut card_names, card)).try_collect()?));
    }
    match settings.get("edition") {
        Some(edition) if categories.is_empty() => edition.choice("edition", &editions::NAMES).map(editions::deck),
        Some(edition) => Err(edition.error("give an edition or categories, not both")),
        None if categories.is_empty() => Ok(editions::deck(0)),
        None => Ok(Arc::new(Deck::new(categories))),
    }
}

fn read_face_up(deck: &Deck, written: Value<'_>) -> Result<Vec<Item>, InputError> {
    let cards: Vec<Item> = written.names_in(&deck.cards)?.into_iter().map(Item::new).collect();
    match deck.categories.iter().find(|category| category.items().all(|card| cards.contains(&card))) {
        Some(category) => {
            Err(written.error(format!("every {} is face up, but one must be in the envelope", brief(&category.name))))
        }
        None => Ok(cards),
    }
}

pub(super) fn stated_size(setup: &Setup, holder: Holder) -> Option<usize> {
    Some(setup.sizes[holder.index()]).filter(|size| size.stated).map(|size| size.least)
}

/// The rule for answers and the number of categories asked, where they are not the deck's own.
pub(super) fn house_rules(setup: &Setup) -> (Option<&'static str>, Option<usize>) {
    let answers = if setup.everyone_answers { "all" } else { "first" };
    (
        (setup.everyone_answers != setup.deck.everyone_answers()).then_some(answers),
        (setup.asks != setup.deck.asks()).then_some(setup.asks),
    )
}

pub(super) fn write(setup: &Setup, quoting: Quoting) -> Vec<String> {
    let deck = &setup.deck;
    let mut lines = match deck.edition {
        Some(edition) => vec![format!("edition: {edition}")],
        None => (deck.categories.iter())
            .map(|category| {
                let cards = quoting.names(category.items().map(|card| deck.name(card)));
                format!("category {}: {cards}", quoting.name(&category.name))
            })
            .collect(),
    };
    let seat = |holder| match (quoting.name(setup.name(holder)), stated_size(setup, holder)) {
        (name, Some(cards)) => format!("{name} {cards}"),
        (name, None) => name.into_owned(),
    };
    let (answers, asks) = house_rules(setup);
    let settings = [
        ("players", setup.players().map(seat).join(", ")),
        ("piles", setup.hidden_piles().map(seat).join(", ")),
        ("face up", quoting.names(setup.face_up.iter().map(|&card| deck.name(card)))),
        ("me", quoting.names(setup.me.map(|me| setup.name(me)))),
        ("answers", answers.unwrap_or_default().to_owned()),
        ("asks", asks.map(|asks| asks.to_string()).unwrap_or_default()),
    ];
    lines.extend(settings.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}")));
    lines
}
