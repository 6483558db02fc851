//! Records as JSON, read with the place of every value.

pub(super) mod read;
pub(super) mod schema;
pub(super) mod syntax;
pub(super) mod value;
