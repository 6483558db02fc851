//! How a question is put: about when, on how much of the record, and with how much patience.

use super::Error;
use crate::deadline::Deadline;
use crate::game::OddsKind;
use crate::record::Doubt;
use crate::text::count;

/// Settings for a question. The default asks about the last moment, on the whole record, with no time limit.
///
/// ```
/// let halfway = cardsleuth::Options::new().as_of(12).tolerate(1);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) at: Option<usize>,
    pub(crate) as_of: Option<usize>,
    pub(crate) tolerate: usize,
    pub(crate) doubt: Doubt,
    pub(crate) odds: bool,
    pub(crate) odds_kind: OddsKind,
    pub(crate) view: Option<String>,
    pub(crate) deadline: Deadline,
    pub(crate) verify: bool,
    /// For tests of `verify`: the usual method overlooks the last event. A release build takes no notice.
    pub(crate) planted_fault: bool,
    pub(crate) skips_corrections: bool,
    /// Skips drawing the reply for people.
    pub(crate) data_only: bool,
}

impl Options {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks about the moment after this event, with hindsight from every event read. 0 is the setup.
    #[must_use]
    pub fn at(self, event: usize) -> Self {
        Self { at: Some(event), ..self }
    }

    /// Reads only this many events: what was known then.
    #[must_use]
    pub fn as_of(self, events: usize) -> Self {
        Self { as_of: Some(events), ..self }
    }

    /// Counts as possible every world in which at most this many untrusted statements are false.
    /// [`Record::why`](super::Record::why) and [`Record::check`](super::Record::check) take no notice.
    #[must_use]
    pub fn tolerate(self, false_statements: usize) -> Self {
        Self { tolerate: false_statements, ..self }
    }

    /// Says what [`tolerate`](Self::tolerate) and the fewest wrong count: statements, as by default, or whole events.
    /// It changes no answer about a consistent record unless something is tolerated.
    ///
    /// ```
    /// use cardsleuth::{Answer, Doubt, Options, Record};
    ///
    /// // It was Bob who showed, so the first line makes both a false pass and a false show.
    /// let lines = "Ann asks Plum, Rope, Hall: Cat shows Rope\nBob has Rope\nBob has Rope";
    /// let game = Record::parse(format!("players: Ann, Bob, Cat\n{lines}"))?;
    /// let by_event = Options::new().doubt(Doubt::Events);
    /// assert_eq!(game.query("Bob", "Rope", &Options::new())?.answer, Some(Answer::Unknown));
    /// assert_eq!(game.query("Bob", "Rope", &by_event)?.answer, Some(Answer::Yes));
    /// # Ok::<(), cardsleuth::Error>(())
    /// ```
    #[must_use]
    pub fn doubt(self, doubt: Doubt) -> Self {
        Self { doubt, ..self }
    }

    /// Has [`Record::solve`](super::Record::solve) work out each cell's share of the possible worlds, and
    /// [`Record::query_that`](super::Record::query_that) a statement's.
    #[must_use]
    pub fn with_odds(self) -> Self {
        Self { odds: true, ..self }
    }

    /// As [`with_odds`](Self::with_odds), which gives the even ones. Only [`Record::solve`](super::Record::solve) has
    /// any others, and it refuses a kind that the game or the record lacks.
    #[must_use]
    pub fn with_odds_of(self, kind: OddsKind) -> Self {
        Self { odds: true, odds_kind: kind, ..self }
    }

    /// Has [`Record::solve`](super::Record::solve) show what this player is sure to know.
    #[must_use]
    pub fn view(self, player: impl Into<String>) -> Self {
        Self { view: Some(player.into()), ..self }
    }

    /// Has `solve`, `query`, `why` and `check` answer again by a second, plain method whose evidence is checked. The
    /// reply is then `verified`, or else the error is [`ErrorKind::Disagreement`](super::ErrorKind::Disagreement).
    /// It can take far longer than the answer alone. Odds, steps and corrections are not verified.
    #[cfg(feature = "verify")]
    #[must_use]
    pub fn verify(self) -> Self {
        Self { verify: true, ..self }
    }

    /// Has [`Record::check`](super::Record::check) look for no corrections, which are most of its work.
    #[must_use]
    pub fn without_corrections(self) -> Self {
        Self { skips_corrections: true, ..self }
    }

    /// Stops with [`ErrorKind::GaveUp`](super::ErrorKind::GaveUp) once `time_is_up` says so. It is called often.
    #[must_use]
    pub fn give_up_when(self, time_is_up: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { deadline: Deadline::when(time_is_up), ..self }
    }

    /// How many of a record's events to read, and the moment asked about.
    pub(super) fn times(&self, events: usize) -> Result<(usize, usize), Error> {
        let read = self.as_of.unwrap_or(events);
        if read > events {
            let has = count(events, "event");
            let message = format!("event {read} is past the end: the record has {has}. Give 0 to {events}.");
            return Err(Error::usage(message).about(&["as-of"]));
        }
        let at = self.at.unwrap_or(read);
        if at > read {
            let message = format!("event {at} is past the {} read. Give 0 to {read}.", count(read, "event"));
            return Err(Error::usage(message).about(&["at"]));
        }
        Ok((read, at))
    }
}
