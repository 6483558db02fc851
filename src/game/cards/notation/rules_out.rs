//! Writing the rules, in JSON and as typed lines. Whatever comes with a built-in game is left unsaid.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::built_in::BuiltIn;
use super::question_kinds::QuestionJson;
use crate::game::cards::deck::{Deck, Rules};
use crate::record::{DEFAULT_GAME, Item, Quoting};

/// An object in JSON, and a typed line for each label.
struct Labelled<T>(Vec<(String, T)>);

#[derive(Serialize, JsonSchema)]
pub(super) struct DeckJson {
    /// A deck of the game by name. With neither this nor `categories`, it is the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("examples" = BuiltIn::editions(DEFAULT_GAME)))]
    edition: Option<&'static str>,
    /// Any deck: each category's cards, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, Vec<String>>>")]
    categories: Option<Labelled<Vec<String>>>,
    /// How many cards of a category are in the envelope, if not one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, usize>>")]
    hidden: Option<Labelled<usize>>,
    /// The cards that carry each tag. A category's name is a tag too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, Vec<String>>>")]
    tags: Option<Labelled<Vec<String>>>,
    /// Other names for a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, Vec<String>>>")]
    aliases: Option<Labelled<Vec<String>>>,
    /// What may be asked, for advice and play. A record may hold any question.
    #[serde(skip_serializing_if = "Option::is_none")]
    questions: Option<Vec<QuestionJson>>,
    /// In play, a turn is limited to so many questions, drawn at random. 0 is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    offered: Option<usize>,
    /// The game's word for a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    noun: Option<String>,
    /// The categories whose cards are spoken of with "the".
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<String>>,
    /// `equal`: hands are dealt equal, and the rest lie face up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["any", "equal", null]))]
    hands: Option<&'static str>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct HouseRules {
    /// `first`: asking stops at the first card shown. `all`: everyone who can, shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["first", "all", null]))]
    answers: Option<&'static str>,
    /// What a suggestion names, if not one card of every category.
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<Asks>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
enum Asks {
    /// So many cards, each of a different category.
    Categories(usize),
    /// So many cards, whatever their categories.
    Cards { any: usize },
}

impl<T> Labelled<T> {
    fn unless_empty(entries: impl Iterator<Item = (String, T)>) -> Option<Self> {
        Some(Self(entries.collect())).filter(|all| !all.0.is_empty())
    }
}

impl<T: Serialize> Serialize for Labelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(label, value)| (label, value)))
    }
}

impl DeckJson {
    pub fn of(deck: &Deck) -> Self {
        let names = |cards: &[Item]| cards.iter().map(|&card| deck.name(card).to_owned()).collect_vec();
        let tags = |from: usize| deck.tags[from..].iter().map(|tag| (tag.name.clone(), names(&tag.cards)));
        let categories = || tags(0).take(deck.categories.len());
        let bare;
        let base: &Deck = match BuiltIn::behind(deck) {
            Some(file) => file.deck(),
            None => {
                bare = Deck::new(categories().collect());
                &bare
            }
        };
        let both = || deck.categories.iter().zip(&base.categories);
        let hidden =
            both().filter(|(own, base)| own.hidden != base.hidden).map(|(own, _)| (own.name.clone(), own.hidden));
        let aliases = deck.aliases[base.aliases.len()..]
            .chunk_by(|one, other| one.1 == other.1)
            .map(|same| (deck.name(same[0].1).to_owned(), same.iter().map(|(alias, _)| alias.clone()).collect()));
        let things = deck.categories.iter().filter(|category| category.is_thing).map(|category| category.name.clone());
        let things_differ =
            both().any(|(own, base)| own.is_thing != base.is_thing) || deck.cards.people() != base.cards.people();
        Self {
            edition: deck.edition,
            categories: (!deck.is_built_in).then(|| Labelled(categories().collect())),
            hidden: Labelled::unless_empty(hidden),
            tags: Labelled::unless_empty(tags(base.tags.len())),
            aliases: Labelled::unless_empty(aliases),
            questions: (deck.questions != base.questions)
                .then(|| deck.questions.iter().map(|question| QuestionJson::of(deck, question)).collect()),
            offered: (deck.offered != base.offered).then(|| deck.offered.unwrap_or(0)),
            noun: (deck.noun != base.noun).then(|| deck.noun.clone()),
            things: things_differ.then(|| things.collect()),
            hands: (deck.equal_hands != base.equal_hands).then_some(if deck.equal_hands { "equal" } else { "any" }),
        }
    }

    pub fn lines(&self, quoting: Quoting) -> Vec<String> {
        let names = |names: &[String]| quoting.names(names.iter().map(String::as_str));
        let lists = |key: &str, lists: &Option<Labelled<Vec<String>>>| {
            let lists = lists.iter().flat_map(|lists| &lists.0);
            lists.map(|(label, list)| format!("{key} {}: {}", quoting.name(label), names(list))).collect_vec()
        };
        let mut lines = Vec::from_iter(self.edition.map(|edition| format!("edition: {edition}")));
        lines.extend(lists("category", &self.categories));
        let hidden = self.hidden.iter().flat_map(|hidden| &hidden.0);
        lines.extend(hidden.map(|(category, cards)| format!("hidden {}: {cards}", quoting.name(category))));
        lines.extend(lists("tag", &self.tags).into_iter().chain(lists("alias", &self.aliases)));
        lines.extend(self.questions.iter().flatten().map(|question| question.line(quoting)));
        lines.extend(self.offered.map(|offered| format!("offered: {offered}")));
        lines.extend(self.noun.as_ref().map(|noun| format!("noun: {}", quoting.name(noun))));
        let things =
            self.things.as_ref().map(|things| if things.is_empty() { "none".to_owned() } else { names(things) });
        lines.extend(things.map(|things| format!("things: {things}")));
        lines.extend(self.hands.map(|hands| format!("hands: {hands}")));
        lines
    }
}

impl HouseRules {
    /// Those that are not the deck's own.
    pub fn of(&Rules { ref deck, everyone_answers, asks, any_cards }: &Rules) -> Self {
        let answers = if everyone_answers { "all" } else { "first" };
        let named = if any_cards { Asks::Cards { any: asks } } else { Asks::Categories(asks) };
        Self {
            answers: (everyone_answers != deck.everyone_answers).then_some(answers),
            asks: ((asks, any_cards) != (deck.asks, deck.any_cards)).then_some(named),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> + use<> {
        let answers = self.answers.map(|answers| format!("answers: {answers}"));
        answers.into_iter().chain(self.asks.map(|asks| match asks {
            Asks::Categories(categories) => format!("asks: {categories}"),
            Asks::Cards { any } => format!("asks: any {any}"),
        }))
    }
}
