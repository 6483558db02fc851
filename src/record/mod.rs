//! Records as people and programs write them: encodings, names, positions, errors and retraction.

mod fault;
mod log;
mod names;
mod notation;
mod testimony;

pub(crate) use fault::Fault;
pub(crate) use log::{Body, Entry, Log};
pub(crate) use names::{Holder, Item, Names};
pub(crate) use notation::Notation;
pub(crate) use testimony::{Heard, Testimony};
