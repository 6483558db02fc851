//! All that a page can draw of a record without any reasoning.

use serde::Serialize;
use serde_json::{Map, Value};

use super::reasoning::Reading;
use crate::api::{Entry, Error, Options, Record, questions};
use crate::help;
use crate::record::Holder;
use crate::text::Text;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Outline {
    title: Option<String>,
    /// Then `solve` gives the player's own marks for a grid.
    hides_spoilers: bool,
    /// Whether the events show who won.
    has_ended: bool,
    /// By the keys of a JSON record.
    setup: Map<String, Value>,
    players: Vec<String>,
    /// Every event, however many are read.
    entries: Vec<LogEntry>,
    help: Text,
    #[cfg_attr(test, schemars(with = "super::types::Scene"))]
    scene: Value,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LogEntry {
    number: usize,
    line: String,
    /// In words, with the passes that the line leaves to the seating.
    said: String,
    event: Entry,
    retracted: Option<Retracted>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Retracted {
    Part,
    Whole,
}

pub(super) fn outline(reading: Reading, options: Options) -> Result<Outline, Error> {
    let (record, options) = reading.open(options)?;
    let log = record.log();
    let mut entries: Vec<LogEntry> = Vec::new();
    // Who has taken back their part of which event.
    let mut withdrawn = Vec::new();
    for (event, number) in record.entries().into_iter().zip(1..) {
        if let Some((earlier, speaker)) = log.retracts(number)
            && let Some(entry) = entries.get_mut(earlier.wrapping_sub(1))
        {
            withdrawn.extend(speaker.map(|speaker| (earlier, speaker)));
            let stands = |&other: &Holder| !withdrawn.contains(&(earlier, other));
            let is_part = speaker.is_some() && log.speakers(earlier).iter().any(stands);
            entry.retracted = entry.retracted.max(Some(if is_part { Retracted::Part } else { Retracted::Whole }));
        }
        let (line, said) = (log.line(number).unwrap_or_default(), log.in_words(number).unwrap_or_default());
        entries.push(LogEntry { number, line, said, event, retracted: None });
    }
    Ok(Outline {
        title: record.title().map(str::to_owned),
        hides_spoilers: record.hides_spoilers(),
        has_ended: record.has_ended(),
        setup: log.setup_keys(),
        players: log.holders().spellings().iter().take(log.seats()).cloned().collect(),
        entries,
        help: help(&record),
        scene: record.scene(&options)?,
    })
}

/// What can be typed into a notepad's log.
pub(super) fn help(record: &Record) -> Text {
    let mut text = help::section("Events", help::table(&record.log().examples()));
    text.append(help::section("Questions", help::table(&questions::help(record))));
    text
}
