//! Reading records as people write them, refusing the wrong ones, and writing them back.

use super::{NORMAL, random_record, read};
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::map::Mode;
use crate::record;

#[test]
fn a_record_survives_both_forms() {
    for seed in 0..20 {
        let (log, _) = random_record(seed as u64, Mode::ALL[seed % 2], 3 + seed % 3, 10, 0);
        for copy in [read(&log.typed()), read(&log.json(seed % 2 == 0))] {
            assert_eq!((&copy.setup, &copy.entries), (&log.setup, &log.entries));
        }
    }
}

#[test]
fn a_map_code_stands_for_its_tiles_and_structures() {
    let parts = "game: cryptid\ntiles: 1 5r 3 6r 2r 4r\nplayers: Ann, Bob, Cat\n\
        structures: white rock L2, green stone g4, blue standing stone on C6; white cabin E1 green shack H8, blue shack G9";
    assert_eq!(read(parts).setup.rules.map, read(NORMAL).setup.rules.map);
}

#[test]
fn other_ways_to_say_a_thing_read_the_same() {
    for (typed, plain) in [
        ("ann clue MARSH or lake", "Ann clue water or swamp"),
        ("Ann clue: on for or des", "Ann clue forest or desert"),
        ("Ann clue within two spaces of a standing stone", "Ann clue within 2 of stone"),
        ("Ann clue within 2 of puma", "Ann clue within 2 of cougar"),
        ("me clue within 3 of bl", "Ann clue within 3 of blue"),
        ("Ann asks Bob D3: cube", "Bob cube D3"),
        ("a asks c about d 3: disk", "Cat disc D3"),
        ("Bob cubes on a1, L9", "Bob cube A1\nBob cube L9"),
        ("Ann searches D3: Bob disc, Cat cube", "Ann disc D3\nBob disc D3\nCat cube D3"),
        ("hint no lake", "hint no water"),
        ("hint no within three clues", "hint no within 3"),
        ("hint no terrain clue", "hint no terrain"),
    ] {
        assert_eq!(read(&format!("{NORMAL}{typed}")).entries, read(&format!("{NORMAL}{plain}")).entries, "{typed}");
    }
}

#[test]
fn a_question_about_what_the_map_lacks_is_refused_in_its_own_words() {
    let items = crate::game::cryptid::notation::names::items(read(NORMAL).setup.rules.map.mode);
    assert!(items.find("M3").unwrap_err().message.contains("off the map"));
    assert!(items.find("not lake or forest").unwrap_err().message.contains("advanced mode"));
}

#[test]
fn a_mistake_is_refused_at_its_line() {
    let parts =
        "game: cryptid\ntiles: 1 2 3 4 5 6\nstructures: white stone A1, blue shack B2\nplayers: Ann, Bob, Cat\n";
    for (text, line, says) in [
        (format!("{NORMAL}Bob cube M3"), 5, "\"M3\" is off the map"),
        (format!("{NORMAL}Bob cube A10"), 5, "off the map"),
        (format!("{NORMAL}Bob cube A0"), 5, "off the map"),
        (format!("{NORMAL}Bob cube"), 5, "a space is missing"),
        (format!("{NORMAL}Bob cube 3A"), 5, "is not a space"),
        (format!("{NORMAL}cryptid cube A3"), 5, "name a player"),
        (format!("{NORMAL}Ann clue not forest or water"), 5, "advanced mode"),
        (format!("{NORMAL}Ann clue within 3 of black"), 5, "advanced mode"),
        (format!("{NORMAL}Ann clue within 2 of forest"), 5, "within 1 of forest"),
        (format!("{NORMAL}Ann clue forest"), 5, "could be"),
        (format!("{NORMAL}Ann asks Bob D3"), 5, "needs its answer"),
        (format!("{NORMAL}hint no within 4"), 5, "no kind of clue"),
        (NORMAL.replace("7786", "77"), 2, "has 16 characters"),
        (NORMAL.replace("1B3C8A", "1B3C87"), 2, "tile 1 is used twice"),
        (NORMAL.replace("1B3C8A", "0B3C8A"), 2, "tile 0"),
        (NORMAL.replace("7786", "7796"), 2, "blue shack off the map"),
        (NORMAL.replace("7786", "7777"), 2, "both on H8"),
        (NORMAL.replace("7786", "77O6"), 2, "only 0 to 9 and A to C"),
        (format!("{NORMAL}mode: advanced"), 2, "for normal mode"),
        (format!("{NORMAL}tiles: 1 2 3 4 5 6"), 5, "one or the other"),
        (NORMAL.replace(", Cat", ""), 3, "four seats"),
        (NORMAL.replace("Cat", "Cryptid"), 3, "used twice"),
        (parts.replace("5 6", "5 5r"), 2, "tile 5 is used twice"),
        (parts.replace("5 6", "5"), 2, "6 tiles, not 5"),
        (parts.replace("5 6", "5 7"), 2, "is not a tile"),
        (parts.replace("B2", "A1"), 3, "both on A1"),
        (parts.replace("blue shack", "white stone"), 3, "given twice"),
        (parts.replace("blue", "black"), 3, "advanced mode"),
        (parts.replace("blue ", ""), 3, "a colour, a shape and a space"),
    ] {
        let errors = record::read::<Cryptid>(&text).expect_err(&text);
        assert!(errors[0].message.contains(says), "{text}\n{}", errors[0].message);
        assert_eq!(errors[0].place(&text).0, line, "{text}");
    }
}
