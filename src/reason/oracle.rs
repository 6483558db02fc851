//! "Is there such a world?", answered by the game's shortcut or else by a solver built on demand.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::core_guided::CoreGuided;
use super::doubt::{admits, unit};
use super::theory::has;
use super::{Believed, Claim, Search, Shortcuts};
use crate::deadline::{Deadline, GaveUp};
use crate::order::Ordered;
use crate::sat::{CountingSolver, Lit};

pub(super) struct Oracle<'t, T> {
    pub theory: &'t T,
    pub deadline: Deadline,
    /// Takes the statements as assumptions, so it serves any set of them. The other two start as copies of it.
    flexible: Option<CountingSolver>,
    selectors: Vec<Lit>,
    guided: Option<CoreGuided>,
    committed: Option<Committed>,
}

/// A solver with the statements built in, which makes each of many calls cheaper.
struct Committed {
    solver: CountingSolver,
    believed: Believed,
    tolerance: usize,
    /// The tolerance is all used up, so any further statement must be true.
    is_tight: bool,
}

pub(super) enum Outcome<W> {
    Found(W),
    /// With the statements that the solver blames, if it was the solver that said so.
    Impossible(Option<Vec<usize>>),
}

impl<'t, T: Shortcuts> Oracle<'t, T> {
    pub fn new(theory: &'t T, deadline: &Deadline) -> Self {
        Self {
            theory,
            deadline: deadline.clone(),
            flexible: None,
            selectors: Vec::new(),
            guided: None,
            committed: None,
        }
    }

    /// Another for the same theory, which starts with the rules loaded if this one has them.
    pub fn sibling(&self) -> Self {
        Self {
            flexible: self.flexible.clone(),
            selectors: self.selectors.clone(),
            ..Self::new(self.theory, &self.deadline)
        }
    }

    pub fn has_needed_the_solver(&self) -> bool {
        self.flexible.is_some()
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
        let (theory, claimed) = (self.theory, self.literal(claim));
        let (solver, selectors) = self.flexible()?;
        if solver.solve(&claimed.into_iter().chain(believed.ones().map(|index| selectors[index])).collect_vec())? {
            return Ok(Outcome::Found(theory.world_of(&solver.model())));
        }
        let blamed = solver.core().iter().ordered().collect_vec();
        let core = believed.ones().filter(|&index| blamed.binary_search(&&selectors[index]).is_ok());
        Ok(Outcome::Impossible(Some(core.collect())))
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
        let (theory, claimed) = (self.theory, self.literal(claim));
        let solver = self.committed(believed, tolerance)?;
        Ok(solver.solve(claimed.as_slice())?.then(|| theory.world_of(&solver.model())))
    }

    /// By the solver alone. `None` where trusted statements clash.
    pub fn fewest_wrong(&mut self, believed: &Believed) -> Result<Option<usize>, GaveUp> {
        Ok(self.guided(believed)?.cost)
    }

    /// By the solver alone: visits each smallest set of units that can be false, in no order.
    pub fn each_repair(
        &mut self,
        believed: &Believed,
        fewest: usize,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, GaveUp> {
        let mut solver = self.committed(believed, fewest)?.clone();
        let is_unit = |&first: &usize| unit(self.theory, first).start == first;
        let units = believed.ones().filter(is_unit).collect_vec();
        while solver.solve(&[])? {
            let model = solver.model();
            let repair = units.iter().copied().filter(|&first| !model.holds(self.selectors[first])).collect_vec();
            if visit(&repair).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            solver.add(repair.iter().map(|&first| self.selectors[first]));
        }
        Ok(ControlFlow::Continue(()))
    }

    fn literal(&self, claim: Option<Claim>) -> Option<Lit> {
        claim.map(|claim| self.theory.literal(claim.cell).is(claim.has))
    }

    fn flexible(&mut self) -> Result<(&mut CountingSolver, &[Lit]), GaveUp> {
        let solver = match self.flexible.take() {
            Some(solver) => solver,
            None => {
                let (solver, selectors) = self.theory.load(&self.deadline)?;
                self.selectors = selectors;
                solver
            }
        };
        Ok((self.flexible.insert(solver), &self.selectors))
    }

    fn guided(&mut self, believed: &Believed) -> Result<&CoreGuided, GaveUp> {
        let guided = match self.guided.take().filter(|guided| guided.can_grow_to(believed)) {
            Some(guided) => guided,
            None => CoreGuided::new(self.flexible()?.0.clone(), believed.len()),
        };
        let guided = self.guided.insert(guided);
        guided.believe(self.theory, &self.selectors, believed);
        guided.minimise()?;
        Ok(guided)
    }

    fn committed(&mut self, believed: &Believed, tolerance: usize) -> Result<&mut CountingSolver, GaveUp> {
        let reusable = self.committed.take().filter(|built| {
            built.tolerance == tolerance
                && if built.is_tight { built.believed.is_subset(believed) } else { built.believed == *believed }
        });
        let built = match reusable {
            Some(built) => built,
            None if tolerance == 0 => {
                let (solver, believed) = (self.flexible()?.0.clone(), Believed::with_capacity(believed.len()));
                Committed { solver, believed, tolerance, is_tight: true }
            }
            None => {
                let guided = self.guided(believed)?;
                let is_tight = guided.cost == Some(tolerance);
                Committed { solver: guided.within(tolerance), believed: believed.clone(), tolerance, is_tight }
            }
        };
        let built = self.committed.insert(built);
        believed.difference(&built.believed).for_each(|index| built.solver.add([self.selectors[index]]));
        built.believed.clone_from(believed);
        Ok(&mut built.solver)
    }
}
