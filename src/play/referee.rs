//! The rules of a game in progress.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Rng;
use crate::deadline::{Deadline, GaveUp};
use crate::record::{InputError, Log, Notation};

/// A place at the table, or a side, counted from 0.
pub(crate) type Seat = usize;

/// Who makes the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Seat(Seat),
    /// Dice, or an answer that nobody has a choice about.
    Referee,
    Over {
        winner: Option<Seat>,
    },
}

/// A game in progress, secrets included. It is a pure function of the deal and the moves.
///
/// A saved game is the JSON of those two, so that JSON has to read the same in every later version.
pub(crate) trait Referee: Clone + Send + Sized + 'static {
    type Game: Notation;

    /// All that is settled before the first move: names, house rules, the map, the cards.
    type Deal: Clone + Send + Serialize + DeserializeOwned;

    /// A move as it is saved: the dice's too.
    type Move: Clone + Send + Serialize + DeserializeOwned;

    /// What a saved game says that it is of.
    const NAME: &'static str = Self::Game::NAME;

    /// What the players race to learn, such as "the habitat". With `None`, `first_knew` is never asked.
    const SECRET: Option<&'static str>;

    /// The deal may come from a damaged file, so it is checked. Quick: every resume and take-back calls it.
    fn begin(deal: &Self::Deal) -> Result<Self, InputError>;

    /// What this game is called, where one referee serves several.
    fn title(&self) -> &'static str {
        Self::NAME
    }

    fn seats(&self) -> usize;

    fn name(&self, seat: Seat) -> &str;

    fn next(&self) -> Next;

    /// The turn being played, from 1. Once the game is over, its last.
    fn turn(&self) -> usize;

    /// Asked only when `next` is the referee. The move is saved like any other.
    fn own_move(&self, rng: &mut Rng) -> Self::Move;

    /// Makes a move for whoever is next, or says which rule it breaks, and never panics on a strange one.
    /// After an error the caller throws this state away. Not called once the game is over.
    fn apply(&mut self, action: &Self::Move) -> Result<(), InputError>;

    /// Why this move cannot be taken back, if it has revealed something. `self` is the game just after it.
    /// `undo` takes back the last move by a person and all that followed, if none of them binds.
    fn binds(&self, action: &Self::Move) -> Option<&'static str>;

    /// The ordinary record that this seat would have kept so far. Its notepad, `why` and advice come from it.
    fn record(&self, seat: Seat) -> Log<Self::Game>;

    /// What a review needs besides the deal, and no one record shows. Asked once the game is over.
    fn secrets(&self) -> Option<serde_json::Value> {
        None
    }

    /// The turn during which the seat's record first settled `SECRET`, or 0 if the deal did.
    /// Asked once the game is over. What the winning move gave away does not count.
    fn first_knew(&self, _seat: Seat, _deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
        Ok(None)
    }
}
