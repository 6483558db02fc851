//! Names and turns as they are said at the table.

use super::{assert_refused, lines, read};
use crate::record::{AnyLog, Taken};

const TABLE: &str = "players: Ann, Bob, Cat, Mary Jo\nme: Ann\n";
const ASKED: &str = "Bob asks Plum, Lead Pipe, Hall";

#[track_caller]
fn assert_means(setup: &str, said: &str, tidy: &str) {
    assert_eq!(lines(&read(&format!("{setup}{said}"))).join(" | "), tidy, "{said}");
}

#[test]
fn any_word_of_a_name_will_do_if_it_fits_one_name() {
    for (said, card) in [
        ("pipe", "Lead Pipe"),
        ("pip", "Lead Pipe"),
        ("the piping", "Lead Pipe"),
        ("MrsWhite", "White"),
        ("col_mustard", "Mustard"),
        ("Solicitor Plum", "Plum"),
        ("din room", "Dining Room"),
        ("pistol", "Revolver"),
        ("yel", "Mustard"),
        // The first letters of a card are not lost to a nickname.
        ("g", "Green"),
        ("re", "Revolver"),
    ] {
        assert_means(TABLE, &format!("jo has {said}"), &format!("Mary Jo has {card}"));
    }
    assert_refused(&format!("{TABLE}bob has roo"), "3:9 \"roo\" could be Dining Room or Billiard Room");
    assert_refused(&format!("{TABLE}bob has d"), "3:9 \"d\" could be Knife or Dining Room");
    let json = r#"{"players": ["A", "B"], "events": [{"type": "has", "player": "A", "card": "pipe"}]}"#;
    assert_eq!(lines(&read(json)), ["A has Lead Pipe"]);
}

#[test]
fn the_start_of_a_name_beats_a_later_word() {
    let setup =
        "category a: Mill Pond, Under the Mill, Dr No Rope\ncategory b: Rope, Axe\nplayers: Ann, Jo Meyer\nme: Ann\n";
    assert_means(setup, "jo has the mill", "Jo Meyer has Mill Pond");
    assert_means(setup, "me has axe", "Ann has Axe");
}

#[test]
fn a_box_is_found_by_the_words_of_its_title() {
    for (typed, card, name) in [
        ("2016", "pink", "Orchid"),
        ("2023", "chef white", "White"),
        ("harry potter", "shack", "Shrieking Shack"),
        ("deutsch", "weiss", "Frau Weiß"),
        ("french", "manger", "Salle à manger"),
        ("español", "señorita amapola", "Amapola"),
    ] {
        assert_means(&format!("edition: {typed}\n{TABLE}"), &format!("bob has {card}"), &format!("Bob has {name}"));
    }
    assert_refused(
        &format!("edition: game of thrones\n{TABLE}"),
        "1:10 \"game of thrones\" could be red-keep or meereen",
    );
    assert_refused(&format!("edition: potter\n{TABLE}bob has malfoy"), "4:9 \"malfoy\" could be Lucius Malfoy, Draco");
}

#[test]
fn every_way_to_ask_goes_with_every_way_to_reply() {
    let questions = [
        "bob plum pipe hall",
        "Bob: plum, lead pipe, hall",
        "bob guessed plum/pipe/hall",
        "then Bob said it was Prof. Plum with the lead pipe in the hall.",
        "bob asked about purple, pipe and hall?",
        "bob - plum-pipe-hall",
    ];
    let replies = [
        ("cat", "Cat shows"),
        ("jo pipe", "Mary Jo shows Lead Pipe"),
        ("mary jo showed him a card", "Mary Jo shows"),
        ("I showed bob the lead pipe", "Ann shows Lead Pipe"),
        ("shown by me", "Ann shows"),
        ("cat can’t, jo has one", "Cat passes, Mary Jo shows"),
        ("cat no jo yes", "Cat passes, Mary Jo shows"),
        ("cat and jo passed, then I showed", "Cat passes, Mary Jo passes, Ann shows"),
        ("cat didn't have any of them but jo did", "Cat passes, Mary Jo shows"),
        ("no one could show anything", "nobody"),
        ("everyone passes", "nobody"),
        ("none", "nobody"),
        ("?", "?"),
    ];
    for question in questions {
        for (said, tidy) in replies {
            for between in [" ", ", ", " - ", " -> ", " / ", "\n"] {
                assert_means(TABLE, &format!("{question}{between}{said}"), &format!("{ASKED}: {tidy}"));
            }
        }
    }
}

