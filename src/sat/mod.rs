//! Propositional formulas, cardinality constraints, the solver and its proofs. Knows nothing of statements.

mod cardinality;
mod cnf;
mod counting;
mod dimacs;
mod proof;
mod simplify;
mod solver;

pub(crate) use cnf::{Cnf, Lit, Model};
pub(crate) use counting::{CountingSolver, Placement};
pub(crate) use proof::Decision;
pub(crate) use solver::Solver;
