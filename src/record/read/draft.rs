//! The entries of a record while it is being read, in any form, with the mistakes among them.

use std::ops::Range;
use std::sync::Arc;

use crate::record::Notation;
use crate::record::model::{Body, Entry, Log, check_retraction};
use crate::record::source::{InputError, InputErrors, Limit, MAX_EVENTS};

/// A record that has been read.
#[derive(Clone, Debug)]
pub(crate) struct Parsed<N: Notation> {
    pub log: Log<N>,
    /// What was skipped or taken for granted.
    pub notes: Vec<String>,
}

pub(crate) struct Draft<N: Notation> {
    pub setup: Arc<N::Setup>,
    pub errors: InputErrors,
    /// `None` keeps the number of an entry that could not be read.
    entries: Vec<Option<Entry<N::Event>>>,
    spans: Vec<Range<usize>>,
}

impl<N: Notation> Draft<N> {
    pub fn new(setup: N::Setup, errors: InputErrors) -> Self {
        Self { setup: Arc::new(setup), errors, entries: Vec::new(), spans: Vec::new() }
    }

    /// Whether reading on would be no use.
    pub fn is_hopeless(&self) -> bool {
        self.errors.is_full() || self.entries.len() > MAX_EVENTS
    }

    /// The entries that could be read, with their numbers.
    pub fn latest_first(&self) -> impl Iterator<Item = (usize, &Entry<N::Event>)> {
        self.entries.iter().enumerate().rev().filter_map(|(index, entry)| Some((index + 1, entry.as_ref()?)))
    }

    pub fn add(&mut self, entry: Result<Entry<N::Event>, InputError>, span: Range<usize>) {
        let number = self.entries.len() + 1;
        let checked = entry.and_then(|entry| match entry.body {
            _ if number == MAX_EVENTS + 1 => Err(Limit::Events.into()),
            Body::Retract { event, speaker } => {
                let target =
                    self.entries.get(event.wrapping_sub(1)).and_then(Option::as_ref).map(|target| &target.body);
                check_retraction::<N>(&self.setup, number, event, speaker, target)
                    .map(|()| entry)
                    .map_err(InputError::new)
            }
            Body::Event(_) => Ok(entry),
        });
        self.entries.push(self.errors.keep(checked.map_err(|error| error.at(span.clone()))));
        self.spans.push(span);
    }

    /// The last entry, if it could be read.
    pub fn last_mut(&mut self) -> Option<&mut Entry<N::Event>> {
        self.entries.last_mut()?.as_mut()
    }

    pub fn finish(mut self) -> Result<Log<N>, Vec<InputError>> {
        // Past an entry that could not be read, there is no telling what fits.
        let log = Log { entries: self.entries.into_iter().map_while(|entry| entry).collect(), ..Log::new(self.setup) };
        self.errors
            .keep(N::check(&log).map_err(|(number, why)| InputError::new(why).at(self.spans[number - 1].clone())));
        if self.errors.is_empty() { Ok(log) } else { Err(self.errors.into_vec()) }
    }
}
