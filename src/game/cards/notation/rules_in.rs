//! Reading the rules: the part of a setup that is the same at every table.

use std::sync::Arc;

use itertools::Itertools;

use super::question_kinds;
use crate::game::cards::deck::{Deck, Rules, Tag};
use crate::order::{Order, Ordered};
use crate::record::{InputError, Item, Limit, MAX_ITEMS, Names, NewNames, Settings, Value, as_written, brief};
use crate::text::count;

const MAX_TAGS: usize = 256;
const MAX_ALIASES: usize = 4_096;
/// The keys that change a deck once its cards are known.
const AMENDMENTS: [&str; 8] = ["hidden", "tags", "aliases", "questions", "offered", "noun", "things", "hands"];

/// The rules of `deck`, with whatever the settings add or change.
pub(super) fn amended(mut deck: Arc<Deck>, settings: &Settings<'_>) -> Result<Rules, InputError> {
    if AMENDMENTS.iter().any(|key| settings.get(key).is_some()) {
        amend(Arc::make_mut(&mut deck), settings)?;
    }
    let everyone_answers = match settings.get("answers") {
        Some(rule) => rule.choice("rule for answers", &["first", "all"])? == 1,
        None => deck.everyone_answers,
    };
    let (asks, any_cards) =
        settings.get("asks").map_or(Ok((deck.asks, deck.any_cards)), |asks| read_asks(&deck, asks))?;
    Ok(Rules { deck, everyone_answers, asks, any_cards })
}

/// "3", or "any 2", which JSON has as `{"any": 2}`.
fn read_asks(deck: &Deck, written: Value<'_>) -> Result<(usize, bool), InputError> {
    let any = match written {
        Value::Typed(words) => {
            let uncounted = words.strip_suffix("cards").or(words.strip_suffix("card")).unwrap_or(words);
            uncounted.strip_prefix("any").map(Value::Typed)
        }
        object if object.is_object() => Some(object.object_of(&["any"])?.require("any")?),
        _ => None,
    };
    let (most, of) = if any.is_some() { (deck.len(), "cards") } else { (deck.categories.len(), "categories") };
    match any.unwrap_or(written).number()? {
        number if (1..=most).contains(&number) => Ok((number, any.is_some())),
        _ => Err(written.error(format!("a suggestion names from 1 to {most} {of} of this deck"))),
    }
}

/// The deck of a setup that lists its categories.
pub(super) fn own_deck(settings: &Settings<'_>) -> Result<Option<Deck>, InputError> {
    let (mut category_names, mut card_names) = (NewNames::default(), NewNames::default());
    let mut categories = Vec::new();
    let mut card_count = 0;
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
    Ok((!categories.is_empty()).then(|| Deck::new(categories)))
}

fn new_name(taken: &mut NewNames, written: Value<'_>) -> Result<String, InputError> {
    let name = written.text()?.into_owned();
    taken.add(&name).map(|()| name).map_err(|error| error.at(written.span()))
}

fn name_in(written: Value<'_>, names: &Names) -> Result<usize, InputError> {
    names.find(&written.text()?).map_err(|error| error.at(written.span()))
}

fn amend(deck: &mut Deck, settings: &Settings<'_>) -> Result<(), InputError> {
    let categories = Names::new("category", deck.categories.iter().map(|category| category.name.clone()).collect());
    read_hidden(deck, &categories, settings)?;
    if let Some(things) = settings.get("things") {
        let is_none = matches!(things, Value::Typed(words) if words.is("none"));
        let things = if is_none { Vec::new() } else { things.names_in(&categories)? };
        deck.categories.iter_mut().zip(0..).for_each(|(category, index)| category.is_thing = things.contains(&index));
        let people =
            deck.categories.iter().find(|category| category.is_thing).map_or(deck.len(), |first| first.cards.start);
        deck.cards = deck.cards.clone().with_people(people);
    }
    read_aliases(deck, settings)?;
    read_tags(deck, settings)?;
    let questions = question_kinds::read(deck, settings)?;
    if !questions.is_empty() {
        deck.questions = questions;
    }
    if let Some(offered) = settings.get("offered") {
        deck.offered = Some(offered.number()?).filter(|&offered| offered > 0);
        if deck.offered.is_some() && deck.questions.is_empty() {
            return Err(offered.error("these rules have no questions to offer: add some, or leave this out"));
        }
    }
    if let Some(noun) = settings.get("noun") {
        deck.noun = new_name(&mut NewNames::default(), noun)?;
    }
    if let Some(hands) = settings.get("hands") {
        deck.equal_hands = hands.choice("rule for hands", &["any", "equal"])? == 1;
    }
    Ok(())
}

