//! What people type, and what it means.

use super::{TABLE, assert_refused, lines, read};
use crate::record::{Encoding, Form, decode};

#[test]
fn hurried_lines_mean_the_tidy_ones() {
    for (typed, tidy) in [
        ("bob asks plu lead pipe hal: dan shows lead p", "Bob asks Plum, Lead Pipe, Hall: Dan shows Lead Pipe"),
        ("BOB ASKS Prof.Plum,DAGGER,ball room:nobody shows", "Bob asks Plum, Knife, Ballroom: nobody"),
        (
            "b asks rev green kit: c passes d shows rev a shows",
            "Bob asks Revolver, Green, Kitchen: Cat passes, Dan shows Revolver, Ann shows",
        ),
        ("b asks rev green rev kit: ? d shows", "Bob asks Green, Revolver, Kitchen: ?, Dan shows"),
        ("ann holds Rev. Green rope", "Ann holds Green, Rope"),
        ("ann holds rev green, rope", "Ann holds Green, Rope"),
        ("ann holds rev rope", "Ann holds Revolver, Rope"),
        ("I ask Miss Scarlett, Spanner, Study: ?", "Ann asks Scarlet, Wrench, Study: ?"),
        ("bob has no lead pipe", "Bob lacks Lead Pipe"),
        ("bob has not the rope", "Bob lacks Rope"),
        ("bob asks plum with the lead pipe in the hall: ?", "Bob asks Plum, Lead Pipe, Hall: ?"),
        ("env has one of rope hall", "envelope has one of Rope, Hall"),
        ("bob gives cat dining room", "Bob gives Cat Dining Room"),
        ("bob gives a card to cat", "Bob gives Cat a card"),
        ("bob gives me rope", "Bob gives Ann Rope"),
        ("swap a gives b plum, b gives a a card", "swap Ann gives Bob Plum; Bob gives Ann a card"),
        (
            "Doubted\u{a0}Bob accuses plum rope hall : W#so sure",
            "doubted Bob accuses Plum, Rope, Hall: wrong  # so sure",
        ),
        ("“Bob” lacks “lead pipe”", "Bob lacks Lead Pipe"),
    ] {
        assert_eq!(lines(&read(&format!("{TABLE}{typed}"))), [tidy]);
    }
}

#[test]
fn a_whole_name_beats_a_prefix_and_titles_may_tell_cards_apart() {
    let deck = "category who: Mr Green, Mrs Green, Rose, Night Porter\ncategory where: Rose Garden, Porter House, Garden Shed\n\
                players: Ann, Anna\n";
    let log =
        read(&format!("{deck}ann has rose\nanna has mrs. green\nann holds night porter\nann asks rose garden: nobody"));
    assert_eq!(
        lines(&log),
        ["Ann has Rose", "Anna has Mrs Green", "Ann holds Night Porter", "Ann asks Rose, Garden Shed: nobody"]
    );
    assert_refused(&format!("{deck}ann has green"), "4:9 \"green\" could be Mr Green or Mrs Green");
    for number in ["1.5", "-15"] {
        assert_refused(&format!("category n: 15, 16\n{TABLE}Ann has {number}"), "4:9 there is no card called");
    }
    assert_refused(&format!("{deck}an has rose"), "4:1 \"an\" could be Ann or Anna");
}

#[test]
fn a_list_that_splits_two_ways_is_not_guessed() {
    assert_refused(
        &format!("{TABLE}ann holds rev green hall"),
        "3:11 this could be \"Green, Hall\" or \"Revolver, Green, Hall\"",
    );
    assert_refused("players: Ann Mary Jo", "1:10 put commas between the players");
    assert_eq!(read("players: Seat 1, Seat 2").setup, read("players: \"Seat 1\", \"Seat 2\"").setup);
    assert_eq!(read("players: Ann 9 Mary Jo 9").setup, read("players: Ann 9, Mary Jo 9").setup);
}

#[test]
fn the_seating_gives_the_passes() {
    let passes = |setup: &str, replies: &str| {
        let log = read(&format!("{TABLE}{setup}Cat asks Plum, Rope, Hall: {replies}"));
        crate::record::AnyLog::spelled_out(&log, 1).and_then(|line| Some(line.split_once(": ")?.1.to_owned()))
    };
    assert_eq!(passes("", "Ann shows").unwrap(), "Dan passes, Ann shows");
    assert_eq!(passes("answers: all\n", "Ann shows").unwrap(), "Dan passes, Bob passes, Ann shows");
    assert_eq!(passes("", "nobody").unwrap(), "Dan passes, Ann passes, Bob passes");
    assert_eq!(passes("", "?, Bob shows"), None);
}

