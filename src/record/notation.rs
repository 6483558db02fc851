//! What a game tells the record layer, to have its records read and written.

use std::fmt::Debug;

use super::{Holder, Names};

/// Implemented by a game's unit struct.
pub(crate) trait Notation: Clone + Debug + Send + Sync + Sized + 'static {
    /// The value of `game` in a record.
    const NAME: &'static str;

    type Setup: Clone + Debug + PartialEq + Send + Sync;
    type Event: Clone + Debug + PartialEq + Send + Sync;

    fn holders(setup: &Self::Setup) -> &Names;

    fn items(setup: &Self::Setup) -> &Names;

    /// Whose notepad this is.
    fn me(setup: &Self::Setup) -> Option<Holder>;

    /// Whether an event that says neither `trusted` nor `doubted` is beyond doubt.
    fn trusted_by_default(setup: &Self::Setup, event: &Self::Event) -> bool;
}
