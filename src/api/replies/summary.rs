//! The reply of `solve --summary`.

use serde::Serialize;

/// A record in one row.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The record's title.
    pub title: Option<String>,
    /// Whether the statements can all be true.
    pub consistent: bool,
    /// If not, the first event at which they could not.
    pub first_conflict: Option<usize>,
    /// The items that the envelope, the cryptid or Jack certainly has.
    pub solution: Vec<String>,
    /// The event since which the record has had that solution. It may be a right accusation.
    pub solved_at: Option<usize>,
    /// As [`Record::game`](crate::Record::game).
    pub game: &'static str,
    /// How many players there are. Whitehall Mystery has two sides.
    pub players: usize,
    /// How many events were read.
    pub events: usize,
    /// Who won, if the events or the record's `meta` say.
    pub winner: Option<String>,
    /// The event after which the notes settled the solution, with right accusations left out.
    /// `None` if they never did or they clash, and in Whitehall Mystery.
    pub could_have_known: Option<usize>,
    /// How many solutions those notes leave. `None` if they clash, nothing is hidden, or there are too many to count.
    pub solutions_left: Option<u64>,
    /// The event with which the winning move began.
    pub won_at: Option<usize>,
    /// Whether a second method has confirmed the fields from `consistent` to `solved_at`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub verified: bool,
    #[serde(skip)]
    pub(in crate::api) sides: Vec<String>,
    #[serde(skip)]
    pub(in crate::api) winning_seat: Option<usize>,
    #[serde(skip)]
    pub(in crate::api) my_seat: Option<usize>,
    /// By seat, with `None` for a person. Empty unless a referee wrote them down.
    #[serde(skip)]
    pub(in crate::api) strategies: Vec<Option<String>>,
    /// What the solution is called. `None` in a chase, where it is never known for good.
    #[serde(skip)]
    pub(in crate::api) sought: Option<&'static str>,
}

impl Summary {
    /// `could_have_known`, if that was before the winning move.
    pub(in crate::api) fn known_in_time(&self) -> Option<usize> {
        self.could_have_known.filter(|&known| self.is_before_the_win(known))
    }

    /// Every event is, in a game that nobody has won.
    pub(in crate::api) fn is_before_the_win(&self, event: usize) -> bool {
        self.won_at.is_none_or(|won| event < won)
    }

    pub(in crate::api) fn is_my_win(&self) -> bool {
        self.my_seat.is_some() && self.my_seat == self.winning_seat
    }
}
