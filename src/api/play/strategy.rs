//! A player of the caller's own, and what it is given.

use serde::Serialize;

use super::moves::{Move, View};
use crate::api::Record;
use crate::deadline::Deadline;

/// Whatever keeps a strategy from choosing. It stops the game, with an error that names the strategy.
pub type StrategyError = Box<dyn std::error::Error + Send + Sync>;

/// A computer player of your own. [`MatchOptions::strategy`](crate::MatchOptions::strategy) gives it a name to be
/// seated by, in a [`Match`](crate::Match) or an arena.
///
/// ```
/// use cardsleuth::{Decision, Match, MatchOptions, Strategy, StrategyError};
///
/// struct First;
///
/// impl Strategy for First {
///     fn choose(&mut self, _decision: &Decision) -> Result<usize, StrategyError> {
///         Ok(0)
///     }
/// }
///
/// let table = MatchOptions::new().strategy("first", || First).players(["first", "medium", "medium"]);
/// assert!(Match::start("cryptid", &table)?.is_over());
/// # Ok::<(), cardsleuth::Error>(())
/// ```
pub trait Strategy: Send {
    /// Gives an index into `decision.moves`.
    fn choose(&mut self, decision: &Decision) -> Result<usize, StrategyError>;
}

/// A choice that one seat has to make, with all that this seat knows and nothing else.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// The name of the game.
    pub game: &'static str,
    /// The name of the player, or of the side.
    pub seat: String,
    /// Its place at the table, from 0.
    pub seat_index: usize,
    /// The turn being played, from 1, counted over the whole table.
    pub turn: usize,
    /// The kind of decision. In Clue: `suggest`, `show` or `accuse`. In a card game with questions: `ask`,
    /// and `accuse` for the later parts of an accusation. In Cryptid: `cube`, `disc`, `turn` or `answer`.
    /// In Whitehall Mystery: `targets`, `reveal`, `jack`, `walk` or `act`.
    pub ask: &'static str,
    /// The record that this seat would have kept so far. Ask it anything.
    pub record: Record,
    /// What else the seat knows.
    pub view: View,
    /// Every legal move. A choice too large to list is asked in parts: each entry is then the move so far.
    pub moves: Vec<Move>,
    pub(crate) deadline: Deadline,
}

impl Decision {
    /// Whether the game's time limit, if it has one, has passed. A strategy that thinks long should look now and then.
    pub fn time_is_up(&self) -> bool {
        self.deadline.check().is_err()
    }

    /// On one line, as a bot of the command line reads it.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            game: &'a str,
            seat: &'a str,
            seat_index: usize,
            turn: usize,
            ask: &'a str,
            record: Box<serde_json::value::RawValue>,
            view: &'a View,
            moves: &'a [Move],
        }
        let Self { game, ref seat, seat_index, turn, ask, ref view, ref moves, .. } = *self;
        serde_json::value::RawValue::from_string(self.record.to_json())
            .and_then(|record| serde_json::to_string(&Line { game, seat, seat_index, turn, ask, record, view, moves }))
            .expect("records and moves are plain data")
    }
}
