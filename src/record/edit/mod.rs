//! Changing a record in place. A change that fails changes nothing.

pub(super) mod entries;
pub(super) mod history;
pub(super) mod setup;
