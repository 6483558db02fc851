//! "Is there such a world?", answered by the game's shortcut or else by a solver built on demand.

use itertools::Itertools;

use super::doubt::{admits, unit};
use super::theory::has;
use super::{Believed, Claim, Encoding, Search, Shortcuts};
use crate::deadline::{Deadline, GaveUp};
use crate::sat::{Lit, Solver};

pub(super) struct Oracle<'t, T: Shortcuts> {
    pub theory: &'t T,
    pub deadline: Deadline,
    /// Takes the statements as assumptions, so it serves any set of them.
    flexible: Option<(Solver, Vec<Lit>)>,
    committed: Option<Committed>,
}

/// A solver with the statements built in, which makes each of many calls cheaper.
struct Committed {
    solver: Solver,
    selectors: Vec<Lit>,
    believed: Believed,
    tolerance: usize,
}

pub(super) enum Outcome<W> {
    Found(W),
    /// With the statements that the solver blames, unverified, if it was the solver that said so.
    Impossible(Option<Vec<usize>>),
}

impl<'t, T: Shortcuts> Oracle<'t, T> {
    pub fn new(theory: &'t T, deadline: &Deadline) -> Self {
        Self { theory, deadline: deadline.clone(), flexible: None, committed: None }
    }

    pub fn has_needed_the_solver(&self) -> bool {
        self.flexible.is_some() || self.committed.is_some()
    }

    /// The game's own answer. A world is checked before it is believed.
    pub fn shortcut(&self, believed: &Believed, claim: Option<Claim>) -> Result<Search<T::World>, GaveUp> {
        self.deadline.check()?;
        let search = self.theory.search(believed, claim, &self.deadline);
        if let Search::Found(world) = &search {
            let fits = admits(self.theory, believed, 0, world)
                && claim.is_none_or(|claim| has(self.theory, world, claim.cell) == claim.has);
            debug_assert!(fits, "a shortcut offered a world that does not fit");
            if !fits {
                return Ok(Search::Unsure);
            }
        }
        Ok(search)
    }

    /// For a set of statements that changes from call to call.
    pub fn ask(&mut self, believed: &Believed, claim: Option<Claim>) -> Result<Outcome<T::World>, GaveUp> {
        match self.shortcut(believed, claim)? {
            Search::Found(world) => return Ok(Outcome::Found(world)),
            Search::Impossible => return Ok(Outcome::Impossible(None)),
            Search::Unsure => {}
        }
        let (solver, selectors) = match &mut self.flexible {
            Some(built) => built,
            unbuilt => {
                let Encoding { cnf, selectors } = self.theory.encode(&self.deadline)?;
                unbuilt.insert((Solver::new(&cnf, &self.deadline)?, selectors))
            }
        };
        let claimed = claim.map(|claim| self.theory.literal(claim.cell).is(claim.has));
        if solver.solve(&believed.ones().map(|index| selectors[index]).chain(claimed).collect_vec())? {
            return Ok(Outcome::Found(self.theory.world_of(&solver.model())));
        }
        let blamed = solver.core_hint().into_iter().sorted_unstable().collect_vec();
        let hint = believed.ones().filter(|&index| blamed.binary_search(&selectors[index]).is_ok());
        Ok(Outcome::Impossible(Some(hint.collect())))
    }

    pub fn is_possible(&mut self, believed: &Believed, claim: Option<Claim>) -> Result<bool, GaveUp> {
        Ok(matches!(self.ask(believed, claim)?, Outcome::Found(_)))
    }

    /// The solver alone, for a set of statements that stays the same or only grows.
    pub fn solve(
        &mut self,
        believed: &Believed,
        tolerance: usize,
        claim: Option<Claim>,
    ) -> Result<Option<T::World>, GaveUp> {
        let reusable = self.committed.take().filter(|built| {
            built.tolerance == tolerance
                && if tolerance == 0 { built.believed.is_subset(believed) } else { built.believed == *believed }
        });
        let built = match reusable {
            Some(built) => built,
            None => self.commit(believed, tolerance)?,
        };
        let built = self.committed.insert(built);
        believed.difference(&built.believed).for_each(|index| built.solver.add(&[built.selectors[index]]));
        built.believed.clone_from(believed);

        let claimed = claim.map(|claim| self.theory.literal(claim.cell).is(claim.has));
        Ok(built.solver.solve(claimed.as_slice())?.then(|| self.theory.world_of(&built.solver.model())))
    }

    fn commit(&self, believed: &Believed, tolerance: usize) -> Result<Committed, GaveUp> {
        let Encoding { mut cnf, selectors } = self.theory.encode(&self.deadline)?;
        let statements = self.theory.statements();
        let (trusted, doubted): (Vec<usize>, Vec<usize>) = believed.ones().partition(|&i| statements[i].trusted);
        trusted.iter().for_each(|&index| cnf.add([selectors[index]]));
        doubted.iter().for_each(|&index| cnf.add([!selectors[unit(self.theory, index).start], selectors[index]]));
        let doubted = doubted.into_iter().filter(|&index| unit(self.theory, index).start == index).collect_vec();
        if doubted.len().saturating_mul(tolerance) > MOST_COUNTER_CLAUSES && tolerance < doubted.len() {
            return Err(GaveUp::TooLarge);
        }
        cnf.between(&doubted.iter().map(|&index| !selectors[index]).collect_vec(), 0, tolerance);
        Ok(Committed {
            solver: Solver::new(&cnf.simplified(), &self.deadline)?,
            selectors,
            believed: believed.clone(),
            tolerance,
        })
    }
}

/// A counter of false statements takes about one clause per statement and unit of tolerance.
const MOST_COUNTER_CLAUSES: usize = 2_000_000;
