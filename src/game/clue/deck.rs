//! A deck: cards in categories.

use std::ops::Range;
use std::sync::Arc;

use super::notation::editions;
use crate::record::{Fault, Item, Limit, MAX_ITEMS, Names, NewNames};

/// Cards are numbered category by category.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck {
    /// `None` for a custom deck.
    pub edition: Option<&'static str>,
    pub cards: Names,
    pub categories: Vec<Category>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Category {
    pub name: String,
    pub cards: Range<usize>,
}

impl Category {
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone + use<> {
        self.cards.clone().map(Item::new)
    }
}

impl Deck {
    /// A custom deck. The names are distinct, and no category is empty.
    pub fn new(categories: Vec<(String, Vec<String>)>) -> Self {
        let mut cards = Vec::new();
        let categories = (categories.into_iter())
            .map(|(name, members)| {
                let start = cards.len();
                cards.extend(members);
                Category { name, cards: start..cards.len() }
            })
            .collect();
        Self { edition: None, cards: Names::new("card", cards), categories }
    }

    /// A custom deck from names that a user chose.
    pub fn checked(categories: Vec<(String, Vec<String>)>) -> Result<Self, Fault> {
        let (mut category_names, mut card_names) = (NewNames::default(), NewNames::default());
        if categories.iter().map(|(_, cards)| cards.len()).sum::<usize>() > MAX_ITEMS {
            return Err(Limit::Items.into());
        }
        if categories.is_empty() || categories.iter().any(|(_, cards)| cards.is_empty()) {
            return Err(Fault::new("a deck needs a category, and each category a card"));
        }
        for (name, cards) in &categories {
            category_names.add(name)?;
            cards.iter().try_for_each(|card| card_names.add(card))?;
        }
        Ok(Self::new(categories))
    }

    /// The edition of exactly this name.
    pub fn edition(name: &str) -> Option<Arc<Self>> {
        editions::NAMES.iter().position(|edition| *edition == name).map(editions::deck)
    }

    /// The edition that a person meant by `typed`.
    pub fn find_edition(typed: &str) -> Result<Arc<Self>, Fault> {
        Names::new("edition", editions::NAMES.map(str::to_owned).to_vec()).find(typed).map(editions::deck)
    }

    /// Whether everyone who can shows a card, unless a record says otherwise.
    pub fn everyone_answers(&self) -> bool {
        self.edition == Some("master-detective")
    }

    /// How many categories a suggestion names, unless a record says otherwise.
    pub fn asks(&self) -> usize {
        if self.edition == Some("dvd") { 3 } else { self.categories.len() }
    }

    /// A deck with categories of these sizes and made-up names.
    pub fn numbered(sizes: &[usize]) -> Arc<Self> {
        let category = |(index, &size): (usize, &usize)| {
            (format!("kind {}", index + 1), (1..=size).map(|card| format!("K{}C{card}", index + 1)).collect())
        };
        Arc::new(Self::new(sizes.iter().enumerate().map(category).collect()))
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + Clone + use<> {
        (0..self.len()).map(Item::new)
    }

    pub fn name(&self, card: Item) -> &str {
        self.cards.name(card.index())
    }

    pub fn category_of(&self, card: Item) -> usize {
        self.categories.partition_point(|category| category.cards.end <= card.index())
    }
}
