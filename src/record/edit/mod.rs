//! Changing a record in place, and undoing that. A change that fails changes nothing.

mod entries;
mod history;
mod setup;

pub use history::History;
