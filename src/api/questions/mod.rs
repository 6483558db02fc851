//! Typed lines that ask something of a record and change nothing: one table for the notepad, `play` and the page.

mod advice_flags;
mod asked;
pub(crate) mod in_play;
mod line_error;
mod listings;
mod table;
mod unspoiled;

pub(crate) use self::asked::{Response, whichever};
pub(crate) use self::line_error::{LineError, Outcome};
pub(crate) use self::listings::{item_names, numbered_events};
pub(crate) use self::table::{find, help, names};
