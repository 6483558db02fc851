//! A question on one line, and its replies on the next.
//!
//! While it waits it is a comment at the record's end, so that it lasts wherever the record does.

use std::ops::Range;

use crate::record::Notation;
use crate::record::model::{Body, Comment, Entry, Log, WAITING};
use crate::record::read::{Round, read_question, read_replies, still_waiting};
use crate::record::source::{InputError, lines, loose};
use crate::record::write::question_line;

const CANCELLING: [&str; 3] = ["cancel", "nevermind", "scrapthat"];

/// What a typed line did to a record.
pub(crate) enum Taken {
    /// It added the events with these numbers.
    Events(Range<usize>),
    /// It is a question that now waits.
    Question,
    Cancelled,
    /// It is a further reply in the last event.
    Reply,
}

impl<N: Notation> Log<N> {
    /// The question that waits for its replies, and its place among the closing comments.
    fn find_waiting(&self) -> Option<(usize, Entry<N::Event>)> {
        self.comments.closing.iter().enumerate().rev().find_map(|(at, comment)| match comment {
            Comment::Remark(remark) => Some((at, read_question::<N>(&self.setup, remark.strip_prefix(WAITING)?, 0)?)),
            Comment::Presence { .. } => None,
        })
    }

    /// The question that waits, as a typed line.
    pub fn waiting(&self) -> Option<String> {
        self.find_waiting().map(|(_, question)| question_line::<N>(&self.setup, &question))
    }

    pub fn take_waiting(&mut self) -> Option<Entry<N::Event>> {
        let (at, question) = self.find_waiting()?;
        self.comments.closing.remove(at);
        Some(question)
    }

    pub fn wait(&mut self, question: &Entry<N::Event>) {
        self.comments.closing.push(Comment::Remark(format!("{WAITING}{}", question_line::<N>(&self.setup, question))));
    }

    /// Refuses whatever would come between a question and its replies.
    pub fn check_none_waits(&self) -> Result<(), InputError> {
        self.waiting().map_or(Ok(()), |question| Err(still_waiting(&question)))
    }

    /// Appends a typed line, which may be a question alone, or replies alone. On an error nothing changes.
    pub fn take_line(&mut self, line: &str) -> Result<Taken, InputError> {
        let next = self.entries.len() + 1;
        let error = match self.read_line(line) {
            Ok(entries) => return self.insert(next, entries).map(Taken::Events),
            Err(error) if lines(line.trim_end()).count() > 1 => return Err(error),
            Err(error) => error,
        };
        if let Some(question) = read_question::<N>(&self.setup, line, 0) {
            self.check_none_waits()?;
            self.wait(&question);
            return Ok(Taken::Question);
        }
        let mut trial = self.clone();
        let taken = if let Some(question) = trial.take_waiting() {
            if CANCELLING.contains(&loose(line).as_str()) {
                Taken::Cancelled
            } else {
                let round = Round { is_waiting: true, more_may_come: true };
                let answered = read_replies::<N>(&self.setup, &question, round, line, 0).ok_or(error)??;
                Taken::Events(trial.insert(next, vec![answered])?)
            }
        } else {
            let round = Round { is_waiting: false, more_may_come: true };
            let last = self.entries.last().filter(|last| matches!(last.body, Body::Event(_)));
            let answered =
                last.and_then(|last| read_replies::<N>(&self.setup, last, round, line, 0)).ok_or(error)??;
            trial.replace(next - 1, vec![answered])?;
            Taken::Reply
        };
        *self = trial;
        Ok(taken)
    }
}
