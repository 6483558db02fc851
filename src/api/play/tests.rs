//! Advice and play in games with questions, as a program meets them.

use serde_json::{Value, json};

use super::Bots;
use crate::api::{Arena, Match, MatchOptions, Move, Options, Record, Rules, registry};
use crate::deadline::Deadline;
use crate::game::cards::advice::{Action, AdviceRequest};
use crate::game::cards::play;

/// Every kind of question, and an envelope that is not one of each.
const ZOO: &str = "game: cards
category beast: Ape, Bat, Cow, Doe, Eel, Fox
category plant: Ivy, Oak, Yew
hidden beast: 2
tag tall: Ape, Cow, Oak, Yew
tag wild: Ape, Bat, Fox, Ivy
question to all, any: tall, wild, plant
question to one, cards: tall wild, plant
question to one, count: any 2 cards";

fn table(rules: &str, players: &[&str]) -> MatchOptions {
    MatchOptions::new().rules(&Rules::parse(rules).unwrap()).players(players.iter().copied())
}

fn advice(record: &str, flags: &[(&str, &str)]) -> Result<Value, String> {
    let advised = Record::parse(record).unwrap().advise(flags, &Options::new());
    advised.map(|advice| json!(advice)).map_err(|error| error.message().to_owned())
}

#[test]
fn every_level_plays_any_rules_to_the_end_and_passes_the_audit() {
    for rules in [ZOO.to_owned(), format!("{ZOO}\noffered: 2\nhands: equal")] {
        let arena = Arena::new("cards", &table(&rules, &["hard", "medium", "easy", "medium"]).switch("audit")).unwrap();
        assert!((0..4).all(|game| arena.play(game).unwrap().winner.is_some()));
    }
}

#[test]
fn a_game_ends_though_no_question_tells_two_cards_apart() {
    let twins = "game: cards\ncategory pet: Ape, Bat, Cow, Doe\ntag big: Ape, Bat\nquestion to one, count: big";
    assert!(Match::start("cards", &table(twins, &["medium", "hard", "easy"])).unwrap().is_over());
}

#[test]
fn a_planted_lie_changes_one_reply() {
    let options = table(ZOO, &["medium", "medium", "medium"]);
    let record = |options| json!(Arena::new("cards", options).unwrap().play_recorded(0).unwrap().1.entries());
    let (honest, lying) = (record(&options), record(&options.clone().rule("lies", "1")));
    assert_eq!(honest.as_array().unwrap().iter().zip(lying.as_array().unwrap()).filter(|(a, b)| a != b).count(), 1);
}

#[test]
fn every_listed_move_is_legal_and_the_saved_game_carries_its_rules() {
    let saved = Match::start("cards", &table(ZOO, &["Ann", "Bob", "Cat"])).unwrap().save();
    let resumed = || Match::resume(&saved, &MatchOptions::new()).unwrap();
    let moves = resumed().legal_moves();
    // Three to all, two sets and 36 pairs for each of two players, and 15 pairs of beasts with each of three plants.
    assert_eq!(moves.len(), 3 + 2 * (2 + 36) + 15 * 3);
    let wins = |choice: &&Move| {
        let mut game = resumed();
        game.make((*choice).clone()).unwrap();
        assert_eq!(game.record(1).unwrap().event_count(), 2);
        game.winner() == Some(0)
    };
    assert_eq!(moves.iter().filter(wins).count(), 1);
}

#[test]
fn a_choice_too_large_to_list_comes_in_parts_with_no_dead_end() {
    let cards = (1..=30).map(|number| format!("N{number}x")).collect::<Vec<_>>().join(", ");
    let rules = format!("game: cards\ncategory thing: {cards}\nhidden thing: 3\nquestion to one, count: any 3 cards");
    let mut game = Match::start("cards", &table(&rules, &["Ann", "Bob", "Cat"])).unwrap();
    for (accuses, turn) in [(false, 2), (true, 3)] {
        for _ in 0..3 {
            let is_wanted = |it: &Move| matches!(it, Move::Cards(play::Move::Accuse { .. })) == accuses;
            game.make(game.legal_moves().into_iter().rfind(is_wanted).unwrap()).unwrap();
        }
        assert_eq!(game.turn(), turn);
    }
    let story = game.story(2).unwrap();
    assert!(story.contains("Ann asks you about N28x, N29x, N30x") && story.contains("Bob accuses N28x, N29x, N30x"));
}

