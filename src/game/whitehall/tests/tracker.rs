//! The clauses, the counter and brute force, held against each other.

use itertools::Itertools;
use num_bigint::BigUint;

use super::brute_force::walks;
use super::*;
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::JACK;
use crate::game::whitehall::routes::{Lattice, ROOMY};
use crate::game::whitehall::tracker::{odds, odds_within};
use crate::game::{Game, Precision};
use crate::reason::{Answer, Grid, Reasoner, Theory, TwoCalls, laws};

fn possible(grid: Option<Grid>) -> Places {
    Place::all().filter(|place| grid.as_ref().is_some_and(|grid| grid.get(JACK, place.item()) != Answer::No)).collect()
}

#[test]
fn counts_and_grids_match_brute_force_at_every_tolerance() {
    let (never, mut inconsistent) = (Deadline::never(), 0);
    for seed in 0..90 {
        let (events, tolerance) = (wandering(seed, 1 + seed as usize % 4, 6), seed as usize % 3);
        let (tracker, walks) = (tracker_of(&events), walks(&events, tolerance));
        let (lattice, exact) = Lattice::nearest(&tracker.course, tolerance, ROOMY, &never).unwrap();
        assert!(exact);
        inconsistent += usize::from(walks.is_empty());
        for at in 0..=events.len() {
            let places = walks.iter().map(|walk| walk.places[at]).sorted().dedup_with_count();
            let expected = places.map(|(count, place)| (place, BigUint::from(count))).collect_vec();
            assert_eq!(
                lattice.count(tracker.course.stage_at(at), &never).unwrap().routes,
                expected,
                "seed {seed} at {at}"
            );
        }
        let at = seed as usize % (events.len() + 1);
        let grid = Reasoner::new(&tracker, &never).grid(at, tolerance).unwrap();
        assert_eq!(possible(grid), walks.iter().map(|walk| walk.places[at]).collect(), "seed {seed}");
    }
    assert!((3..45).contains(&inconsistent), "{inconsistent} records had no route");
}

#[test]
fn the_plain_sat_grid_matches_the_counter() {
    let never = Deadline::never();
    for seed in 100..124 {
        let events = wandering(seed, 3 + seed as usize % 10, if seed % 3 == 0 { 12 } else { 0 });
        let tracker = tracker_of(&events);
        let (lattice, _) = Lattice::nearest(&tracker.course, 0, ROOMY, &never).unwrap();
        let mut plain = TwoCalls::new(&tracker, &never).unwrap();
        for at in [events.len() / 2, events.len()] {
            let counted = lattice.count(tracker.course.stage_at(at), &never).unwrap().routes;
            assert_eq!(
                possible(plain.grid(at).unwrap()),
                counted.iter().map(|one| one.0).collect(),
                "seed {seed} at {at}"
            );
        }
        if seed % 3 == 1 {
            laws::grid_matches_two_calls(&tracker, events.len() * 2 / 3);
        }
    }
}

#[test]
fn believing_events_one_by_one_gives_the_grids_of_the_shorter_records() {
    let never = Deadline::never();
    for seed in 200..206 {
        let events = wandering(seed, 8, 0);
        let whole = tracker_of(&events);
        let mut reasoner = Reasoner::new(&whole, &never);
        for known in 0..=events.len() {
            reasoner.believe_up_to(known);
            let shorter = Reasoner::new(&tracker_of(&events[..known]), &never).grid(known, 0).unwrap();
            assert_eq!(reasoner.grid(known, 0).unwrap(), shorter, "seed {seed} after {known}");
        }
    }
}

#[test]
fn sampled_odds_stay_within_their_margin() {
    let (never, course) = (Deadline::never(), Course::of(&wandering(5, 6, 8)));
    let exact = odds_within(&course, course.last(), 2, ROOMY, &never).unwrap();
    let sampled = odds_within(&course, course.last(), 2, 300, &never).unwrap();
    assert!(matches!(exact.precision, Precision::Exact { .. }));
    let Precision::Sampled { margin } = sampled.precision else { panic!("it had room to count") };
    assert!(exact.shares.iter().zip(&sampled.shares).all(|(exact, sampled)| (exact - sampled).abs() <= margin));
}

