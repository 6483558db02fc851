//! A deck and its questions, as a page lays them out.

use serde::Serialize;

use super::deck::{About, Deck, ReplyKind, Rules, To};
use crate::record::Item;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct DeckScene {
    categories: Vec<ClueCategory>,
    /// Besides the categories.
    tags: Vec<ClueTag>,
    turn: Turn,
    questions: Vec<ClueQuestion>,
    equal_hands: bool,
    everyone_answers: bool,
    asks: usize,
    any_cards: bool,
}

/// What a player does on a turn: makes a suggestion, asks one of the rules' questions, or lays a card down.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum Turn {
    Suggest,
    Ask,
    Play,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ClueCategory {
    name: String,
    cards: Vec<String>,
    hidden: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClueTag {
    name: String,
    cards: Vec<String>,
}

/// A question about one set, or with `pick` about any so many cards.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClueQuestion {
    to: To,
    reply: ReplyKind,
    tags: Vec<String>,
    cards: Vec<String>,
    pick: Option<usize>,
}

impl Turn {
    pub fn of(deck: &Deck) -> Self {
        match deck.questions[..] {
            [_, ..] => Self::Ask,
            [] if deck.is_one_of_each() => Self::Suggest,
            [] => Self::Play,
        }
    }
}

impl DeckScene {
    pub fn of(rules: &Rules) -> Self {
        let deck = &rules.deck;
        let tags = deck.tags[deck.categories.len()..].iter();
        Self {
            categories: categories(deck),
            tags: tags.map(|tag| ClueTag { name: tag.name.clone(), cards: names(deck, &tag.cards) }).collect(),
            turn: Turn::of(deck),
            questions: questions(deck),
            equal_hands: deck.equal_hands,
            everyone_answers: rules.everyone_answers,
            asks: rules.asks,
            any_cards: rules.any_cards,
        }
    }
}

fn names(deck: &Deck, cards: &[Item]) -> Vec<String> {
    cards.iter().map(|&card| deck.name(card).to_owned()).collect()
}

pub(super) fn categories(deck: &Deck) -> Vec<ClueCategory> {
    let cards = deck.cards.spellings();
    (deck.categories.iter())
        .map(|category| ClueCategory {
            name: category.name.clone(),
            cards: cards[category.cards.clone()].to_vec(),
            hidden: category.hidden,
        })
        .collect()
}

fn questions(deck: &Deck) -> Vec<ClueQuestion> {
    let mut all = Vec::new();
    for question in &deck.questions {
        let about = |tags, cards, pick| ClueQuestion { to: question.to, reply: question.reply, tags, cards, pick };
        match &question.about {
            About::AnyCards(count) => all.push(about(Vec::new(), Vec::new(), Some(*count))),
            About::Sets(sets) => all.extend(
                sets.iter()
                    .map(|set| about(deck.tags_of(set).map(str::to_owned).collect(), names(deck, &set.cards), None)),
            ),
        }
    }
    all
}
