//! The rules of a game in progress, and the computer players that it seats.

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

    type Move: Clone + Send + Serialize + DeserializeOwned;

    /// What one seat may see. It is all that a computer player is given, so it must not lead to the referee.
    type View<'a>;

    const STRATEGIES: &'static [Strategy<Self>];

    /// What the players race to learn, such as "the habitat". With `None`, `first_knew` is never asked.
    const SECRET: Option<&'static str>;

    /// The deal may come from a damaged file, so it is checked. Quick: every resume and take-back calls it.
    fn begin(deal: &Self::Deal) -> Result<Self, InputError>;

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

    fn view(&self, seat: Seat) -> Self::View<'_>;

    /// The ordinary record that this seat would have kept so far. Its notepad, `why` and advice come from it.
    fn record(&self, seat: Seat) -> Log<Self::Game>;

    /// The turn during which the seat's record first settled `SECRET`, or 0 if the deal did.
    /// Asked once the game is over. What the winning move gave away does not count.
    fn first_knew(&self, _seat: Seat, _deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
        Ok(None)
    }
}

/// A computer player. It is made anew after a resume or a take-back, so whatever it keeps is only a cache.
pub(crate) trait Player<R: Referee>: Send {
    fn choose(&mut self, view: &R::View<'_>, rng: &mut Rng, deadline: &Deadline) -> Result<R::Move, GaveUp>;
}

/// A kind of computer player. Saved games hold its name, so a name is never withdrawn.
pub(crate) struct Strategy<R: Referee> {
    pub name: &'static str,
    pub about: &'static str,
    /// Where the sides differ, the one seat that it can take. Two sides may use the same name.
    pub only: Option<Seat>,
    pub make: fn() -> Box<dyn Player<R>>,
}

impl<R: Referee> Strategy<R> {
    pub fn find(typed: &str, seat: Seat) -> Result<&'static Self, InputError> {
        let fitting: Vec<&Self> = R::STRATEGIES.iter().filter(|one| one.only.is_none_or(|own| own == seat)).collect();
        fitting.iter().copied().find(|one| one.name.eq_ignore_ascii_case(typed.trim())).ok_or_else(|| {
            let known = crate::text::list(fitting.iter().map(|one| one.name), "or");
            InputError::new(format!(
                "there is no computer player called \"{}\": choose {known}",
                crate::text::clip(typed, 40)
            ))
        })
    }
}
