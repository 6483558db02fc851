//! The games. Each is one folder, and knows nothing of the others, of files or of terminals.

mod adviser;
pub(crate) mod cards;
mod contract;
pub(crate) mod cryptid;
mod odds;
mod reviewer;
mod set;
mod slips;
pub(crate) mod whitehall;

pub use adviser::Scored;
pub(crate) use adviser::{Advised, Adviser};
pub(crate) use contract::{Case, Game, OddsMethod};
pub use odds::OddsKind;
pub(crate) use odds::{Chance, Odds, Precision, effective_size};
pub use reviewer::{BestQuestion, HuntTurn, Leak, RatedQuestion};
pub(crate) use reviewer::{Ending, Hindsight, Reviewer, entropy};
#[cfg(test)]
pub(crate) use slips::Slips;
pub(crate) use slips::{EventSlip, SetupSlip};
