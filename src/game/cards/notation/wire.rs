//! The setup as it is written in JSON, and described in the schema.

use schemars::JsonSchema;
use serde::Serialize;

use super::rules_out::{DeckJson, HouseRules};
use super::table;
use crate::game::cards::setup::Setup;

#[derive(Serialize, JsonSchema)]
pub(crate) struct ClueSetup {
    #[serde(flatten)]
    deck: DeckJson,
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
    #[serde(flatten)]
    house_rules: HouseRules,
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
    let seat = |player| match table::stated_size(setup, player) {
        None => Seat::Name(name(player)),
        cards => Seat::Counted { name: name(player), cards },
    };
    ClueSetup {
        deck: DeckJson::of(deck),
        players: setup.players().map(seat).collect(),
        piles: setup
            .hidden_piles()
            .map(|pile| Pile { name: name(pile), cards: setup.sizes[pile.index()].least })
            .collect(),
        face_up: setup.face_up.iter().map(|&card| deck.name(card).to_owned()).collect(),
        me: setup.me.map(name),
        house_rules: HouseRules::of(&setup.rules()),
    }
}
