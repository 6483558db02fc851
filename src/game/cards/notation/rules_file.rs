//! A rules file: a setup with no players and no events.

use serde::Serialize;
use serde_json::{Map, Value};

use super::rules_out::{DeckJson, HouseRules};
use super::table::read_rules;
use crate::game::cards::Clue;
use crate::game::cards::deck::Rules;
use crate::record::{self, InputError, Notation, Quoting, Settings};

/// What differs from table to table.
const TABLE_KEYS: [&str; 4] = ["players", "piles", "face_up", "me"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RulesFile {
    pub rules: Rules,
    pub title: Option<String>,
}

#[derive(Serialize)]
struct RulesJson {
    game: &'static str,
    #[serde(flatten)]
    deck: DeckJson,
    #[serde(flatten)]
    house_rules: HouseRules,
}

impl RulesFile {
    pub fn read(text: &str) -> Result<Self, Vec<InputError>> {
        let read = |settings: &Settings<'_>| match TABLE_KEYS.iter().find_map(|key| settings.get(key)) {
            Some(seats) => Err(seats.error("a rules file says nothing of one table: move this to a record")),
            None => read_rules(settings),
        };
        record::read_rules::<Clue, _>(text, read).map(|(rules, title)| Self { rules, title })
    }

    pub fn game(&self) -> &'static str {
        self.rules.deck.game
    }

    /// The keys that a record in JSON needs to carry these rules, `game` included.
    pub fn keys(&self) -> Map<String, Value> {
        let (deck, house_rules) = (DeckJson::of(&self.rules.deck), HouseRules::of(&self.rules));
        match serde_json::to_value(RulesJson { game: self.game(), deck, house_rules }) {
            Ok(Value::Object(keys)) => keys,
            _ => unreachable!("rules are a struct of text and numbers"),
        }
    }

    /// The same as typed lines.
    pub fn lines(&self) -> Vec<String> {
        let write = |quoting| {
            let deck = DeckJson::of(&self.rules.deck).lines(quoting);
            let game = format!("game: {}", self.game());
            [game].into_iter().chain(deck).chain(HouseRules::of(&self.rules).lines()).collect::<Vec<_>>()
        };
        let reads_back = |lines: &Vec<String>| Self::read(&lines.join("\n")).is_ok_and(|read| read.rules == self.rules);
        let [sparing, quoting] = Quoting::each(Clue::KEYWORDS);
        Some(write(sparing)).filter(reads_back).unwrap_or_else(|| write(quoting))
    }
}
