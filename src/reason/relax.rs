//! Searches for sets of statements whose removal lets a world exist.
//!
//! Such a set takes a statement from every core, so the search branches on cores and finds more as it needs them.
//! It asks only plain questions of the oracle, so the game's shortcuts serve it as they serve a query.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::doubt::unit;
use super::oracle::{Oracle, Outcome};
use super::theory::believing;
use super::{Believed, Claim, Shortcuts};
use crate::deadline::GaveUp;

pub(super) struct Relaxer<'o, 't, T: Shortcuts> {
    oracle: &'o mut Oracle<'t, T>,
    claim: Option<Claim>,
    trusted: Believed,
    /// The believed statements, less `removed`.
    kept: Believed,
    removed: Vec<usize>,
    /// Statements whose removal an earlier branch has covered.
    pinned: Believed,
    /// Untrusted statements that cannot all be true along with the trusted ones and the claim. Shortest first.
    pub cores: Vec<Vec<usize>>,
    /// How many more branches to try.
    pub patience: usize,
}

pub(super) type Visit<'v, W> = dyn FnMut(&[usize], W) -> ControlFlow<()> + 'v;

impl<'o, 't, T: Shortcuts> Relaxer<'o, 't, T> {
    pub fn new(
        oracle: &'o mut Oracle<'t, T>,
        believed: &Believed,
        claim: Option<Claim>,
        cores: Vec<Vec<usize>>,
    ) -> Self {
        let theory = oracle.theory;
        let trusted = believing(theory, believed.ones().filter(|&index| theory.statements()[index].trusted));
        let (kept, pinned) = (believed.clone(), believing(theory, []));
        Self { oracle, claim, trusted, kept, removed: Vec::new(), pinned, cores, patience: usize::MAX }
    }

    /// Finds cores that share no statement, and says how many. At least so many statements must go.
    pub fn disjoint_cores(&mut self) -> Result<usize, GaveUp> {
        let (mut rest, mut found) = (self.kept.clone(), 0);
        while !self.is_hopeless()
            && let Outcome::Impossible(hint) = self.oracle.ask(&rest, self.claim)?
        {
            self.learn(&rest, hint)?.iter().for_each(|&first| rest.remove_range(unit(self.oracle.theory, first)));
            found += 1;
        }
        Ok(found)
    }

    /// The trusted statements are known to clash without any others, so no removal helps.
    pub fn is_hopeless(&self) -> bool {
        self.cores.first().is_some_and(Vec::is_empty)
    }

    /// Visits sets of at most `room` statements, each with a world that fits the rest, and among them every
    /// smallest one. Breaks if `visit` does, or when patience runs out.
    pub fn explore(&mut self, room: usize, visit: &mut Visit<'_, T::World>) -> Result<ControlFlow<()>, GaveUp> {
        self.oracle.deadline.check()?;
        if self.patience == 0 {
            return Ok(ControlFlow::Break(()));
        }
        self.patience -= 1;

        let choices = loop {
            let unmet = self.unmet_cores();
            if unmet.first().is_some_and(Vec::is_empty) || self.fewest_to_meet(&unmet) > room {
                return Ok(ControlFlow::Continue(()));
            }
            if let Some(shortest) = unmet.first() {
                let often = |statement: &usize| unmet.iter().filter(|core| core.contains(statement)).count();
                break shortest.iter().copied().sorted_by_cached_key(|s| std::cmp::Reverse(often(s))).collect_vec();
            }
            match self.oracle.ask(&self.kept, self.claim)? {
                Outcome::Found(world) => return Ok(visit(&self.removed, world)),
                Outcome::Impossible(hint) => self.learn(&self.kept.clone(), hint)?,
            };
        };

        let mut flow = ControlFlow::Continue(());
        for &statement in &choices {
            self.kept.remove_range(unit(self.oracle.theory, statement));
            self.removed.push(statement);
            flow = self.explore(room - 1, visit)?;
            self.removed.pop();
            self.kept.insert_range(unit(self.oracle.theory, statement));
            self.pinned.insert(statement);
            if flow.is_break() {
                break;
            }
        }
        choices.iter().for_each(|&statement| self.pinned.remove(statement));
        Ok(flow)
    }

    fn learn(&mut self, impossible: &Believed, hint: Option<Vec<usize>>) -> Result<Vec<usize>, GaveUp> {
        let candidates = impossible.difference(&self.trusted).collect_vec();
        let core = self.oracle.core(&self.trusted, &candidates, self.claim, hint)?;
        let core = core.into_iter().map(|statement| unit(self.oracle.theory, statement).start).dedup().collect_vec();
        let place = self.cores.partition_point(|known| known.len() <= core.len());
        self.cores.insert(place, core.clone());
        Ok(core)
    }

    /// The cores that no removal has touched, each as the statements that may still go. Shortest first.
    fn unmet_cores(&self) -> Vec<Vec<usize>> {
        let unmet = self.cores.iter().filter(|core| core.iter().all(|&statement| self.kept.contains(statement)));
        let removable = |core: &Vec<usize>| core.iter().copied().filter(|&s| !self.pinned.contains(s)).collect_vec();
        unmet.map(removable).sorted_by_key(Vec::len).collect()
    }

    /// A lower bound: cores that share nothing each cost a statement.
    fn fewest_to_meet(&self, cores: &[Vec<usize>]) -> usize {
        let mut taken = Believed::with_capacity(self.kept.len());
        let mut apart = 0;
        for core in cores {
            if core.iter().all(|&statement| !taken.contains(statement)) {
                core.iter().for_each(|&statement| taken.insert(statement));
                apart += 1;
            }
        }
        apart
    }
}
