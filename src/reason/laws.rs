//! What must hold of every theory, checked with the plain solver and no shortcut. Each game's tests call these.

use itertools::Itertools;

use super::theory::has;
use super::*;
use crate::deadline::Deadline;
use crate::sat::{Lit, Solver};

/// The formula alone, with spare variables to switch "one of" conclusions on.
struct Judge<'t, T> {
    theory: &'t T,
    solver: Solver,
    selectors: Vec<Lit>,
    spare: Vec<Lit>,
}

impl<'t, T: Theory> Judge<'t, T> {
    fn new(theory: &'t T, spare: usize) -> Self {
        let Encoding { mut cnf, selectors } = theory.encode(&Deadline::never()).unwrap();
        let spare = (0..spare).map(|_| cnf.fresh()).collect();
        Self { theory, solver: Solver::new(&cnf, &Deadline::never()).unwrap(), selectors, spare }
    }

    fn literal(&self, claim: Claim) -> Lit {
        self.theory.literal(claim.cell).is(claim.has)
    }

    fn allows(&mut self, statements: impl IntoIterator<Item = usize>, also: &[Lit]) -> bool {
        let assumed = statements.into_iter().map(|index| self.selectors[index]).chain(also.iter().copied());
        self.solver.solve(&assumed.collect_vec()).unwrap()
    }

    fn options(&self, conclusion: &Conclusion) -> Vec<Lit> {
        match *conclusion {
            Conclusion::Cell(claim) => vec![self.literal(claim)],
            Conclusion::OneOf { holder, ref items, at } => {
                items.iter().map(|&item| self.theory.literal(Cell { holder, item, at })).collect()
            }
        }
    }
}

/// The quick grid and the quick query give what two solver calls a cell give.
pub(crate) fn grid_matches_two_calls<T: Shortcuts>(theory: &T, at: usize) {
    let never = Deadline::never();
    let plain = TwoCalls::new(theory, &never).unwrap().grid(at).unwrap();
    assert_eq!(Reasoner::new(theory, &never).grid(at, 0).unwrap(), plain, "the grid at {at}");
    let mut reasoner = Reasoner::new(theory, &never);
    for (holder, item) in theory.shape().cells().step_by(7) {
        let answer = reasoner.query(Cell { holder, item, at }, 0).unwrap();
        assert_eq!(answer, plain.as_ref().map(|grid| grid.get(holder, item)), "{holder:?} {item:?} at {at}");
    }
}

/// The statements force the goal (or clash) with none spare, each step follows from what it cites,
/// the last concludes the goal, and the others are all used.
pub(crate) fn argument_is_sound<T: Theory>(theory: &T, argument: &Argument, goal: Option<Claim>) {
    let Argument { statements, steps } = argument;
    let told = steps.iter().enumerate().map(|(index, step)| format!("{}. {}", index + 1, step.text)).join("\n");
    let mut judge = Judge::new(theory, steps.iter().map(|step| step.concludes.len()).sum());
    let contrary = goal.map(|goal| judge.literal(goal.opposite()));
    assert!(!judge.allows(statements.iter().copied(), contrary.as_slice()), "not forced:\n{told}");
    for spare in statements {
        let others = statements.iter().copied().filter(|statement| statement != spare);
        assert!(judge.allows(others, contrary.as_slice()), "statement {spare} is spare:\n{told}");
    }

    let mut switches: Vec<Vec<Lit>> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let number = index + 1;
        assert!(step.statements.iter().all(|cited| statements.contains(cited)), "step {number} strays:\n{told}");
        assert!(step.uses.iter().all(|&used| used < index), "step {number} looks ahead:\n{told}");
        let given = step.uses.iter().flat_map(|&used| switches[used].clone()).collect_vec();
        let mut own = Vec::new();
        for conclusion in &step.concludes {
            let options = judge.options(conclusion);
            let denied = given.iter().copied().chain(options.iter().map(|&option| !option)).collect_vec();
            assert!(!judge.allows(step.statements.clone(), &denied), "step {number}: {conclusion:?}:\n{told}");
            let switch = judge.spare.pop().unwrap();
            judge.solver.add(&[&options[..], &[!switch]].concat());
            own.push(switch);
        }
        switches.push(own);
        if number < steps.len() {
            assert!(steps.iter().any(|later| later.uses.contains(&index)), "step {number} is unused:\n{told}");
        } else if let Some(goal) = goal {
            assert!(step.concludes.contains(&Conclusion::Cell(goal)), "the goal is not concluded:\n{told}");
        } else {
            assert!(!judge.allows(step.statements.clone(), &given), "the last step is no clash:\n{told}");
        }
    }
    assert!(!steps.is_empty(), "no steps");
}