#[test]
fn what_is_left_is_shared_as_evenly_as_possible() {
    let setup = read("players: Ann 2, Bob, Cat, Dan\npiles: table 3\nface up: Rope Hall").setup;
    let sizes: Vec<_> = setup.sizes.iter().map(|size| (size.least, size.most)).collect();
    assert_eq!(sizes, [(2, 2), (3, 4), (3, 4), (3, 4), (3, 3), (2, 2), (3, 3)]);
    assert_eq!(setup.holders.spellings(), ["Ann", "Bob", "Cat", "Dan", "table", "face up", "envelope"]);
}

#[test]
fn editions_have_their_cards_and_rules() {
    for (name, sizes, asks, everyone_answers) in [
        ("classic", &[6, 6, 9][..], 3, false),
        ("uk", &[6, 6, 9], 3, false),
        ("orchid", &[6, 6, 9], 3, false),
        ("master-detective", &[10, 8, 12], 3, true),
        ("dvd", &[10, 11, 11, 10], 3, false),
        ("manor", &[6, 6, 9], 3, false),
    ] {
        let setup = read(&format!("edition: {name}\n{TABLE}")).setup;
        assert_eq!(setup.deck.categories.iter().map(|category| category.cards.len()).collect::<Vec<_>>(), sizes);
        assert_eq!((setup.asks, setup.everyone_answers), (asks, everyone_answers), "{name}");
        assert_eq!(setup.deck.edition, Some(name));
    }
    assert_eq!(
        lines(&read(&format!("edition: UK\n{TABLE}ann holds knife, lead pipe, scarlet"))),
        ["Ann holds Dagger, Lead Piping, Scarlett"]
    );
}

#[test]
fn every_encoding_and_line_ending_reads_the_same_and_is_written_back() {
    let text = "players: Zoë, O’Neil\nzoe has Rope\no'neil lacks Hall\n";
    let utf16 =
        |mark: &str, to_bytes: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(to_bytes).collect();
    let files: [Vec<u8>; 7] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        b"players: Zo\xeb, O\x92Neil\nzoe has Rope\no'neil lacks Hall\n".into(),
    ];
    for bytes in files {
        let decoded = decode(&bytes).unwrap();
        assert_eq!(lines(&read(&decoded)), ["Zoë has Rope", "O’Neil lacks Hall"]);
        assert_eq!(Encoding::of(&bytes).encode(&decoded), bytes);
    }
    assert_eq!(Encoding::of(b"Zo\xeb").encode("Łucja"), "Łucja".as_bytes());
    assert_eq!(decode(b"\x80\x8a\x9f\xa0\xff").unwrap(), "€ŠŸ\u{a0}ÿ");
    for damaged in [&b"Zo\xc3\xab\nZo\xeb"[..], b"\xff\xfeA\0\n\0B", b"\xff\xfe\n\0\0\xd8", b"Ann has Rope\r\n\0"] {
        assert!(decode(damaged).unwrap_err().message.contains("line 2"), "{damaged:?}");
    }
}

#[test]
fn comments_survive_a_trip_through_json() {
    let text = "# Friday\n## at Bob's\ntitle: Game 3: the return\nmeta: {\"n\":1.10,\"#\":[]}\nedition: classic\n\
                players: Ann, Bob  # Cat left\n\n# round 1\nAnn has Rope  # \"sure\"\n#\n# the end\n";
    assert_eq!(read(&read(text).json(true)).typed(), text);
}

#[test]
fn a_colon_in_a_note_makes_no_setup_line() {
    let line = "category B has Rope  # said: maybe";
    assert_eq!(lines(&read(&format!("players: Ann, category B\n{line}"))), [line]);
}

#[test]
fn forms_are_told_apart_by_content() {
    assert_eq!(Form::of("\n {\"players\": []}"), Form::Json);
    assert_eq!(Form::of("Game: Friday,,\nplayers,Ann,Bob\n#,Asker,Shown By"), Form::Csv);
    assert_eq!(Form::of("# asker, shown by\nplayers\t: Ann, asker, Bob\nAnn holds a, asker, b"), Form::Typed);
}
