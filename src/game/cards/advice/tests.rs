//! Advice and views as a user gets them: on positions whose right answer is plain, and on random records.

use serde_json::{Value, json};

use crate::flags::Flags;
use crate::game::cards::play::ClueReferee;
use crate::game::cards::tests::clue_games::{Plan, play, small_plan};
use crate::game::cards::tests::varied;
use crate::{Answer, ErrorKind, OddsKind, Options, Record};

const TABLE: &str =
    "players: Ann 5, Bob 5, Cat 4, Dan 4\nme: Ann\nAnn holds Scarlet, Mustard, Knife, Kitchen, Ballroom\n";

/// All but the weapon is known: it is the Rope or the Wrench, and Dan has the other.
const TWO_LEFT: &str = "Bob holds White, Green, Candlestick, Conservatory, Dining Room\n\
    Cat holds Peacock, Lead Pipe, Billiard Room, Library\nDan has Revolver\nDan has Lounge\nDan has Study\n";

/// Bob has seen through every weapon but the last two, and the table has watched nobody answer Plum and the Hall.
const BOB_IS_CLOSE: &str = "Bob asks Plum, Knife, Conservatory: Ann shows Knife\nBob asks Plum, Lead Pipe, Hall: Cat shows\n\
    Bob asks Plum, Revolver, Hall: Dan shows\nBob asks Plum, Candlestick, Hall: nobody\n";

fn record(events: &str) -> Record {
    Record::parse(format!("{TABLE}{events}")).unwrap()
}

fn advice(record: &Record, flags: &[(&str, &str)]) -> Value {
    serde_json::to_value(record.advise(flags, &Options::new()).unwrap()).unwrap()
}

fn show(record: &Record, values: &[&str]) -> Value {
    advice(record, &values.iter().map(|value| ("show", *value)).collect::<Vec<_>>())["card"].clone()
}

fn seen_by(viewer: &str, record: &Record, holder: &str, card: &str) -> Answer {
    let solution = record.solve(&Options::new().view(viewer)).unwrap();
    solution.cells().find(|cell| (cell.0, cell.1) == (holder, card)).unwrap().2
}

#[test]
fn the_last_doubt_is_tested_with_my_own_cards_as_probes() {
    let cards = &advice(&record(TWO_LEFT), &[])["cards"];
    assert!(["Scarlet", "Mustard"].contains(&cards[0].as_str().unwrap()), "{cards}");
    assert!(["Rope", "Wrench"].contains(&cards[1].as_str().unwrap()), "{cards}");
    assert!(["Kitchen", "Ballroom"].contains(&cards[2].as_str().unwrap()), "{cards}");
}

#[test]
fn of_the_rooms_in_reach_it_takes_one_that_does_not_block_the_question() {
    let advice = advice(&record(TWO_LEFT), &[("room", "library"), ("room", "hall"), ("room", "dining")]);
    assert_eq!(advice["cards"][2], "Hall");
}

#[test]
fn where_everyone_answers_a_card_known_to_be_held_blocks_nothing() {
    let from_the_library = |record: &Record| advice(record, &[("room", "Library")])["reason"].to_string();
    assert!(from_the_library(&record(TWO_LEFT)).contains("No suggestion"));
    assert!(from_the_library(&Record::parse(format!("answers: all\n{TABLE}{TWO_LEFT}")).unwrap()).contains("Tests"));
}

#[test]
fn a_solved_game_is_accused_whatever_the_strategy() {
    for flags in [&[][..], &[("strategy", "rightmost")], &[("room", "Study")], &[("accuse", "")]] {
        let advice = advice(&record(&format!("{TWO_LEFT}Dan has Wrench")), flags);
        assert_eq!((&advice["action"], &advice["cards"]), (&json!("accuse"), &json!(["Plum", "Rope", "Hall"])));
    }
}

