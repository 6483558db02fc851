//! Records as a spreadsheet saves them.

pub(super) mod rows;
pub(super) mod table;
