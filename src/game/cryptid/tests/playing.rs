//! Advice and whole games, through the game loop that people and the arena use.

use itertools::Itertools;
use serde_json::Value;

use super::{NORMAL, random_record, read};
use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::game::cryptid::board::Board;
use crate::game::cryptid::event::Event;
use crate::game::cryptid::map::Mode;
use crate::game::cryptid::notation::names;
use crate::game::cryptid::theory::CryptidTheory;
use crate::game::cryptid::{Cryptid, CryptidReferee};
use crate::game::{Adviser, Case};
use crate::play::{Next, Run, Session, Table};
use crate::reason::Reasoner;
use crate::record::{Log, RequestError};

fn flags(given: &[(&str, &str)]) -> Flags {
    let mut flags = Flags::default();
    given.iter().for_each(|&(name, value)| flags.add(name, [value.to_owned()]));
    flags
}

fn advise(log: &Log<Cryptid>, least_tolerance: usize, flags: &Flags) -> Result<Value, RequestError> {
    let (testimony, deadline) = (&log.testimony(), &Deadline::never());
    let theory = &CryptidTheory::compile(testimony);
    let mut reasoner = Reasoner::new(theory, deadline);
    let solved = |tolerance| Some((tolerance, reasoner.grid(0, tolerance).unwrap()?));
    let (tolerance, grid) = &(least_tolerance..).find_map(solved).unwrap();
    let case = Case { testimony, theory, at: 0, tolerance: *tolerance, grid, worlds: reasoner.worlds(), deadline };
    Cryptid::advise(&case, &Cryptid::request(flags)?).map(|advised| serde_json::to_value(advised.advice).unwrap())
}

#[test]
fn advice_is_legal_even_with_misplaced_pieces() {
    for seed in 0..18 {
        let (mut log, truth) = random_record(seed as u64, Mode::ALL[seed % 2], 3 + seed % 3, 12 + 4 * seed, seed % 3);
        log.push(Event::Clue { seat: 0, clue: truth.clues[0] });
        let (setup, theory) = (&log.setup, CryptidTheory::compile(&log.testimony()));
        let board = Board::with(theory.said().filter_map(|(event, _)| event.placed()));
        for flag in [None, Some("cube"), Some("disc")] {
            let advice = advise(&log, seed % 4 / 3, &flags(flag.map(|flag| (flag, "")).as_slice())).unwrap();
            let space = names::space(advice["space"].as_str().unwrap()).unwrap();
            let is_allowed = setup.rules.allowed(truth.clues[0]).contains(space);
            assert!(!board.cubes.contains(space), "{advice}");
            match (flag, advice["player"].as_str().map(|name| names::player(setup, name).unwrap())) {
                (Some(piece), _) => assert!(is_allowed == (piece == "disc") && !board.discs[0].contains(space)),
                (None, Some(asked)) => assert!(asked != 0 && !board.discs[asked].contains(space), "{advice}"),
                (None, None) => assert!(is_allowed && advice["action"] == "search", "{advice}"),
            }
        }
    }
}

#[test]
fn a_known_habitat_is_searched_from_either_of_two_seats() {
    for seed in 0..6 {
        let (mut log, truth) = random_record(seed, Mode::Normal, 4, 70, 0);
        [0, 2].into_iter().for_each(|seat| log.push(Event::Clue { seat, clue: truth.clues[seat] }));
        for given in [flags(&[]), flags(&[("for", "Cat")])] {
            let advice = advise(&log, 0, &given).unwrap();
            assert_eq!((&advice["action"], &advice["space"]), (&"search".into(), &truth.habitat.to_string().into()));
        }
    }
}

#[test]
fn advice_asks_for_my_clue() {
    assert!(
        matches!(advise(&read(NORMAL), 0, &flags(&[])), Err(RequestError::Invalid(why)) if why.contains("Ann clue"))
    );
}

#[test]
fn every_strategy_plays_by_the_rules_and_no_notepad_loses_the_truth() {
    for (players, mode, setup) in [
        ("hard,easy,medium,careful", "normal", "published"),
        ("careful,easy,hard", "advanced", "published"),
        ("easy:3,careful,medium", "normal", "any"),
    ] {
        let given = flags(&[("players", players), ("mode", mode), ("setup", setup), ("audit", "")]);
        let arena = Run::<CryptidReferee>::new(&given, &[], 5).unwrap();
        for index in 0..5 {
            let bout = arena.outcome(index).unwrap();
            assert!(bout.winner.is_some() && bout.knew.iter().flatten().all(|&turn| turn < bout.turns));
        }
    }
}

