//! A game's rules: cards in categories, their tags, how many are hidden, and what may be asked.

use std::ops::Range;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::record::{Item, Names};

/// The `game` of a record that carries its own rules.
pub(crate) const OWN_GAME: &str = "cards";
/// What a card is called, unless the rules have their own word.
pub(crate) const NOUN: &str = "card";

/// What a rules file says: a setup without its players.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    pub deck: Arc<Deck>,
    pub everyone_answers: bool,
    pub asks: usize,
    pub any_cards: bool,
}

/// Cards are numbered category by category.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck {
    /// The `game` of its records.
    pub game: &'static str,
    /// `None` for a custom deck, and in a game without editions.
    pub edition: Option<&'static str>,
    /// The cards come with the game, though a record may have added tags or changed other rules.
    pub is_built_in: bool,
    pub cards: Names,
    pub categories: Vec<Category>,
    /// The categories come first, in their order.
    pub tags: Vec<Tag>,
    pub tag_names: Names,
    pub aliases: Vec<(String, Item)>,
    /// With none, a turn is a suggestion.
    pub questions: Vec<Question>,
    /// In play, a turn is limited to so many questions, drawn at random.
    pub offered: Option<usize>,
    /// The game's word for a card, such as "gem".
    pub noun: String,
    /// Hands are dealt equal, and the rest lie face up.
    pub equal_hands: bool,
    /// Whether everyone who can shows a card, unless a record says otherwise.
    pub everyone_answers: bool,
    /// How many categories a suggestion names, unless a record says otherwise.
    pub asks: usize,
    /// Whether those are any cards, whatever their categories.
    pub any_cards: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Category {
    pub name: String,
    pub cards: Range<usize>,
    /// How many of them are in the envelope.
    pub hidden: usize,
    /// Its cards are spoken of with "the", and take no title such as "Dr".
    pub is_thing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tag {
    pub name: String,
    /// In the deck's order.
    pub cards: Vec<Item>,
}

/// Some cards, and how they were named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardSet {
    /// The cards are those that carry all of these. Empty if they were listed.
    pub tags: Vec<usize>,
    pub cards: Vec<Item>,
}

/// One kind of question that the rules allow.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub to: To,
    pub reply: ReplyKind,
    pub about: About,
}

/// Who is asked: one player, or all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "QuestionTo")]
pub(crate) enum To {
    One,
    All,
}

/// What is told: how many, whether any, or which. With `cards` the asker sees them, and the table hears how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ReplyKind {
    Count,
    Any,
    Cards,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum About {
    /// One of these. None is empty.
    Sets(Vec<CardSet>),
    /// Any so many cards.
    AnyCards(usize),
}

impl Category {
    pub fn items(&self) -> impl Iterator<Item = Item> + Clone + use<> {
        self.cards.clone().map(Item::new)
    }
}

impl CardSet {
    pub fn listed(cards: Vec<Item>) -> Self {
        Self { tags: Vec::new(), cards }
    }
}

impl Deck {
    /// A custom deck with one card of each category hidden. The names are distinct, and no category is empty.
    pub fn new(categories: Vec<(String, Vec<String>)>) -> Self {
        let mut cards = Vec::new();
        let categories: Vec<Category> = (categories.into_iter())
            .map(|(name, members)| {
                let (start, is_thing) = (cards.len(), matches!(name.as_str(), "weapon" | "room"));
                cards.extend(members);
                Category { name, cards: start..cards.len(), hidden: 1, is_thing }
            })
            .collect();
        let tags: Vec<Tag> = categories
            .iter()
            .map(|category| Tag { name: category.name.clone(), cards: category.items().collect() })
            .collect();
        Self {
            game: crate::record::DEFAULT_GAME,
            edition: None,
            is_built_in: false,
            cards: Names::new("card", cards).by_any_word(),
            tag_names: tag_names(&tags),
            tags,
            aliases: Vec::new(),
            questions: Vec::new(),
            offered: None,
            noun: NOUN.to_owned(),
            equal_hands: false,
            everyone_answers: false,
            asks: categories.len(),
            any_cards: false,
            categories,
        }
    }

    /// A deck with categories of these sizes and made-up names.
    #[cfg(test)]
    pub fn numbered(sizes: &[usize]) -> Arc<Self> {
        let category = |(index, &size): (usize, &usize)| {
            (format!("kind {}", index + 1), (1..=size).map(|card| format!("K{}C{card}", index + 1)).collect())
        };
        Arc::new(Self::new(sizes.iter().enumerate().map(category).collect()))
    }

    /// From now on a record lists these cards and rules in full, and so may change their names.
    pub fn make_own(&mut self) {
        if self.game != crate::record::DEFAULT_GAME {
            self.game = OWN_GAME;
        }
        (self.edition, self.is_built_in) = (None, false);
        (self.everyone_answers, self.asks) = (false, self.categories.len());
    }

    pub fn add_tags(&mut self, tags: Vec<Tag>) {
        self.tags.extend(tags);
        self.tag_names = tag_names(&self.tags);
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

    /// The category with one of these names, singular or plural.
    pub fn category_named(&self, names: &[&str]) -> Option<usize> {
        let is_it = |category: &Category| names.contains(&category.name.to_lowercase().trim_end_matches('s'));
        self.categories.iter().position(is_it)
    }

    /// The category that a board would limit, if its name tells.
    pub fn rooms(&self) -> Option<usize> {
        self.category_named(&["room", "location", "place"])
    }

    /// How many cards the envelope has.
    pub fn hidden(&self) -> usize {
        self.categories.iter().map(|category| category.hidden).sum()
    }

    pub fn is_one_of_each(&self) -> bool {
        self.categories.iter().all(|category| category.hidden == 1)
    }

    /// Whether a turn is a suggestion of one card of each category, as in Clue.
    pub fn is_played_by_suggestions(&self) -> bool {
        self.questions.is_empty() && self.is_one_of_each()
    }

    /// The cards that carry all of these tags.
    pub fn tagged(&self, tags: &[usize]) -> CardSet {
        let carries_all = |card: &Item| tags.iter().all(|&tag| self.tags[tag].cards.binary_search(card).is_ok());
        CardSet { tags: tags.to_vec(), cards: self.items().filter(carries_all).collect() }
    }

    pub fn tags_of<'d>(&'d self, set: &'d CardSet) -> impl Iterator<Item = &'d str> {
        set.tags.iter().map(|&tag| self.tags[tag].name.as_str())
    }
}

/// A tag answers to its plural too: "2 aces".
fn tag_names(tags: &[Tag]) -> Names {
    let plural = |name: &str| format!("{name}{}", if name.ends_with(['x', 's', 'h']) { "es" } else { "s" });
    let names = Names::new("tag", tags.iter().map(|tag| tag.name.clone()).collect());
    names.with_aliases(tags.iter().map(|tag| plural(&tag.name)).zip(0..)).with_people(0)
}
