//! The smallest sets of units whose removal mends a record.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::doubt::unit;
use super::oracle::Oracle;
use super::relax::{Relaxer, Stopped};
use super::{Believed, Shortcuts};
use crate::deadline::GaveUp;
use crate::order::Ordered;

/// Many false statements multiply the repairs, so the list stops here.
const MOST_REPAIRS: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Repairs {
    /// `None` where the trusted statements clash among themselves.
    pub fewest_wrong: Option<usize>,
    /// Each with every statement of its units, in order, and all in order.
    pub sets: Vec<Vec<usize>>,
    pub complete: bool,
    pub(super) cores: Vec<Vec<usize>>,
}

impl Repairs {
    /// Before any search, when `fewest_wrong` is only a lower bound.
    pub(super) fn at_least(wrong: usize, cores: Vec<Vec<usize>>) -> Self {
        Self { fewest_wrong: Some(wrong), sets: Vec::new(), complete: false, cores }
    }

    /// Says whether the shortcut was enough.
    pub(super) fn search_by_shortcut<T: Shortcuts>(
        &mut self,
        oracle: &Oracle<'_, T>,
        believed: &Believed,
    ) -> Result<bool, GaveUp> {
        let mut relaxer = Relaxer::new(oracle, believed, None, std::mem::take(&mut self.cores));
        let outcome = self.deepen(oracle.theory, &mut relaxer);
        self.cores = relaxer.cores;
        self.sets.sort_unstable();
        match outcome {
            Ok(()) => Ok(true),
            Err(Stopped::Unsure) => Ok(false),
            Err(Stopped::GaveUp(cause)) => Err(cause),
        }
    }

    fn deepen<T: Shortcuts>(&mut self, theory: &T, relaxer: &mut Relaxer<'_, '_, T>) -> Result<(), Stopped> {
        if relaxer.cores.is_empty() {
            self.fewest_wrong = self.fewest_wrong.max(Some(relaxer.disjoint_cores()?));
        }
        while let Some(room) = self.fewest_wrong.filter(|_| !relaxer.is_hopeless()) {
            let flow = relaxer.explore(room, &mut |removed, _| self.note(theory, removed))?;
            if !self.sets.is_empty() {
                self.complete = flow.is_continue();
                return Ok(());
            }
            self.fewest_wrong = Some(room + 1);
        }
        (self.fewest_wrong, self.complete) = (None, true);
        Ok(())
    }

    pub(super) fn search_by_solver<T: Shortcuts>(
        &mut self,
        oracle: &mut Oracle<'_, T>,
        believed: &Believed,
    ) -> Result<(), GaveUp> {
        self.fewest_wrong = oracle.fewest_wrong(believed)?;
        let theory = oracle.theory;
        let flow = self.fewest_wrong.map_or(Ok(ControlFlow::Continue(())), |fewest| {
            self.sets.clear();
            oracle.each_repair(believed, fewest, |units| self.note(theory, units))
        });
        self.sets.sort_unstable();
        self.complete = flow?.is_continue();
        Ok(())
    }

    fn note<T: Shortcuts>(&mut self, theory: &T, units: &[usize]) -> ControlFlow<()> {
        if self.sets.len() == MOST_REPAIRS {
            return ControlFlow::Break(());
        }
        self.sets.push(units.iter().flat_map(|&first| unit(theory, first)).ordered().collect_vec());
        ControlFlow::Continue(())
    }
}
