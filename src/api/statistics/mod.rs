//! Many games together. [`tally`] counts them in constant memory, and [`report`] is what the counts come to.

mod page;
mod report;
mod tally;
mod text;
mod words;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::report::{Clash, GameStatistics, Solvability, Spread, Suspicion, Wins};
use self::tally::Tally;
use super::render::document;
use super::{Error, Options, Record, Summary};
use crate::text::Text;

/// Statistics of any number of records, in memory that does not grow with them.
///
/// ```
/// use cardsleuth::{Options, Record, Statistics};
///
/// let mut season = Statistics::new();
/// let game = Record::parse("players: Ann, Bob, Cat\nBob accuses Plum, Rope, Hall: right")?;
/// season.add("tuesday", &game, &Options::new())?;
/// assert_eq!(season.games()[0].players[0].name, "Bob");
/// # Ok::<(), cardsleuth::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    tallies: Vec<Tally>,
    left_out: u64,
}

/// All that one record adds, so that records can be worked on apart.
pub(crate) struct Counted {
    source: String,
    pub summary: Summary,
    suspects: Vec<String>,
}

impl Counted {
    pub fn of(source: &str, record: &Record, options: &Options) -> Result<Self, Error> {
        let summary = record.summary(options)?;
        let suspects = if summary.consistent { Vec::new() } else { record.game.suspects(options)? };
        Ok(Self { source: source.to_owned(), summary, suspects })
    }
}

impl Statistics {
    /// With no records yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a record. `source` is its name in the list of those that clash. On an error nothing changes.
    pub fn add(&mut self, source: &str, record: &Record, options: &Options) -> Result<(), Error> {
        Counted::of(source, record, options).map(|counted| self.count(Some(counted)))
    }

    /// The figures for each game, in the order in which the games first came.
    pub fn games(&self) -> Vec<GameStatistics> {
        self.tallies.iter().map(Tally::report).collect()
    }

    /// The statistics as a web page that needs no other file and no network.
    pub fn to_html(&self) -> String {
        document::standalone("Games in review", &page::page(&self.games(), self.left_out))
    }

    /// `None` for a record that could not be read or answered.
    pub(crate) fn count(&mut self, counted: Option<Counted>) {
        let Some(Counted { source, summary, suspects }) = counted else { return self.left_out += 1 };
        let place = self.tallies.iter().position(|tally| tally.game == summary.game).unwrap_or_else(|| {
            self.tallies.push(Tally::new(summary.game));
            self.tallies.len() - 1
        });
        self.tallies[place].add(source, &summary, suspects);
    }

    pub(crate) fn text(&self) -> Text {
        text::text(&self.games(), self.left_out)
    }
}

impl Serialize for Statistics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            records: u64,
            left_out: u64,
            games: Vec<GameStatistics>,
        }
        let games = self.games();
        Json { records: games.iter().map(|game| game.records).sum(), left_out: self.left_out, games }
            .serialize(serializer)
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
