//! Changing a record in place, and undoing that. A change that fails changes nothing.

mod entries;
mod history;
mod marks;
mod setup;
mod waiting;

pub use history::History;
pub(crate) use marks::Marks;
pub(crate) use waiting::Taken;
