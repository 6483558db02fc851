//! A record in memory: its names, its numbered entries, and the testimony that stands.

pub(super) mod comment;
pub(super) mod log;
pub(super) mod names;
pub(super) mod spelling;
pub(super) mod testimony;
