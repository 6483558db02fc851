//! Edits through the public API, in every game.

use serde_json::json;

use crate::cards::{self, Gift, Shown};
use crate::{Answer, Edit, Entry, Input, Options, Record, SetupChange, cryptid, whitehall};

const TABLE: &str = "players: Ann, Bob, Cat, Dan\nme: Ann\n";
const MAP: &str =
    "game: cryptid\ntiles: 1r 5 6r 3 2 4\nstructures: white stone F3, green shack A1\nplayers: Ann, Bob, Cat\n";
const HUNT: &str = "game: whitehall\n";

fn record(setup: &str, events: &str) -> Record {
    Record::parse(format!("{setup}{}", events.replace("; ", "\n"))).unwrap()
}

fn game() -> Record {
    record(
        TABLE,
        "Bob has Rope; ; # later; Cat has Hall # aside; Bob asks Plum, Rope, Hall: Dan shows; retract 2; retract 3 Cat",
    )
}

fn lines(record: &Record) -> Vec<String> {
    (1..=record.event_count()).filter_map(|number| record.log().line(number)).collect()
}

fn set(lines: &str) -> Edit {
    Edit::Setup(SetupChange::Lines(lines.to_owned()))
}

fn set_keys(keys: serde_json::Value) -> Edit {
    Edit::Setup(SetupChange::Keys(serde_json::from_value(keys).unwrap()))
}

fn rename(old: &str, new: &str) -> Edit {
    Edit::Rename { old: old.to_owned(), new: new.to_owned() }
}

#[test]
fn a_record_is_rebuilt_from_its_entries_and_they_serialize_as_its_json() {
    let clue = "Ann holds Plum, Rope; doubted Bob has Hall # hm; Bob lacks Green; Cat has one of Knife, Study; \
        Bob asks Plum, Rope, Hall: Cat passes, Ann shows Plum; Cat asks Plum, Rope, Hall: nobody; retract 5 Cat; \
        Dan accuses Plum, Rope, Hall: wrong; Bob gives Cat a card; swap Ann gives Bob Plum;Bob gives Ann a card";
    let games = [
        (TABLE, clue),
        (MAP, "Ann clue forest or desert; Bob cube A3; Cat disc B4; hint no within 3; retract 2"),
        (HUNT, "investigators c85 c90 c92; discovery 148; jack coach; search 78 yes; trusted arrest 77 no"),
    ];
    for (setup, events) in games {
        let (whole, mut rebuilt) = (record(setup, events), record(setup, ""));
        whole.entries().into_iter().for_each(|entry| _ = rebuilt.apply(Edit::add(entry)).unwrap());
        assert_eq!(serde_json::from_value::<Vec<Entry>>(json!(whole.entries())).unwrap(), whole.entries());
        assert_eq!(rebuilt.to_json(), whole.to_json());
        assert_eq!(
            json!(whole.entries()),
            serde_json::from_str::<serde_json::Value>(&whole.to_json()).unwrap()["events"]
        );
    }
}

#[test]
fn a_typed_event_is_refused_as_its_json_is() {
    let ask =
        |cards: [&str; 3], shower, card| Entry::new(cards::Event::suggest("Bob", cards, [Shown::new(shower, card)]));
    let swap = |moves: &[Gift]| Entry::new(cards::Event::Swap { moves: moves.to_vec() });
    let cases = [
        (TABLE, ask(["Plum", "Green", "Hall"], "Cat", None)),
        (TABLE, ask(["Plum", "Plum", "Hall"], "Cat", None)),
        (TABLE, ask(["Plum", "Rpoe", "Hall"], "Cat", None)),
        (TABLE, ask(["Plum", "Rope", "Hall"], "Bob", None)),
        (TABLE, ask(["Plum", "Rope", "Hall"], "envelope", None)),
        (TABLE, ask(["Plum", "Rope", "Hall"], "Cat", Some("Knife"))),
        (TABLE, Entry::new(cards::Event::HasOneOf { player: "Bob".into(), cards: Vec::new() })),
        (TABLE, swap(&[])),
        (TABLE, swap(&[Gift::new("Ann", "Bob", None), Gift::new("Ann", "Cat", None)])),
        (TABLE, swap(&[Gift::new("Ann", "envelope", None)])),
        (MAP, Entry::new(cryptid::Event::Cube { player: "Ann".into(), space: "M1".into() })),
        (MAP, Entry::new(cryptid::Event::Clue { player: "Ann".into(), clue: "not forest or desert".into() })),
        (HUNT, Entry::new(whitehall::Event::Discovery { location: 190 })),
        (HUNT, Entry::new(whitehall::Event::Search { location: 0, found: true })),
    ];
    for (setup, entry) in cases {
        let refusal = |input| record(setup, "").apply(Edit::Add(input)).unwrap_err().message().to_owned();
        assert_eq!(refusal(Input::Json(json!(entry).to_string())), refusal(entry.into()));
    }
}

