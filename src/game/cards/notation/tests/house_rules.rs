//! Reveals, and suggestions that name any cards.

use super::{TABLE, assert_refused, lines, read};
use crate::{Options, Record};

#[track_caller]
fn assert_round_trip(text: &str) {
    let record = Record::parse(text).unwrap();
    for written in [record.to_json(), record.to_text()] {
        assert_eq!(read(&written), read(text), "{written}");
    }
}

#[test]
fn a_reveal_is_read_as_it_is_said_and_written_one_way() {
    for (typed, written) in [
        ("bob reveals rop", "Bob reveals Rope"),
        ("Bob revealed Lead Pipe to everyone", "Bob reveals Lead Pipe"),
        ("I reveal Rope to Bob and Cat", "Ann reveals Rope to Bob, Cat"),
        ("Bob reveals Rope to me, Cat, and Dan", "Bob reveals Rope to Ann, Cat, Dan"),
        ("table reveals a card to Cat", "table reveals a card to Cat"),
        ("envelope reveals a card", "envelope reveals a card"),
    ] {
        let text = format!("{TABLE}piles: table 2\n{typed}");
        assert_eq!(lines(&read(&text)), [written]);
        assert_round_trip(&text);
    }
    assert_refused(&format!("{TABLE}Bob reveals"), "3:12 the card is missing");
    assert_refused(&format!("{TABLE}Bob reveals Rope to"), "3:13 name who saw");
    assert_refused(&format!("{TABLE}Bob reveals Rope to Cat, Cat"), "3:13 Cat is named twice");
    assert_refused(&format!("{TABLE}Bob reveals Rope to envelope"), "3:21 envelope is not a player");
    assert_refused(&format!("{TABLE}Bob reveals Rope, Hall"), "3:13 this takes one card");
}

#[test]
fn names_may_hold_the_words_of_a_reveal() {
    let table = "category what: Road, Road to Rome, Map\nplayers: Big Reveal, Rome, All\n";
    let text = format!(
        "{table}Big Reveal has Map\nAll reveals Road to Rome to Rome\nRome reveals Road to All\nAll reveals \"Road\" to Rome\n\
         Big Reveal reveals Map"
    );
    let json = Record::parse(&text).unwrap().to_json().split_whitespace().collect::<String>();
    for part in
        [r#""card":"RoadtoRome","to":["Rome"]"#, r#""card":"Road","to":["All"]"#, r#""card":"Road","to":["Rome"]"#]
    {
        assert!(json.contains(part), "{part} in {json}");
    }
    assert_round_trip(&text);
}

#[test]
fn a_suggestion_names_any_cards_only_where_the_setup_says_so() {
    let turn = "Bob asks Plum, Green: Cat shows";
    assert_round_trip(&format!("{TABLE}asks: any 2 cards\n{turn}"));
    assert_round_trip(&format!("{TABLE}asks: any 3\nBob asks Plum, Green, Rope: nobody"));
    assert_refused(&format!("{TABLE}asks: 2\n{turn}"), "4:10 Plum and Green are both");
    assert_refused(&format!("{TABLE}asks: any 3\n{turn}"), "4:10 this names 2 cards: name any 3");
    assert_refused(&format!("{TABLE}asks: any 22"), "3:7 a suggestion names from 1 to 21 cards");
    assert_refused(
        &format!("{TABLE}asks: any 2\nBob accuses Plum, Green, Rope: wrong"),
        "4:13 Plum and Green are both",
    );
}

#[test]
fn a_correction_may_name_two_of_a_category_only_where_a_suggestion_may() {
    let corrections = |asks: &str| {
        let deck = "category who: A, B, C\ncategory what: X, Y\nplayers: Ann 2, Bob 1\nme: Ann\n";
        let record = Record::parse(format!("asks: {asks}\n{deck}Ann holds A, X\nAnn asks A, X: Bob shows X")).unwrap();
        let verdict = record.check(&Options::new()).unwrap();
        verdict.corrections.iter().map(|correction| correction.line.clone()).collect::<Vec<_>>()
    };
    let has_two = |lines: Vec<String>| lines.iter().any(|line| line.starts_with("Ann asks A, B"));
    assert!(has_two(corrections("any 2")) && !has_two(corrections("2")));
}
