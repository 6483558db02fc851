//! Answers that need no trust: replies held to the plain method, and formulas and proofs for other tools.

mod audit;
mod export;
mod failure;
mod replies;
#[cfg(test)]
mod tests;

pub use export::Proof;
#[cfg(feature = "verify")]
pub(super) use export::{dimacs, proof};
pub(super) use replies::{check, query, solve, summary, that, why};
