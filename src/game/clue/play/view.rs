//! All that one seat knows, and so all that a computer player is given.

use crate::game::clue::Clue;
use crate::record::{Holder, Item, Log};

/// It owns what it holds, so there is no way from it to the deal.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(super) log: Log<Clue>,
    pub(super) hand: Vec<Item>,
    pub(super) task: Task,
}

/// What a seat has to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// With no `rooms`, any may be named.
    Suggest {
        rooms: Vec<Item>,
        may_accuse: bool,
    },
    Show {
        asker: Holder,
        cards: Vec<Item>,
        choices: Vec<Item>,
    },
    /// Accuse or pass.
    Conclude,
    Wait,
}
