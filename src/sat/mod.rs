//! Propositional formulas, cardinality constraints and the solver. Knows nothing of statements.

mod cnf;

pub(crate) use cnf::{Cnf, Lit, Model};