/// `why` on a consistent theory gives a sound argument, or two worlds that fit and differ in the cell.
pub(crate) fn why_is_sound<T: Shortcuts + Wording>(theory: &T, cell: Cell) -> Why<T::World> {
    let why = Reasoner::new(theory, &Deadline::never()).why(cell, 0).unwrap().expect("a consistent theory");
    match &why {
        Why::Forced { has, arguments } => argument_is_sound(theory, &arguments[0].1, Some(cell.is(*has))),
        Why::Open { with, without } => {
            let mut judge = Judge::new(theory, 0);
            let moments = theory.statements().iter().map(|statement| statement.event).chain([0, cell.at]);
            let moments = moments.unique_by(|&at| theory.segment(at)).collect_vec();
            for (world, value) in [(with, true), (without, false)] {
                assert_eq!(has(theory, world, cell), value);
                let mut held = Vec::new();
                for &at in &moments {
                    theory.holdings(world, at, |holder, item| held.push(theory.literal(Cell { holder, item, at })));
                }
                held.push(judge.literal(cell.is(value)));
                assert!(judge.allows(0..theory.statements().len(), &held), "a witness breaks a rule or a statement");
            }
        }
    }
    why
}

/// On an inconsistent theory: the first clash is first and sound, and each repair mends it with nothing spare.
pub(crate) fn check_is_sound<T: Shortcuts + Wording>(theory: &T) -> Repairs {
    let statements = theory.statements();
    let mut reasoner = Reasoner::new(theory, &Deadline::never());
    let mut judge = Judge::new(theory, 0);

    let clash = reasoner.first_clash().unwrap();
    argument_is_sound(theory, &clash.argument, None);
    assert!(clash.argument.statements.iter().all(|&index| statements[index].event <= clash.event));
    assert!(judge.allows(statements.iter().positions(|statement| statement.event < clash.event), &[]));

    let repairs = reasoner.repairs().unwrap().clone();
    let mendable = judge.allows(statements.iter().positions(|statement| statement.trusted), &[]);
    assert_eq!(repairs.fewest_wrong.is_some(), mendable);
    assert_eq!(repairs.sets.is_empty(), !mendable);
    for repair in repairs.sets.iter().take(20) {
        assert_eq!(Some(repair.len()), repairs.fewest_wrong);
        assert!(repair.iter().all(|&index| !statements[index].trusted));
        let rest = |gone: &[usize]| (0..statements.len()).filter(|index| !gone.contains(index)).collect_vec();
        assert!(judge.allows(rest(repair), &[]), "{repair:?} does not mend");
        assert!(!judge.allows(rest(&repair[1..]), &[]), "{repair:?} has a statement spare");
        assert_eq!(reasoner.instead(repair).unwrap().len(), repair.len());
    }
    repairs
}

/// No YES or NO of a grid is false in a world.
pub(crate) fn grid_allows<T: Theory>(theory: &T, grid: &Grid, world: &T::World, at: usize) {
    for (holder, item) in theory.shape().cells() {
        let wrong = if has(theory, world, Cell { holder, item, at }) { Answer::No } else { Answer::Yes };
        assert_ne!(grid.get(holder, item), wrong, "{holder:?} {item:?} at {at}");
    }
}