#[test]
fn holdings_and_accusations_as_they_are_said() {
    for (said, tidy) in [
        ("bob doesnt have the rope", "Bob lacks Rope"),
        ("I don't have rope or pipe", "Ann lacks Rope | Ann lacks Lead Pipe"),
        ("bob has neither rope nor hall", "Bob lacks Rope | Bob lacks Hall"),
        ("bob's got the rope and the hall.", "Bob has Rope | Bob has Hall"),
        ("bob has either plum, rope or hall", "Bob has one of Plum, Rope, Hall"),
        ("my cards are plum rope hall", "Ann holds Plum, Rope, Hall"),
        ("the rope is in the envelope", "envelope has Rope"),
        ("bob gave cat the pipe", "Bob gives Cat Lead Pipe"),
        ("bob accused plum with the gun in the hall and was wrong", "Bob accuses Plum, Revolver, Hall: wrong"),
        ("I accuse plum rope hall\nright!", "Ann accuses Plum, Rope, Hall: right"),
    ] {
        assert_means(TABLE, said, tidy);
    }
    assert_means(&format!("edition: orchid\n{TABLE}"), "bob has no rope or knife", "Bob lacks Rope | Bob lacks Knife");
}

#[test]
fn nothing_is_guessed() {
    for (said, refusal) in [
        ("bob plum rope hall cat jo", "3:24 say of each player who passed"),
        ("bob plum rope hall cat knife", "3:20 Knife was not asked for"),
        ("bob plum rope hall cat showed me", "3:"),
        ("bob plum rope hall cat shows?", "3:"),
        ("bob plum rope cat", "3:5 no room is named"),
        ("bob plum rpoe hall cat", "3:10 there is no card called \"rpoe\""),
        ("bob has rope/hall", "3:9 put \"and\" between"),
        ("bob doesn't have rope and hall", "3:18 this may mean all"),
        ("bob has rope?", "3:"),
        ("cat shows", "3:1 this is a reply, and no question"),
        ("bob plum rope hall cat\njo shows", "4:1 this is a reply, and no question"),
        ("bob plum rope hall\ncat has rope", "3:1 the replies are missing"),
    ] {
        assert_refused(&format!("{TABLE}{said}"), refusal);
    }
    assert_refused("players: Ann, Ian, Rob\nme: Ann\ni plum rope hall rob", "3:1 \"i\" could be Ann or Ian");
    assert_refused("players: Ann, Rob\nann plum rope dining r", "2:1 this can be read in two ways");
}

#[test]
fn a_question_waits_through_a_save_and_takes_its_replies_one_by_one() {
    let mut log = read(TABLE);
    assert!(matches!(log.take_line("bob plum pipe hall # slowly"), Ok(Taken::Question)));
    log.rename("plum", "Plumber").unwrap();
    let mut log = read(&log.to_json(false));
    assert!(log.take_line("cat has rope").err().unwrap().message.contains("is still waiting"));
    for reply in ["cat passes", "jo can't", "me, the hall"] {
        log.take_line(reply).unwrap();
    }
    let turn = "Bob asks Plumber, Lead Pipe, Hall: Cat passes, Mary Jo passes, Ann shows Hall  # slowly";
    assert_eq!(lines(&log), [turn]);
    log.take_line("cat plumber rope hall").unwrap();
    assert!(matches!(log.take_line("never mind"), Ok(Taken::Cancelled)));
    assert!(log.waiting().is_none() && log.comments.closing.is_empty());
}

#[test]
fn where_all_answer_those_yet_to_reply_have_not_passed() {
    let mut log = read(&format!("answers: all\n{TABLE}"));
    for (said, so_far) in [
        ("bob plum pipe hall", None),
        ("jo shows", Some("Cat passes, Mary Jo shows")),
        ("nobody else", Some("Mary Jo shows")),
    ] {
        log.take_line(said).unwrap();
        assert_eq!(log.line(1), so_far.map(|replies| format!("{ASKED}: {replies}")));
    }
    assert_means(
        &format!("answers: all\n{TABLE}"),
        "bob plum pipe hall\ncat\njo",
        &format!("{ASKED}: Cat shows, Mary Jo shows"),
    );
}
