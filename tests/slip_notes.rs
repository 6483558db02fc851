//! An honest game, entered an event at a time, gets no note about a likely slip.

use std::process::Command;

use cardsleuth::{Edit, Record};
use serde_json::{Value, json};

fn assert_no_notes(arena: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    let output = command.args(["arena", "--seed", "1", "--write", "-"]).args(arena.split(' ')).output().unwrap();
    let (mut entered, mut notes) = (0, Vec::new());
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let mut setup: Value = serde_json::from_str(line).unwrap();
        setup["events"] = json!([]);
        let mut game = Record::parse(setup.to_string()).unwrap();
        for entry in Record::parse(line).unwrap().entries() {
            notes.extend(game.apply(Edit::add(entry)).unwrap().notes);
        }
        entered += game.event_count();
    }
    assert!(entered > 100 && notes.is_empty(), "{arena}: {entered} events, {notes:#?}");
}

#[test]
fn honest_clue_gets_no_notes() {
    assert_no_notes("clue --games 20 --players medium,easy,bluffer,random");
    assert_no_notes("clue --games 10 --players rightmost,easy,medium --no-dice --answers all");
}

#[test]
fn honest_cryptid_gets_no_notes() {
    assert_no_notes("cryptid --games 10 --players easy,medium,easy,medium --setup any");
}

#[test]
fn honest_whitehall_gets_no_notes() {
    assert_no_notes("whitehall --games 10 --players medium,easy");
}
