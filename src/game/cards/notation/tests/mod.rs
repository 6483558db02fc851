//! Clue's records in every form. They are also the tests of the record layer, which has no game of its own.

mod house_rules;
mod laws;
mod reading;
mod refusals;
mod rules;
mod sheets;
mod talk;

use crate::game::cards::Clue;
use crate::record::{self, AnyLog, Log};

const TABLE: &str = "players: Ann, Bob, Cat, Dan\nme: Ann\n";

#[track_caller]
fn read(text: &str) -> Log<Clue> {
    record::read::<Clue>(text).unwrap_or_else(|errors| panic!("{errors:?} in\n{text}")).log
}

fn lines(log: &Log<Clue>) -> Vec<String> {
    (1..=log.len()).filter_map(|number| log.line(number)).collect()
}

/// Each mistake as "line:column message".
#[track_caller]
fn refusals(text: &str) -> Vec<String> {
    let Err(errors) = record::read::<Clue>(text) else { panic!("accepted:\n{text}") };
    let placed = |error: &record::InputError| {
        let (line, column) = error.place(text);
        format!("{line}:{column} {}", error.message)
    };
    errors.iter().map(placed).collect()
}

#[track_caller]
fn assert_refused(text: &str, start: &str) {
    let first = refusals(text).swap_remove(0);
    assert!(first.starts_with(start), "wanted {start:?}, got {first:?}");
}
