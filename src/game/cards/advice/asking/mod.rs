//! Advice for any rules with questions, where a turn is one question or an accusation.
//!
//! The [`menu`] says what may be asked. An [`outlook`] holds a sample of the deals and what the table has heard.
//! On that, [`merit`] ranks the questions, and [`race`] weighs the best of them against accusing now, for which
//! [`rival`] works out what the others would know. [`plan`] runs these, and [`report`] puts the plan into words.

mod menu;
mod merit;
mod outlook;
mod plan;
mod race;
mod report;
mod rival;
#[cfg(test)]
mod tests;

pub(in crate::game::cards) use self::menu::{Inquiry, Menu, check_rules, names_of, subject_named};
pub(in crate::game::cards) use self::plan::{Turn, choose_turn};
pub(super) use self::report::advise;
