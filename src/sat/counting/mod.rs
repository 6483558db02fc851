//! A clause-learning solver that counts: "so many of these" is a constraint of its own, and no counter is encoded.
//!
//! The reasoner asks hundreds of small questions of one formula that is mostly counts. For that it needs what varisat
//! lacks: counts and matchings as they are, cores that can be trusted, a budget of conflicts, and cheap copies.
//! varisat remains the reference that every answer is tested against.

mod analyze;
mod constraints;
mod order;
mod placement;
mod search;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use placement::Placement;
pub(crate) use search::CountingSolver;