#[test]
fn an_even_chance_is_taken_only_at_the_end_of_my_turn_with_a_rival_about_to_win() {
    let wasted_turn = "Ann asks White, Knife, Kitchen: Bob shows White\n";
    let calm = record(&format!("{TWO_LEFT}{wasted_turn}"));
    assert_eq!(advice(&calm, &[])["action"], "suggest");
    assert_eq!(advice(&calm, &[("accuse", "")])["action"], "pass");
    assert!(advice(&calm, &[]).get("warning").is_none());

    let before_asking = advice(&record(&format!("{TWO_LEFT}{BOB_IS_CLOSE}")), &[]);
    assert_eq!(before_asking["action"], "suggest");
    assert!(before_asking["warning"].as_str().unwrap().starts_with("Bob"), "{before_asking}");
    let after_asking = advice(&record(&format!("{TWO_LEFT}{BOB_IS_CLOSE}{wasted_turn}")), &[]);
    assert_eq!((&after_asking["action"], &after_asking["certain"]), (&json!("accuse"), &json!(false)));

    let bob_is_out = record(&format!("{TWO_LEFT}{BOB_IS_CLOSE}Bob accuses White, Rope, Hall: wrong\n"));
    assert_eq!(advice(&bob_is_out, &[])["rivals"][0]["player"], "Cat");
}

#[test]
fn the_alert_comes_at_the_end_of_my_turn_and_only_while_i_can_act_on_it() {
    let alert = |events: &str| record(&format!("{TWO_LEFT}{events}")).alert(&Options::new()).unwrap();
    let my_turn = "Ann asks White, Knife, Kitchen: Bob shows White\n";
    let told = alert(&format!("{BOB_IS_CLOSE}{my_turn}")).unwrap();
    assert!(told.starts_with("Bob") && told.contains("Accuse Plum, "), "{told}");

    assert_eq!(alert(my_turn), None, "nobody is close");
    assert_eq!(alert(BOB_IS_CLOSE), None, "it is not my turn");
    assert_eq!(alert(&format!("{BOB_IS_CLOSE}{my_turn}Dan has Wrench")), None, "I know the solution");
    assert_eq!(alert(&format!("{BOB_IS_CLOSE}Ann accuses White, Rope, Hall: wrong\n{my_turn}")), None, "I am out");
}

#[test]
fn what_a_rival_asks_sways_the_advice_but_never_the_odds() {
    let hinted = record(&format!("{TWO_LEFT}{}", "Dan asks Scarlet, Rope, Hall: Ann shows Scarlet\n"));
    let reason = advice(&hinted, &[("accuse", "")])["reason"].to_string();
    assert!(reason.contains("Plum, Rope, Hall") && !reason.contains("50%"), "{reason}");
    let odds = serde_json::to_value(hinted.solve(&Options::new().with_odds()).unwrap()).unwrap();
    assert_eq!(odds["odds"]["envelope"]["Rope"], 0.5);
}

#[test]
fn the_behaviour_odds_are_the_chances_of_the_advice_on_the_same_grid() {
    let behaviour = Options::new().with_odds_of(OddsKind::Behaviour);
    for seed in 0..12 {
        let record = Record::parse(play(&varied(seed), seed).record.to_string()).unwrap();
        let (read, even) = (record.solve(&behaviour).unwrap(), record.solve(&Options::new().with_odds()).unwrap());
        assert!(read.cells().eq(even.cells()));
        assert_eq!([read.odds_kind(), even.odds_kind()], [Some(OddsKind::Behaviour), Some(OddsKind::Even)]);
        for (holder, card, answer) in read.cells() {
            let share = read.odds(holder, card).unwrap();
            assert_eq!([share == 1.0, share == 0.0], [answer == Answer::Yes, answer == Answer::No], "seed {seed}");
        }
        let advice = advice(&record, &[("accuse", "")]);
        let guess = advice["options"].as_array().unwrap().iter().find(|option| option["action"] == "accuse").unwrap();
        assert_eq!(guess["cards"], json!(read.likeliest()[0].items), "seed {seed}");
        assert!((guess["score"].as_f64().unwrap() - read.likeliest()[0].odds).abs() < 1e-3, "seed {seed}");
    }
}

#[test]
fn behaviour_odds_are_refused_where_there_are_none() {
    let behaviour = || Options::new().with_odds_of(OddsKind::Behaviour);
    let nobodys = Record::parse("players: Ann, Bob, Cat\n").unwrap();
    assert!(nobodys.solve(&behaviour()).unwrap_err().message().contains("me: NAME"));
    assert!(record("").solve(&behaviour().view("Bob")).unwrap_err().message().contains("a view"));
    assert!(record("").query_that("Bob has Rope", &behaviour()).unwrap_err().message().contains("only even"));
}