#[test]
fn typed_moves_are_read_or_refused_with_a_reason_and_only_the_asker_sees_the_cards() {
    let (referee, flags) = registry::referee_for("cards", &table(ZOO, &["Ann", "Bob", "Cat"]).flags).unwrap();
    let mut game = referee.start(&flags, &[], 3).unwrap();
    let mut typed = |line| match Bots::default().command(&mut *game, line, &Deadline::never()) {
        Ok(said) => said.to_string(),
        Err(error) => error.message().to_owned(),
    };
    for (line, said) in [
        ("ask Bob tall", "put to everyone"),
        ("ask tall wild", "name Bob or Cat"),
        ("ask Zed plant", "ask Bob or Cat"),
        ("ask Ann plant", "ask another player"),
        ("ask Bob Ape, Bat, Cow", "no question about"),
        ("accuse Ape Oak", "2 beasts and 1 plant"),
        ("ask Bob about plant", "You ask Bob about plant"),
        ("undo", "has been answered"),
        ("ask everyone about wild", "You ask everyone about wild"),
        ("ask Ann bat, ape", "You ask Ann about Ape, Bat"),
    ] {
        let reply = typed(line);
        assert!(reply.contains(said), "{line}: {reply}");
    }
    let reply =
        |seat| serde_json::from_str::<Value>(&game.record(seat).to_json()).unwrap()["events"][1]["replies"][0].clone();
    assert!(reply(0)["cards"].is_array() && reply(1)["cards"].is_array());
    assert_eq!(reply(2), json!({"player": "Bob", "count": reply(0)["cards"].as_array().unwrap().len()}));
}

#[test]
fn a_turn_is_limited_to_the_questions_drawn() {
    let mut game = Match::start("black-vienna", &MatchOptions::new().players(["Ann", "Bob", "Cat"])).unwrap();
    assert_eq!(game.game(), "black-vienna");
    assert_eq!(game.legal_moves().iter().filter(|it| json!(it)["type"] == "ask").count(), 3 * 2);
    let cards = ["A", "B", "C"].map(str::to_owned).to_vec();
    let refusal = game.make(play::Move::Ask { player: Some("Bob".to_owned()), tags: Vec::new(), cards }).unwrap_err();
    assert!(refusal.message().contains("this turn you may ask only about"));
}

#[test]
fn rules_without_questions_are_played_as_clue_or_refused() {
    let clue = "category who: Ann, Bea, Cy\ncategory room: Den, Hall, Loft, Shed";
    assert!(Match::start("cards", &table(clue, &["medium", "medium", "medium"])).unwrap().winner().is_some());
    assert!(Match::start("playing-cards", &MatchOptions::new()).unwrap_err().message().contains("no questions"));
    assert!(advice("game: playing-cards\nplayers: N, E, S, W", &[]).unwrap_err().contains("no questions"));
}

const SHERLOCK: &str = "game: sherlock-13\nplayers: Ann, Bob, Cat, Dan\nme: Ann\nAnn holds Moran, Adler, Moriarty\n";

#[test]
fn advice_keeps_to_the_questions_in_view() {
    let asked = advice(SHERLOCK, &[("among", "skull"), ("among", "eye")]).unwrap();
    assert_eq!((&asked["action"], &asked["tags"]), (&json!("ask"), &json!(["eye"])), "Ann has every skull");
    assert!(advice(SHERLOCK, &[("among", "pipe eye")]).unwrap_err().contains("no question about"));
    assert!(advice(SHERLOCK, &[("room", "Hall")]).unwrap_err().contains("one question or an accusation"));
    let game = Record::parse("game: black-vienna\nplayers: Ann, Bob, Cat\nme: Ann").unwrap();
    let reply = game.advise_on(AdviceRequest::among([["K", "A", "F"]]), &Options::new()).unwrap();
    assert!(
        matches!(&reply.cards().unwrap().action, Action::Ask { cards, player: Some(_), .. } if cards == &["A", "F", "K"])
    );
}

#[test]
fn advice_accuses_when_certain_and_gambles_only_when_a_rival_is_about_to_win() {
    let known = format!("{SHERLOCK}Bob holds Sherlock, Watson, Mycroft\nCat holds Lestrade, Gregson, Baynes\n");
    let certain = advice(&format!("{known}Dan holds Bradstreet, Hopkins, Hudson"), &[]).unwrap();
    assert_eq!((&certain["cards"], &certain["certain"]), (&json!(["Morstan"]), &json!(true)));
    // It is Hudson or Morstan, and the others have heard nothing.
    assert_eq!(advice(&format!("{known}Dan has Bradstreet\nDan has Hopkins"), &[]).unwrap()["action"], "ask");
    let aloud = "Bob asks Ann Moran, Adler, Moriarty: 3\nCat asks Bob Sherlock, Watson, Mycroft: 3
        Bob asks Dan Bradstreet, Hopkins: 2\nBob asks Cat Lestrade, Gregson, Baynes: 3";
    let gamble = advice(&format!("{SHERLOCK}{aloud}"), &[]).unwrap();
    assert_eq!(
        (&gamble["action"], &gamble["certain"], &gamble["danger"]),
        (&json!("accuse"), &json!(false), &json!(1.0))
    );
}
