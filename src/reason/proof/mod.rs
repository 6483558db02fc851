//! Finds the reasoning that a person would use, from named constraints, and cuts it into steps.
//!
//! Plain consequences come first, easiest first. Then counting arguments, then "suppose that", then cases.
//! A game supplies its constraints and a [`Narrator`] for the words.

mod ledger;
mod outline;
mod prover;
mod sentence;
mod tally;
mod teller;

pub(crate) use prover::Prover;
pub(crate) use sentence::{Citation, Counted, Ground, Narrator, Sentence, Used};
pub(crate) use tally::Tally;
