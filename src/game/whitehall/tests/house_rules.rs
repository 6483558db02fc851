//! The investigators' order, and the two optional rules that help Jack.

use serde_json::json;

use super::advice::advise;
use super::play::{Match, by_hand, flags, game, refuses, say};
use super::*;
use crate::flags::Flags;
use crate::game::set::Member;
use crate::game::whitehall::WhitehallReferee;
use crate::play::{Run, Session};

const JACK: usize = 0;
const HUNTERS: usize = 1;

/// Yellow and blue are within each other's reach.
const CLOSE: &str = "targets 12 77 120 148; move c86 c92 c112; reveal 12; street 11";

#[test]
fn the_investigators_move_in_order() {
    let mut game = game(&[("side", "both")], 0, CLOSE);
    refuses(&mut game, "red c112", "yellow must first move or stay");
    refuses(&mut game, "move c92 c86 c112", "blue is still on 91/92/109");
    say(&mut game, "yellow c88");
    refuses(&mut game, "red c112", "blue must first move or stay");
    say(&mut game, "blue c86");
    refuses(&mut game, "yellow c92", "blue is still on 91/92/109");
}

#[test]
fn an_investigator_who_is_skipped_has_passed() {
    let mut game = by_hand("street 78");
    assert!(say(&mut game, "blue search").starts_with("Yellow passes.\nBlue finds"));
    refuses(&mut game, "yellow arrest 77", "yellow's turn has gone by");
    say(&mut game, "red search");
    refuses(&mut game, "yellow search", "yellow's turn has gone by");
    say(&mut game, "done; street 76");
}

#[test]
fn a_game_saved_without_the_order_goes_on_without_it() {
    let mut saved: serde_json::Value = serde_json::from_str(&game(&[("side", "both")], 0, CLOSE).save()).unwrap();
    saved["deal"].as_object_mut().unwrap().remove("in_order").unwrap();
    let mut game = Match::resume(&saved.to_string()).unwrap();
    say(&mut game, "red c112; move c92 c86 c112; red search");
    say(&mut Match::resume(&game.save()).unwrap(), "yellow search");
}

#[test]
fn advice_keeps_the_order_all_through_the_sample_game() {
    let mut log = read::<Whitehall>(include_str!("../../../../games/whitehall.txt")).unwrap().log;
    log.entries.truncate(45);
    while log.entries.pop().is_some() {
        let events = crate::game::whitehall::events_until(&log.testimony(), usize::MAX);
        let (Some(from), Some(Event::Jack(_) | Event::Investigators(_))) =
            (crate::game::whitehall::status::Status::after(&events).posts, events.last())
        else {
            continue;
        };
        let advice = advise(&log, &Flags::default()).unwrap();
        let actors = advice["actions"].as_array().into_iter().flatten().map(|action| action["investigator"].as_u64());
        assert!(actors.is_sorted(), "{advice}");
        for (mover, to) in advice["to"].as_array().into_iter().flatten().enumerate() {
            assert!(from[mover + 1..].iter().all(|later| *to != later.to_string()), "{advice}");
        }
    }
}

#[test]
fn a_hidden_alley_looks_just_like_a_hidden_boat() {
    let reached = |place: &Place| board().location(*place).streets;
    let (start, shore) =
        (board().whites.iter()).find_map(|start| Some((start, (reached(&start) & board().blues).first()?))).unwrap();
    let others = [12, 77, 120, 148].map(Place::at).into_iter();
    let others = others.filter(|&other| board().quadrant_of(other) != board().quadrant_of(start));
    let targets: Places = others.chain([start]).collect();
    let seen = |by: &str, from: Place| {
        let ends = board().location(from).alleys | board().location(from).boats;
        let (targets, to) = (itertools::join(targets, " "), (ends - targets).first().unwrap());
        let moves = format!("targets {targets}; move c86 c85 c112; reveal {start}; street {from}; done; {by} {to}");
        let game = game(&[("side", "both"), ("hide-specials", "")], 0, &moves);
        assert_eq!(game.scene_json(JACK)["view"]["tiles"][by], 1);
        let status = format!("{:?}", game.status(HUNTERS));
        (game.story(HUNTERS, 0).to_string(), game.log(HUNTERS).typed(), status, game.scene_json(HUNTERS))
    };
    let by_alley = seen("alley", (reached(&start) - board().blues - targets).first().unwrap());
    assert_eq!(by_alley, seen("boat", shore));
    assert!(by_alley.0.contains("by alley or boat.") && by_alley.1.ends_with("jack special\n"));
    assert!(by_alley.2.contains("coach 2, alley or boat 3"));
}

#[test]
fn jack_takes_back_one_used_tile_before_a_new_round() {
    let round = "targets 3 5 120 148; move c86 c85 c112; reveal 3; alley 18; done; alley 3; done; street 4; done; street 5; done";
    let mut game = game(&[("side", "both"), ("regain-tile", ""), ("hide-specials", "")], 0, round);
    refuses(&mut game, "street 4", "first Jack takes back");
    refuses(&mut game, "regain boat", "only a used alley");
    assert_eq!(say(&mut game, "regain alley"), "Jack takes back one alley tile.\n");
    assert!(game.story(HUNTERS, 0).to_string().contains("one alley or boat tile"));
    refuses(&mut game, "regain alley", "as a round begins");
    refuses(&mut game, "special 4", "must say which");
    assert_eq!(json!(game.advice_request(JACK))["in_hand"], json!([1, 2]));
    let mut game = Match::resume(&game.save()).unwrap();
    say(&mut game, &format!("alley {}; done", board().location(Place::at(5)).alleys.first().unwrap()));
    refuses(&mut game, "alley 5", "used both");

    refuses(&mut self::game(&[("side", "both")], 0, round), "alley 4", "used both");
}

#[test]
fn jack_is_advised_no_tile_that_a_special_move_has_spent() {
    // Investigators stand on all three crossings beside 3, and his coaches are gone.
    let log = log("discovery 3; jack coach; jack coach; jack special; jack special; investigators c7 c11 c12");
    let way = |in_hand: &[(&str, &str)]| {
        let given = flags(&[&[("targets", "3,5,120,148"), ("route", "3,18,17,18,3,18,3")], in_hand].concat());
        advise(&log, &given).map(|advice| advice["by"].clone())
    };
    assert_eq!(way(&[]).unwrap(), json!(null));
    assert_eq!(way(&[("in-hand", "1,2")]).unwrap(), json!("alley"));
    assert!(way(&[("in-hand", "3,0")]).is_err() && way(&[("in-hand", "1")]).is_err());
}

#[test]
fn the_computer_plays_by_the_optional_rules_and_the_tracker_keeps_up() {
    for (players, games) in [("medium,easy", 40), ("medium,medium", 2)] {
        let given = flags(&[("players", players), ("audit", ""), ("hide-specials", ""), ("regain-tile", "")]);
        let arena = Run::<WhitehallReferee>::new(&given, &[], 1).unwrap();
        assert!((0..games).all(|index| arena.outcome(index).unwrap().winner.is_some()));
    }
}
