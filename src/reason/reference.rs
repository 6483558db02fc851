//! The plain method: two solver calls a cell. Every shortcut is held to it, and timed against it.

use super::{Answer, Cell, Encoding, Grid, Theory};
use crate::deadline::{Deadline, GaveUp};
use crate::sat::{Lit, Solver};

pub(crate) struct TwoCalls<'t, T> {
    theory: &'t T,
    solver: Solver,
    selectors: Vec<Lit>,
}

impl<'t, T: Theory> TwoCalls<'t, T> {
    pub fn new(theory: &'t T, deadline: &Deadline) -> Result<Self, GaveUp> {
        let Encoding { cnf, selectors } = theory.encode(deadline)?;
        Ok(Self { theory, solver: Solver::new(&cnf, deadline)?, selectors })
    }

    /// `None` if no world fits the statements.
    pub fn query(&mut self, cell: Cell) -> Result<Option<Answer>, GaveUp> {
        let has = self.theory.literal(cell);
        let can_have = self.solver.solve(&[&self.selectors[..], &[has]].concat())?;
        let can_lack = self.solver.solve(&[&self.selectors[..], &[!has]].concat())?;
        Ok((can_have || can_lack).then(|| Answer::from_possible(can_have, can_lack)))
    }

    pub fn grid(&mut self, at: usize) -> Result<Option<Grid>, GaveUp> {
        let shape = self.theory.shape();
        let mut answers = vec![Answer::No; shape.slots()];
        for (holder, item) in shape.cells() {
            let Some(answer) = self.query(Cell { holder, item, at })? else { return Ok(None) };
            answers[shape.slot(holder, item)] = answer;
        }
        Ok(Some(Grid::from_fn(shape, |holder, item| answers[shape.slot(holder, item)])))
    }
}
