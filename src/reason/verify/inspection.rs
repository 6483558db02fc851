//! A second reading of a game's rules, by which a world is judged without the formula.

use crate::reason::{Statement, Theory};
use crate::record::{Holder, Item, Notation, Testimony};

/// The rule that a world breaks, in a few words.
pub(crate) type BrokenRule = &'static str;

/// What is so in a world that obeys the rules.
#[derive(Debug, Default)]
pub(crate) struct Inspection {
    /// In the order of their events.
    pub false_statements: Vec<Statement>,
    /// Everything held at the moment asked about.
    pub held: Vec<(Holder, Item)>,
}

pub(crate) trait Inspect<N: Notation>: Theory {
    /// Judges a world by the setup and the events alone. There is no `self`, so that a mistake in compiling or encoding
    /// the record cannot be shared.
    fn inspect(testimony: &Testimony<'_, N>, world: &Self::World, at: usize) -> Result<Inspection, BrokenRule>;
}
