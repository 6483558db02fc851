//! A record in memory: its names, its numbered entries, and the testimony that stands.

mod comment;
mod log;
mod name_words;
mod names;
mod testimony;

pub(crate) use comment::{Comment, WAITING};
pub(crate) use log::{Body, Comments, Entry, Log, check_retraction};
pub(crate) use names::{Holder, Item, Match, Names, NewNames, Subject, choose};
pub use testimony::Doubt;
pub(crate) use testimony::{Heard, Testimony};