fn read_hidden(deck: &mut Deck, categories: &Names, settings: &Settings<'_>) -> Result<(), InputError> {
    let mut given = Vec::new();
    for (label, number) in settings.labelled("hidden") {
        let index = match label.text()? {
            name if !name.is_empty() => name_in(label, categories)?,
            _ if categories.len() == 1 => 0,
            _ => {
                return Err(
                    number.error(format!("say of which category, as in \"hidden {}: 2\"", brief(categories.name(0))))
                );
            }
        };
        let category = &mut deck.categories[index];
        category.hidden = number.number()?;
        let (name, cards) = (brief(&category.name), category.cards.len());
        if given.contains(&index) {
            return Err(label.error(format!("the hidden cards of {name} are given twice: keep one")));
        } else if category.hidden > cards {
            return Err(number.error(format!("the category {name} has only {}: hide no more", count(cards, "card"))));
        }
        given.push(index);
    }
    Ok(())
}

fn read_tags(deck: &mut Deck, settings: &Settings<'_>) -> Result<(), InputError> {
    let mut taken = NewNames::besides(&deck.tags.iter().map(|tag| tag.name.as_str()).collect_vec());
    let mut tags = Vec::new();
    for (label, list) in settings.labelled("tags") {
        if deck.tags.len() - deck.categories.len() + tags.len() == MAX_TAGS {
            return Err(label.error(format!("too many tags: the limit is {MAX_TAGS}")));
        }
        let name = new_name(&mut taken, label)?;
        // Whole names between commas need no search for where each ends.
        let whole = |piece: Value<'_>| {
            deck.cards.spellings().iter().position(|card| piece.text().is_ok_and(|text| text == *card))
        };
        let whole =
            list.list()?.into_iter().map(whole).collect::<Option<Vec<_>>>().filter(|cards| cards.iter().all_unique());
        let cards = whole.map_or_else(|| list.names_in(&deck.cards), Ok)?;
        if cards.is_empty() {
            return Err(list.error(format!("the tag {} needs at least one card", brief(&name))));
        }
        tags.push(Tag { name, cards: cards.into_iter().ordered().map(Item::new).collect() });
    }
    if !tags.is_empty() {
        deck.add_tags(tags);
    }
    Ok(())
}

fn read_aliases(deck: &mut Deck, settings: &Settings<'_>) -> Result<(), InputError> {
    let names = deck.cards.spellings().iter().zip(deck.items());
    let known = names.chain(deck.aliases.iter().map(|(alias, card)| (alias, *card)));
    let mut taken: std::collections::HashMap<String, Item> =
        known.map(|(name, card)| (as_written(name), card)).collect();
    let before = deck.aliases.len();
    for (label, list) in settings.labelled("aliases") {
        let card = Item::new(name_in(label, &deck.cards)?);
        for written in list.list()? {
            let alias = new_name(&mut NewNames::default(), written)?;
            match taken.insert(as_written(&alias), card) {
                Some(other) if other == card => {}
                Some(other) => {
                    let (alias, other) = (brief(&alias), brief(deck.name(other)));
                    return Err(written.error(format!("{alias} already means {other}: choose another name")));
                }
                None if deck.aliases.len() == MAX_ALIASES => {
                    return Err(written.error(format!("too many aliases: the limit is {MAX_ALIASES}")));
                }
                None => deck.aliases.push((alias, card)),
            }
        }
    }
    // They are written card by card, and must read back in the same order.
    deck.aliases[before..].order_by_key(|&(_, card)| card);
    let others = deck.aliases.iter().map(|(alias, card)| (alias.clone(), card.index()));
    let is_nickname = |alias: &str| alias.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b' ');
    let (nicknames, aliases): (Vec<_>, Vec<_>) = others.partition(|(alias, _)| is_nickname(alias));
    deck.cards = deck.cards.clone().with_aliases(aliases).with_nicknames(nicknames);
    Ok(())
}
