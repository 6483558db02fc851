//! What a referee adds so that programs can play: the legal moves, and what a seat knows, as data.

use serde::de::DeserializeOwned;

use super::{Referee, Seat};
use crate::record::InputError;

pub(crate) trait Choices: Referee {
    /// A move as the library, the page and bots name it. It is kept apart from the saved form, so that each can grow.
    type Choice: Clone + PartialEq + Send + DeserializeOwned;

    /// What a seat knows that its record does not say, or not plainly.
    type Knowledge;

    /// Every move open to the seat that is next, which has chosen the part `begun`, if any.
    ///
    /// A choice too large to list is offered in parts. Each part is the move so far, and the last is the whole move.
    fn offer(&self, seat: Seat, begun: Option<&Self::Choice>) -> Offer<Self::Choice>;

    /// Whether a choice that was offered is only the start of a move.
    fn is_part(&self, _choice: &Self::Choice) -> bool {
        false
    }

    /// Looks up the names in a whole move. Whether the rules allow it is for `apply` to say.
    fn resolve(&self, choice: &Self::Choice) -> Result<Self::Move, InputError>;

    fn knowledge(&self, seat: Seat) -> Self::Knowledge;
}

pub(crate) struct Offer<M> {
    /// What kind of decision it is, in a word that programs can rely on.
    pub ask: &'static str,
    pub moves: Vec<M>,
}
