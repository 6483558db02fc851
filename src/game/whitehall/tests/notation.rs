//! Reading and writing records.

use super::*;
use crate::record::Body;

fn events(lines: &str) -> Vec<Event> {
    let event =
        |entry: crate::record::Entry<Event>| if let Body::Event(event) = entry.body { Some(event) } else { None };
    log(lines).entries.into_iter().filter_map(event).collect()
}

fn complaint(record: &str) -> String {
    read::<Whitehall>(record).unwrap_err().remove(0).message
}

#[test]
fn both_forms_read_back_as_written() {
    for seed in 0..10 {
        let mut log = log("");
        wandering(seed, 12, 5).into_iter().for_each(|event| log.push(event));
        assert_eq!(read::<Whitehall>(&log.json(true)).unwrap().log, log);
        assert_eq!(read::<Whitehall>(&log.typed()).unwrap().log, log);
    }
}

#[test]
fn a_search_of_several_locations_stops_at_its_clue() {
    assert_eq!(events("search 51 52 53: no"), events("search 51 no; search 52 no; search 53 no"));
    assert_eq!(events("Search 51, 52, 53: 52"), events("search 51 no; search 52 yes"));
}

#[test]
fn crossings_are_named_by_number_or_by_the_locations_beside_them() {
    assert_eq!(events("investigators 52/53, C85, 53 / 52 / 51"), events("investigators c61 c85 c61"));
}

#[test]
fn what_is_not_on_the_map_gets_a_clear_error() {
    for (line, expected) in [
        ("discovery 190", "no location \"190\": locations are numbered 1 to 189"),
        ("search 0 no", "no location \"0\""),
        ("arrest 99999999999999999999999 no", "no location"),
        ("investigators c1 c2 c175", "no crossing \"c175\""),
        ("investigators c1 c2 77/78", "could be c75 (77/78) or c88 (77/78)"),
        ("investigators c1 c2 1/189", "no crossing is beside all of"),
        ("investigators c1 c2", "give three crossings"),
        ("search 51 52", "give a location and the answer"),
        ("search 51 52: yes", "say which location"),
        ("search 51 52: 53", "53 is not among"),
        ("arrest 51 52: no", "one location"),
        ("jack train", "street"),
    ] {
        let message = complaint(&format!("game: whitehall\n{line}"));
        assert!(message.contains(expected), "{line}: {message}");
    }
    let json = r#"{"version": 1, "game": "whitehall", "events": [{"type": "search", "location": 200, "found": true}]}"#;
    assert!(complaint(json).contains("no location \"200\""));
}
