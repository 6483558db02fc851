//! One mistyped turn in an honest game of Clue, as its note-taker would come to write it.

use rand::prelude::*;
use rand_pcg::Pcg64;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Asker,
    Shower,
    CardNamed,
    CardSeen,
}

pub const KINDS: [Kind; 4] = [Kind::Asker, Kind::Shower, Kind::CardNamed, Kind::CardSeen];

/// The record with the slip in it, and the index of its event. `None` if no turn can take such a slip.
pub fn with_a_slip(honest: &Value, kind: Kind, seed: u64) -> Option<(Value, usize)> {
    let mut rng = Pcg64::seed_from_u64(seed ^ 0x5119);
    let events = honest["events"].as_array()?;
    let suits = |&index: &usize| match kind {
        Kind::CardSeen => events[index]["shown"][0].get("card").is_some(),
        _ => events[index]["type"] == "suggest",
    };
    let index = (0..events.len()).filter(suits).choose(&mut rng)?;
    let mut turn = events[index].clone();
    let (cards, mut shown) = (turn["cards"].as_array()?.clone(), turn["shown"].as_array()?.clone());
    let players = honest["players"].as_array()?.iter().map(|seat| seat["name"].clone());
    let silent = Vec::from_iter(
        players.filter(|name| *name != turn["player"] && shown.iter().all(|one| one["player"] != *name)),
    );
    match kind {
        Kind::Asker => turn["player"] = silent.choose(&mut rng)?.clone(),
        Kind::Shower => match (silent.get(rng.random_range(0..silent.len() + shown.len().min(1))), shown.first_mut()) {
            (Some(wrong), Some(first)) => first["player"] = wrong.clone(),
            (Some(wrong), None) => shown.push(json!({"player": wrong})),
            (None, _) => _ = shown.remove(0),
        },
        Kind::CardNamed => {
            // Another card of its category, from those that the game names in that place.
            let at = rng.random_range(0..cards.len());
            let named = events.iter().filter(|event| event["type"] == "suggest").map(|event| &event["cards"][at]);
            let wrong = named.filter(|card| **card != cards[at]).choose(&mut rng)?;
            turn["cards"][at] = wrong.clone();
            shown.iter_mut().filter(|one| one["card"] == cards[at]).for_each(|one| one["card"] = wrong.clone());
        }
        Kind::CardSeen => {
            shown[0]["card"] = cards.iter().filter(|card| **card != shown[0]["card"]).choose(&mut rng)?.clone()
        }
    }
    // Nobody notes a card that passes between two others.
    for one in shown.iter_mut().filter(|one| turn["player"] != honest["me"] && one["player"] != honest["me"]) {
        one.as_object_mut()?.remove("card");
    }
    turn["shown"] = shown.into();
    let mut record = honest.clone();
    record["events"][index] = turn;
    Some((record, index))
}

/// A game without moves, with its turns in any order.
pub fn shuffled(mut record: Value, seed: u64) -> Value {
    record["events"].as_array_mut().unwrap()[1..].shuffle(&mut Pcg64::seed_from_u64(seed));
    record
}
