//! Answers by the plain method, with evidence: an inspected world for each "possible", and a checked proof for each
//! "impossible". Nothing here uses a shortcut, or the reasoner.

mod inspection;
mod premises;
mod verifier;

pub(crate) use inspection::{BrokenRule, Inspect, Inspection};
pub(crate) use premises::{Formula, Premises};
pub(crate) use verifier::{Unverified, Verifier};