#[test]
fn replacing_an_event_settles_its_retractions() {
    let cases = [
        (
            TABLE,
            "Bob has Rope; Cat asks Plum, Lead Pipe, Hall: Ann shows; retract 2 Dan; retract 1",
            "Cat asks Plum, Lead Pipe, Hall: Dan shows Lead Pipe",
            ("Dan", "Lead Pipe", Answer::Yes),
        ),
        (MAP, "Ann disc C3; Bob disc A3; retract 2 Bob; retract 1", "Bob cube A3", ("cryptid", "A3", Answer::No)),
        (HUNT, "search 5 no; discovery 147; retract 2; retract 1", "discovery 148", ("jack", "148", Answer::Yes)),
    ];
    for (setup, events, truth, (holder, item, answer)) in cases {
        let mut mended = record(setup, events);
        let before = lines(&mended);
        let applied = mended.apply(Edit::replace(2, truth)).unwrap();
        assert_eq!(lines(&mended), [&before[0], truth, "retract 1"]);
        assert_eq!(mended.query(holder, item, &Options::new()).unwrap().answer, Some(answer));
        assert_eq!((&applied.removed.unwrap().line, &applied.settled[0].line), (&before[1], &before[2]));
        assert_eq!(
            applied.notes[0].text,
            format!(
                "Event 2 now counts in full: \"{}\" (event 3) is removed. The events after that have new numbers.",
                before[2]
            )
        );
    }
}

#[test]
fn a_new_note_alone_leaves_an_event_retracted() {
    let mut game = game();
    assert!(game.apply(Edit::replace(2, "cat has hall # a lie")).unwrap().settled.is_empty());
    assert_eq!(game.event_count(), 5);
}

#[test]
fn retractions_follow_their_events() {
    let mut game = game();
    game.apply(Edit::insert(3, "dan lacks plum")).unwrap();
    assert_eq!(lines(&game)[4..], ["retract 2", "retract 4 Cat"]);
    assert_eq!(game.apply(Edit::Delete { number: 2 }).unwrap().settled[0].number, 5);
    let rest = "\n# later\nDan lacks Plum\nBob asks Plum, Rope, Hall: Dan shows\nretract 3 Cat\n";
    assert!(game.to_text().ends_with(rest));
}

#[test]
fn an_edit_keeps_the_note_and_the_comments() {
    let mut game = game();
    game.apply(Edit::replace(2, "cat has study")).unwrap();
    assert!(game.to_text().contains("Rope\n\n# later\nCat has Study  # aside\n"));
}

