//! Advice, followed at a refereed table, and on records that are wrong.

use itertools::Itertools;
use serde_json::{Value, json};

use super::play::{flags, game, say};
use super::*;
use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::game::whitehall::advice::AdviceRequest;
use crate::game::{Adviser, Case, Game};
use crate::play::Session;
use crate::reason::Reasoner;
use crate::record::RequestError;

pub(super) fn advise(log: &Log<Whitehall>, flags: &Flags) -> Result<Value, RequestError> {
    advise_on(log, &Whitehall::request(flags)?)
}

/// At the least tolerance that leaves a route.
fn advise_on(log: &Log<Whitehall>, request: &AdviceRequest) -> Result<Value, RequestError> {
    let (testimony, deadline, at) = (log.testimony(), Deadline::never(), log.entries.len());
    let theory = Whitehall::compile(&testimony);
    let mut reasoner = Reasoner::new(&theory, &deadline);
    let (tolerance, grid) =
        (0..).find_map(|tolerance| Some((tolerance, reasoner.grid(at, tolerance).unwrap()?))).unwrap();
    let case = Case {
        testimony: &testimony,
        theory: &theory,
        at,
        tolerance,
        grid: &grid,
        worlds: reasoner.worlds(),
        deadline: &deadline,
    };
    let advised = Whitehall::advise(&case, request)?;
    assert!(advised.reason.ends_with('.'));
    Ok(serde_json::to_value(advised.advice).unwrap())
}

fn words(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|one| one.as_str().map_or_else(|| one.to_string(), str::to_owned)).join(" ")
}

#[test]
fn the_referee_accepts_all_that_both_sides_are_advised() {
    let mut game = game(&[("side", "both")], 0, "targets 36 42 123 130");
    while let crate::play::Next::Seat(seat) = game.next() {
        let advice = advise_on(&game.log(seat), &game.advice_request(seat)).unwrap();
        if let Some(actions) = advice["actions"].as_array() {
            for action in actions {
                let who = ["yellow", "blue", "red"][action["investigator"].as_u64().unwrap() as usize];
                let act = action
                    .get("search")
                    .map_or_else(|| format!("arrest {}", action["arrest"]), |list| format!("search {}", words(list)));
                if game.next() == crate::play::Next::Seat(seat) {
                    say(&mut game, &format!("{who} {act}"));
                }
            }
            if game.next() == crate::play::Next::Seat(seat) {
                say(&mut game, "done");
            }
            continue;
        }
        let command = match (advice.get("to"), advice.get("start"), advice["by"].as_str()) {
            (Some(to), _, _) => format!("move {}", words(to)),
            (_, Some(start), _) => format!("reveal {start}"),
            (_, _, Some(by)) => format!("{by} {}", words(&advice["path"])),
            _ => "forfeit".to_owned(),
        };
        say(&mut game, &command);
    }
    assert!(game.moves_made() > 20);
}

#[test]
fn a_false_answer_does_not_stop_the_advice() {
    let log = log("investigators c85 c86 c112; discovery 148; jack street; search 1 yes; jack street");
    assert_eq!(advise(&log, &Flags::default()).unwrap()["to"].as_array().unwrap().len(), 3);
}

#[test]
fn on_jacks_last_move_only_an_arrest_is_of_any_use() {
    let moves = "; jack street".repeat(15);
    let log = log(&format!("investigators c85 c86 c112; discovery 148{moves}; investigators c61 c75 c107"));
    let advice = advise(&log, &Flags::default()).unwrap();
    assert_eq!(advice["actions"].as_array().unwrap().iter().filter(|action| action["arrest"].is_u64()).count(), 3);
}

#[test]
fn nobody_whose_turn_may_have_gone_by_is_told_to_act() {
    let log = log("investigators c85 c86 c112; discovery 148; jack street; investigators c85 c86 c112; search 93 no");
    let advice = advise(&log, &Flags::default()).unwrap();
    assert_eq!(
        advice["actions"].as_array().unwrap().iter().map(|action| action["investigator"].to_string()).sorted().join(""),
        "2"
    );
}

#[test]
fn jack_is_told_when_he_has_lost_and_takes_his_last_chance_until_then() {
    let pacing = |moves: usize| {
        let log = log(&format!("investigators c85 c86 c112; discovery 3{}", "; jack street".repeat(moves)));
        let route = [3, 18].iter().cycle().take(moves + 1).join(",");
        advise(&log, &flags(&[("targets", "3,5,120,148"), ("route", &route)])).unwrap()
    };
    assert_eq!(pacing(12)["by"], json!("street"));
    assert_eq!(pacing(14)["by"], Value::Null);
}

#[test]
fn jacks_secrets_must_fit_the_record() {
    let log = log("investigators c85 c86 c112; discovery 1; jack street; search 8 no");
    for (targets, route, expected) in [
        ("1,5,120", "1,9", "that is 3 locations"),
        ("2,5,120,148", "1,9", "discovery at 1 is not among"),
        ("1,5,120,148", "1", "needs 2"),
        ("1,5,120,148", "1,8", "event 4"),
        ("1,5,120,148", "1,100", "event 3"),
        ("1,5,120,148", "1,x", "no location \"x\""),
    ] {
        let refusal = advise(&log, &flags(&[("targets", targets), ("route", route)])).unwrap_err();
        assert!(matches!(&refusal, RequestError::BadOptions(_, message) if message.contains(expected)), "{refusal:?}");
    }
}