#[test]
fn a_long_record_has_more_routes_than_a_float_and_still_has_odds() {
    let events = [&[Event::Discovery(Place::at(148))], &[Event::Jack(By::Street); 400][..]].concat();
    let odds = odds(&Course::of(&events), 200, 0, &Deadline::never()).unwrap();
    assert!(matches!(odds.precision, Precision::Exact { worlds } if worlds.bits() > 1024));
    assert!((odds.shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn counting_stops_at_the_deadline() {
    let gave_up = odds(&Course::of(&wandering(1, 5, 0)), 0, 0, &Deadline::when(|| true));
    assert_eq!(gave_up.err(), Some(GaveUp::OutOfTime));
}

#[test]
fn a_record_that_breaks_a_rule_of_play_is_still_tracked() {
    let places = |lines: &str| {
        let log = log(lines);
        let tracker = Whitehall::compile(&log.testimony());
        possible(Reasoner::new(&tracker, &Deadline::never()).grid(log.entries.len(), 0).unwrap())
    };
    assert_eq!(places("discovery 4"), Places::of(Place::at(4)), "a start that is not white");
    assert_eq!(places("discovery 1; jack alley; jack alley; jack alley").first(), Some(Place::at(9)), "a third alley");
    assert_eq!(places("discovery 1; jack alley; discovery 9"), Places::EMPTY, "only a street leads to a target");
    assert_eq!(places("discovery 1; jack boat; retract 2"), Places::of(Place::at(1)));
}

#[test]
fn only_searches_and_arrests_can_be_doubted() {
    let log = log("doubted discovery 1; doubted jack street; search 9 no; trusted arrest 8 no");
    let tracker = Whitehall::compile(&log.testimony());
    assert_eq!(tracker.statements().iter().map(|statement| statement.trusted).collect_vec(), [true, true, false, true]);
}

#[test]
fn a_slip_is_told_when_it_is_entered_and_stays_on_the_sheet() {
    let now = crate::Options::new();
    let record = |events: &str| crate::Record::parse(format!("game: whitehall\n{events}")).unwrap();
    let notes = |earlier: &str, line: &str| record(earlier).apply(crate::Edit::add(line)).unwrap().notes;
    for (events, slip) in [
        ("investigators c85 c85 c92", "one crossing"),
        ("jack street", "before any discovery"),
        ("discovery 112", "not a white location"),
    ] {
        assert!(notes("", events).iter().any(|note| note.text.contains(slip)), "{events}");
        let later = record(&format!("{events}\nsearch 1 no"));
        assert!(notes(events, "search 1 no").iter().all(|note| !note.text.contains(slip)));
        assert!(later.solve(&now).unwrap().to_string().contains(slip));
    }
    assert!(notes("investigators c85 c86 c92\ndiscovery 148", "jack street").is_empty());
}

#[test]
fn with_one_answer_or_location_noted_wrongly_no_honest_route_is_ruled_out() {
    let mut clashing = 0;
    for seed in 0..150 {
        let honest = wandering(seed, 4, 0);
        let asked = honest.iter().positions(|event| matches!(event, Event::Search { .. } | Event::Arrest { .. }));
        let Some(index) = asked.choose(&mut stream(seed, 1)) else { continue };
        let mut noted = honest.clone();
        if let Event::Search { place, found } | Event::Arrest { place, found } = &mut noted[index] {
            match seed % 2 {
                0 => *found = !*found,
                _ => *place = Place::at((place.index() + [1, 10][seed as usize / 2 % 2]) % Place::COUNT),
            }
        }
        let (tracker, at) = (tracker_of(&noted), noted.len());
        let (consistency, grid) = Reasoner::new(&tracker, &Deadline::never()).notepad(at, 0).unwrap();
        if !consistency.is_consistent() {
            clashing += 1;
            let truths: Places = walks(&honest, 0).iter().map(|walk| walk.places[at]).collect();
            assert!(!truths.is_empty() && (truths - possible(grid)).is_empty(), "seed {seed}");
        }
    }
    assert!(clashing > 20, "only {clashing} records clashed");
}
