//! Living with false statements: an inconsistent record is answered at the least tolerance that leaves a world.

use super::{Grid, Reasoner, Repairs, Shortcuts};
use crate::deadline::GaveUp;
use crate::record::Doubt;

/// On what footing a record's questions are answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Consistency {
    /// 0 for a consistent record. `None` where trusted statements clash, so that there is no world.
    pub fewest_wrong: Option<usize>,
    /// How many statements may be false: as many as were asked for, or as must be.
    pub tolerance: usize,
    /// What those numbers count.
    pub doubt: Doubt,
}

impl Consistency {
    pub fn is_consistent(self) -> bool {
        self.fewest_wrong == Some(0)
    }
}

impl<T: Shortcuts> Reasoner<'_, T> {
    /// 0 for a consistent record. `None` where trusted statements clash.
    fn fewest_wrong(&mut self) -> Result<Option<usize>, GaveUp> {
        if self.is_consistent()? {
            return Ok(Some(0));
        }
        self.least_wrong = self.least_wrong.max(1);
        if self.repairs.is_none() && self.relaxing_pays() {
            let mut repairs = self.no_repairs_yet();
            self.is_relaxer_spent = !repairs.search_by_shortcut(&self.oracle, &self.believed)?;
            self.repairs = (!self.is_relaxer_spent).then_some(repairs);
        }
        let fewest = match &self.repairs {
            Some(repairs) => repairs.fewest_wrong,
            None => self.oracle.fewest_wrong(&self.believed)?,
        };
        self.least_wrong = fewest.unwrap_or(1);
        Ok(fewest)
    }

    /// For statements known to clash.
    pub fn repairs(&mut self) -> Result<&Repairs, GaveUp> {
        let (repairs, outcome) = self.search_repairs();
        outcome.map(|()| &*self.repairs.insert(repairs))
    }

    /// As `repairs`, but if time runs out when some have been found it gives those, as not complete.
    pub fn repairs_so_far(&mut self) -> Result<Repairs, GaveUp> {
        match self.search_repairs() {
            (repairs, Err(cause)) if repairs.sets.is_empty() => Err(cause),
            (repairs, _) => Ok(repairs),
        }
    }

    fn search_repairs(&mut self) -> (Repairs, Result<(), GaveUp>) {
        if let Some(known) = self.repairs.clone() {
            return (known, Ok(()));
        }
        let mut repairs = self.no_repairs_yet();
        let mut search = || {
            if self.relaxing_pays() && repairs.search_by_shortcut(&self.oracle, &self.believed)? {
                return Ok(());
            }
            repairs.search_by_solver(&mut self.oracle, &self.believed)
        };
        let outcome = search();
        (repairs, outcome)
    }

    /// More statements keep every core, and need no fewer to go.
    fn no_repairs_yet(&mut self) -> Repairs {
        Repairs::at_least(self.least_wrong.max(1), std::mem::take(&mut self.earlier_cores))
    }

    pub fn consistency(&mut self, tolerate: usize) -> Result<Consistency, GaveUp> {
        let fewest_wrong = self.fewest_wrong()?;
        Ok(Consistency {
            fewest_wrong,
            tolerance: tolerate.max(fewest_wrong.unwrap_or(0)),
            doubt: self.theory().doubt(),
        })
    }

    /// The grid that `solve` gives. There is none only where trusted statements clash.
    pub fn notepad(&mut self, at: usize, tolerate: usize) -> Result<(Consistency, Option<Grid>), GaveUp> {
        // The usual case needs no separate look at consistency.
        if tolerate == 0
            && self.least_wrong == 0
            && let Some(grid) = self.grid(at, 0)?
        {
            return Ok((Consistency { fewest_wrong: Some(0), tolerance: 0, doubt: self.theory().doubt() }, Some(grid)));
        }
        let consistency = self.consistency(tolerate)?;
        Ok((consistency, if consistency.fewest_wrong.is_some() { self.grid(at, consistency.tolerance)? } else { None }))
    }
}