#[test]
fn a_rival_who_meets_silence_and_does_not_accuse_may_only_fear_the_pile() {
    let setup = "category who: A, B, C\ncategory where: X, Y\nplayers: Ann 1, Bob 1\npiles: table 1\nme: Ann\n";
    let record = Record::parse(format!("{setup}Ann holds X\nBob holds C\nBob asks A, Y: nobody\n")).unwrap();
    // Bob cannot tell the two worlds apart, so nothing that he does may favour either.
    let read = record.solve(&Options::new().with_odds_of(OddsKind::Behaviour)).unwrap();
    assert!((read.odds("envelope", "A").unwrap() - 0.5).abs() < 0.01);
}

#[test]
fn the_rightmost_rule_aims_past_everybody_at_the_last_open_hand() {
    let events =
        "Dan holds Plum, Wrench, Study, Hall\nBob has White\nCat has Rope\nBob lacks Peacock\nBob lacks Lounge\n";
    let advice = advice(&record(events), &[("strategy", "rightmost")]);
    assert_eq!(advice["cards"], json!(["Peacock", "Candlestick", "Lounge"]));
    assert!(advice["reason"].as_str().unwrap().starts_with("Aims at Cat"));
}

#[test]
fn the_card_to_show_is_one_already_seen_or_else_the_least_telling() {
    let seen = record("Bob asks Scarlet, Rope, Hall: Ann shows Scarlet\nCat asks Plum, Knife, Hall: Ann shows\n");
    assert_eq!(show(&seen, &["Bob", "Scarlet", "Knife", "Kitchen"]), "Scarlet");
    assert_eq!(show(&seen, &["Cat", "Scarlet", "Knife", "Kitchen"]), "Knife", "the only one that I could have shown");
    assert_eq!(show(&record(""), &["Dan", "Scarlet", "Knife", "Kitchen"]), "Kitchen", "one room of nine tells least");
    assert_eq!(show(&seen, &["Dan", "Plum", "Lead", "Pipe", "Dining", "Room"]), Value::Null);
    assert_eq!(advice(&seen, &[])["seen_by"]["Scarlet"], json!(["Bob"]));

    let retracted = record("Bob asks Scarlet, Rope, Hall: Ann shows Scarlet\nretract 2\n");
    assert_eq!(advice(&retracted, &[])["seen_by"]["Scarlet"], json!([]));
}

#[test]
fn a_room_may_go_by_its_number() {
    assert_eq!(advice(&record(""), &[("room", "3")])["cards"][2], "Conservatory");
}

#[test]
fn a_player_who_is_out_or_too_late_or_has_not_noted_a_hand_is_told_so() {
    let caveat = |record: &Record| advice(record, &[])["caveat"].to_string();
    assert_eq!(caveat(&record("")), "null");
    assert!(caveat(&record("Ann accuses Plum, Rope, Hall: wrong\n")).contains("no more turns"));
    assert!(caveat(&record("Bob accuses Plum, Rope, Hall: right\n")).contains("over: Bob"));
    assert!(caveat(&Record::parse("players: Ann, Bob, Cat\nme: Ann\n").unwrap()).contains("Ann holds"));
}

#[test]
fn a_request_that_makes_no_sense_says_how_to_mend_it() {
    let blank = Record::parse("players: Ann, Bob, Cat\nme: Ann\n").unwrap();
    let nobodys = Record::parse("players: Ann, Bob, Cat\n").unwrap();
    for (record, flags, mention) in [
        (&nobodys, &[][..], "me: Ann"),
        (&blank, &[("room", "Rope")], "the Rope is not one"),
        (&blank, &[("room", "Hal l x")], "Hal"),
        (&blank, &[("strategy", "rigthmost")], "rightmost"),
        (&blank, &[("show", "Bob")], "the cards named"),
        (&blank, &[("show", "Ann"), ("show", "Rope")], "Bob or Cat"),
        (&blank, &[("show", "Bob"), ("show", "Rope")], "note your hand"),
        (&blank, &[("accuse", ""), ("strategy", "best")], "one at a time"),
    ] {
        let error = record.advise(flags, &Options::new()).unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.message().contains(mention), "{flags:?}: {error}");
    }
}

