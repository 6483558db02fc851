//! What a question takes as given, and the same as one formula.

use itertools::Itertools;

use crate::deadline::{Deadline, GaveUp};
use crate::reason::theory::believing;
use crate::reason::{Believed, Encoding, Statement, Theory};
use crate::record::Doubt;
use crate::sat::{Cnf, Lit};

/// A counter takes about one clause for each thing counted and unit of tolerance.
const MOST_COUNTER_CLAUSES: usize = 2_000_000;

/// The rules, and these statements but for `tolerance` of the untrusted ones, counted as `doubt` says.
#[derive(Clone, Debug)]
pub(crate) struct Premises {
    pub believed: Believed,
    pub tolerance: usize,
    pub doubt: Doubt,
}

/// Satisfiable just when some world fits the premises.
pub(crate) struct Formula {
    pub cnf: Cnf,
    /// One for each statement of the theory.
    pub selectors: Vec<Lit>,
    /// For each statement that must hold, the number from 1 of the unit clause that says so.
    pub asserted_by: Vec<Option<usize>>,
    /// For each statement that may be dropped, a literal that keeps it and all that stand or fall with it.
    pub kept_by: Vec<Option<Lit>>,
}

impl Premises {
    /// Every statement.
    pub fn tolerating(theory: &impl Theory, tolerance: usize, doubt: Doubt) -> Self {
        Self { tolerance, doubt, ..Self::just(theory, 0..theory.statements().len()) }
    }

    /// These statements, all true.
    pub fn just(theory: &impl Theory, statements: impl IntoIterator<Item = usize>) -> Self {
        Self { believed: believing(theory, statements), tolerance: 0, doubt: Doubt::Statements }
    }

    /// How much tolerance it takes for these statements to be false.
    pub fn cost(&self, statements: &[Statement]) -> usize {
        match self.doubt {
            Doubt::Statements => statements.len(),
            Doubt::Events => statements.iter().map(|statement| statement.event).unique().count(),
        }
    }

    pub fn formula(&self, theory: &impl Theory, deadline: &Deadline) -> Result<Formula, GaveUp> {
        let (Encoding { mut cnf, selectors }, statements) = (theory.encode(deadline)?, theory.statements());
        let (mut asserted_by, mut kept_by) = (vec![None; selectors.len()], vec![None; selectors.len()]);
        let (firm, doubted): (Vec<usize>, Vec<usize>) =
            self.believed.ones().partition(|&index| self.tolerance == 0 || statements[index].trusted);
        for index in firm {
            cnf.add([selectors[index]]);
            asserted_by[index] = Some(cnf.clause_count());
        }

        let mut dropped = Vec::new();
        for together in doubted.chunk_by(|&one, &next| self.cost(&[statements[one], statements[next]]) == 1) {
            let kept = cnf.fresh();
            for &index in together {
                cnf.add([!kept, selectors[index]]);
                kept_by[index] = Some(kept);
            }
            dropped.push(!kept);
        }
        if self.tolerance < dropped.len() && dropped.len() * self.tolerance > MOST_COUNTER_CLAUSES {
            return Err(GaveUp::TooLarge);
        }
        cnf.between(&dropped, 0, self.tolerance);
        Ok(Formula { cnf, selectors, asserted_by, kept_by })
    }
}
