//! One numbered step of an explanation.

use super::Claim;
use crate::record::{Holder, Item};

/// What it concludes follows from the rules, its own statements and the conclusions of the steps it uses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// Whole sentences that name the events and the earlier steps, the latter counted from 1.
    pub text: String,
    pub statements: Vec<usize>,
    /// Earlier steps, counted from 0.
    pub uses: Vec<usize>,
    /// Empty in the last step of a clash.
    pub concludes: Vec<Conclusion>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conclusion {
    Cell(Claim),
    OneOf { holder: Holder, items: Vec<Item>, at: usize },
}
