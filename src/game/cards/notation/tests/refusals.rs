//! Mistakes: each is refused with its place and a way to mend it.

use itertools::Itertools;

use super::{TABLE, assert_refused, read, refusals};
use crate::game::cards::Clue;
use crate::record::{self, MAX_BYTES, decode};

#[test]
fn typed_events_that_make_no_sense() {
    for (line, refusal) in [
        ("Bob has Knfie", "3:9 there is no card called \"Knfie\": did you mean Knife?"),
        ("Bob has Daggre", "3:9 there is no card called \"Daggre\": did you mean Knife?"),
        ("Bob holds Rope, Lead Pype", "3:17 there is no card called \"Lead Pype\": did you mean Lead Pipe?"),
        ("Bob holds Rope, rope", "3:11 Rope is named twice"),
        ("Bob aks Plum Rope Hall: nobody", "3:5 \"aks\" is not a word of the notation: did you mean asks?"),
        ("Bob asks Plum Rope Hall", "3:1 the replies are missing"),
        ("Bob asks Plum Rope Hall:", "3:1 the replies are missing"),
        ("Bob asks Plum Rope: nobody", "3:10 no room is named"),
        ("Bob asks Plum Rope Hall: Cat shwos", "3:30 \"shwos\" is not a reply: did you mean shows?"),
        ("Bob asks Plum Rope Hall: Cat passes, Cat shows", "3:38 Cat replies twice"),
        ("Bob asks Plum Rope Hall: Cat shows, nobody", "3:37 \"nobody\" means that everyone passed"),
        ("Bob asks Plum Rope Hall: envelope shows", "3:26 envelope is not a player"),
        ("Bob accuses Plum Rope Hall", "3:1 the outcome is missing"),
        ("Bob gives envelope Rope", "3:1 no card moves into or out of the envelope"),
        ("swap Bob gives Cat Rope; Bob gives Ann Hall", "3:26 Bob gives twice"),
        ("Bob has Rope\nretract 1 Cat", "4:1 Cat says nothing in event 1: name Bob"),
        ("Bob has Rope\nretract 1\nretract 2", "5:1 event 2 is a retraction"),
        ("Bob has \"Rope", "3:9 this quote is never closed"),
    ] {
        assert_refused(&format!("{TABLE}{line}"), refusal);
    }
}

#[test]
fn setups_that_make_no_sense() {
    for (text, refusal) in [
        ("playres: Ann, Bob", "1:1 there is no setting called \"playres\": did you mean players?"),
        ("players: Ann, Bob\nme Ann", "2:1 a colon is missing"),
        ("me: Ann", "1:1 the setup has no \"players\""),
        ("players: Ann, Bob\nplayers: Cat", "2:1 \"players\" is given twice"),
        ("players: Zoë, ZOE", "1:15 the name \"ZOE\" is used twice"),
        ("players: Ann, Envelope", "1:15 the game itself uses the name"),
        ("players: Ann 8, Bob 8", "1:10 the hands and piles add up to 16, but this deck leaves 18"),
        ("players: Ann (9), Bob", "1:10 write each as a name, then any number"),
        ("players: Ann 9 cards, Bob", "1:10 write each as a name, then any number"),
        ("players: Ann 6 Bob Cat", "1:10 put commas between the players"),
        ("players: Ann, Bob and Cat", "1:15 write a comma in place of"),
        ("edition: orchid\nplayers: A, B\nA has White", "3:7 there is no card called \"White\": choose from"),
        ("players: Ann -1, Bob", "1:14 expected a whole number"),
        ("players: Ann, Bob\npiles: table", "2:8 the pile table needs its number"),
        ("players: Ann, Bob\nasks: 4", "2:7 a suggestion names from 1 to 3"),
        ("edition: uk\ncategory a: b, c\nplayers: Ann, Bob", "1:10 give an edition or categories"),
        ("category a: b, c\nface up: b c\nplayers: Ann, Bob", "2:10 every a is face up"),
        ("novelty: 1\nversion: 2", "2:10 this record is in format version 2"),
    ] {
        assert_refused(text, refusal);
    }
}

