//! A law that every registered game's referee must keep.

use serde_json::{Value, json};

use crate::api::{Match, MatchOptions, Record, registry};

/// JSON pointers to everything inside a value.
fn places(value: &Value, at: &str, found: &mut Vec<String>) {
    let inside: Vec<(String, &Value)> = match value {
        Value::Array(list) => list.iter().enumerate().map(|(index, one)| (format!("{at}/{index}"), one)).collect(),
        Value::Object(map) => map.iter().map(|(key, one)| (format!("{at}/{key}"), one)).collect(),
        _ => Vec::new(),
    };
    for (place, one) in inside {
        places(one, &place, found);
        found.push(place);
    }
}

#[test]
fn a_saved_game_changed_anywhere_is_refused_or_still_sound() {
    for rules in registry::playables() {
        let path = format!("{}/tests/saved-games-v1/{}.json", env!("CARGO_MANIFEST_DIR"), rules.name());
        // The first release saved no game with questions.
        let played = || Match::start("sherlock-13", &MatchOptions::new().players(["medium"; 3])).unwrap().save();
        let saved: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap_or_else(|_| played())).unwrap();
        let mut all = Vec::new();
        places(&saved, "", &mut all);
        let (mut refused, mut opened) = (0, 0);
        for (index, place) in all.iter().enumerate() {
            let elsewhere = |step: usize| saved.pointer(&all[(index + step) % all.len()]).unwrap().clone();
            for value in [json!(null), json!([]), json!(""), json!(0), json!(255), elsewhere(1), elsewhere(3)] {
                let mut changed = saved.clone();
                *changed.pointer_mut(place).unwrap() = value;
                let Ok(game) = rules.resume(&changed.to_string()) else {
                    refused += 1;
                    continue;
                };
                opened += 1;
                let seat = game.viewer();
                assert!(json!(game.scene(seat))["view"].is_object() && !game.look(seat).is_empty());
                assert!(Record::parse(game.record(seat).to_json()).is_ok(), "{place}: {changed}");
                assert_eq!(game.disclosed(seat).is_ok(), game.is_over());
                assert_eq!(rules.resume(&game.save()).unwrap().save(), game.save());
            }
        }
        assert!(refused > 100 && opened > 0, "{}: {refused} refused, {opened} opened", rules.name());
    }
}
