//! The solver against trying every assignment.

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{CountingSolver, Placement};
use crate::deadline::{Deadline, GaveUp};
use crate::sat::Lit;

const VARIABLES: usize = 10;

fn some_literals(rng: &mut Pcg64, count: usize) -> Vec<Lit> {
    let mut variables = (0..VARIABLES).collect_vec();
    variables.shuffle(rng);
    variables[..count].iter().map(|&variable| Lit::positive(variable).is(rng.random())).collect()
}

#[test]
fn answers_models_and_cores_agree_with_every_assignment() {
    let holds = |bits: u32, literal: Lit| (bits >> literal.variable() & 1 == 1) == literal.is_positive();
    let mut answers = [0, 0];
    for seed in 0..300 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let (mut solver, mut models) =
            (CountingSolver::new(VARIABLES, &Deadline::never()), (0..1 << VARIABLES).collect_vec());
        for round in 0..14 {
            let size = rng.random_range(1..=8);
            let mut literals = some_literals(rng, size + 1);
            let guard = literals.pop().filter(|_| rng.random_bool(0.7));
            let least = rng.random_range(0..=size / 2 + 1);
            let most = least + rng.random_range(0..=3usize);
            solver.between(&literals, least, most, guard);
            models.retain(|&bits| {
                let count = literals.iter().filter(|&&literal| holds(bits, literal)).count();
                guard.is_some_and(|guard| !holds(bits, guard)) || (least..=most).contains(&count)
            });
            if round % 5 == 4 {
                solver.tidy();
            }
            let assumed = some_literals(rng, 5);
            let allows = |given: &[Lit]| models.iter().any(|&bits| given.iter().all(|&l| holds(bits, l)));
            for assumed in [&assumed[..2], &assumed, &assumed[1..4]] {
                let is_possible = solver.solve(assumed).unwrap();
                assert_eq!(is_possible, allows(assumed), "seed {seed}");
                answers[usize::from(is_possible)] += 1;
                if is_possible {
                    let model = solver.model();
                    let values = (0..VARIABLES).map(Lit::positive).map(|literal| literal.is(model.holds(literal)));
                    assert!(allows(&values.chain(assumed.iter().copied()).collect_vec()), "seed {seed}");
                } else {
                    assert!(!allows(solver.core()) && solver.core().iter().all(|blamed| assumed.contains(blamed)));
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 2000), "{answers:?}");
}

/// With the placement that says the same.
fn pigeons(pigeons: usize, holes: usize, deadline: &Deadline) -> (CountingSolver, Placement) {
    let sits = |pigeon: usize, hole: usize| Lit::positive(pigeon * holes + hole);
    let mut solver = CountingSolver::new(pigeons * holes, deadline);
    (0..pigeons).for_each(|pigeon| solver.add((0..holes).map(|hole| sits(pigeon, hole))));
    (0..holes).for_each(|hole| solver.between(&(0..pigeons).map(|p| sits(p, hole)).collect_vec(), 0, 1, None));
    let ways = (0..pigeons).map(|pigeon| (0..holes).map(|hole| (hole, sits(pigeon, hole))).collect());
    (solver, Placement::new(ways.collect(), vec![1; holes]))
}

#[test]
fn matching_settles_the_pigeonholes_on_which_learning_gives_up() {
    let (mut solver, placement) = pigeons(30, 30, &Deadline::never());
    let last_hole_empty = (0..30).map(|pigeon| !Lit::positive(pigeon * 30 + 29)).collect_vec();
    assert_eq!(solver.solve_within(&last_hole_empty, 200), Ok(None));
    solver.add_placement(placement);
    assert_eq!(solver.solve_within(&last_hole_empty, 200), Ok(Some(false)));
    assert_eq!(solver.core().len(), 30);
    assert_eq!(solver.solve(&last_hole_empty[1..]), Ok(true));
}

#[test]
fn a_search_long_enough_to_drop_learned_clauses_ends_right() {
    let (mut solver, _) = pigeons(8, 7, &Deadline::never());
    assert_eq!(solver.solve_within(&[], 2000), Ok(None));
    assert_eq!(solver.solve_within(&[], 100_000), Ok(Some(false)));
}

#[test]
fn a_deadline_stops_a_solve_from_inside() {
    let looks = std::sync::atomic::AtomicUsize::new(0);
    let deadline = Deadline::when(move || looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) >= 3);
    assert_eq!(pigeons(20, 19, &deadline).0.solve(&[]), Err(GaveUp::OutOfTime));
}
