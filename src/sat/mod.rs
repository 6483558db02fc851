//! Propositional formulas, cardinality constraints and the solver. Knows nothing of statements.

mod cardinality;
mod cnf;
mod simplify;
mod solver;

pub(crate) use cnf::{Cnf, Lit, Model};
pub(crate) use solver::Solver;
