//! Records as people and programs write them: encodings, names, positions, errors and retraction.

mod any;
mod csv;
mod edit;
mod error;
mod input;
mod json;
mod model;
mod near_miss;
mod notation;
mod typed;
mod write;

pub(crate) use self::any::AnyLog;
pub(crate) use self::csv::table::{Cell as CsvCell, CsvTable, Row};
pub use self::edit::history::History;
pub(crate) use self::error::{InputError, RequestError, brief, offer, quoted};
pub(crate) use self::input::decode::{Encoding, decode};
pub(crate) use self::input::form::{Form, Parsed, game_name, is_whole_json_object, read};
pub(crate) use self::input::interview::{Interview, Respondent, interview};
pub(crate) use self::input::limits::{Limit, MAX_BYTES, MAX_HOLDERS, MAX_ITEMS};
pub(crate) use self::input::lines::lines;
pub(crate) use self::input::settings::{Key, Settings, Value};
pub(crate) use self::json::schema::{Describe, describe, schema};
pub(crate) use self::json::value::{Json, Object};
pub(crate) use self::model::comment::Comment;
pub(crate) use self::model::log::{Body, Entry, Log};
pub(crate) use self::model::names::{Holder, Item, Match, Names, NewNames, Subject};
pub(crate) use self::model::spelling::loose;
pub use self::model::testimony::Doubt;
pub(crate) use self::model::testimony::{Heard, Testimony};
pub(crate) use self::near_miss::{likely, likely_within};
pub(crate) use self::notation::{Kind, Notation};
pub(crate) use self::typed::quoting::Quoting;
pub(crate) use self::typed::read::not_an_event;
pub(crate) use self::typed::words::{Tokens, Words};
pub(crate) use self::write::body_line;
