//! Adding, changing and deleting events in place. A change that fails changes nothing.

use std::ops::Range;

use crate::record::Notation;
use crate::record::model::{Body, Comment, Entry, Holder, Log};
use crate::record::read::{key_of_line, misspelled_key, read_event, read_line};
use crate::record::source::{InputError, Limit, MAX_BYTES, MAX_EVENTS, is_space, lines};
use crate::record::syntax::read_remark;
use crate::record::write::body_line;
use crate::text;

impl<N: Notation> Log<N> {
    /// The entries of one typed line: one or more.
    pub fn read_line(&self, line: &str) -> Result<Vec<Entry<N::Event>>, InputError> {
        self.read_line_at(self.entries.len() + 1, line)
    }

    /// The same, for a line that is to be event `number`.
    pub fn read_line_at(&self, number: usize, line: &str) -> Result<Vec<Entry<N::Event>>, InputError> {
        let line = line.trim_end_matches(is_space);
        if line.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        } else if lines(line).count() > 1 {
            return Err(InputError::new("give one line at a time"));
        } else if key_of_line::<N>(line).is_some() {
            return Err(InputError::new("this is a line of the setup, and an event is needed here").at(0..line.len()));
        }
        let earlier = self.entries.iter().enumerate().take(number.saturating_sub(1)).rev();
        read_line::<N>(&self.setup, line, 0, earlier.map(|(index, entry)| (index + 1, entry)))
            .map_err(|error| misspelled_key::<N>(line, 0, false).unwrap_or(error))
    }

    pub fn read_json(&self, event: &str) -> Result<Entry<N::Event>, InputError> {
        read_event::<N>(&self.setup, event)
    }

    /// The first of `added` becomes event `number`, and later retractions follow their events. Returns their numbers.
    pub fn insert(&mut self, number: usize, mut added: Vec<Entry<N::Event>>) -> Result<Range<usize>, InputError> {
        self.skip_the_absent(number, &mut added);
        let count = added.len();
        if number == self.entries.len() + 1 {
            self.append(added)?;
        } else {
            let index = self.index_of(number)?;
            self.change(number, |log| {
                log.renumber(|event| if event >= number { event + count } else { event });
                log.entries.splice(index..index, added);
            })?;
        }
        Ok(number..number + count)
    }

    /// As `change`, without a copy of the record.
    fn append(&mut self, added: Vec<Entry<N::Event>>) -> Result<(), InputError> {
        self.check_none_waits()?;
        let before = self.entries.len();
        self.entries.extend(added);
        self.check_change(before + 1).inspect_err(|_| self.entries.truncate(before))?;
        if let Some(first) = self.entries.get_mut(before) {
            first.comments.splice(0..0, self.comments.closing.drain(..));
        }
        Ok(())
    }

    /// The old entry's comments stay, and so does its note unless there is a new one. An empty note removes it.
    /// Its retractions were of what it said then, so they go if it now says anything else.
    /// Returns the numbers that the new entries have, and those that the retractions had.
    pub fn replace(
        &mut self,
        number: usize,
        mut added: Vec<Entry<N::Event>>,
    ) -> Result<(Range<usize>, Vec<usize>), InputError> {
        let (index, count) = (self.index_of(number)?, added.len());
        let old = self.entries[index].clone();
        let says_the_same = matches!(&added[..], [only] if only.body == old.body);
        let settled = if says_the_same { Vec::new() } else { self.retractions_of(number) };
        if !says_the_same {
            self.skip_the_absent(number, &mut added);
        }
        if let Some(last) = added.last_mut() {
            last.note = last.note.take().or(old.note).filter(|note| !note.is_empty());
            (added[0].comments, added[0].after_gap) = (old.comments, old.after_gap);
        }
        self.change(number, |log| {
            log.remove(&settled);
            log.renumber(|event| if event > number { event + count - 1 } else { event });
            log.entries.splice(index..=index, added);
        })?;
        Ok((number..number + count, settled))
    }

    /// Its retractions go with it. Returns the numbers that they had.
    pub fn delete(&mut self, number: usize) -> Result<Vec<usize>, InputError> {
        self.index_of(number)?;
        let settled = self.retractions_of(number);
        self.change(0, |log| log.remove(&[&[number], &settled[..]].concat()))?;
        Ok(settled)
    }

    /// Appends a comment line, given what follows its `#`.
    pub fn add_comment(&mut self, written: &str) {
        self.comments.closing.push(read_remark(written).into());
    }

    /// From here on, the seating skips this player, or counts them again. Returns their name in full.
    pub fn set_away(&mut self, typed: &str, is_away: bool) -> Result<String, InputError> {
        let (holders, seats) = (N::holders(&self.setup), N::seats(&self.setup));
        if seats == 0 {
            return Err(InputError::new(format!(
                "in {} every reply is written down, so there is nobody to skip",
                N::NAME
            )));
        }
        let seat = holders.find_among(typed, |seat| seat < seats)?;
        let name = holders.name(seat).to_owned();
        if seat >= seats {
            let players = text::list(&holders.spellings()[..seats], "or");
            return Err(InputError::new(format!("{name} is not a player: name {players}")));
        } else if self.away_before(usize::MAX).contains(&Holder::new(seat)) == is_away {
            return Err(InputError::new(format!("{name} is {}", if is_away { "away already" } else { "not away" })));
        }
        self.comments.closing.push(Comment::Presence { player: name.clone(), is_away });
        Ok(name)
    }

    /// Where the seating would have a player pass who is away at event `number`, writes out the others' passes.
    fn skip_the_absent(&self, number: usize, entries: &mut [Entry<N::Event>]) {
        let away = self.away_before(number);
        for entry in entries {
            if let Body::Event(event) = &mut entry.body
                && let Some(skipping) = N::spelled_out(&self.setup, event, &away)
                && N::spelled_out(&self.setup, event, &[]).as_ref() != Some(&skipping)
            {
                *event = skipping;
            }
        }
    }

    fn retractions_of(&self, number: usize) -> Vec<usize> {
        let retracts =
            |own: &usize| matches!(self.entries[own - 1].body, Body::Retract { event, .. } if event == number);
        (number + 1..=self.entries.len()).filter(retracts).collect()
    }

    /// `numbers` ascend. The comments above each pass to what follows it.
    fn remove(&mut self, numbers: &[usize]) {
        for &own in numbers.iter().rev() {
            let comments = self.entries.remove(own - 1).comments;
            let next = self.entries.get_mut(own - 1).map_or(&mut self.comments.closing, |next| &mut next.comments);
            next.splice(0..0, comments);
        }
        self.renumber(|event| event - numbers.partition_point(|&own| own < event));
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

    pub fn misfit(&self, number: usize, why: &str) -> InputError {
        let line = body_line::<N>(&self.setup, &self.entries[number - 1].body);
        InputError::new(format!("\"{}\" would no longer fit: {why}", text::clip(&line, 70)))
    }
}