type Match = Table<CryptidReferee>;

fn say(game: &mut Match, line: &str) -> String {
    match game.command(line, &Deadline::never()) {
        Ok(text) => text.to_string().split_whitespace().join(" "),
        Err(RequestError::Invalid(why)) => format!("refused: {why}"),
        Err(error) => panic!("{error:?}"),
    }
}

/// The first legal move of a kind that the scene offers.
fn offered(game: &Match, kind: usize) -> String {
    let moves = game.scene_json(game.viewer())["view"]["moves"].as_array().unwrap().clone();
    let option = &moves[kind % moves.len()];
    let player = option["player"].as_str().map(|name| format!("\"{name}\" ")).unwrap_or_default();
    format!("{} {player}{}", option["type"].as_str().unwrap(), option["spaces"][0].as_str().unwrap())
}

#[test]
fn people_can_play_the_offered_moves_to_the_end_and_resume_at_any_point() {
    let mut game = Match::start(&flags(&[("players", "Mary Jo,easy,ask")]), &[], 3).unwrap();
    say(&mut game, "");
    for kind in 0..500 {
        if matches!(game.next(), Next::Over { .. }) {
            return assert!(game.ask().to_string().contains("finds the cryptid"));
        }
        assert!(game.scene_json(0)["view"].get("secrets").is_none());
        let line = offered(&game, kind);
        assert!(!say(&mut game, &line).starts_with("refused"), "{line}");
        game = Match::resume(&game.save()).unwrap();
    }
    panic!("the game did not end");
}

#[test]
fn the_referee_refuses_what_the_rules_forbid() {
    let mut game = Match::start(&flags(&[("players", "Ann,Bob,Cat")]), &[], 1).unwrap();
    let game = &mut game;
    let view = game.scene_json(0)["view"].clone();
    let own = view["clues"].as_array().unwrap().iter().find(|clue| clue["name"] == view["clue"]).unwrap();
    let (allowed, first) = (own["spaces"][0].as_str().unwrap(), offered(game, 0));
    let cubed = first.strip_prefix("cube ").unwrap();
    assert!(say(game, &format!("cube {allowed}")).contains("your clue allows"));
    assert!(say(game, "ask Bob A1").contains("not the move now"));
    assert!(say(game, "hint no forest").contains("real table"));
    say(game, &first);
    assert!(say(game, &first).contains("has a cube"));
    for _ in 1..6 {
        let line = offered(game, 0);
        assert!(say(game, &line).contains("puts a cube"));
    }
    let before = game.save();
    assert!(say(game, &format!("ask Bob {cubed}")).contains("has a cube"));
    assert!(say(game, &format!("ask Ann {allowed}")).contains("not yourself"));
    assert!(say(game, "cube A1").contains("not the move now"));
    assert!(say(game, "undo").starts_with("refused"));
    assert_eq!(game.save(), before);
}

#[test]
fn at_a_real_table_the_computer_answers_moves_and_survives_wrong_pieces() {
    let given = [("players", "Ann,Bob,Hal=hard"), ("map", "1B3C8A1B3652047786"), ("clue", "forest or water")];
    let mut game = Match::start(&flags(&given), &[], 1).unwrap();
    let game = &mut game;
    assert!(say(game, "hint no within 3").contains("nobody has"));
    assert_eq!(say(game, "Ann cube A1"), "Ann puts a cube on A1.");
    assert!(say(game, "undo").starts_with("Taken back"));
    assert!(!game.look(0).to_string().contains("forest or water"));
    while game.status(0).spans()[0].text == "Opening" {
        let line = offered(game, 0);
        say(game, &line);
    }
    assert_eq!(say(game, "ask Hal F1"), "Ann asks Hal about F1. Hal puts a disc on F1.");
    // Cubes everywhere soon contradict each other.
    for _ in 0..40 {
        let line = offered(game, 0);
        assert!(!say(game, &line).starts_with("refused"), "{line}");
    }
    let theory = CryptidTheory::compile(&game.log(2).testimony());
    assert!(!Reasoner::new(&theory, &Deadline::never()).is_consistent().unwrap());
}
