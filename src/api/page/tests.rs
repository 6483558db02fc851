//! Requests as the page sends them, and as it never would.

use serde_json::{Value, json};

use super::{MOST_REQUEST_BYTES, respond, respond_until};
use crate::api::{Options, Record, registry};
use crate::deadline::Deadline;

const GAME: &str = "players: Ann 6, Bob 6, Cat 6\nme: Ann\nAnn holds Plum, Green, Knife, Wrench, Hall, Study\n";

fn ask_raw(request: &str) -> Value {
    serde_json::from_str(&respond(request, &Deadline::never())).unwrap()
}

fn ask(request: Value) -> Value {
    ask_raw(&request.to_string())
}

fn change(record: &Value, edits: Value) -> Value {
    let reply = ask(json!({"change": {"record": record, "edits": edits}}));
    reply.get("record").unwrap_or_else(|| panic!("{reply}")).clone()
}

fn lines(record: &Value) -> Vec<Value> {
    let outline = ask(json!({"outline": {"record": record}}));
    outline["entries"].as_array().unwrap().iter().map(|entry| entry["line"].clone()).collect()
}

fn refusal(reply: &Value) -> &str {
    reply["error"]["message"].as_str().unwrap_or_else(|| panic!("not refused: {reply}"))
}

#[test]
fn solve_gives_the_librarys_grid_and_what_the_last_event_changed() {
    let record = format!("{GAME}Bob has Rope");
    let reply = ask(json!({"solve": {"record": record, "since": 1}}));
    assert_eq!(reply["grid"], json!(Record::parse(&record).unwrap().solve(&Options::new()).unwrap())["grid"]);
    assert_eq!(reply["changed"], json!([["Bob", "Rope"], ["Cat", "Rope"], ["envelope", "Rope"]]));
}

#[test]
fn every_listed_game_gives_keys_that_start_a_record() {
    let listed = ask(json!({"games": {}}));
    let files = listed["files"].as_array().unwrap();
    assert!(files.iter().any(|file| file["edition"] == listed["edition_in_play"]));
    for file in files {
        let mut named = json!({"game": file["game"]});
        if file["edition"].is_string() {
            named["edition"] = file["edition"].clone();
        }
        let rules = ask(json!({"rules": {"text": named.to_string()}}));
        let mut record = rules["keys"].clone();
        record["players"] = json!(["Ann", "Bob", "Cat", "Dan", "Eve"]);
        let scene = &ask(json!({"outline": {"record": record.to_string()}}))["scene"];
        assert_eq!((&scene["categories"], &scene["turn"]), (&rules["deck"]["categories"], &file["turn"]), "{file}");
    }
}

#[test]
fn the_turn_goes_to_whoever_was_asked_once_the_table_has_played_so() {
    let next = |turns: &str| {
        let record = format!("game: sherlock-13\nplayers: Ann, Bob, Cat, Dan\n{turns}");
        ask(json!({"outline": {"record": record}}))["scene"]["next_asker"].clone()
    };
    assert_eq!(next("Ann asks Cat eye: 1"), "Bob");
    assert_eq!(next("Ann asks Cat eye: 1\nBob asks Dan eye: 1"), "Cat");
    assert_eq!(next("Ann asks Cat eye: 1\nCat asks Bob eye: 1"), "Bob");
    assert_eq!(next("Ann asks Bob eye: 1\nBob asks Dan eye: 1"), "Cat");
}

#[test]
fn mending_renumbers_retractions() {
    let has = |card| json!({"entry": {"type": "has", "player": "Bob", "card": card}});
    let record = change(&json!(GAME), json!([{"add": has("Rope")}, {"add": {"line": "retract 2"}}]));
    let record = change(&record, json!([{"insert": {"number": 2, "input": has("Lounge")}}]));
    let record = change(&record, json!([{"replace": {"number": 2, "input": has("White")}}, {"delete": {"number": 1}}]));
    assert_eq!(lines(&record), ["Bob has White", "Bob has Rope", "retract 2"]);
    assert_eq!(ask(json!({"outline": {"record": record}}))["entries"][1]["retracted"], "whole");
}

#[test]
fn an_entry_is_wholly_taken_back_once_nobody_stands_by_it() {
    let turn = format!("{GAME}Ann asks Plum, Rope, Hall: Cat shows\nretract 2 Bob");
    let entries = |record: &str| ask(json!({"outline": {"record": record}}))["entries"].clone();
    assert_eq!(entries(&turn)[1]["retracted"], "part");
    assert_eq!(entries(&turn)[2]["said"], "What Bob said at event 2 is taken back");
    assert_eq!(entries(&format!("{turn}\nretract 2 Cat"))[1]["retracted"], "whole");
}

