//! Changing a record in place, and undoing that. A change that fails changes nothing.

mod entries;
mod history;
mod setup;
mod waiting;

pub use history::History;
pub(crate) use waiting::Taken;
