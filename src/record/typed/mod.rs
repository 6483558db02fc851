//! The typed notation: lines as people write them.

pub(super) mod head;
pub(super) mod name_lists;
pub(super) mod quoting;
pub(super) mod read;
pub(super) mod words;
