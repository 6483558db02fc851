//! A record in memory: a setup and its numbered entries.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Map;

use super::comment::Comment;
use super::names::Holder;
use crate::record::Notation;
use crate::record::source::{brief, some_of};

#[derive(Clone, Debug)]
pub(crate) struct Log<N: Notation> {
    pub title: Option<String>,
    /// A JSON object on one line, as written, so that no digit of a number is lost.
    pub meta: Option<String>,
    pub comments: Comments,
    pub setup: Arc<N::Setup>,
    /// Entry `i` is event `i + 1`.
    pub entries: Vec<Entry<N::Event>>,
}

/// The comments of a typed record that belong to no event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Comments {
    /// Lines above the setup.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<String>,
    /// At the end of a setup line, by what stands before its colon.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    #[schemars(with = "std::collections::BTreeMap<String, String>")]
    pub beside: Map<String, serde_json::Value>,
    /// Lines below the last event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<String>")]
    pub closing: Vec<Comment>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry<E> {
    pub body: Body<E>,
    /// As written. `None` leaves it to the game.
    pub trusted: Option<bool>,
    pub note: Option<String>,
    /// The comment lines above it.
    pub comments: Vec<Comment>,
    /// In a typed record, whether an empty line parts it from the entry before, as between rounds.
    pub after_gap: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Body<E> {
    Event(E),
    Retract { event: usize, speaker: Option<Holder> },
}

impl<N: Notation> PartialEq for Log<N> {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.meta, &self.comments, &self.setup, &self.entries)
            == (&other.title, &other.meta, &other.comments, &other.setup, &other.entries)
    }
}

impl<N: Notation> Log<N> {
    pub fn new(setup: Arc<N::Setup>) -> Self {
        Self { title: None, meta: None, comments: Comments::default(), setup, entries: Vec::new() }
    }

    /// Appends an event that a program made, and that is therefore not checked.
    pub fn push(&mut self, event: N::Event) {
        self.entries.push(Entry::new(Body::Event(event)));
    }

    /// Who has left the table by the time of event `number`.
    pub fn away_before(&self, number: usize) -> Vec<Holder> {
        let above_each = self.entries.iter().map(|entry| &entry.comments).chain([&self.comments.closing]);
        let comments: Vec<&Comment> = above_each.take(number).flatten().collect();
        let is_away = |&seat: &usize| {
            let name = N::holders(&self.setup).name(seat);
            comments.iter().rev().find_map(|comment| comment.says_away(name)) == Some(true)
        };
        (0..N::seats(&self.setup)).filter(is_away).map(Holder::new).collect()
    }

    /// Checks what no entry shows alone, and gives the number of the first to blame.
    pub fn check(&self) -> Result<(), (usize, String)> {
        for (entry, number) in self.entries.iter().zip(1..) {
            if let Body::Retract { event, speaker } = entry.body {
                let target = self.entries.get(event.wrapping_sub(1)).map(|target| &target.body);
                check_retraction::<N>(&self.setup, number, event, speaker, target).map_err(|why| (number, why))?;
            }
        }
        N::check(self)
    }
}

/// Entry `number` retracts `event`. `target` is that event, if it could be read.
pub(crate) fn check_retraction<N: Notation>(
    setup: &N::Setup,
    number: usize,
    event: usize,
    speaker: Option<Holder>,
    target: Option<&Body<N::Event>>,
) -> Result<(), String> {
    match (target, speaker) {
        _ if event == 0 || event >= number => Err(match number {
            1 => format!("there is no event {event} to retract: nothing has happened yet"),
            2 => format!("there is no event {event} to retract: only event 1 comes before this"),
            _ => format!("there is no event {event} to retract: choose from 1 to {}", number - 1),
        }),
        (Some(Body::Retract { .. }), _) => {
            Err(format!("event {event} is a retraction, which cannot be retracted: delete it instead"))
        }
        (Some(Body::Event(target)), Some(speaker)) => {
            let speakers = N::speakers(setup, target);
            if speakers.contains(&speaker) {
                return Ok(());
            }
            let name = |holder: &Holder| N::holders(setup).name(holder.index());
            let others: Vec<&str> = speakers.iter().map(name).collect();
            let mend = if others.is_empty() { String::new() } else { format!("name {}, or ", some_of(&others)) };
            Err(format!("{} says nothing in event {event}: {mend}retract it whole", brief(name(&speaker))))
        }
        _ => Ok(()),
    }
}

impl<E> Entry<E> {
    pub fn new(body: Body<E>) -> Self {
        Self { body, trusted: None, note: None, comments: Vec::new(), after_gap: false }
    }
}