#[test]
fn a_hunt_ends_with_an_arrest_or_the_fourth_discovery() {
    let ending = |lines: &str| {
        ask(json!({"outline": {"record": format!("game: whitehall\ndiscovery 148\n{lines}")}}))["scene"]["ending"]
            .clone()
    };
    assert_eq!(ending("arrest 147 no\ndiscovery 5\ndiscovery 12"), Value::Null);
    assert_eq!(ending("arrest 148 yes"), "The investigators win: Jack was arrested at 148.");
    assert!(ending("discovery 5\ndiscovery 12\ndiscovery 120").as_str().unwrap().starts_with("Jack wins"));
}

fn played(flags: Value, lines: &[&str]) -> Value {
    let started = ask(json!({"start": {"game": "whitehall", "flags": flags, "seed": 1}}));
    lines.iter().fold(started, |last, line| ask(json!({"play": {"saved": last["saved"], "line": line}})))
}

#[test]
fn the_story_forgets_what_god_mode_showed_once_it_is_off() {
    let story = |lines: &[&str]| {
        let lines = [&["move c85 c86 c92", "god", "done", "god 77"], lines].concat();
        played(json!({"level": ["easy"]}), &lines)["scene"]["story"].to_string()
    };
    let (on, off) = (story(&[]), story(&["god off"]));
    for secret in ["His route", "by street to", "making for", "now at 77"] {
        assert!(on.contains(secret) && !off.contains(secret), "{secret}: {on} {off}");
    }
}

#[test]
fn nobody_takes_back_the_other_sides_move() {
    let after = |lines: &[&str]| {
        let opening = ["targets 12 5 120 148", "move c85 c86 c92", "reveal 148", "street 147"];
        played(json!({"side": ["both"]}), &[&opening, lines].concat())
    };
    assert_eq!(after(&[])["scene"]["can_undo"], false);
    assert!(refusal(&after(&["undo"])).contains("not yours"));
    assert_eq!(after(&["yellow stay"])["scene"]["can_undo"], true);
    assert_eq!(after(&["yellow stay", "undo"])["saved"], after(&[])["saved"]);
}

#[test]
fn a_title_survives_export_in_either_form() {
    for (title, to) in [("Friday #2; me: Bob", "text"), ("\"Zoë\"", "text"), ("Friday", "json")] {
        let file = ask(json!({"export": {"record": GAME, "to": to, "title": title}}));
        assert_eq!(Record::parse(file["text"].as_str().unwrap()).unwrap().title(), Some(title));
    }
}

#[test]
fn a_move_is_edited_where_it_stands() {
    let record = json!("players: Ann 1, Bob 8, Cat 9\nAnn gives Bob a card");
    let event = json!({"type": "move", "from": "Ann", "to": "Cat"});
    let record = change(&record, json!([{"replace": {"number": 1, "input": {"entry": event}}}]));
    assert_eq!(lines(&record), ["Ann gives Cat a card"]);
}

#[test]
fn the_first_releases_steps_and_flags_are_still_understood() {
    let has = json!({"event": {"type": "has", "player": "Bob", "card": "Rope"}});
    let steps = json!([{"add": has}, {"edit": {"number": 2, "entry": {"line": "Cat has Rope"}}}, {"set": "me: Cat"}]);
    let record = &ask(json!({"change": {"record": GAME, "steps": steps}}))["record"];
    assert_eq!(lines(record)[1], "Cat has Rope");
    assert_eq!(ask(json!({"outline": {"record": record}}))["scene"]["me"], "Cat");
    let advice = ask(json!({"advise": {"record": GAME, "flags": {"show": ["Bob", "Plum", "Rope", "Lounge"]}}}));
    assert_eq!(advice["card"], "Plum");
}

#[test]
fn undo_goes_back_fifty_changes_and_redo_returns() {
    let versions = |reply: &Value| json!({"record": reply["record"], "history": reply["history"]});
    let mut kept = json!({"record": GAME, "history": {"past": [], "future": []}});
    for _ in 0..52 {
        kept["edits"] = json!([{"add": {"line": "Bob has Rope"}}]);
        kept = versions(&ask(json!({"change": kept})));
    }
    let last = kept.clone();
    (0..52).for_each(|_| kept = versions(&ask(json!({"undo": kept}))));
    assert_eq!(lines(&kept["record"]).len(), 3);
    (0..52).for_each(|_| kept = versions(&ask(json!({"redo": kept}))));
    assert_eq!(kept, last);
}

#[test]
fn every_fix_and_retraction_that_check_offers_mends_the_record() {
    let record = json!(format!("{GAME}Ann asks Plum, Rope, Hall: Cat shows\nBob has Rope"));
    let checked = ask(json!({"check": {"record": record}}));
    let edits = |fixes: &Value| fixes.as_array().unwrap().iter().map(|fix| fix["edit"].clone()).collect::<Vec<_>>();
    let (fixes, retractions) = (edits(&checked["fixes"]), checked["retractions"].as_array().unwrap());
    assert!(!fixes.is_empty() && retractions.len() == 2, "{checked}");
    for edits in fixes.into_iter().map(|edit| vec![edit]).chain(retractions.iter().map(edits)) {
        assert_eq!(ask(json!({"check": {"record": change(&record, json!(edits))}}))["consistent"], true, "{edits:?}");
    }
}

