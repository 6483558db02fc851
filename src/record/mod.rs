//! Records as people and programs write them.
//!
//! Each folder uses only those before it: `source`, `model`, `syntax`, `read`, `write`, `edit`. From `model` on they are
//! generic over a game's `Notation`, which in turn names the types that they hand to a game.

mod any;
mod edit;
mod model;
mod notation;
mod read;
mod source;
mod syntax;
mod write;

pub(crate) use self::any::AnyLog;
pub use self::edit::History;
pub(crate) use self::edit::{Marks, Taken};
pub use self::model::Doubt;
pub(crate) use self::model::{
    Body, Entry, Heard, Holder, Item, Log, Match, Names, NewNames, Subject, Testimony, WAITING,
};
pub(crate) use self::notation::{Kind, Notation};
pub(crate) use self::read::{
    Cell as CsvCell, CsvTable, DEFAULT_GAME, Form, Interview, Respondent, Round, Row, game_name, interview,
    is_whole_json_object, not_an_event, not_an_event_like, read, read_rules,
};
#[cfg(feature = "cli")]
pub(crate) use self::read::{json_span, key_of_line};
pub(crate) use self::source::{
    Encoding, InputError, Limit, MAX_BYTES, MAX_HOLDERS, MAX_ITEMS, RequestError, as_written, brief, decode, is_title,
    likely, likely_within, lines, loose, offer, quoted,
};
pub(crate) use self::syntax::{Json, Key, Object, Quoting, Settings, Tokens, Value, Words};
pub(crate) use self::write::{Describe, describe, schema};
