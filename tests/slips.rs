//! Corrections: each mends the record, and a planted slip gets its own near the top.

#[path = "common/clue_games.rs"]
mod clue_games;
#[path = "common/planted_slips.rs"]
mod planted_slips;

use std::sync::atomic::{AtomicUsize, Ordering};

use cardsleuth::{Options, Record};
use clue_games::{Plan, classic, classic_plan, play, small_plan};
use planted_slips::{KINDS, with_a_slip};
use serde_json::{Value, json};

fn check(record: &Value) -> Value {
    json!(Record::parse(record.to_string()).unwrap().check(&Options::new()).unwrap())
}

fn is_consistent(record: &Value) -> bool {
    let record = Record::parse(record.to_string()).unwrap_or_else(|error| panic!("{error}\n{record}"));
    record.check(&Options::new().without_corrections()).unwrap().consistent
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn typed(text: &str) -> Value {
    serde_json::from_str(&Record::parse(text).unwrap().to_json()).unwrap()
}

fn with_keys(record: &Value, keys: &Value) -> Value {
    let mut record = record.clone();
    record.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    record
}

/// Puts each correction into the JSON by hand, and returns how many there were.
fn assert_that_each_mends(record: &Value) -> usize {
    let verdict = check(record);
    for correction in list(&verdict["corrections"]) {
        let mut mended = record.clone();
        mended["events"][correction["event"].as_u64().unwrap() as usize - 1] = correction["replacement"].clone();
        assert!(is_consistent(&mended), "{correction}\n{record}");
    }
    let parsed = Record::parse(record.to_string()).unwrap();
    let offered = parsed.check(&Options::new()).unwrap();
    for edit in (1..=3).filter_map(|number| offered.fix(number)) {
        let mut mended = parsed.clone();
        mended.apply(edit.clone()).unwrap();
        assert!(mended.check(&Options::new()).unwrap().consistent, "{edit:?}\n{record}");
    }
    for correction in list(&verdict["setup_corrections"]) {
        assert!(is_consistent(&with_keys(record, &correction["setup"])), "{correction}\n{record}");
    }
    list(&verdict["corrections"]).len() + list(&verdict["setup_corrections"]).len()
}

/// Over the planted slips that clash: how many, and the shares whose true turn is offered, in the first three, first.
fn ranks(games: u64, game: impl Fn(u64) -> Value) -> (usize, [f64; 3]) {
    let mut ranks = Vec::new();
    for seed in 0..games {
        let honest = game(seed);
        let Some((record, index)) = with_a_slip(&honest, KINDS[seed as usize % KINDS.len()], seed) else { continue };
        let verdict = check(&record);
        let is_true = |fix: &&Value| fix["event"] == index + 1 && fix["replacement"] == honest["events"][index];
        if verdict["consistent"] == false {
            ranks.push(list(&verdict["corrections"]).iter().find(is_true).and_then(|fix| fix["number"].as_u64()));
        }
    }
    let within = |most| ranks.iter().flatten().filter(|&&rank| rank <= most).count() as f64 / ranks.len() as f64;
    (ranks.len(), [u64::MAX, 3, 1].map(within))
}

#[test]
fn the_true_turn_is_offered_and_mostly_among_the_first_three() {
    let (clashes, [offered, in_three, first]) = ranks(1200, |seed| classic(seed).record);
    println!("in turn: {clashes} clash, offered {offered:.3}, in three {in_three:.3}, first {first:.3}");
    assert!(clashes > 200 && offered >= 0.98 && in_three >= 0.75);
}

#[test]
fn the_ranking_holds_where_turns_come_in_no_order() {
    let (clashes, [offered, in_three, first]) = ranks(1200, |seed| planted_slips::shuffled(classic(seed).record, seed));
    println!("shuffled: {clashes} clash, offered {offered:.3}, in three {in_three:.3}, first {first:.3}");
    assert!(clashes > 200 && offered >= 0.98 && in_three >= 0.75);
}

#[test]
fn the_true_turn_is_offered_where_everyone_answers_and_cards_move() {
    let plan = |seed| Plan { everyone_answers: seed % 3 > 0, moves: seed as usize % 3, ..classic_plan(seed) };
    let (clashes, [offered, in_three, first]) = ranks(120, |seed| play(&plan(seed), seed).record);
    println!("house rules: {clashes} clash, offered {offered:.3}, in three {in_three:.3}, first {first:.3}");
    assert!(clashes > 30 && offered >= 0.98 && in_three >= 0.6);
}

#[test]
fn every_correction_mends_the_record_despite_trust_moves_and_retractions() {
    let plan = |seed| Plan { lies: 1, retractions: seed as usize % 3, ..small_plan(seed) };
    let tried: usize = (0..400).map(|seed| assert_that_each_mends(&play(&plan(seed), seed).record)).sum();
    assert!(tried > 300, "{tried}");
}

#[test]
fn a_replacement_keeps_the_trust_and_the_note() {
    let record = typed("players: Ann, Bob, Cat\ntrusted Bob has Rope\ntrusted Cat has Rope  # a glimpse");
    let verdict = check(&record);
    let fix = list(&verdict["corrections"]).iter().find(|fix| fix["line"] == "trusted Cat lacks Rope").unwrap();
    let replacement = json!({"type": "lacks", "player": "Cat", "card": "Rope", "trusted": true, "note": "a glimpse"});
    assert_eq!((&fix["event"], &fix["replacement"]), (&json!(2), &replacement));
}

#[test]
fn a_wrong_card_in_my_hand_is_offered() {
    let mut clashes = 0;
    for seed in 0..40 {
        let game = classic(seed);
        let (mut record, hand) = (game.record.clone(), &game.record["events"][0]);
        let mut others = game.cards.iter().cycle().skip(seed as usize);
        record["events"][0]["cards"][0] = json!(others.find(|card| !list(&hand["cards"]).contains(&json!(card))));
        let verdict = check(&record);
        if verdict["consistent"] == false {
            clashes += 1;
            assert!(list(&verdict["corrections"]).iter().any(|fix| fix["replacement"] == *hand), "seed {seed}");
        }
    }
    assert!(clashes > 15);
}

/// Of the games that clash once `spoil` has changed their setup, the true setup must be the first correction of any kind.
fn assert_that_the_setup_comes_first(plan: Plan, key: &str, spoil: impl Fn(&mut Value)) {
    let (mut clashes, mut firsts) = (0, 0);
    for seed in 0..20 {
        let honest = play(&plan, seed).record;
        let mut record = honest.clone();
        spoil(&mut record);
        let verdict = check(&record);
        if verdict["consistent"] == false {
            let truth = honest.get(key).cloned().unwrap_or(json!("first"));
            let found = list(&verdict["setup_corrections"]).iter().find(|fix| fix["setup"] == json!({key: truth}));
            clashes += 1;
            firsts += usize::from(found.unwrap_or_else(|| panic!("seed {seed}: {verdict}"))["number"] == 1);
        }
    }
    assert!(clashes >= 10 && firsts * 10 >= clashes * 9, "{firsts} of {clashes}");
}

#[test]
fn slips_in_the_setup_come_first() {
    let plan = Plan { players: 5, turns: 20, ..Plan::default() };
    let seats = |record: &mut Value, change: fn(&mut Vec<Value>)| change(record["players"].as_array_mut().unwrap());
    assert_that_the_setup_comes_first(plan.clone(), "players", |record| seats(record, |seats| seats.reverse()));
    assert_that_the_setup_comes_first(plan.clone(), "players", |record| seats(record, |seats| seats.swap(1, 3)));
    assert_that_the_setup_comes_first(plan, "answers", |record| record["answers"] = json!("all"));
    assert_that_the_setup_comes_first(Plan { players: 3, turns: 20, ..Plan::default() }, "players", |record| {
        (record["players"][0]["cards"], record["players"][1]["cards"]) = (json!(5), json!(7));
    });
}

fn seated_backwards() -> Record {
    let mut record = play(&Plan { players: 6, turns: 48, ..Plan::default() }, 1).record;
    record["players"].as_array_mut().unwrap().reverse();
    Record::parse(record.to_string()).unwrap()
}

#[test]
fn a_wrong_seating_blames_nobody_and_needs_no_time_limit() {
    let text = seated_backwards().check(&Options::new()).unwrap().to_string();
    assert!(text.contains("1. The players may be listed backwards."), "{text}");
    assert!(!text.contains("suspicion") && !text.contains("retract"), "{text}");
}

#[test]
fn running_out_of_time_keeps_the_corrections() {
    let looks = AtomicUsize::new(0);
    let hurried = Options::new().give_up_when(move || looks.fetch_add(1, Ordering::Relaxed) > 600);
    let verdict = seated_backwards().check(&hurried).unwrap();
    assert!(!verdict.consistent && !verdict.repairs_complete && verdict.first_conflict.is_some());
    assert!(verdict.setup_corrections[0].lines.starts_with("players: Ann 3, Bob 3"));
}

/// Each line of an example game, spoiled, must be offered back if the record then clashes. Returns how often it did, up to 3.
fn lines_offered_back(file: &str, spoil: impl Fn(&str) -> Vec<String>) -> usize {
    let honest = Record::parse(std::fs::read(format!("{}/games/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap();
    let text = honest.to_text();
    let lines = Vec::from_iter(text.lines().map(|line| line.split('#').next().unwrap().trim()));
    let mut clashes = 0;
    for (at, line) in lines.iter().enumerate() {
        for wrong in spoil(line).iter().filter(|wrong| wrong != line) {
            let record = typed(&[&lines[..at], &[wrong], &lines[at + 1..]].concat().join("\n"));
            let verdict = check(&record);
            if verdict["consistent"] == false {
                clashes += 1;
                let fixes = list(&verdict["corrections"]).iter().chain(list(&verdict["setup_corrections"]));
                assert!(
                    fixes.into_iter().any(|fix| fix["line"] == *line || fix["lines"] == *line),
                    "{wrong}: {verdict}"
                );
                assert_that_each_mends(&record);
            }
            if clashes == 3 {
                return clashes;
            }
        }
    }
    clashes
}

fn exchanging(line: &str, pairs: &[(&str, &str)]) -> Vec<String> {
    pairs.iter().map(|(right, wrong)| line.replacen(right, wrong, 1)).collect()
}

#[test]
fn cryptid_offers_the_piece_the_player_the_space_and_the_tile() {
    for pairs in [
        &[("cube", "disc")][..],
        &[("Ann cube", "Bob cube"), ("Bob cube", "Ann cube")],
        &[("D4", "D5"), ("K1", "K2"), ("I2", "I3"), ("I2", "I1"), ("D4", "D3"), ("K1", "L1")],
        &[("1r", "1"), ("3r", "3"), (" 2 ", " 2r "), ("4r", "4"), ("5r", "5"), ("6r", "6")],
    ] {
        assert!(lines_offered_back("cryptid.txt", |line| exchanging(line, pairs)) > 0, "{pairs:?}");
    }
}

#[test]
fn whitehall_offers_the_answer_a_digit_and_the_kind_of_move() {
    let digits = [("search 69", "search 96"), ("search 155", "search 15"), ("discovery 189", "discovery 139")];
    for pairs in [&[("55 no", "55 yes"), ("69 yes", "69 no")][..], &digits, &[("jack coach", "jack street")]] {
        assert!(lines_offered_back("whitehall.txt", |line| exchanging(line, pairs)) > 0, "{pairs:?}");
    }
}

#[test]
fn a_counting_step_names_the_cards_that_are_left() {
    let setup = "category who: A, B, C\ncategory where: W, X, Y, Z\nplayers: Ann 1, Bob 3, Cat 1\n";
    let lacks = String::from_iter(["A", "B", "W", "X", "Y"].map(|card| format!("Bob lacks {card}\n")));
    let steps = check(&typed(&format!("{setup}{lacks}")))["steps"].to_string();
    assert!(steps.contains("only C and Z are left for Bob's hand of 3"), "{steps}");
}

#[test]
#[cfg(feature = "cli")]
fn the_command_fixes_a_file_and_keeps_the_rest_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let fix = |number: &str| {
        let mut sleuth = std::process::Command::new(env!("CARGO_BIN_EXE_sleuth"));
        let status = sleuth.arg("check").arg(&path).args(["--fix", number]).output().unwrap().status;
        (status.code(), std::fs::read_to_string(&path).unwrap())
    };
    let record = |last: &str| {
        let setup = "# Friday\r\nedition: classic\r\nplayers: Ann, Bob, Cat\r\n\r\n";
        format!("{setup}trusted Bob has Rope\r\n# late\r\nBob {last} Rope  # he said\r\n")
    };
    std::fs::write(&path, record("lacks")).unwrap();
    assert_eq!(fix("0"), (Some(2), record("lacks")));
    assert_eq!(fix("999"), (Some(2), record("lacks")));
    let verdict = check(&typed(&record("lacks")));
    let number = &list(&verdict["corrections"]).iter().find(|fix| fix["line"] == "Bob has Rope").unwrap()["number"];
    assert_eq!(fix(&number.to_string()), (Some(0), record("has")));
    assert_eq!(fix("1"), (Some(2), record("has")));
}