#[test]
fn a_file_is_imported_in_any_encoding() {
    let utf16 = "\u{feff}players: Zoë, Bob, Cat".encode_utf16().flat_map(u16::to_le_bytes);
    let reply = ask(json!({"import": {"bytes": utf16.map(char::from).collect::<String>()}}));
    let text = ask(json!({"export": {"record": reply["record"], "to": "text"}}));
    assert!(text["text"].as_str().unwrap().contains("Zoë"), "{text}");
}

#[test]
fn every_game_starts_resumes_and_imports() {
    for game in registry::GAMES {
        let started = ask(json!({"start": {"game": game.name, "flags": {"level": ["easy"]}, "seed": 7}}));
        let saved = started["saved"].as_str().unwrap_or_else(|| panic!("{started}"));
        assert_eq!(ask(json!({"play": {"saved": saved}}))["scene"], started["scene"]);
        assert_eq!(ask(json!({"import": {"bytes": saved}})), json!({"game": game.name, "saved": saved}));
        assert_eq!(ask(json!({"solve": {"record": started["record"]}}))["consistent"], true);
        assert_eq!(ask(json!({"play": {"saved": saved, "line": "fly"}}))["error"]["kind"], "usage");
        let cut_short = ask(json!({"import": {"bytes": saved[..saved.len() - 4]}}));
        assert!(refusal(&cut_short).contains("saved game is damaged"));
    }
}

#[test]
fn every_level_on_offer_can_be_seated_and_the_usual_one_is_among_them() {
    let tables =
        [("clue", None), ("sherlock-13", None), ("whitehall", Some("jack")), ("whitehall", Some("investigators"))];
    for (game, side) in tables {
        let mut request =
            json!({"game": game, "flags": side.map_or(json!({}), |side| json!({"side": [side]})), "seed": 1});
        let seating = ask(json!({"seating": request}));
        let levels: Vec<&Value> = seating["levels"].as_array().unwrap().iter().map(|level| &level["name"]).collect();
        assert!(
            levels.contains(&&seating["usual"]) && itertools::Itertools::all_unique(&mut levels.iter()),
            "{seating}"
        );
        for level in levels {
            request["flags"]["level"] = json!([level]);
            assert_eq!(ask(json!({"seating": request}))["usual"], *level, "{game}");
        }
    }
}

#[test]
fn giving_up_is_an_error_and_no_answer() {
    let request = json!({"why": {"record": GAME, "holder": "Bob", "item": "Plum"}}).to_string();
    let reply: Value = serde_json::from_str(&respond_until(&request, || true)).unwrap();
    assert_eq!(reply["error"]["kind"], "gave_up");
}

#[test]
fn bad_requests_are_refused_by_name() {
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let nested =
        format!(r#"{{"change":{{"record":{},"steps":[{{"add":{{"event":{{"type":{deep}}}}}}}]}}}}"#, json!(GAME));
    let steps = |steps: Value| json!({"change": {"record": GAME, "steps": steps}}).to_string();
    let cases = [
        (" ".repeat(MOST_REQUEST_BYTES + 1), "limit of 8 MiB"),
        (nested.replace("steps", "edits").replace(r#""event""#, r#""entry""#), "not a request"),
        (nested, "expected text"),
        (json!({"check": {"record": format!(r#"{{"meta":{{"a":{deep}}}}}"#)}}).to_string(), "nested too deep"),
        (deep, "not a request"),
        (String::new(), "not a request"),
        (json!({"solve": {"record": GAME, "ods": true}}).to_string(), "ods"),
        (json!({"solve": {"record": GAME, "as_of": 9}}).to_string(), "past the end"),
        (json!({"import": {"bytes": "€"}}).to_string(), "0 to 255"),
        (steps(json!([{"add": {"line": "Bob has Rpoe"}}])), "Rope"),
        (steps(json!([{"delete": 0}])), "no event 0"),
        (steps(json!(vec![json!({"delete": 1}); 65])), "limit of 64"),
    ];
    for (request, expected) in cases {
        let reply = ask_raw(&request);
        assert!(refusal(&reply).contains(expected), "{reply}");
    }
}

#[test]
fn every_game_has_a_sample_of_its_own_that_does_not_clash() {
    let files = ask(json!({"games": {}}))["files"].clone();
    let card_games = files.as_array().unwrap().iter().map(|file| file["game"].as_str().unwrap());
    for game in card_games.chain(["cryptid", "whitehall"]) {
        let record = ask(json!({"sample": {"game": game}}))["record"].clone();
        assert_eq!(Record::parse(record.as_str().unwrap()).unwrap().game(), game);
        assert_eq!(ask(json!({"solve": {"record": record}}))["consistent"], true, "{game}");
    }
}
