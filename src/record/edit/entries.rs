//! Adding, changing and deleting events in place. A change that fails changes nothing.

use crate::record::input::limits::{Limit, MAX_BYTES, MAX_EVENTS};
use crate::record::input::lines::lines;
use crate::record::model::spelling::is_space;
use crate::record::typed::head::key_of_line;
use crate::record::typed::read::{misspelled_key, read_line};
use crate::record::{Body, Entry, Holder, InputError, Log, Notation};

impl<N: Notation> Log<N> {
    /// The entries of one typed line. Players who are `away` pass on nothing.
    pub(in crate::record) fn entries_of(
        &self,
        line: &str,
        away: &[Holder],
    ) -> Result<Vec<Entry<N::Event>>, InputError> {
        let line = line.trim_end_matches(is_space);
        if line.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        } else if lines(line).count() > 1 {
            return Err(InputError::new("give one line at a time"));
        } else if key_of_line::<N>(line).is_some() {
            return Err(InputError::new("this is a line of the setup, and an event is needed here").at(0..line.len()));
        }
        let mut entries = read_line::<N>(&self.setup, line, 0)
            .map_err(|error| misspelled_key::<N>(line, 0, false).unwrap_or(error))?;
        for entry in &mut entries {
            if let Body::Event(event) = &mut entry.body
                && let Some(skipping) = N::spelled_out(&self.setup, event, away)
                && N::spelled_out(&self.setup, event, &[]).as_ref() != Some(&skipping)
            {
                *event = skipping;
            }
        }
        Ok(entries)
    }

    /// Returns how many entries were added.
    pub(in crate::record) fn append(&mut self, mut added: Vec<Entry<N::Event>>) -> Result<usize, InputError> {
        let (before, count) = (self.entries.len(), added.len());
        self.entries.append(&mut added);
        if let Err(error) = self.check_change(before + 1) {
            self.entries.truncate(before);
            return Err(error);
        }
        if let Some(first) = self.entries.get_mut(before) {
            first.comments.splice(0..0, self.comments.closing.drain(..));
        }
        Ok(count)
    }

    /// The first of `added` becomes event `number`.
    pub(in crate::record) fn insert_entries(
        &mut self,
        number: usize,
        added: Vec<Entry<N::Event>>,
    ) -> Result<usize, InputError> {
        if number == self.entries.len() + 1 {
            return self.append(added);
        }
        let (index, count) = (self.index_of(number)?, added.len());
        self.change(number, |log| {
            log.renumber(|event| if event >= number { event + count } else { event });
            log.entries.splice(index..index, added);
        })?;
        Ok(count)
    }

    /// The old entry's comments stay, and so does its note unless there is a new one. An empty note removes it.
    pub(in crate::record) fn replace_entry(
        &mut self,
        number: usize,
        mut added: Vec<Entry<N::Event>>,
    ) -> Result<usize, InputError> {
        let (index, count) = (self.index_of(number)?, added.len());
        let old = self.entries[index].clone();
        if let Some(last) = added.last_mut() {
            last.note = last.note.take().or(old.note).filter(|note| !note.is_empty());
            (added[0].comments, added[0].after_gap) = (old.comments, old.after_gap);
        }
        self.change(number, |log| {
            log.renumber(|event| if event > number { event + count - 1 } else { event });
            log.entries.splice(index..=index, added);
        })?;
        Ok(count)
    }

    /// Its retractions go with it. Returns the numbers that all of them had.
    pub(in crate::record) fn delete_entry(&mut self, number: usize) -> Result<Vec<usize>, InputError> {
        self.index_of(number)?;
        let goes = |(entry, own): &(&Entry<N::Event>, usize)| {
            *own == number || matches!(entry.body, Body::Retract { event, .. } if event == number)
        };
        let gone: Vec<usize> = self.entries.iter().zip(1..).filter(goes).map(|(_, own)| own).collect();
        self.change(0, |log| {
            for &own in gone.iter().rev() {
                let comments = log.entries.remove(own - 1).comments;
                log.entries
                    .get_mut(own - 1)
                    .map_or(&mut log.comments.closing, |next| &mut next.comments)
                    .splice(0..0, comments);
            }
            log.renumber(|event| event - gone.partition_point(|&own| own < event));
        })?;
        Ok(gone)
    }

    fn index_of(&self, number: usize) -> Result<usize, InputError> {
        match self.entries.len() {
            length if (1..=length).contains(&number) => Ok(number - 1),
            0 => Err(InputError::new(format!("there is no event {number}: nothing has happened yet"))),
            length => Err(InputError::new(format!("there is no event {number}: choose from 1 to {length}"))),
        }
    }

    fn renumber(&mut self, new_number: impl Fn(usize) -> usize) {
        for entry in &mut self.entries {
            if let Body::Retract { event, .. } = &mut entry.body {
                *event = new_number(*event);
            }
        }
    }

    fn change(&mut self, changed: usize, apply: impl FnOnce(&mut Self)) -> Result<(), InputError> {
        let mut trial = self.clone();
        apply(&mut trial);
        trial.check_change(changed)?;
        *self = trial;
        Ok(())
    }

    /// An error in any entry but the `changed` one says which.
    fn check_change(&self, changed: usize) -> Result<(), InputError> {
        if self.entries.len() > MAX_EVENTS {
            return Err(Limit::Events.into());
        }
        self.check()
            .map_err(|(number, why)| if number == changed { InputError::new(why) } else { self.misfit(number, &why) })
    }

    pub(in crate::record) fn misfit(&self, number: usize, why: &str) -> InputError {
        let line = crate::record::body_line::<N>(&self.setup, &self.entries[number - 1].body);
        InputError::new(format!("\"{}\" would no longer fit: {why}", crate::text::clip(&line, 70)))
    }
}
