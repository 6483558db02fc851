//! The setup and the events as they are written in JSON, and described in the schema.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::{editions, table};
use crate::game::clue::event::{Event, Move};
use crate::game::clue::setup::Setup;
use crate::record::{Holder, Item};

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

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ClueEvent {
    /// The holder has these cards and no others.
    Hand {
        player: String,
        cards: Vec<String>,
    },
    Has {
        player: String,
        card: String,
    },
    Lacks {
        player: String,
        card: String,
    },
    /// The holder has at least one of these cards.
    HasOneOf {
        player: String,
        cards: Vec<String>,
    },
    /// Needs `passed`, `shown` or both.
    #[schemars(extend("anyOf" = [{"required": ["passed"]}, {"required": ["shown"]}]))]
    Suggest {
        player: String,
        cards: Vec<String>,
        /// Without it, the seating says who passed. Empty: the passes were missed.
        #[serde(skip_serializing_if = "Option::is_none")]
        passed: Option<Vec<String>>,
        #[schemars(default)]
        shown: Vec<Reply>,
    },
    Accuse {
        player: String,
        cards: Vec<String>,
        correct: bool,
    },
    /// A card goes from one player or pile to another.
    Move {
        from: String,
        to: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<String>,
    },
    /// Moves made at once. A holder gives at most once.
    Swap {
        moves: Vec<Gift>,
    },
}

#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reply {
    player: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gift {
    from: String,
    to: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<String>,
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

pub(super) fn event(setup: &Setup, event: &Event) -> ClueEvent {
    let who = |holder: &Holder| setup.name(*holder).to_owned();
    let what = |card: &Item| setup.deck.name(*card).to_owned();
    let all = |cards: &[Item]| cards.iter().map(what).collect();
    let gift = |one: &Move| Gift { from: who(&one.from), to: who(&one.to), card: one.card.as_ref().map(what) };
    match event {
        Event::Hand { holder, cards } => ClueEvent::Hand { player: who(holder), cards: all(cards) },
        Event::Has { holder, card } => ClueEvent::Has { player: who(holder), card: what(card) },
        Event::Lacks { holder, card } => ClueEvent::Lacks { player: who(holder), card: what(card) },
        Event::HasOneOf { holder, cards } => ClueEvent::HasOneOf { player: who(holder), cards: all(cards) },
        Event::Suggest(asked) => ClueEvent::Suggest {
            player: who(&asked.asker),
            cards: all(&asked.cards),
            passed: asked.passed.as_ref().map(|passed| passed.iter().map(who).collect()),
            shown: (asked.shown.iter())
                .map(|shown| Reply { player: who(&shown.player), card: shown.card.as_ref().map(what) })
                .collect(),
        },
        Event::Accuse { player, cards, correct } => {
            ClueEvent::Accuse { player: who(player), cards: all(cards), correct: *correct }
        }
        Event::Move(one) => {
            let Gift { from, to, card } = gift(one);
            ClueEvent::Move { from, to, card }
        }
        Event::Swap(moves) => ClueEvent::Swap { moves: moves.iter().map(gift).collect() },
    }
}