#[test]
fn json_mistakes_are_placed_at_the_key_the_value_or_the_opening() {
    let record = |event: &str| format!("{{\"players\": [\"Ann\", \"Bob\"],\n\"events\": [\n{event}]}}");
    for (event, refusal) in [
        (
            "{\"type\": \"has\", \"player\": \"Ann\",\n\"crad\": \"Rope\"}",
            "4:1 unknown key \"crad\": did you mean card?",
        ),
        ("{\"type\": \"has\", \"player\": \"Ann\", \"card\":\n[]}", "4:1 expected text in quotes"),
        ("{\n\"type\": \"has\", \"player\": \"Ann\"}", "3:1 the key \"card\" is missing"),
        ("{\"type\": \"hsa\"}", "3:10 there is no event type \"hsa\": did you mean has?"),
        ("{\"type\": \"retract\", \"event\": 1,\n\"event\": 2}", "4:1 the key \"event\" is given twice"),
        ("{\"type\": \"has\",}", "3:15 JSON allows no comma before }"),
    ] {
        assert_refused(&record(event), refusal);
    }
    assert_refused("{\"novelty\": 1,\n\"version\": 2}", "2:12 this record is in format version 2");
}

#[test]
fn all_mistakes_come_at_once_up_to_twenty() {
    let text = format!("{TABLE}Bob has Knfie\nBob has Rope\nretract 2\nZed has Rope\n");
    assert_eq!(refusals(&text).iter().map(|refusal| &refusal[..3]).collect_vec(), ["3:9", "6:1"]);
    assert_eq!(refusals(&format!("{TABLE}{}", "Bob has Knfie\n".repeat(500))).len(), 20);
}

#[test]
fn each_limit_is_met_exactly_and_named() {
    let names = |stem: &str, count: usize| (0..count).map(|number| format!("{stem}{number}")).join(", ");
    let events = |count| format!("{TABLE}{}", "Bob has Rope\n".repeat(count));
    let json_events = |count| {
        let events = vec![r#"{"type":"has","player":"A","card":"Rope"}"#; count].join(",");
        format!(r#"{{"players":["A","B"],"events":[{events}]}}"#)
    };
    let rows =
        |count| format!("players,A,B\nasker,suspect,weapon,room,shown by\n{}", "A,Plum,Rope,Hall,B\n".repeat(count));
    let nested =
        |depth: usize| format!(r#"{{"players":["A","B"],"meta":{{"a":{}{}}}}}"#, "[".repeat(depth), "]".repeat(depth));
    type RecordOf<'a> = &'a dyn Fn(usize) -> String;
    let limits: [(RecordOf<'_>, usize, &str); 8] = [
        (&|count| format!("category a: {}\n{TABLE}", names("c", count)), 512, "512 items"),
        (&|count| format!("players: {}", names("p", count)), 31, "32 holders"),
        (&|count| format!("players: {}\nface up: Rope", names("p", count)), 30, "32 holders"),
        (&|count| format!("players: A, {}", "é".repeat(count)), 1_000, "1000 characters"),
        (&events, 10_000, "10,000 events"),
        (&json_events, 10_000, "10,000 events"),
        (&rows, 10_000, "10,000 events"),
        (&nested, 99, "nested too deep"),
    ];
    for (record, most, name) in limits {
        read(&record(most));
        for count in [most + 1, 100_000] {
            let refusal = refusals(&record(count)).swap_remove(0);
            assert!(refusal.contains(name), "{name} at {count}: {refusal}");
        }
    }
    assert!(refusals(&"[".repeat(1_000_000))[0].contains("nested too deep"));
    assert!(decode(&vec![b' '; MAX_BYTES + 1]).unwrap_err().message.contains("16 MiB"));
}

#[test]
fn an_error_quotes_a_short_and_harmless_piece_of_a_long_line() {
    let text = format!("{TABLE}Bob holds {} \u{1b}[2J{}", " ".repeat(5_000), "x".repeat(5_000));
    let shown = record::read::<Clue>(&text).unwrap_err()[0].show(&text, "game.txt", 11).to_string();
    assert!(shown.len() < 600 && !shown.contains('\u{1b}') && shown.contains("game.txt:13:5012"), "{shown}");
}
