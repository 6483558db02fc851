//! What both kinds of card game start from: the rules that are given, the setup that they lead to, and the shuffle.

use std::sync::Arc;

use itertools::Itertools;
use rand::seq::{IteratorRandom, SliceRandom};
use serde_json::{Map, Value, json};

use crate::flags::{Flag, Flags, Takes};
use crate::game::cards::deck::Deck;
use crate::game::cards::setup::Setup;
use crate::game::cards::{Clue, RulesFile};
use crate::play::Rng;
use crate::record::{InputError, Item, Notation, read};
use crate::text;

/// Its value is the text of the file.
pub(crate) const RULES: Flag =
    Flag { name: "rules", takes: Takes::One("FILE"), help: "Play by a rules file of your own" };

/// The keys of a setup that belong to a table, and not to the rules.
const NOT_RULES: &[&str] = &["players", "piles", "face_up", "me", "events"];

/// A deck, and the keys of a record's setup that give it.
type Given = (Arc<Deck>, Map<String, Value>);

pub(super) fn given_rules(flags: &Flags) -> Result<Option<Given>, InputError> {
    let Some(file) = flags.value(RULES.name) else { return Ok(None) };
    let placed = |error: InputError| match &error.span {
        Some(span) => {
            format!("line {}: {}", 1 + file.bytes().take(span.start).filter(|&b| b == b'\n').count(), error.message)
        }
        None => error.message,
    };
    let refusal =
        |errors: Vec<InputError>| format!("the rules cannot be read: {}", errors.into_iter().map(placed).join("; "));
    let read = RulesFile::read(file).map_err(|errors| InputError::new(refusal(errors)))?;
    Ok(Some((Arc::clone(&read.rules.deck), read.keys())))
}

/// Whether the rules that are given, if any, are played by suggestions as Clue is.
pub(crate) fn is_by_suggestions(flags: &Flags) -> Result<bool, InputError> {
    Ok(given_rules(flags)?.is_some_and(|(deck, _)| deck.is_played_by_suggestions()))
}

/// Has the record reader check the rules and the names, so that what it accepts here it accepts in an export.
pub(super) fn setup_with(
    rules: &Map<String, Value>,
    table: impl IntoIterator<Item = (&'static str, Value)>,
) -> Result<Setup, InputError> {
    if let Some(key) = rules.keys().find(|key| NOT_RULES.contains(&key.as_str())) {
        return Err(InputError::new(format!("the rules have no \"{}\"", text::clip(key, 40))));
    }
    let mut record = rules.clone();
    record.entry("game").or_insert(json!(Clue::NAME));
    record.extend(table.into_iter().chain([("events", json!([]))]).map(|(key, value)| (key.to_owned(), value)));
    let reading = read::<Clue>(&Value::Object(record).to_string())
        .map_err(|errors| InputError::new(errors.into_iter().map(|error| error.message).join("; ")))?;
    Ok(Arc::unwrap_or_clone(reading.log.setup))
}

/// The cards of the envelope, and the rest in the order in which they are dealt.
pub(super) fn shuffle(deck: &Deck, rng: &mut Rng) -> (Vec<Item>, Vec<Item>) {
    let mut envelope = Vec::new();
    for category in &deck.categories {
        let mut left = category.items().collect_vec();
        for _ in 0..category.hidden {
            envelope.extend((0..left.len()).choose(rng).map(|place| left.remove(place)));
        }
    }
    let mut rest = deck.items().filter(|card| !envelope.contains(card)).collect_vec();
    rest.shuffle(rng);
    (envelope, rest)
}
