//! Finds the reasoning that a person would use, from named constraints, and cuts it into steps.
//!
//! Plain consequences come first, easiest first. Then counting arguments, then "suppose that", then cases.
//! A game supplies its constraints and a [`Narrator`] for the words.

mod outline;
mod pigeonhole;
mod prover;
mod sentence;
mod sentence_builder;
mod trail;

pub(crate) use pigeonhole::Pigeonhole;
pub(crate) use prover::Prover;
pub(crate) use sentence::{Citation, Counted, Narrator, Premise, Sentence, Used};
