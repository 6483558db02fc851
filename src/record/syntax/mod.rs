//! The words of a typed line and the values of JSON, each with its place. Games read their events from these.

mod json_text;
mod json_value;
mod name_lists;
mod quoting;
mod settings;
mod words;

pub(crate) use json_text::{check_depth, check_syntax, scan};
pub(crate) use json_value::{Json, Object};
pub(crate) use quoting::{COMMON_WORDS, Quoting, harmless, in_quotes, read_remark, write_remark};
pub(crate) use settings::{Key, NOWHERE, Setting, Settings, Value, check_keys, expected};
pub(crate) use words::{Tokens, Words, is_quote, unquote};
