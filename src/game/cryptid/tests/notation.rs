//! Reading records as people write them, refusing the wrong ones, and writing them back.

use super::{NORMAL, random_record, read};
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::clue::{Clue, Clues};
use crate::game::cryptid::map::Mode;
use crate::game::cryptid::notation::names;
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
        ("Ann clue The habitat is within one space of bear or cougar territory.", "Ann clue within 1 of animal"),
        ("Ann clue Within one space of either animal territory", "Ann clue within 1 of animal"),
        ("Ann clue The habitat is within three spaces of a blue structure.", "Ann clue within 3 of blue"),
        ("Ann clue within two spaces of an abandoned shack", "Ann clue within 2 of shack"),
        ("Ann clue on forests or on swamps", "Ann clue forest or swamp"),
        ("Ann clue alpha 1", "Ann clue within 2 of bear"),
        ("Ann clue: book α, number 2", "Ann clue water or mountain"),
        ("Ann clue 3 ALPHA", "Ann clue within 1 of mountain"),
        ("Ann clue a10", "Ann clue forest or water"),
        ("hint: There are no within 1 clues.", "hint no within 1"),
        ("hint There are no clues which mention terrain of any type", "hint no terrain"),
        ("hint there is no clue that mentions animals", "hint no animal"),
        ("hint There are no 'within two spaces' clues", "hint no within 2"),
        ("hint no clues which state the habitat is on one of two types of terrain", "hint no terrain pair"),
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

#[test]
fn every_book_has_every_clue_and_no_error_gives_one_away() {
    for book in ["alpha", "beta", "gamma", "delta", "epsilon"] {
        let entries = (1..=96).map(|number| names::clue(Mode::Advanced, &format!("{book} {number}")).unwrap());
        assert_eq!(entries.collect::<Clues>(), Clue::all(Mode::Advanced));
    }
    for (typed, why) in
        [("alpha 4", "advanced mode"), ("beta 97", "1 to 96"), ("beta 0", "1 to 96"), ("gamma", "1 to 96")]
    {
        let message = names::clue(Mode::Normal, typed).unwrap_err().message;
        assert!(message.contains(why) && !message.contains("water"), "{message}");
    }
}

#[test]
fn a_negated_clue_keeps_its_not() {
    for typed in
        ["The habitat is not on forest or desert.", "neither forest nor desert", "it isn’t on desert or forest"]
    {
        assert_eq!(names::clue(Mode::Advanced, typed).unwrap().to_string(), "not forest or desert");
    }
}

#[test]
fn a_map_code_is_found_after_intro_and_in_a_link() {
    let code = read(NORMAL).setup.rules.map.code().unwrap();
    let map = |around: &str| {
        let typed = format!("game: cryptid\nplayers: Ann, Bob, Cat\nmap: {}  # tonight", around.replace('@', &code));
        record::read::<Cryptid>(&typed).map(|parsed| parsed.log.setup.rules.map.code().unwrap())
    };
    for around in
        ["intro_@", "https://example.org/play?players=4&map=intro_@&x=1", "https://example.org/#@", "example.org/a%3D@"]
    {
        assert_eq!(map(around).unwrap(), code, "{around}");
    }
    for (around, why) in [("https://example.org/@0", "no map code"), ("x.org/@/123456000102030405", "several")] {
        assert!(map(around).unwrap_err()[0].message.contains(why), "{around}");
    }
}
