//! The games. Each is one folder, and knows nothing of the others, of files or of terminals.

pub(crate) mod clue;
mod contract;
pub(crate) mod cryptid;
mod set;
pub(crate) mod whitehall;

pub(crate) use contract::{Advice, Case, Game, Odds, Precision};
