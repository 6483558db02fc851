//! Records with something wrong in them, through the public API, against games whose truth is known.

#[path = "common/brute_force.rs"]
mod brute_force;
#[path = "common/clue_games.rs"]
mod clue_games;
#[allow(dead_code, reason = "the tests of corrections use the rest")]
#[path = "common/planted_slips.rs"]
mod planted_slips;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use cardsleuth::{Answer, Doubt, ErrorKind, Options, Record, Solution, Statement};
use clue_games::{Game, Plan, classic_plan, play, small_plan, troubled_plan};
use itertools::Itertools;
use planted_slips::{KINDS, with_a_slip};

fn record(game: &Game) -> Record {
    Record::parse(game.record.to_string()).unwrap()
}

fn misleads(game: &Game, solution: &Solution) -> bool {
    solution.cells().any(|(holder, card, answer)| {
        let place = game.truth[solution.at][game.cards.iter().position(|name| name == card).unwrap()];
        answer == if game.holders[place] == holder { Answer::No } else { Answer::Yes }
    })
}

/// Time runs out after so many looks at the clock.
fn after_looks(looks: usize) -> Options {
    let so_far = AtomicUsize::new(0);
    Options::new().give_up_when(move || so_far.fetch_add(1, Ordering::Relaxed) >= looks)
}

#[test]
fn with_one_event_wrong_no_certain_cell_is_false() {
    let (mut clashing, mut misled_by_statements) = (0, 0);
    for seed in 0..400u64 {
        let plan = Plan { moves: [0, 0, 0, 0, 2][seed as usize % 5], turns: 25, ..classic_plan(seed) };
        let game = play(&plan, seed);
        let Some((slipped, _)) = with_a_slip(&game.record, KINDS[seed as usize % 4], seed) else { continue };
        let record = Record::parse(slipped.to_string()).unwrap();
        let options = Options::new().doubt(Doubt::Events);
        let solution = record.solve(&options).unwrap();
        if !solution.consistent {
            clashing += 1;
            misled_by_statements += usize::from(misleads(&game, &record.solve(&Options::new()).unwrap()));
            let view = record.solve(&options.view("Bob")).unwrap();
            assert!(!misleads(&game, &solution) && !misleads(&game, &view), "seed {seed}");
        }
    }
    assert!(clashing > 100 && misled_by_statements > 5, "{clashing} clashed, {misled_by_statements} misled");
}

#[test]
fn check_finds_the_events_that_enumeration_finds_and_each_repair_mends() {
    let (options, mut inconsistent) = (Options::new().doubt(Doubt::Events), 0);
    for seed in 0..250 {
        let game = play(&Plan { lies: 3, ..small_plan(seed) }, seed);
        let (record, worlds) = (record(&game), brute_force::worlds(&game, game.truth.len() - 1));
        let verdict = record.check(&options).unwrap();
        if verdict.consistent {
            continue;
        }
        inconsistent += 1;
        let best = worlds.iter().min_set_by_key(|world| world.wrong(true));
        let expected: BTreeSet<Vec<usize>> =
            best.iter().map(|world| world.lies.iter().map(|lie| lie.0).dedup().collect()).collect();
        let events = |repair: &Vec<Statement>| repair.iter().map(|said| said.event).dedup().collect_vec();
        assert_eq!(verdict.fewest_wrong, best.first().map(|world| world.wrong(true)), "seed {seed}");
        assert_eq!(verdict.repairs.iter().map(events).sorted().collect_vec(), Vec::from_iter(expected), "seed {seed}");
        for repair in &verdict.repairs {
            let mut mended = record.clone();
            repair.iter().filter_map(|said| said.retract.as_ref()).for_each(|line| mended.add(line).unwrap());
            assert!(mended.solve(&options).unwrap().consistent, "seed {seed}");
        }
    }
    assert!(inconsistent > 40, "only {inconsistent} games were inconsistent");
}

#[test]
fn three_lies_among_moves_mislead_nobody_who_tolerates_three() {
    for seed in 0..8 {
        let game = play(&troubled_plan(seed), seed);
        let options = Options::new().tolerate(3).doubt([Doubt::Statements, Doubt::Events][seed as usize % 2]);
        assert!(!misleads(&game, &record(&game).solve(&options).unwrap()), "seed {seed}");
    }
}

#[test]
fn replay_keeps_the_moments_that_it_had_when_time_ran_out() {
    let record = record(&play(&Plan { turns: 30, ..classic_plan(1) }, 1));
    let whole = record.replay(&Options::new()).unwrap().moments;
    let (part, outcome) = record.replay_so_far(&after_looks(100));
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::GaveUp);
    assert!((1..whole.len()).contains(&part.moments.len()));
    assert!(part.moments.iter().zip(&whole).all(|(one, other)| one.changes == other.changes));
    assert!(!part.to_string().contains("The case could"));
}

#[test]
fn check_keeps_the_repairs_that_it_had_when_time_ran_out() {
    let lines = "players: Ann, Bob, Cat\nBob has Rope\nCat has Rope\nBob has Hall\nCat has Hall\nAnn gives Bob a card";
    let record = Record::parse(lines).unwrap();
    let whole = record.check(&Options::new()).unwrap();
    assert_eq!((whole.repairs.len(), whole.repairs_complete), (4, true));
    let cut_short = (0..200).filter_map(|looks| record.check(&after_looks(looks).without_corrections()).ok());
    let partial = cut_short.filter(|verdict| (1..4).contains(&verdict.repairs.len())).collect_vec();
    assert!(!partial.is_empty());
    assert!(partial.iter().all(|verdict| !verdict.repairs_complete && verdict.fewest_wrong == Some(2)));
}
