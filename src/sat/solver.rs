//! varisat as an incremental solver, with its traps kept out of sight.

use std::io;

use varisat::{ExtendFormula, ProofFormat};

use super::{Cnf, Lit, Model};
use crate::deadline::{Deadline, GaveUp};

const CLAUSES_BETWEEN_CHECKS: usize = 1 << 14;

pub(crate) struct Solver {
    varisat: varisat::Solver<'static>,
    deadline: Deadline,
    variables: usize,
    buffer: Vec<varisat::Lit>,
    /// varisat panics if it is used again after being stopped.
    stopped: bool,
}

/// varisat has no time limit, but it stops when it cannot write its proof.
struct FailsWhenLate(Deadline);

impl io::Write for FailsWhenLate {
    fn write(&mut self, proof: &[u8]) -> io::Result<usize> {
        self.0.check().map(|()| proof.len()).map_err(|_| io::ErrorKind::TimedOut.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Solver {
    pub fn new(cnf: &Cnf, deadline: &Deadline) -> Result<Self, GaveUp> {
        let mut varisat = varisat::Solver::new();
        if deadline.is_set() {
            // The cheaper DRAT formats panic on assumptions.
            varisat.write_proof(FailsWhenLate(deadline.clone()), ProofFormat::Varisat);
        }
        let mut solver = Self {
            varisat,
            deadline: deadline.clone(),
            variables: cnf.variables(),
            buffer: Vec::new(),
            stopped: false,
        };
        for (index, clause) in cnf.clauses().enumerate() {
            if index % CLAUSES_BETWEEN_CHECKS == 0 {
                deadline.check()?;
            }
            solver.add(clause);
        }
        Ok(solver)
    }

    pub fn add(&mut self, clause: &[Lit]) {
        self.load(clause);
        self.varisat.add_clause(&self.buffer);
    }

    /// Whether the formula can be true along with `assumed`, which holds for this call only.
    pub fn solve(&mut self, assumed: &[Lit]) -> Result<bool, GaveUp> {
        self.deadline.check()?;
        if self.stopped {
            return Err(GaveUp::OutOfTime);
        }
        self.load(assumed);
        self.varisat.assume(&self.buffer);
        let outcome = self.varisat.solve();
        self.stopped = outcome.is_err();
        outcome.map_err(|_| GaveUp::OutOfTime)
    }

    /// After a solve that said true.
    pub fn model(&self) -> Model {
        model_of(&self.varisat, self.variables)
    }

    fn load(&mut self, literals: &[Lit]) {
        self.buffer.clear();
        self.buffer.extend(literals.iter().copied().map(varisat_literal));
    }
}

pub(super) fn varisat_literal(literal: Lit) -> varisat::Lit {
    varisat::Lit::from_index(literal.variable(), literal.is_positive())
}

pub(super) fn model_of(solved: &varisat::Solver<'_>, variables: usize) -> Model {
    let mut values = vec![false; variables];
    for literal in solved.model().unwrap_or_default() {
        values[literal.index()] = literal.is_positive();
    }
    Model(values)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn a_deadline_stops_a_solve_from_inside() {
        let cnf = Cnf::pigeonhole(16, 15);
        let looks = Arc::new(AtomicUsize::new(0));
        let counted = Arc::clone(&looks);
        let deadline = Deadline::when(move || counted.fetch_add(1, Ordering::Relaxed) >= 5);
        let mut solver = Solver::new(&cnf, &deadline).unwrap();
        assert!(looks.load(Ordering::Relaxed) < 4);
        assert_eq!(solver.solve(&[Lit::positive(0)]), Err(GaveUp::OutOfTime));
        assert_eq!(solver.solve(&[]), Err(GaveUp::OutOfTime));
    }
}
