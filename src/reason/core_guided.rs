//! The fewest false units, found by the solver: core-guided search with soft counts (the OLL algorithm).
//!
//! It starts by wishing every unit true. Each core of wishes costs one, and gives way to the wish that no more than one
//! of them fail. A world then has `cost` false units plus one for each wish that it fails, so once the wishes can all
//! be granted they describe exactly the best worlds, in a form that the solver propagates well.

use itertools::Itertools;

use super::doubt::unit;
use super::theory::{Believed, Theory};
use crate::deadline::GaveUp;
use crate::sat::{CountingSolver, Lit};

/// The conflicts that may go into showing that one wish of a core is spare.
const SHRINKING_BUDGET: usize = 30;

#[derive(Clone)]
struct Wish {
    granted: Lit,
    /// That at most `most` of these are true. Empty for a unit.
    failures: Vec<Lit>,
    most: usize,
}

pub(super) struct CoreGuided {
    solver: CountingSolver,
    wishes: Vec<Wish>,
    believed: Believed,
    /// At least so many units are false. `None` where trusted statements clash.
    pub cost: Option<usize>,
    is_least: bool,
}

impl CoreGuided {
    /// Believes nothing yet.
    pub fn new(solver: CountingSolver, statements: usize) -> Self {
        Self {
            solver,
            wishes: Vec::new(),
            believed: Believed::with_capacity(statements),
            cost: Some(0),
            is_least: false,
        }
    }

    pub fn can_grow_to(&self, believed: &Believed) -> bool {
        self.believed.is_subset(believed)
    }

    /// The selector of a unit's first statement comes to stand for the whole unit.
    pub fn believe(&mut self, theory: &impl Theory, selectors: &[Lit], believed: &Believed) {
        for statement in believed.difference(&self.believed) {
            let (own, first) = (selectors[statement], selectors[unit(theory, statement).start]);
            if theory.statements()[statement].trusted {
                self.solver.add([own]);
            } else if own == first {
                self.wishes.push(Wish { granted: own, failures: Vec::new(), most: 0 });
            } else {
                self.solver.add([!first, own]);
            }
            self.is_least = false;
        }
        self.believed.clone_from(believed);
    }

    /// Raises `cost` until it is the fewest.
    pub fn minimise(&mut self) -> Result<(), GaveUp> {
        // New wishes wait until the old can be granted, which keeps the cores apart and small.
        let mut waiting = Vec::new();
        let outcome = self.find_cores(&mut waiting);
        self.wishes.append(&mut waiting);
        outcome
    }

    fn find_cores(&mut self, waiting: &mut Vec<Wish>) -> Result<(), GaveUp> {
        while let Some(cost) = self.cost.filter(|_| !self.is_least) {
            if self.solver.solve(&self.wishes.iter().map(|wish| wish.granted).collect_vec())? {
                self.is_least = waiting.is_empty();
                self.wishes.append(waiting);
                continue;
            }
            let core = self.shrunk_core()?;
            self.cost = (!core.is_empty()).then_some(cost + 1);
            let failures = core.iter().map(|&granted| !granted).collect_vec();
            self.solver.add(failures.iter().copied());
            let failed = self.wishes.extract_if(.., |wish| core.contains(&wish.granted));
            waiting.extend(failed.filter_map(|old| wish(&mut self.solver, old.failures, old.most + 1)));
            waiting.extend(wish(&mut self.solver, failures, 1));
        }
        Ok(())
    }

    fn shrunk_core(&mut self) -> Result<Vec<Lit>, GaveUp> {
        let (mut needed, mut untried) = (Vec::new(), self.solver.core().to_vec());
        while let Some(granted) = untried.pop() {
            if self.solver.solve_within(&[&needed[..], &untried].concat(), SHRINKING_BUDGET)? == Some(false) {
                untried.retain(|other| self.solver.core().contains(other));
            } else {
                needed.push(granted);
            }
        }
        Ok(needed)
    }

    /// A solver for just the worlds with at most `tolerance` false units.
    pub fn within(&self, tolerance: usize) -> CountingSolver {
        let mut solver = self.solver.clone();
        match self.cost.and_then(|cost| tolerance.checked_sub(cost)) {
            None => solver.add([]),
            Some(spare) => {
                let mut failures = self.wishes.iter().map(|wish| !wish.granted).collect_vec();
                // A count that is over by two fails two wishes.
                for old in &self.wishes {
                    let looser = (1..=spare).map_while(|more| wish(&mut solver, old.failures.clone(), old.most + more));
                    failures.extend(looser.map(|wish| !wish.granted));
                }
                solver.between(&failures, 0, spare, None);
                solver.tidy();
            }
        }
        solver
    }
}

/// `None` if it could not fail.
fn wish(solver: &mut CountingSolver, failures: Vec<Lit>, most: usize) -> Option<Wish> {
    (most < failures.len()).then(|| {
        let granted = solver.fresh();
        solver.between(&failures, 0, most, Some(granted));
        Wish { granted, failures, most }
    })
}
