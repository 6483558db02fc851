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
    assert_eq!(events("red search 51 no"), events("search 51 no"));
    assert_eq!(events("Search 51, 52, 53: 52"), events("search 51 no; search 52 yes"));
}

#[test]
fn a_search_may_find_several_clues() {
    for typed in ["50 51 52 53: 52 50", "50, 51, 52: 50 and 52", "50 yes, 51 no, 52 yes"] {
        assert_eq!(events(&format!("search {typed}")), events("search 50 yes; search 51 no; search 52 yes"));
    }
}

#[test]
fn a_special_move_is_read_and_s_is_still_a_street() {
    let ways = [By::Special, By::Special, By::Special, By::Street].map(Event::Jack);
    assert_eq!(events("jack special; jack sp move; Jack went by alley or boat; jack s"), ways);
}

#[test]
fn one_investigator_moves_from_where_the_record_last_had_them() {
    let last = |lines: &str| events(&format!("investigators c85 c86 c92; {lines}")).pop();
    for (lines, posts) in [
        ("yellow 52/53", "c61 c86 c92"),
        ("y c61; jack street; Red moves to c100", "c61 c86 c100"),
        ("blue stays, red: 52 / 53 and yellow c1", "c1 c86 c61"),
        ("investigators c1 c2 c3; retract 2; red c4", "c85 c86 c4"),
    ] {
        assert_eq!(last(lines), last(&format!("investigators {posts}")), "{lines}");
    }
    assert_eq!(events("yellow c85 blue 77/93 red c92"), events("investigators c85 c86 c92"));

    let mut record = crate::Record::parse("game: whitehall\ninvestigators c1 c2 c3\ninvestigators c4 c5 c6").unwrap();
    record.add("red c7").unwrap();
    record.apply(crate::Edit::insert(2, "blue c8")).unwrap();
    assert!(record.to_text().ends_with("c1 c8 c3\ninvestigators c4 c5 c6\ninvestigators c4 c5 c7\n"));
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
        ("search 51 52: 51 53", "53 is not among"),
        ("search 51 no 52", "give a location and the answer"),
        ("search", "give a location and the answer"),
        ("yellow c85", "first place all three"),
        ("yellow c85 yellow c86", "moved twice"),
        ("red 51 no", "a search or an arrest"),
        ("search and arrest 51 no", "no location"),
        ("red 51 52", "give one crossing"),
        ("jack train", "street"),
    ] {
        let message = complaint(&format!("game: whitehall\n{line}"));
        assert!(message.contains(expected), "{line}: {message}");
    }
    let json = r#"{"version": 1, "game": "whitehall", "events": [{"type": "search", "location": 200, "found": true}]}"#;
    assert!(complaint(json).contains("no location \"200\""));
}

#[test]
fn every_crossing_is_found_by_its_name() {
    use crate::game::whitehall::map::{Crossing, Spot};
    for crossing in Crossing::all() {
        assert_eq!(Crossing::named(&crossing.name()).unwrap(), crossing, "{}", crossing.name());
    }
}
