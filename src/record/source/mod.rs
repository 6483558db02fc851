//! The text that a record comes as: its encoding, lines and spellings, its limits, and what is wrong in it.

mod decode;
mod error;
mod limits;
mod lines;
mod near_miss;
mod normal_form;
mod spelling;

pub(crate) use decode::{Encoding, decode};
pub(crate) use error::{InputError, InputErrors, MAX_ERRORS, RequestError, brief, offer, quoted, some_of};
pub(crate) use limits::{Limit, MAX_BYTES, MAX_DEPTH, MAX_EVENTS, MAX_HOLDERS, MAX_ITEMS, MAX_NAME, MAX_PARTS};
pub(crate) use lines::{SEPARATORS, lines};
pub(crate) use near_miss::{likely, likely_within, typos};
pub(crate) use spelling::{after_title, as_written, is_space, is_title, key, loose, without_any_title};
