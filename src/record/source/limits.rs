//! How large a record may be, and the refusals that name each limit.

use super::error::InputError;

pub(crate) const MAX_BYTES: usize = 16 << 20;
pub(crate) const MAX_ITEMS: usize = 512;
pub(crate) const MAX_HOLDERS: usize = 32;
pub(crate) const MAX_EVENTS: usize = 10_000;
/// Characters. One letter can stand for a whole name, so a small file could otherwise be written out as a vast one.
pub(crate) const MAX_NAME: usize = 1_000;
/// Of lists and objects inside one another.
pub(crate) const MAX_DEPTH: usize = 100;
/// Of the parts of one list, line or row. No record within the other limits needs more.
pub(crate) const MAX_PARTS: usize = 20_000;

/// A limit that the input is past.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Bytes,
    Items,
    Holders,
    Events,
    Name,
    Depth,
    Parts,
}

impl From<Limit> for InputError {
    fn from(limit: Limit) -> Self {
        Self::new(match limit {
            Limit::Bytes => format!("the record is larger than the limit of {} MiB", MAX_BYTES >> 20),
            Limit::Items => format!("too many cards: the limit is {MAX_ITEMS} items"),
            Limit::Holders => {
                format!("too many players and piles: the limit is {MAX_HOLDERS} holders, the envelope included")
            }
            Limit::Events => "too many events: the limit is 10,000 events".to_owned(),
            Limit::Name => format!("this name is too long: the limit is {MAX_NAME} characters"),
            Limit::Depth => format!("the JSON is nested too deep: the limit on depth is {MAX_DEPTH} levels"),
            Limit::Parts => format!(
                "this is too long: the limits of a record are {MAX_ITEMS} items, {MAX_HOLDERS} holders and 10,000 events"
            ),
        })
    }
}
