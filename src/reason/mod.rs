//! Queries, grids, cores, repairs and steps, for any game that can be put as a [`Theory`].

mod check;
mod constraint;
mod core_guided;
mod cores;
mod doubt;
mod grid;
#[cfg(test)]
pub(crate) mod laws;
mod least_tolerance;
mod oracle;
mod proof;
mod reasoner;
mod reference;
mod relax;
mod repairs;
mod settling;
mod shortcuts;
mod step;
mod survey;
mod theory;
mod tutor;
mod verify;
mod why;
mod wording;

pub(crate) use constraint::{Constraint, Source};
pub(crate) use doubt::retraction;
pub use grid::Answer;
pub(crate) use grid::{Grid, Shape};
pub(crate) use least_tolerance::Consistency;
pub(crate) use proof::{Citation, Counted, Narrator, Pigeonhole, Premise, Prover, Sentence, Used};
pub(crate) use reasoner::Reasoner;
pub(crate) use reference::TwoCalls;
pub(crate) use repairs::Repairs;
pub(crate) use shortcuts::{Search, Shortcuts};
pub(crate) use step::{Conclusion, Step};
pub(crate) use survey::Survey;
pub(crate) use theory::{Believed, Cell, Claim, Encoding, Statement, Theory};
pub(crate) use tutor::{NextStep, Pupil};
pub(crate) use verify::{BrokenRule, Formula, Inspect, Inspection, Premises, Unverified, Verifier};
pub(crate) use why::{Argument, Why};
pub(crate) use wording::Wording;
