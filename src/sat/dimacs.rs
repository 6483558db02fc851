//! A formula in the DIMACS form, which every solver reads.

use std::fmt;

use super::{Cnf, Lit};

impl Lit {
    /// Variables count from 1, and a negation is negative.
    pub fn dimacs(self) -> i64 {
        (self.variable() as i64 + 1) * if self.is_positive() { 1 } else { -1 }
    }
}

/// The `c p show` line has a model counter count the values of the reserved variables, and not those of the helpers.
impl fmt::Display for Cnf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p cnf {} {}\nc p show ", self.variables(), self.clause_count())?;
        (1..=self.reserved()).try_for_each(|variable| write!(f, "{variable} "))?;
        writeln!(f, "0")?;
        self.clauses().try_for_each(|clause| {
            clause.iter().try_for_each(|literal| write!(f, "{} ", literal.dimacs()))?;
            writeln!(f, "0")
        })
    }
}
