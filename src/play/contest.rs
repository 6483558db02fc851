//! What a referee adds so that strategies can play each other.

use super::{Referee, Rng, Seat};
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags};
use crate::record::{Holder, InputError, Notation, RequestError};

pub(crate) type EventOf<R> = <<R as Referee>::Game as Notation>::Event;

pub(crate) trait Contest: Referee {
    /// The house rules of a whole run.
    type GameOptions: Send + Sync;

    /// Besides these, the arena reads `--players`, `--audit` and `--lies` itself.
    const ARENA_FLAGS: &'static [Flag];

    /// The strategies that play when `--players` names none, a seat each.
    const LINEUP: &'static [&'static str];

    /// Whether the lineup moves round a seat with every game. Not where the sides differ.
    const ROTATES: bool;

    /// Refuses a number of seats that the game cannot be played with.
    fn options(flags: &Flags, seats: usize) -> Result<Self::GameOptions, InputError>;

    fn deal(options: &Self::GameOptions, rng: &mut Rng) -> Self::Deal;

    /// Takes out of a deal whatever was drawn for a seat that a bot should choose for itself.
    fn leave_to_bot(_deal: &mut Self::Deal, _seat: Seat) {}

    /// For `--audit`, once the game is over: holds what every notepad said against the truth.
    fn audit(&self, deadline: &Deadline) -> Result<(), RequestError>;

    /// For `--lies`: an event of a seat's record with one answer made false, and who spoke it.
    /// `None` if the event has no answer that could be.
    fn falsify(&self, event: &EventOf<Self>, rng: &mut Rng) -> Option<(EventOf<Self>, Option<Holder>)>;
}
