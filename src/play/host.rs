//! What a referee adds so that people can play: options, typed commands, and what they are shown.

use super::{Choices, Computers, Referee, Rng, Seat};
use crate::flags::{Flag, Flags};
use crate::record::InputError;
use crate::text::{Line, Text};

/// Every method that takes a seat gives only what that seat may see.
///
/// The loop answers `help`, `undo`, `look`, `history` and `notepad on|off` itself. The terminal takes
/// `quit`, `export` and the notepad's questions (`grid`, `why`, `query`, `odds`, `advise`, `review`) before the loop sees them.
pub(crate) trait Host: Computers + Choices {
    /// What a page draws.
    type Scene;

    type AdviceRequest;

    const PLAY_FLAGS: &'static [Flag];

    /// The game's own commands, for `help`: how one is typed, and what it does.
    const COMMANDS: &'static [(&'static str, &'static str)];

    /// `flags` holds none but `PLAY_FLAGS` and those that the loop reads itself. They may seat any of `bots`.
    fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<Self>, InputError>;

    /// Reads a trimmed line, never empty, from the seat that is next or from anyone once the game is over.
    fn read(&self, seat: Seat, line: &str) -> Result<Order<Self::Move>, InputError>;

    /// Words and names that could follow `before`, which is empty or ends in a space. The caller filters them.
    fn completions(&self, seat: Seat, before: &str) -> Vec<String>;

    /// What `seat` learns of a move. `self` is the game just after it. May be empty.
    fn narrate(&self, before: &Self, action: &Self::Move, seat: Seat) -> Text;

    /// Before an `earlier` position narrates, hides in it what `seat` was shown then and is not now.
    fn conceal(&self, _earlier: &mut Self, _seat: Seat) {}

    /// The table as the seat sees it: shown on sitting down, and by `look`.
    fn look(&self, seat: Seat) -> Text;

    /// One line, shown before every prompt.
    fn status(&self, seat: Seat) -> Line;

    /// What the seat that is next has to decide.
    fn ask(&self, seat: Seat) -> Question;

    /// Who won and how, with every secret revealed.
    fn ending(&self) -> Text;

    /// With the seat's legal moves if it is next, and the secrets if the game is over.
    fn scene(&self, seat: Seat) -> Self::Scene;

    /// The advice that fits the seat's position, such as for the rooms that the dice allow.
    fn advice_request(&self, seat: Seat) -> Self::AdviceRequest;

    /// Whether the screen shows this seat anything that the other people must not see.
    fn has_secrets(&self, _seat: Seat) -> bool {
        true
    }
}

/// A new game.
pub(crate) struct Start<R: Referee> {
    pub deal: R::Deal,
    /// For each seat, the name of a strategy, or `None` for a person.
    pub computers: Vec<Option<String>>,
}

pub(crate) struct Question {
    /// Fit for any screen, so it names no command.
    pub asked: String,
    /// For a terminal: an example of what to type.
    pub how_to_type: String,
}

/// What a typed line comes to.
pub(crate) enum Order<M> {
    /// Made in order, all or none. Switching on a god mode is a move too, so that it is saved.
    Moves(Vec<M>),
    /// An answer that changes nothing.
    Show(Text),
}
