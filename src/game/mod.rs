//! The games. Each is one folder, and knows nothing of the others, of files or of terminals.

mod adviser;
pub(crate) mod cards;
mod contract;
pub(crate) mod cryptid;
mod set;
mod slips;
pub(crate) mod whitehall;

pub use adviser::Scored;
pub(crate) use adviser::{Advised, Adviser};
pub(crate) use contract::{Case, Chance, Game, Odds, Precision};
#[cfg(test)]
pub(crate) use slips::Slips;
pub(crate) use slips::{EventSlip, SetupSlip};
