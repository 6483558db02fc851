//! A record in memory: a setup and its numbered entries.

use std::sync::Arc;

use super::{Holder, Notation};

#[derive(Clone, Debug)]
pub(crate) struct Log<N: Notation> {
    pub title: Option<String>,
    pub setup: Arc<N::Setup>,
    /// Entry `i` is event `i + 1`.
    pub entries: Vec<Entry<N::Event>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry<E> {
    pub body: Body<E>,
    /// As written. `None` leaves it to the game.
    pub trusted: Option<bool>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Body<E> {
    Event(E),
    Retract { event: usize, speaker: Option<Holder> },
}

impl<N: Notation> Log<N> {
    pub fn new(setup: Arc<N::Setup>) -> Self {
        Self { title: None, setup, entries: Vec::new() }
    }

    /// Appends an event that a program made, and that is therefore not checked.
    pub fn push(&mut self, event: N::Event) {
        self.entries.push(Entry::new(Body::Event(event)));
    }
}

impl<E> Entry<E> {
    pub fn new(body: Body<E>) -> Self {
        Self { body, trusted: None, note: None }
    }
}
