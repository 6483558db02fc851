//! The referee, the commands and the computer players.

use serde_json::Value;

use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::game::whitehall::WhitehallReferee;
use crate::play::{Next, Run, Session, Table};
use crate::record::RequestError;

pub(super) type Match = Table<WhitehallReferee>;

pub(super) fn flags(given: &[(&str, &str)]) -> Flags {
    let mut flags = Flags::default();
    given.iter().for_each(|&(name, value)| flags.add(name, [value.to_owned()]));
    flags
}

pub(super) fn game(given: &[(&str, &str)], seed: u64, commands: &str) -> Match {
    let mut game = Match::start(&flags(given), &[], seed).unwrap();
    say(&mut game, "");
    say(&mut game, commands);
    game
}

pub(super) fn say(game: &mut Match, commands: &str) -> String {
    let mut reply =
        |command| game.command(command, &Deadline::never()).unwrap_or_else(|why| panic!("{command}: {why:?}"));
    commands.split("; ").map(|command| reply(command).to_string()).collect()
}

pub(super) fn refuses(game: &mut Match, command: &str, reason: &str) {
    let before = game.save();
    let Err(RequestError::Invalid(message)) = game.command(command, &Deadline::never()) else {
        panic!("{command} was allowed")
    };
    assert!(message.contains(reason), "{command}: {message}");
    assert_eq!(game.save(), before);
}

/// Two people, with Jack at 77 and yellow beside him.
pub(super) fn by_hand(commands: &str) -> Match {
    game(&[("side", "both")], 0, &format!("targets 12 77 120 148; move c86 c85 c112; reveal 77; {commands}"))
}

/// The share of games that Jack wins, each audited.
fn jack_wins(players: &str, games: u64) -> f64 {
    let arena = Run::<WhitehallReferee>::new(&flags(&[("players", players), ("audit", "")]), &[], 1).unwrap();
    (0..games).filter(|&index| arena.outcome(index).unwrap().winner == Some(0)).count() as f64 / games as f64
}

#[test]
fn in_a_thousand_games_nobody_breaks_a_rule_and_the_tracker_never_loses_jack() {
    assert!(jack_wins("easy,easy", 600) > 0.1);
    assert!(jack_wins("medium,easy", 360) > 0.8);
    assert!(jack_wins("easy,medium", 10) < 0.3);
    assert!(jack_wins("medium,hard", 26) < 0.2);
    assert!(jack_wins("hard,hard", 4) > 0.2);
}

#[test]
fn jacks_rules_are_enforced() {
    let mut game = game(&[("side", "both")], 0, "");
    refuses(&mut game, "targets 12 13 120 148", "both in the NW");
    refuses(&mut game, "targets 12 4 120 148", "4 is not white");
    say(&mut game, "targets 12 77 120 148; move c86 c85 c112");
    refuses(&mut game, "reveal 13", "one of his own");

    let mut game = by_hand("");
    refuses(&mut game, "street 1", "no street leads from 77 to 1");
    refuses(&mut game, "street 93", "an investigator blocks");
    refuses(&mut game, "boat 80", "no boat leads from 77");
    refuses(&mut game, "coach 78 77", "may not come back");
    refuses(&mut game, "coach 78", "two locations");
    refuses(&mut game, "search 77", "Jack's turn");
    say(&mut game, "alley 78; done; alley 79; done");
    refuses(&mut game, "alley 78", "used both of his alley tiles");

    let mut game = self::game(&[("side", "both")], 0, "targets 1 77 120 148; move c86 c85 c112; reveal 120; forfeit");
    refuses(&mut game, "street 121", "over");
    assert!(game.ask().to_string().contains("Jack gives up."));
}

#[test]
fn only_a_street_reaches_a_target_and_it_is_announced_after_the_investigators_act() {
    let mut game = game(&[("side", "both")], 0, "targets 3 5 120 148; move c86 c85 c112; reveal 3; street 4; done");
    refuses(&mut game, "coach 20 5", "only a street move");
    assert!(!say(&mut game, "street 5").contains("discovery"));
    assert!(say(&mut game, "done").contains("A discovery at 5"));
    assert!(game.status(1).spans().iter().any(|span| span.text.contains("15 moves left")));
}