#[test]
fn a_change_that_fails_changes_nothing() {
    let changes = [
        (Edit::insert(1, "retract 2"), "there is no event 2 to retract"),
        (Edit::Retract { event: 4, player: None }, "event 4 is a retraction"),
        (Edit::Add(Input::Json(r#"{"type": "retract", "event": 9}"#.to_owned())), "there is no event 9"),
        (Edit::add(whitehall::Event::Jack { by: whitehall::By::Boat }), "this event is of another game"),
        (Edit::Delete { number: 6 }, "there is no event 6"),
        (set("title: New; players: Ann, Bob, Dan"), "\"Cat has Hall\" would no longer fit"),
        (set("players: Ann, Cat, Bob, Dan"), "\"retract 3 Cat\" would no longer fit"),
        (set("players: Ann 9, Bob 9, Cat 9, Dan 9"), "the hands and piles add up to 36"),
        (set("game: cryptid"), "the game here must be clue"),
        (set_keys(json!({"player": []})), "unknown key \"player\": did you mean players?"),
        (set_keys(json!({"players": [{"cards": 3}]})), "the key \"name\" is missing"),
        (set_keys(json!({"players": null})), "the setup has no \"players\""),
        (rename("bob", "CAT"), "the name \"Cat\" is used twice"),
        (rename("bob", "Envelope"), "the game itself uses the name"),
        (rename("rope", "Dagger"), "Dagger already means"),
        (rename("envelope", "Case"), "the name \"envelope\" comes with the game"),
        (Edit::Back { player: "Bob".to_owned() }, "Bob is not away"),
    ];
    for (edit, refusal) in changes {
        let mut changed = game();
        let error = changed.apply(edit).unwrap_err();
        assert!(error.message().starts_with(refusal), "{error}");
        assert_eq!(changed.to_json(), game().to_json());
    }
}

#[test]
fn the_setup_changes_under_the_events() {
    let mut game = game();
    assert_eq!(game.apply(set("players: Ann 4, Bob 4, Cat 4, Eve 0, Dan 4; piles: table 2")).unwrap().reread, [3]);
    assert_eq!(record(TABLE, "Bob has Rope; Bob has Knife").apply(set("edition: uk")).unwrap().notes[0].event, 2);
    game.apply(set("me:")).unwrap();
    assert_eq!(game.apply(rename("cat", "Hall")).unwrap().name.unwrap(), "Cat");
    let setup = ["edition: classic", "players: Ann 4, Bob 4, Hall 4, Eve 0, Dan 4", "piles: table 2"];
    assert_eq!(game.log().setup_lines(), setup);
    assert_eq!(lines(&game)[1], "Hall has Hall  # aside");
    assert_eq!(game.log().spelled_out(3).unwrap(), "Bob asks Plum, Rope, Hall: Hall passes, Eve passes, Dan shows");

    let mut map = record(MAP, "Bob cube A3; retract 1 Bob");
    map.apply(set_keys(json!({"players": ["Cat", "Ann", "Bob"], "tiles": [1, 5, "6r", 3, 2, 4]}))).unwrap();
    map.apply(rename("bob", "Rob")).unwrap();
    let rest = "1 5 6r 3 2 4\nstructures: white stone F3, green shack A1\nplayers: Cat, Ann, Rob\n\nRob cube A3\nretract 1 Rob\n";
    assert!(map.to_text().ends_with(rest), "{map:?}");
}

#[test]
fn a_custom_deck_keeps_its_order_when_one_category_changes() {
    let mut game = record("category a: p, q\ncategory b: r, s\nplayers: Ann, p\n", "p has p");
    for edit in [set("category A: p, q, t"), rename("q", "queen"), rename("p", "Pat")] {
        game.apply(edit).unwrap();
    }
    assert_eq!(game.to_text(), "category A: p, queen, t\ncategory b: r, s\nplayers: Ann, Pat\n\nPat has p\n");
}

#[test]
fn events_do_not_pass_to_a_player_with_a_longer_name() {
    let error = record("players: Ann, Anna, Bob\n", "Ann has Rope").apply(set("players: Anna, Bob")).unwrap_err();
    assert!(error.message().starts_with("Ann would be taken for Anna"));
}

#[test]
fn a_player_who_is_away_never_passes_even_under_a_new_name_at_the_next_sitting() {
    let mut game = record(TABLE, "");
    game.apply(Edit::Away { player: "bob".to_owned() }).unwrap();
    game.apply(rename("Bob", "Rob")).unwrap();
    let mut game = Record::parse(game.to_json()).unwrap();
    for (asker, shower) in [("ann", "dan"), ("ann", "cat"), ("cat", "ann")] {
        game.add(&format!("{asker} asks plum rope hall: {shower} shows")).unwrap();
    }
    let replies: Vec<String> = lines(&game).iter().map(|line| line[27..].to_owned()).collect();
    assert_eq!(replies, ["Cat passes, Dan shows", "?, Cat shows", "Ann shows"]);
}

#[test]
fn a_likely_slip_gets_a_note_unless_what_makes_it_one_is_retracted() {
    let moves = format!("discovery 148; {}jack street", "jack street; ".repeat(14));
    let cases = [
        (TABLE, "", "Ann asks Plum, Rope, Hall: Cat shows", "If you saw what Cat showed"),
        (TABLE, "Bob asks Plum, Rope, Hall: Dan shows", "bob asks hall plum rope: dan shows", "same turn as event 1"),
        (TABLE, "Bob accuses Plum, Rope, Hall: wrong", "Bob asks Plum, Rope, Hall: Dan shows", "Bob has been out"),
        (MAP, "Ann cube A3", "Bob cube A3", "A3 already has Ann's cube"),
        (HUNT, "investigators c85 c90 c92", "search 1 no", "No investigator stands beside 1."),
        (HUNT, "discovery 148; jack boat; jack boat", "jack boat", "both of his boat tiles"),
        (HUNT, &moves, "jack street", "That makes 16 moves"),
        (HUNT, "discovery 148", "discovery 148", "already has a discovery, at 148"),
        (HUNT, "", "investigators c85 c85 c92", "Two investigators are on one crossing"),
    ];
    for (setup, events, line, note) in cases {
        let before = record(setup, events);
        let (event, mut retracted) = (before.event_count(), before.clone());
        let applied = before.clone().apply(Edit::add(line)).unwrap();
        assert!(
            matches!(&applied.notes[..], [only] if only.text.contains(note) && only.event == event + 1),
            "{applied:?}"
        );
        if retracted.apply(Edit::Retract { event, player: None }).is_ok() {
            assert_eq!(retracted.apply(Edit::add(line)).unwrap().notes, []);
        }
    }
}
