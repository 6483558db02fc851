//! The setup as it is written in JSON, and described in the schema.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{editions, table};
use crate::game::clue::setup::Setup;

#[derive(Serialize, JsonSchema)]
pub(crate) struct ClueSetup {
    /// A deck by name. With neither this nor `categories`, it is `classic`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("examples" = editions::NAMES))]
    edition: Option<&'static str>,
    /// Any deck: each category's cards, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<std::collections::BTreeMap<String, Vec<String>>>")]
    categories: Option<Map<String, Value>>,
    /// In seating order. Those without `cards` share what is left as evenly as possible.
    players: Vec<Seat>,
    /// Holders that never answer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    piles: Vec<Pile>,
    /// Cards that everyone sees from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    face_up: Vec<String>,
    /// Whose notepad this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<String>,
    /// `first`: asking stops at the first card shown. `all`: everyone who can, shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = ["first", "all", null]))]
    answers: Option<&'static str>,
    /// How many categories a suggestion names, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
enum Seat {
    Name(String),
    Counted { name: String, cards: Option<usize> },
}

#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Pile {
    name: String,
    cards: usize,
}

pub(super) fn setup(setup: &Setup) -> ClueSetup {
    let deck = &setup.deck;
    let name = |holder| setup.name(holder).to_owned();
    let categories = (deck.categories.iter())
        .map(|category| (category.name.clone(), category.items().map(|card| deck.name(card)).collect()));
    let seat = |player| match table::stated_size(setup, player) {
        None => Seat::Name(name(player)),
        cards => Seat::Counted { name: name(player), cards },
    };
    let (answers, asks) = table::house_rules(setup);
    ClueSetup {
        edition: deck.edition,
        categories: deck.edition.is_none().then(|| categories.collect()),
        players: setup.players().map(seat).collect(),
        piles: setup
            .hidden_piles()
            .map(|pile| Pile { name: name(pile), cards: setup.sizes[pile.index()].least })
            .collect(),
        face_up: setup.face_up.iter().map(|&card| deck.name(card).to_owned()).collect(),
        me: setup.me.map(name),
        answers,
        asks,
    }
}