#[test]
fn jack_loses_when_his_moves_run_out() {
    let mut game = game(&[("side", "both")], 0, "targets 1 5 120 148; move c86 c85 c112; reveal 1");
    (0..7).for_each(|_| drop(say(&mut game, "street 9; done; street 1; done")));
    refuses(&mut game, "coach 9 11", "only one left");
    say(&mut game, "street 9; done");
    assert_eq!(game.next(), Next::Over { winner: Some(1) });
    assert!(game.ask().to_string().contains("run out of moves"));
}

#[test]
fn the_investigators_rules_are_enforced() {
    let mut game = game(&[], 0, "yellow c86");
    refuses(&mut game, "blue c1", "not a start");
    refuses(&mut game, "blue c86", "both be on 77/93");

    let mut game = by_hand("street 78");
    refuses(&mut game, "yellow c1", "the limit is 2");
    refuses(&mut game, "yellow search 78", "not beside 78");
    refuses(&mut game, "search 1", "no one investigator is beside 1");
    refuses(&mut game, "search 93 93", "twice");
    assert_eq!(
        say(&mut game, "yellow c88; search 77 78"),
        "Yellow moves to 77/78/south.\nYellow finds a CLUE at 77.\n"
    );
    assert!(!game.log(1).json(true).contains(r#""location":78"#), "the search went past its clue");
    refuses(&mut game, "yellow arrest 78", "already acted");
    refuses(&mut game, "blue c85", "nobody may move");

    let mut game = by_hand("street 78; yellow c88; arrest 78");
    assert_eq!(game.next(), Next::Over { winner: Some(1) });
    assert!(game.ask().to_string().contains("1 answer, none of them false"));
    refuses(&mut game, "undo", "over");
}

#[test]
fn a_move_can_be_taken_back_until_it_reveals_something() {
    let mut game = game(&[("level", "medium")], 3, "move c86 c85 c112");
    refuses(&mut game, "undo", "revealed where he starts");
    let before = game.save();
    say(&mut game, "yellow c88; stay; undo; undo");
    assert_eq!(game.save(), before);
    say(&mut game, "blue search");
    refuses(&mut game, "undo", "a search has been answered");
}

#[test]
fn the_investigators_see_no_secret_until_god_mode_marks_the_game() {
    let mut game = game(&[("level", "medium")], 4, "move c86 c85 c112");
    assert_eq!(game.scene_json(1)["view"]["jack"], Value::Null);
    assert!(!(game.story(1, 0).to_string() + &say(&mut game, "look; where; map")).contains("locations:"));
    assert!(game.completions("street ").is_empty());
    refuses(&mut game, "god 77", "only god mode");

    assert!(say(&mut game, "god").contains("He is making for"));
    say(&mut game, "god 93; god off; arrest 93");
    assert!(game.ask().to_string().contains("God mode was used"));
    assert!(game.log(1).json(true).contains("God mode"));
}

#[test]
fn god_mode_never_shows_a_persons_secrets() {
    refuses(&mut by_hand("street 78"), "god", "a person is Jack");
    assert!(Match::start(&flags(&[("side", "both"), ("god", "")]), &[], 0).is_err());
}

#[test]
fn the_best_jack_goes_on_when_god_mode_has_made_the_record_impossible() {
    let mut game = game(&[("god", "")], 5, "move c86 c85 c112; god 93; search 93; done; done");
    assert_eq!(say(&mut game, "history").matches("Jack goes").count(), 3);
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    for side in ["investigators", "jack"] {
        let (opening, next) = match side {
            "jack" => ("targets 1 5 120 148; reveal 1; street 9", "street 1"),
            _ => ("move c86 c85 c112; red search; done", "done"),
        };
        let mut game = game(&[("side", side)], 6, opening);
        let mut resumed = Match::resume(&game.save()).unwrap();
        assert_eq!(say(&mut resumed, next), say(&mut game, next));
        assert_eq!(resumed.save(), game.save());
    }
}
