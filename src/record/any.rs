//! A record of any game, with everything that needs no reasoning.

use std::ops::Range;

use super::model::{Body, Holder, Log, Names};
use super::read::key_of_line;
use super::syntax::{COMMON_WORDS, Quoting};
use super::write::{body_line, comment_line};
use crate::record::Notation;
use crate::text::capital;

/// Events are numbered from 1.
pub(crate) trait AnyLog: Send + Sync {
    fn game(&self) -> &'static str;

    fn title(&self) -> Option<&str>;

    fn set_title(&mut self, title: String);

    /// How many events there are, retractions included.
    fn len(&self) -> usize;

    fn holders(&self) -> &Names;

    fn items(&self) -> &Names;

    fn me(&self) -> Option<Holder>;

    /// How many holders, from the first, answer in turn and so can be skipped.
    fn seats(&self) -> usize;

    /// The items by kind, if they have kinds.
    fn groups(&self) -> Vec<(String, Range<usize>)>;

    /// Who has left the table by the time of an event.
    fn away_before(&self, number: usize) -> Vec<Holder>;

    /// The question that waits for its replies, as a typed line.
    fn waiting(&self) -> Option<String>;

    fn marks(&self) -> super::Marks;

    fn hides_spoilers(&self) -> bool;

    /// The record's last line, if that is a comment.
    fn closing_comment(&self) -> Option<String>;

    /// On one line, or if `pretty` with a line for each key and each event, and a line ending.
    fn to_json(&self, pretty: bool) -> String;

    fn to_text(&self) -> String;

    /// The setup as typed `key: value` lines.
    fn setup_lines(&self) -> Vec<String>;

    /// The setup by the keys of a JSON record.
    fn setup_keys(&self) -> serde_json::Map<String, serde_json::Value>;

    /// An event as a typed line in full names, with its note.
    fn line(&self, number: usize) -> Option<String>;

    /// An event as a typed line, without its trust or its note.
    fn bare_line(&self, number: usize) -> Option<String>;

    /// An event's line with what it leaves to the seating or to the board written out, if it leaves anything.
    fn spelled_out(&self, number: usize) -> Option<String>;

    /// An entry for reading and not for typing, without its trust or its note.
    fn in_words(&self, number: usize) -> Option<String>;

    /// Who says something in an event that can be taken back on its own.
    fn speakers(&self, number: usize) -> Vec<Holder>;

    /// What an entry takes back, if it is a retraction: an event, or one speaker's statement in it.
    fn retracts(&self, number: usize) -> Option<(usize, Option<Holder>)>;

    /// The line that takes back an event, or one speaker's statement in it.
    fn retraction(&self, event: usize, speaker: Option<Holder>) -> String;

    /// A name as it is typed: in quotes if it has to be.
    fn typed_name(&self, name: &str) -> String;

    /// The words of typed events, for completion.
    fn keywords(&self) -> Vec<String>;

    /// Typed events, each with what it means.
    fn examples(&self) -> Vec<(String, &'static str)>;

    /// Names for sets of items.
    fn tags(&self) -> &[String];

    /// Whether a line is `key: value` with one of the game's keys.
    fn is_setting(&self, line: &str) -> bool;
}

impl<N: Notation> AnyLog for Log<N> {
    fn game(&self) -> &'static str {
        N::game(&self.setup)
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn set_title(&mut self, title: String) {
        self.title = Some(title);
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn holders(&self) -> &Names {
        N::holders(&self.setup)
    }

    fn items(&self) -> &Names {
        N::items(&self.setup)
    }

    fn me(&self) -> Option<Holder> {
        N::me(&self.setup)
    }

    fn seats(&self) -> usize {
        N::seats(&self.setup)
    }

    fn groups(&self) -> Vec<(String, Range<usize>)> {
        N::groups(&self.setup)
    }

    fn away_before(&self, number: usize) -> Vec<Holder> {
        Self::away_before(self, number)
    }

    fn waiting(&self) -> Option<String> {
        Self::waiting(self)
    }

    fn marks(&self) -> super::Marks {
        Self::marks(self)
    }

    fn hides_spoilers(&self) -> bool {
        Self::hides_spoilers(self)
    }

    fn closing_comment(&self) -> Option<String> {
        self.comments.closing.last().map(comment_line)
    }

    fn to_json(&self, pretty: bool) -> String {
        self.json(pretty)
    }

    fn to_text(&self) -> String {
        self.typed()
    }

    fn setup_keys(&self) -> serde_json::Map<String, serde_json::Value> {
        self.keys()
    }

    fn setup_lines(&self) -> Vec<String> {
        self.head_lines()
    }

    fn line(&self, number: usize) -> Option<String> {
        self.entries.get(number.wrapping_sub(1)).map(|entry| self.entry_line(entry))
    }

    fn bare_line(&self, number: usize) -> Option<String> {
        self.entries.get(number.wrapping_sub(1)).map(|entry| body_line::<N>(&self.setup, &entry.body))
    }

    fn spelled_out(&self, number: usize) -> Option<String> {
        let Body::Event(event) = &self.entries.get(number.wrapping_sub(1))?.body else { return None };
        let in_full = N::spelled_out(&self.setup, event, &[]);
        (in_full.map(|event| body_line::<N>(&self.setup, &Body::Event(event))))
            .or_else(|| N::plainer_line(&self.setup, event))
    }

    fn in_words(&self, number: usize) -> Option<String> {
        match self.entries.get(number.wrapping_sub(1))?.body {
            Body::Event(ref event) => (N::in_words(&self.setup, event).map(|clause| capital(&clause)))
                .or_else(|| self.spelled_out(number))
                .or_else(|| self.bare_line(number)),
            Body::Retract { event, speaker: None } => Some(format!("Event {event} is taken back")),
            Body::Retract { event, speaker: Some(speaker) } => {
                Some(format!("What {} said at event {event} is taken back", self.holders().name(speaker.index())))
            }
        }
    }

    fn speakers(&self, number: usize) -> Vec<Holder> {
        match self.entries.get(number.wrapping_sub(1)).map(|entry| &entry.body) {
            Some(Body::Event(event)) => N::speakers(&self.setup, event),
            _ => Vec::new(),
        }
    }

    fn retracts(&self, number: usize) -> Option<(usize, Option<Holder>)> {
        match self.entries.get(number.wrapping_sub(1))?.body {
            Body::Retract { event, speaker } => Some((event, speaker)),
            Body::Event(_) => None,
        }
    }

    fn retraction(&self, event: usize, speaker: Option<Holder>) -> String {
        body_line::<N>(&self.setup, &Body::Retract { event, speaker })
    }

    fn typed_name(&self, name: &str) -> String {
        Quoting::each(N::KEYWORDS)[0].name(name).into_owned()
    }

    fn keywords(&self) -> Vec<String> {
        N::KEYWORDS.iter().chain(&COMMON_WORDS).map(|&word| word.to_owned()).collect()
    }

    fn examples(&self) -> Vec<(String, &'static str)> {
        N::examples(&self.setup)
    }

    fn tags(&self) -> &[String] {
        N::tags(&self.setup)
    }

    fn is_setting(&self, line: &str) -> bool {
        key_of_line::<N>(line).is_some()
    }
}