#[test]
fn every_kind_of_record_gets_a_legal_move() {
    let large = Plan { deck: vec![12, 12, 12, 12], players: 9, turns: 9, moves: 2, ..Plan::default() };
    for (seed, plan) in (0..).zip((0..24).map(varied).chain((0..120).map(small_plan)).chain([large])) {
        let mut game = play(&Plan { lies: usize::from(seed % 4 == 1), retractions: seed as usize % 2, ..plan }, seed);
        let categories = game.record["categories"].as_object().map_or(3, |categories| categories.len());
        let asks = if game.truth.len() == 1 { categories.div_ceil(2) } else { categories };
        game.record["asks"] = asks.into();
        let (record, room) = (Record::parse(game.record.to_string()).unwrap(), &game.cards[game.cards.len() - 1]);
        for flags in [&[][..], &[("room", room.as_str())], &[("room", room.as_str()), ("strategy", "rightmost")]] {
            let advice = advice(&record, flags);
            let cards: Vec<&str> = advice["cards"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
            let line = match advice["action"].as_str().unwrap() {
                "accuse" => format!("Ann accuses {}: wrong", cards.join(", ")),
                _ => format!("Ann asks {}: nobody", cards.join(", ")),
            };
            Record::parse(game.record.to_string()).unwrap().add(&line).unwrap();
            assert!(flags.is_empty() || advice["certain"] == true || cards.contains(&room.as_str()), "{advice}");
            if advice["certain"] == true && advice["consistent"] == true && seed % 4 != 1 {
                let sealed = |(card, name): (usize, &String)| {
                    (game.truth[0][card] == game.holders.len() - 1) == cards.contains(&name.as_str())
                };
                assert!(game.cards.iter().enumerate().all(sealed), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_view_has_what_the_viewer_saw_and_none_of_my_secrets() {
    let record = record(
        "Bob asks Scarlet, Rope, Hall: Ann shows Scarlet\nAnn asks Plum, Wrench, Study: Cat shows Plum\n\
         Dan has Revolver\nAnn gives Dan Knife\n",
    );
    assert_eq!(seen_by("Bob", &record, "Cat", "Rope"), Answer::No, "a pass is public");
    assert_eq!(seen_by("Bob", &record, "envelope", "Scarlet"), Answer::No, "shown to Bob");
    assert_eq!(seen_by("Cat", &record, "envelope", "Scarlet"), Answer::Unknown);
    assert_eq!(seen_by("Cat", &record, "Cat", "Plum"), Answer::Yes, "shown by Cat");
    assert_eq!(seen_by("Bob", &record, "Cat", "Plum"), Answer::Unknown);
    assert_eq!(seen_by("Dan", &record, "Dan", "Knife"), Answer::Yes, "given to Dan");
    assert_eq!(seen_by("Bob", &record, "Dan", "Knife"), Answer::Unknown);
    assert_eq!(seen_by("Dan", &record, "Dan", "Revolver"), Answer::Yes, "Dan's own hand");
    assert_eq!(seen_by("Bob", &record, "Dan", "Revolver"), Answer::Unknown, "my own note");
    assert_eq!(seen_by("Bob", &record, "Bob", "Kitchen"), Answer::No, "I know that it is not Bob's");
    assert_eq!(seen_by("Bob", &record, "envelope", "Kitchen"), Answer::Unknown, "but Bob does not know why");
}

#[test]
fn a_view_knows_no_more_than_i_do_and_as_much_of_the_viewers_own_hand() {
    let mut secrets = 0;
    for (seed, plan) in (0..).zip((0..30).map(varied).chain((0..150).map(small_plan))) {
        let game = play(&Plan { lies: usize::from(seed % 5 == 0), ..plan }, seed);
        let record = Record::parse(game.record.to_string()).unwrap();
        let options = Options::new().at(seed as usize % game.truth.len());
        let (mine, theirs) = (record.solve(&options).unwrap(), record.solve(&options.view("Bob")).unwrap());
        for ((holder, card, mine), (.., theirs)) in mine.cells().zip(theirs.cells()) {
            assert!(theirs == mine || theirs == Answer::Unknown && holder != "Bob", "seed {seed}: {holder} {card}");
            secrets += usize::from(theirs != mine);
        }
    }
    assert!(secrets > 500);
}

#[test]
fn the_advised_seat_wins_most_games_against_perfect_deducers() {
    let mut flags = Flags::default();
    flags.add("no-dice", []);
    flags.add("edition", ["classic".to_owned()]);
    flags.add("players", ["hard,medium:3".to_owned()]);
    let arena = crate::play::Run::<ClueReferee>::new(&flags, &[], 1).unwrap();
    let wins = (0..60).filter(|&game| arena.outcome(game).unwrap().winner == Some(0)).count();
    assert!(wins > 30, "{wins} of 60");
}

#[test]
fn a_card_that_was_revealed_to_the_asker_is_shown_before_a_fresh_one() {
    let shown = |events: &str, asker| {
        let table = "players: Ann 5, Bob 5, Cat 4, Dan 4\nme: Ann\nAnn holds Scarlet, Plum, Rope, Kitchen, Hall\n";
        show(&Record::parse(format!("{table}{events}")).unwrap(), &[asker, "Plum", "Rope", "Hall"])
    };
    assert_eq!(shown("", "Bob"), "Hall");
    assert_eq!(shown("Ann reveals Plum", "Bob"), "Plum");
    assert_eq!(shown("Ann reveals Plum\nretract 2", "Bob"), "Hall");
    let apart = "Ann reveals Plum to Bob\nAnn reveals Rope to Cat";
    assert_eq!([shown(apart, "Bob"), shown(apart, "Cat")], ["Plum", "Rope"]);
}

#[test]
fn a_reveal_reaches_the_views_and_notes_of_those_who_saw_it() {
    let record = record("Ann reveals Knife to Bob\nDan reveals Rope\nDan reveals a card to Cat");
    assert_eq!(["Bob", "Cat"].map(|viewer| seen_by(viewer, &record, "Ann", "Knife")), [Answer::Yes, Answer::Unknown]);
    assert_eq!(seen_by("Cat", &record, "Dan", "Rope"), Answer::Yes);
    let text = record.advise(&[], &Options::new()).unwrap().to_string();
    assert!(text.contains("Who has seen your cards\n  Knife: Bob\n"), "{text}");

    // Bob knows who, and has five cards to choose from for what.
    let left = |events: &str| {
        let table =
            "category who: A, B\ncategory what: V, W, X, Y, Z\nplayers: Ann 2, Bob 1\npiles: table 2\nme: Ann\n";
        let record = Record::parse(format!("{table}Ann holds V, W\nBob holds A\n{events}")).unwrap();
        advice(&record, &[])["rivals"][0]["solutions"].as_u64().unwrap()
    };
    let peek = "table reveals a card to Bob\n";
    assert_eq!([left(""), left("Ann reveals V"), left(peek), left(&peek.repeat(2))], [5, 4, 4, 3]);
    assert_eq!(left("table reveals X to Ann"), 5);
}

#[test]
fn where_any_cards_may_be_named_two_of_a_category_are_weighed() {
    let table = "category who: A, B, C, D, E\ncategory what: X, Y\nplayers: Ann 1, Bob 2, Cat 2\nme: Ann\n";
    let options = |asks: &str, flags: &[(&str, &str)]| -> Vec<Vec<String>> {
        let record = Record::parse(format!("asks: {asks}\n{table}Ann holds X")).unwrap();
        let cards = |option: &Value| serde_json::from_value(option["cards"].clone()).unwrap();
        advice(&record, flags)["options"].as_array().unwrap().iter().map(cards).collect()
    };
    let has_two_suspects = |options: Vec<Vec<String>>| options.iter().any(|cards| cards[1].as_str() < "X");
    for flags in [&[][..], &[("strategy", "rightmost")]] {
        assert!(!has_two_suspects(options("2", flags)) && has_two_suspects(options("any 2", flags)), "{flags:?}");
        for asks in [1, 3, 7] {
            for cards in options(&format!("any {asks}"), &[flags, &[("room", "Y")]].concat()) {
                assert!(cards.len() == asks && cards.is_sorted_by(|a, b| a < b) && cards.contains(&"Y".to_owned()));
            }
        }
    }
}
