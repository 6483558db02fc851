//! A game looked back on. [`work`] finds the facts, [`account`] puts them into words, and [`text`] and [`page`] lay
//! them out.

mod account;
mod grid_chart;
mod page;
mod plot;
mod reply;
mod text;
mod work;

pub(crate) use account::when_known;
pub use reply::{Deduction, Prospect, Review, RivalKnew, TurningPoint};
pub(super) use work::review;
