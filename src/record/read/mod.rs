//! Reading a whole record: as JSON, typed lines or CSV, or by asking for it.

mod csv_rows;
mod csv_table;
mod draft;
mod form;
mod head;
mod interview;
mod json;
mod preamble;
mod rounds;
mod rules;
mod typed;
mod wrapping;

pub(crate) use csv_rows::{Cell, Row};
pub(crate) use csv_table::CsvTable;
pub(crate) use form::{Form, game_name, is_whole_json_object, read};
pub(crate) use head::{Head, key_of_line};
pub(crate) use interview::{Interview, Respondent, interview};
pub(crate) use json::read_event;
pub(crate) use preamble::{DEFAULT_GAME, VERSION};
pub(crate) use rounds::{Round, read_question, read_replies, still_waiting};
pub(crate) use rules::read_rules;
pub(crate) use typed::{misspelled_key, not_an_event, not_an_event_like, read_line, sort_lines};
#[cfg(feature = "cli")]
pub(crate) use wrapping::json_span;
