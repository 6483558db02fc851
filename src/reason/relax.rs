//! Searches, by the game's shortcut alone, for sets of units whose removal lets a world exist.
//!
//! Such a set takes a unit from every core, so the search branches on cores and finds more as it needs them.
//! With few false statements that is over before a solver could be loaded. Otherwise it soon stops, as unsure.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::cores::core;
use super::doubt::unit;
use super::oracle::Oracle;
use super::theory::believing;
use super::{Believed, Claim, Search, Shortcuts};
use crate::deadline::GaveUp;
use crate::order::Ordered;

pub(super) struct Relaxer<'o, 't, T: Shortcuts> {
    oracle: &'o Oracle<'t, T>,
    claim: Option<Claim>,
    trusted: Believed,
    /// The believed statements, less `removed`.
    kept: Believed,
    removed: Vec<usize>,
    /// Statements whose removal an earlier branch has covered.
    pinned: Believed,
    /// Untrusted statements that cannot all be true along with the trusted ones and the claim. Shortest first.
    pub cores: Vec<Vec<usize>>,
    /// How many more searches and branches to try.
    patience: usize,
}

pub(super) enum Stopped {
    /// The shortcut could not tell, or patience ran out.
    Unsure,
    GaveUp(GaveUp),
}

pub(super) type Visit<'v, W> = dyn FnMut(&[usize], W) -> ControlFlow<()> + 'v;

impl<'o, 't, T: Shortcuts> Relaxer<'o, 't, T> {
    pub fn new(oracle: &'o Oracle<'t, T>, believed: &Believed, claim: Option<Claim>, cores: Vec<Vec<usize>>) -> Self {
        let theory = oracle.theory;
        let trusted = believing(theory, believed.ones().filter(|&index| theory.statements()[index].trusted));
        let (kept, pinned) = (believed.clone(), believing(theory, []));
        Self { oracle, claim, trusted, kept, removed: Vec::new(), pinned, cores, patience: T::SEARCHES_FOR_REPAIRS }
    }

    /// Finds cores that share no statement, and says how many. At least so many statements must go.
    pub fn disjoint_cores(&mut self) -> Result<usize, Stopped> {
        let (mut rest, mut found) = (self.kept.clone(), 0);
        while !self.is_hopeless() && self.search(&rest)?.is_none() {
            self.learn(&rest)?.iter().for_each(|&first| rest.remove_range(unit(self.oracle.theory, first)));
            found += 1;
        }
        Ok(found)
    }

    /// The trusted statements are known to clash without any others, so no removal helps.
    pub fn is_hopeless(&self) -> bool {
        self.cores.first().is_some_and(Vec::is_empty)
    }

    /// Visits sets of at most `room` statements, each with a world that fits the rest, and among them every
    /// smallest one. Breaks if `visit` does.
    pub fn explore(&mut self, room: usize, visit: &mut Visit<'_, T::World>) -> Result<ControlFlow<()>, Stopped> {
        self.spend()?;
        let choices = loop {
            let unmet = self.unmet_cores();
            if unmet.first().is_some_and(Vec::is_empty) || self.fewest_to_meet(&unmet) > room {
                return Ok(ControlFlow::Continue(()));
            }
            if let Some(shortest) = unmet.first() {
                let often = |statement: &usize| unmet.iter().filter(|core| core.contains(statement)).count();
                break shortest.iter().copied().sorted_by_cached_key(|s| std::cmp::Reverse(often(s))).collect_vec();
            }
            let kept = self.kept.clone();
            match self.search(&kept)? {
                Some(world) => return Ok(visit(&self.removed, world)),
                None => self.learn(&kept)?,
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

    pub fn with_patience(self, patience: usize) -> Self {
        Self { patience: patience.min(self.patience), ..self }
    }

    fn spend(&mut self) -> Result<(), Stopped> {
        self.patience = self.patience.checked_sub(1).ok_or(Stopped::Unsure)?;
        self.oracle.deadline.check().map_err(Stopped::GaveUp)
    }

    fn search(&mut self, believed: &Believed) -> Result<Option<T::World>, Stopped> {
        self.spend()?;
        match self.oracle.shortcut(believed, self.claim).map_err(Stopped::GaveUp)? {
            Search::Found(world) => Ok(Some(world)),
            Search::Impossible => Ok(None),
            Search::Unsure => Err(Stopped::Unsure),
        }
    }

    fn learn(&mut self, impossible: &Believed) -> Result<Vec<usize>, Stopped> {
        let (trusted, hint) = (self.trusted.clone(), self.oracle.theory.blame(impossible, self.claim));
        let candidates = impossible.difference(&trusted).collect_vec();
        let core = core(&trusted, candidates, hint, &mut |some| Ok(self.search(some)?.is_some()))?;
        let core = core.into_iter().map(|statement| unit(self.oracle.theory, statement).start).dedup().collect_vec();
        let place = self.cores.partition_point(|known| known.len() <= core.len());
        self.cores.insert(place, core.clone());
        Ok(core)
    }

    /// The cores that no removal has touched, each as the statements that may still go. Shortest first.
    fn unmet_cores(&self) -> Vec<Vec<usize>> {
        let unmet = self.cores.iter().filter(|core| core.iter().all(|&statement| self.kept.contains(statement)));
        let removable = |core: &Vec<usize>| core.iter().copied().filter(|&s| !self.pinned.contains(s)).collect_vec();
        unmet.map(removable).ordered_by_key(Vec::len).collect()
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
