//! A game's record, and the questions that can be put to it.

use std::borrow::Cow;
use std::fmt;

use serde_json::Value;

use super::any_game::AnyGame;
use super::{
    Applied, Coaching, Edit, Entry, Error, Explanation, Hint, Listed, Mark, News, Options, Replay, Reply, Review,
    Solution, Summary, Verdict, registry,
};
use crate::play;
use crate::reason::Grid;
use crate::record::{self, AnyLog, Holder, InputError, Log};

const SAVED_GAME: &str = "this is a saved game, not a record: resume it, and export a seat's record";

/// A setup and a list of events, of any of the games.
pub struct Record {
    pub(super) game: Box<dyn AnyGame>,
    notes: Vec<String>,
}

/// Where a piece of input comes from, for its errors.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin<'a> {
    pub name: &'a str,
    pub first_line: usize,
}

impl<'a> Origin<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, first_line: 1 }
    }
}

impl Record {
    /// Reads one record: JSON, the typed notation or CSV, as text or in any encoding that people save.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(input.as_ref(), Origin::named("record"))
    }

    /// Appends an event in the typed notation, such as `Bob has Rope`. On an error nothing changes.
    pub fn add(&mut self, line: &str) -> Result<(), Error> {
        self.apply(Edit::add(line)).map(drop)
    }

    /// Changes the record, and says what that did. On an error nothing changes.
    ///
    /// ```
    /// use cardsleuth::cards::{Event, Shown};
    /// use cardsleuth::{Edit, Record};
    ///
    /// let mut game = Record::parse("players: Ann, Bob, Cat\nme: Ann")?;
    /// let turn = |card| Event::suggest("Ann", ["Plum", "Rope", "Hall"], [Shown::new("Cat", card)]);
    /// let applied = game.apply(Edit::add(turn(None)))?;
    /// assert!(applied.notes[0].text.contains("no card is noted"));
    ///
    /// game.apply(Edit::replace(1, turn(Some("Rope"))))?;
    /// assert_eq!(game.entries()[0].event, turn(Some("Rope")).into());
    /// # Ok::<(), cardsleuth::Error>(())
    /// ```
    pub fn apply(&mut self, edit: Edit) -> Result<Applied, Error> {
        self.try_apply(&edit).map_err(|error| Error::unreadable(&[error], edit.text(), Origin::named("entry")))
    }

    /// Every event, retractions included. The first is event 1.
    pub fn entries(&self) -> Vec<Entry> {
        self.game.entries()
    }

    /// `"clue"`, `"cryptid"`, `"whitehall"`, the name of a built-in card game, or `"cards"` for one's own.
    pub fn game(&self) -> &str {
        self.game.game()
    }

    /// The record's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.game.title()
    }

    /// The number of the last event.
    pub fn event_count(&self) -> usize {
        self.game.len()
    }

    /// What reading skipped or assumed, such as a spreadsheet's extra columns.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The record as JSON, on one line.
    pub fn to_json(&self) -> String {
        self.game.to_json(false)
    }

    /// The record in the typed notation.
    pub fn to_text(&self) -> String {
        self.game.to_text()
    }

    /// The record as a formula in the DIMACS form, which can be satisfied just when the record is consistent.
    /// Comments name its cells and statements. Of the options, [`Options::as_of`] and the time limit count.
    #[cfg(feature = "verify")]
    pub fn to_dimacs(&self, options: &Options) -> Result<String, Error> {
        self.game.dimacs(options)
    }

    /// A proof of the answer to a query, for other tools to check. `None` unless it is YES or NO.
    #[cfg(feature = "verify")]
    pub fn proof(&self, holder: &str, item: &str, options: &Options) -> Result<Option<super::Proof>, Error> {
        self.game.proof(holder, item, options)
    }

    /// Every answer at one moment.
    pub fn solve(&self, options: &Options) -> Result<Solution, Error> {
        self.game.solve(options)
    }

    /// Whether `holder` has `item`. Names may be typed as loosely as in a record.
    pub fn query(&self, holder: &str, item: &str, options: &Options) -> Result<Reply, Error> {
        self.game.query(holder, item, options)
    }

    /// Whether a statement is true in every possible world, in none or in some. It is a typed line or an event, as
    /// [`Edit::add`] takes, and is not added. With [`Options::with_odds`] the reply has its chance.
    ///
    /// ```
    /// use cardsleuth::{Answer, Options, Record};
    ///
    /// let deal = Record::parse("game: playing-cards\nplayers: North, East, South, West\nNorth has 11 spades")?;
    /// assert_eq!(deal.query_that("West has exactly 3 spades", &Options::new())?.answer, Some(Answer::No));
    /// # Ok::<(), cardsleuth::Error>(())
    /// ```
    pub fn query_that(&self, statement: impl Into<super::Input>, options: &Options) -> Result<Reply, Error> {
        self.game.query_that(&statement.into(), options)
    }

    /// The reasoning behind the answer to a query.
    pub fn why(&self, holder: &str, item: &str, options: &Options) -> Result<Explanation, Error> {
        self.game.why(holder, item, options)
    }

    /// Whether the testimony can all be true, and if not, what clashes and what would mend it.
    pub fn check(&self, options: &Options) -> Result<Verdict, Error> {
        self.game.check(options)
    }

    /// What became known at each event.
    pub fn replay(&self, options: &Options) -> Result<Replay, Error> {
        let (replay, outcome) = self.replay_so_far(options);
        outcome.map(|()| replay)
    }

    /// As [`replay`](Self::replay), but the moments that were worked out before an error come with it.
    pub fn replay_so_far(&self, options: &Options) -> (Replay, Result<(), Error>) {
        self.game.replay(options)
    }

    /// The record in one row: who won, and when it could have been solved.
    pub fn summary(&self, options: &Options) -> Result<Summary, Error> {
        self.game.summary(options)
    }

    /// The game looked back on: when `me` could have known, how good each question was, and what the answers gave
    /// away. Of the options, [`Options::as_of`] and the time limit count.
    ///
    /// ```
    /// use cardsleuth::{Options, Record};
    ///
    /// let lines = "Ann holds Green, White, Knife, Wrench, Lounge, Study
    ///     Ann asks Plum, Rope, Hall: nobody
    ///     Bob asks Green, Rope, Hall: Ann shows Green
    ///     Bob accuses Plum, Rope, Hall: right";
    /// let review = Record::parse(format!("players: Ann, Bob, Cat\nme: Ann\n{lines}"))?.review(&Options::new())?;
    /// assert_eq!((review.summary.could_have_known, review.summary.won_at), (Some(2), Some(4)));
    /// assert!(review.questions[0].gained > review.questions[0].bits);
    /// # Ok::<(), cardsleuth::Error>(())
    /// ```
    pub fn review(&self, options: &Options) -> Result<Review, Error> {
        self.game.review(options)
    }

    /// The player's own marks, by holder and item. [`Edit::Mark`] makes them.
    pub fn marks(&self) -> Vec<Mark> {
        let (holders, items) = (self.game.holders(), self.game.items());
        let named = |((holder, item), has): ((Holder, record::Item), bool)| Mark {
            holder: holders.name(holder.index()).to_owned(),
            item: items.name(item.index()).to_owned(),
            has,
        };
        self.game.marks().into_iter().map(named).collect()
    }

    /// Whether its keeper wants to do the deducing, as [`Edit::Spoilers`] sets. The methods here answer regardless.
    pub fn hides_spoilers(&self) -> bool {
        self.game.hides_spoilers()
    }

    /// Says which marks are wrong or unproven now and whether more can be deduced, and gives a hint of that degree.
    ///
    /// A record that clashes is refused.
    pub fn coach(&self, hint: Hint, options: &Options) -> Result<Coaching, Error> {
        self.game.coach(hint, options)
    }

    pub(crate) fn read(input: &[u8], origin: Origin<'_>) -> Result<Self, Error> {
        let text = record::decode(input).map_err(|error| Error::unreadable(&[error], "", origin))?;
        let read = || {
            let (name, span) = record::game_name(&text).map_err(|error| vec![error])?;
            let game =
                registry::find(&name).map_err(|message| vec![InputError { span, ..InputError::new(message) }])?;
            (game.read)(&text)
        };
        let mut record = read().map_err(|errors| match play::game_of_saved(&text) {
            Ok(_) => Error::unreadable(&[InputError::new(SAVED_GAME)], &text, origin).about(&["export"]),
            Err(_) => Error::unreadable(&errors, &text, origin),
        })?;
        if let Cow::Owned(recoded) = &text {
            record.notes.extend(record::Encoding::of(input).caveat(recoded, origin.first_line));
        }
        Ok(record)
    }

    pub(super) fn of<G: Listed>(log: Log<G>, mut notes: Vec<String>) -> Self {
        notes.extend(G::caveat(&log.setup));
        notes.extend(log.waiting().map(|question| format!("\"{question}\" has no answer yet, and does not count")));
        Self { game: Box::new(log), notes }
    }

    /// `check`, with no more than the keeper of the notes wants to be told.
    pub(crate) fn check_for_keeper(&self, options: &Options) -> Result<Verdict, Error> {
        self.check(options).map(|verdict| if self.hides_spoilers() { verdict.unspoiled() } else { verdict })
    }

    /// For the front ends, before they tell what follows.
    pub(crate) fn refuse_to_spoil(&self) -> Result<(), Error> {
        let refusal = || Error::usage("that would be a spoiler: ask for a hint, or switch spoilers on");
        if self.hides_spoilers() { Err(refusal()) } else { Ok(()) }
    }

    pub(crate) fn log(&self) -> &dyn AnyLog {
        &*self.game
    }

    /// As `apply`. An error's place is in `edit.text()`.
    pub(crate) fn try_apply(&mut self, edit: &Edit) -> Result<Applied, InputError> {
        self.game.apply(edit)
    }

    /// What a typed line would add.
    pub(crate) fn entries_of(&self, line: &str) -> Result<Vec<Entry>, InputError> {
        self.game.entries_of(line)
    }

    /// What `me` must hear now without asking. A record that clashes has its own warning, and gets none.
    pub(crate) fn alert(&self, options: &Options) -> Result<Option<String>, Error> {
        self.game.alert(options)
    }

    /// The holder whose row is the solution.
    pub(crate) fn quarry(&self) -> Option<Holder> {
        self.game.quarry()
    }

    /// With no `earlier` grid, or one of another shape, everything known is news.
    pub(crate) fn news(&self, earlier: Option<&Grid>, options: &Options) -> Result<News, Error> {
        self.game.news(earlier, options)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.game.has_ended()
    }

    /// What a page needs, besides the grid, to draw the game.
    pub(crate) fn scene(&self, options: &Options) -> Result<Value, Error> {
        self.game.scene(options)
    }
}

impl Clone for Record {
    fn clone(&self) -> Self {
        Self { game: self.game.boxed_clone(), notes: self.notes.clone() }
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Record").field(&self.to_text()).finish()
    }
}
