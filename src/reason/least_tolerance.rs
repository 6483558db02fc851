//! Living with false statements: an inconsistent record is answered at the least tolerance that leaves a world.

use super::{Grid, Reasoner, Shortcuts};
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
    pub fn consistency(&mut self, tolerate: usize) -> Result<Consistency, GaveUp> {
        let fewest_wrong = if self.is_consistent()? { Some(0) } else { self.repairs()?.fewest_wrong };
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
            && let Some(grid) = self.grid(at, 0)?
        {
            return Ok((Consistency { fewest_wrong: Some(0), tolerance: 0, doubt: self.theory().doubt() }, Some(grid)));
        }
        let consistency = self.consistency(tolerate)?;
        Ok((consistency, if consistency.fewest_wrong.is_some() { self.grid(at, consistency.tolerance)? } else { None }))
    }
}
