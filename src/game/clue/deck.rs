//! A deck: cards in categories.

use std::ops::Range;

use crate::record::{Item, Names};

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

    /// Whether everyone who can shows a card, unless a record says otherwise.
    pub fn everyone_answers(&self) -> bool {
        self.edition == Some("master-detective")
    }

    /// How many categories a suggestion names, unless a record says otherwise.
    pub fn asks(&self) -> usize {
        if self.edition == Some("dvd") { 3 } else { self.categories.len() }
    }

    /// A deck with categories of these sizes and made-up names.
    #[cfg(test)]
    pub fn numbered(sizes: &[usize]) -> std::sync::Arc<Self> {
        let category = |(index, &size): (usize, &usize)| {
            (format!("kind {}", index + 1), (1..=size).map(|card| format!("K{}C{card}", index + 1)).collect())
        };
        std::sync::Arc::new(Self::new(sizes.iter().enumerate().map(category).collect()))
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
