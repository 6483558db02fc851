//! What reading shares, whatever the form: encodings, lines, limits, settings and drafts.

pub(super) mod decode;
pub(super) mod draft;
pub(super) mod form;
pub(super) mod interview;
pub(super) mod limits;
pub(super) mod lines;
pub(super) mod settings;
