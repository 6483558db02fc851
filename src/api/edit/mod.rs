//! Changing a record: what can be asked for, and what came of it.

mod apply;
mod outcome;
mod request;
#[cfg(test)]
mod tests;

pub(super) use apply::{Editable, named, read};
pub use outcome::{Applied, Note, Removed};
pub use request::{Edit, Input, SetupChange};
