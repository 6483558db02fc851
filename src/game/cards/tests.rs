//! The shortcuts against the two-call query, and the explanations against the solver.

#[path = "../../../tests/common/brute_force.rs"]
pub(super) mod brute_force;
#[path = "../../../tests/common/clue_games.rs"]
pub(super) mod clue_games;

use clue_games::{Game, Plan, classic, classic_plan, play, small_plan};
use itertools::Itertools;

use super::{Clue, ClueTheory};
use crate::deadline::Deadline;
use crate::reason::{Answer, Cell, Reasoner, Why, laws};

/// With the number of events.
fn compile(game: &Game) -> (ClueTheory, usize) {
    let log = crate::record::read::<Clue>(&game.record.to_string()).unwrap().log;
    (ClueTheory::compile(&log.testimony()), log.entries.len())
}

pub(super) fn varied(seed: u64) -> Plan {
    let pick = |choices: &[usize]| choices[seed as usize % choices.len()];
    Plan {
        moves: pick(&[0, 0, 0, 1, 4]),
        pile: pick(&[0, 0, 3]),
        face_up: pick(&[0, 0, 0, 0, 0, 0, 2]),
        sizes_unknown: seed.is_multiple_of(2),
        everyone_answers: seed.is_multiple_of(11),
        asides: true,
        ..classic_plan(seed)
    }
}

fn cells_with(theory: &ClueTheory, at: usize, answer: Answer) -> Vec<Cell> {
    let grid = Reasoner::new(theory, &Deadline::never()).grid(at, 0).unwrap().unwrap();
    let cells = theory.shape.cells().filter(|&(holder, item)| grid.get(holder, item) == answer);
    cells.map(|(holder, item)| Cell { holder, item, at }).collect()
}

#[test]
fn the_quick_grid_is_the_two_call_grid() {
    let plans = (0..150).map(varied).chain((0..300).map(small_plan));
    for (seed, plan) in (0..).zip(plans) {
        let (theory, events) = compile(&play(&Plan { lies: usize::from(seed % 6 == 0), ..plan }, seed));
        laws::grid_matches_two_calls(&theory, if seed % 3 == 0 { events / 2 } else { events });
    }
}

#[test]
fn a_deck_with_too_many_categories_for_the_shortcut_is_left_to_the_solver() {
    let deck = [vec![1; 62], vec![3, 4]].concat();
    let (theory, events) = compile(&play(&Plan { deck, players: 3, turns: 3, ..Plan::default() }, 1));
    laws::grid_matches_two_calls(&theory, events);
    let needs_the_solver = |theory: &ClueTheory, at| {
        let mut reasoner = Reasoner::new(theory, &Deadline::never());
        reasoner.grid(at, 0).unwrap();
        reasoner.has_needed_the_solver()
    };
    assert!(needs_the_solver(&theory, events));
    assert!(!needs_the_solver(&compile(&classic(1)).0, 0));
}

#[test]
fn every_explanation_is_sound_and_has_nothing_spare() {
    let plans = (0..50).map(varied).chain((0..200).map(small_plan));
    for (seed, plan) in (0..).zip(plans) {
        let (theory, events) = compile(&play(&plan, seed));
        let at = if seed % 3 == 0 { events / 2 } else { events };
        for (answer, stride) in [(Answer::Yes, 2), (Answer::No, 9), (Answer::Unknown, 19)] {
            for cell in cells_with(&theory, at, answer).into_iter().rev().step_by(stride) {
                assert_eq!(laws::why_is_sound(&theory, cell).answer(), answer);
            }
        }
    }
}

#[test]
fn every_clash_is_sound_and_every_repair_mends() {
    let plans = (0..60).map(varied).chain((0..300).map(small_plan));
    let theories = (0..).zip(plans).map(|(seed, plan)| compile(&play(&Plan { lies: 2, ..plan }, seed)).0);
    let inconsistent = theories.filter(|theory| !Reasoner::new(theory, &Deadline::never()).is_consistent().unwrap());
    assert!(inconsistent.map(|theory| laws::check_is_sound(&theory)).collect_vec().len() > 60);
}

#[test]
fn steps_toward_a_yes_cite_few_statements_and_name_their_reasoning() {
    let mut explanations = Vec::new();
    for (theory, events) in (0..200).map(|seed| compile(&classic(seed))) {
        for cell in cells_with(&theory, events, Answer::Yes) {
            let Ok(Some(Why::Forced { mut arguments, .. })) = Reasoner::new(&theory, &Deadline::never()).why(cell, 0)
            else {
                panic!("a YES is not forced");
            };
            // What one statement says outright would flatter the shares.
            explanations.extend(arguments.pop().map(|(_, argument)| argument).filter(|one| one.statements.len() > 1));
        }
    }
    let small = explanations.iter().filter(|one| one.steps.iter().all(|step| step.statements.len() <= 3)).count();
    let listed =
        explanations.iter().filter(|one| one.steps.iter().all(|step| !step.text.contains("too many to list"))).count();
    let lengths = explanations.iter().map(|one| one.steps.len()).sorted().collect_vec();
    let all = explanations.len();
    println!(
        "{all} deduced YES cells: {small} with small steps, {listed} argued in full, median {} steps",
        lengths[all / 2]
    );
    assert!(small * 10 >= all * 9 && listed * 100 >= all * 98);
}
