//! Changing a record in place.

use super::{TABLE, lines, read};
use crate::game::clue::Clue;
use crate::record::{AnyLog, Holder, InputError, Log};

fn game() -> Log<Clue> {
    read(&format!(
        "{TABLE}Bob has Rope\n\n# later\nCat has Hall # aside\nBob asks Plum, Rope, Hall: Dan shows\nretract 2\nretract 3 Cat"
    ))
}

#[test]
fn retractions_follow_their_events() {
    let mut log = game();
    log.insert(3, "dan lacks plum", &[]).unwrap();
    assert_eq!(lines(&log)[4..], ["retract 2", "retract 4 Cat"]);
    assert_eq!(log.delete(2).unwrap(), [2, 5]);
    assert_eq!(
        lines(&log),
        ["Bob has Rope", "Dan lacks Plum", "Bob asks Plum, Rope, Hall: Dan shows", "retract 3 Cat"]
    );
    assert_eq!(log.entries[1].comments, ["later"]);
}

#[test]
fn an_edit_keeps_the_note_and_the_comments() {
    let mut log = game();
    log.edit(2, "cat has study", &[]).unwrap();
    assert!(log.to_text().contains("Rope\n\n# later\nCat has Study  # aside\n"));
}

#[test]
fn a_change_that_fails_changes_nothing() {
    type Change = fn(&mut Log<Clue>) -> Result<(), InputError>;
    let changes: [(Change, &str); 9] = [
        (|log| log.edit(3, "Bob asks Plum, Rope, Hall: ?", &[]).map(drop), "\"retract 3 Cat\" would no longer fit"),
        (|log| log.insert(1, "retract 2", &[]).map(drop), "there is no event 2 to retract"),
        (|log| log.push_line("retract 4").map(drop), "event 4 is a retraction"),
        (|log| log.push_json(r#"{"type": "retract", "event": 9}"#), "there is no event 9"),
        (|log| log.delete(6).map(drop), "there is no event 6"),
        (|log| log.set("players: Ann, Bob, Dan"), "\"Cat has Hall\" would no longer fit"),
        (|log| log.set("players: Ann 9, Bob 9, Cat 9, Dan 9"), "the hands and piles add up to 36"),
        (|log| log.rename("bob", "CAT").map(drop), "the name \"Cat\" is used twice"),
        (|log| log.rename("rope", "Cord").map(drop), "the name \"Rope\" comes with the game"),
    ];
    for (change, refusal) in changes {
        let mut log = game();
        let message = change(&mut log).unwrap_err().message;
        assert!(message.starts_with(refusal), "{message}");
        assert_eq!(log, game());
    }
}

#[test]
fn the_setup_changes_under_the_events() {
    let mut log = game();
    log.set("players: Ann 4, Bob 4, Cat 4, Eve 0, Dan 4; piles: table 2").unwrap();
    log.set("me:").unwrap();
    assert_eq!(log.rename("cat", "Hall").unwrap(), "Cat");
    assert_eq!(
        log.setup_lines(),
        ["edition: classic", "players: Ann 4, Bob 4, Hall 4, Eve 0, Dan 4", "piles: table 2"]
    );
    assert_eq!(lines(&log)[1], "Hall has Hall  # aside");
    assert_eq!(log.spelled_out(3).unwrap(), "Bob asks Plum, Rope, Hall: Hall passes, Eve passes, Dan shows");
}

#[test]
fn a_custom_deck_keeps_its_order_when_one_category_changes() {
    let mut log = read("category a: p, q\ncategory b: r, s\nplayers: Ann, p\np has p");
    log.set("category B: r, s, t").unwrap();
    log.rename("q", "queen").unwrap();
    log.rename("p", "Pat").unwrap();
    assert_eq!(log.to_text(), "category a: p, queen\ncategory B: r, s, t\nplayers: Ann, Pat\n\nPat has p\n");
}

#[test]
fn events_do_not_pass_to_a_player_with_a_longer_name() {
    let error = read("players: Ann, Anna, Bob\nAnn has Rope").set("players: Anna, Bob").unwrap_err();
    assert!(error.message.starts_with("Ann would be taken for Anna"));
}

#[test]
fn a_player_who_is_away_never_passes() {
    let mut log = read(TABLE);
    for line in [
        "ann asks plum rope hall: dan shows",
        "ann asks plum rope hall: cat shows",
        "cat asks plum rope hall: ann shows",
    ] {
        log.insert(log.len() + 1, line, &[Holder(1)]).unwrap();
    }
    let replies: Vec<String> = lines(&log).iter().map(|line| line[27..].to_owned()).collect();
    assert_eq!(replies, ["Cat passes, Dan shows", "?, Cat shows", "Ann shows"]);
}
