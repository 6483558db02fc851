//! The questions that start a new record, each asked until its answer can be read.

use std::marker::PhantomData;

use super::head::{Unready, key_of_line};
use super::typed::{read_typed, sort_lines};
use crate::record::Notation;
use crate::record::model::Log;
use crate::record::source::{InputError, loose};
use crate::record::syntax::Quoting;
use crate::text::list;

const NONE: &str = "|none|no|nope|nothing|0|dont have one|i dont have one";

/// Whoever answers the questions.
pub(crate) trait Respondent {
    /// `words` are for completion. `None` when input has ended.
    fn answer(&mut self, question: &str, words: &[String]) -> Option<String>;

    /// Why the last answer will not do. The question then comes again.
    fn object(&mut self, error: &InputError);

    /// What the question means, for whoever asked for help. It then comes again.
    fn explain(&mut self, _help: &str) {}

    /// The decks that were typed in for earlier games: a name for each, and its setup lines.
    fn own_decks(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The typed record so far, after each answer that leaves it readable.
    fn keep(&mut self, _typed: &str) {}
}

/// A typed record, built up from answers. Each method gives `None` when input has ended.
pub(crate) struct Interview<'r, N: Notation> {
    respondent: &'r mut dyn Respondent,
    lines: Vec<String>,
    /// What `help` says of the next question.
    help: String,
    game: PhantomData<N>,
}

/// Asks a game's questions, after the setup `lines` that are known already. `None` if input ended before there was a whole setup.
pub(crate) fn interview<N: Notation>(respondent: &mut dyn Respondent, lines: Vec<String>) -> Option<Log<N>> {
    let mut talk = Interview { respondent, lines, help: String::new(), game: PhantomData };
    N::interview(&mut talk);
    talk.log()
}

impl<N: Notation> Interview<'_, N> {
    /// Gives the next question its help.
    pub fn explain(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = help.into();
        self
    }

    pub fn own_decks(&self) -> Vec<(String, String)> {
        self.respondent.own_decks()
    }

    /// Asks for the value of a setting, by its typed key.
    pub fn setting(&mut self, key: &str, question: &str) -> Option<String> {
        self.ask(question, &[], |answer| match answer {
            "" => Err(InputError::new("this needs an answer")),
            _ => Ok(format!("{key}: {answer}")),
        })
    }

    /// As `setting`, where an empty answer leaves it out.
    pub fn optional(&mut self, key: &str, question: &str) -> Option<String> {
        self.ask(question, &[], |answer| Ok(if answer.is_empty() { String::new() } else { format!("{key}: {answer}") }))
    }

    /// As `optional`, for a question that "no" answers too.
    pub fn unless_none(&mut self, key: &str, question: &str) -> Option<String> {
        let is_none = |answer: &str| {
            NONE.split('|').any(|none| loose(none) == loose(answer))
                || question.ends_with(&format!("(Enter: {answer})"))
        };
        let line = |answer: &str| Ok(if is_none(answer) { String::new() } else { format!("{key}: {answer}") });
        self.ask(question, &[], line).map(|answer| if is_none(&answer) { String::new() } else { answer })
    }

    pub fn players(&mut self) -> Option<()> {
        let line = |answer: &str| match answer.rsplit_once(':').map_or(answer, |(_, names)| names) {
            _ if answer.contains('"') => Ok(format!("players: {answer}")),
            "" => Err(InputError::new("this needs an answer")),
            names => Ok(match names.rsplit_once(" and ") {
                Some((others, last)) => format!("players: {others}, {last}"),
                None => format!("players: {names}"),
            }),
        };
        self.ask("Who plays? In the order of their turns, with commas between: Ann, Bob, Cat", &[], line).map(drop)
    }

    pub fn me(&mut self) -> Option<()> {
        let line = |answer: &str| {
            let opens = |lead: &&&str| answer.get(..lead.len()).is_some_and(|start| start.eq_ignore_ascii_case(lead));
            let name = &answer[["im ", "i'm ", "i’m ", "i am "].iter().find(opens).map_or(0, |lead| lead.len())..];
            Ok(if name.is_empty() { String::new() } else { format!("me: {name}") })
        };
        self.ask("Which player are you? (Enter: just watching)", &[], line).map(drop)
    }

    /// Asks until `to_lines` turns the answer into typed lines that can be read: setup lines, events or none.
    /// A setup line takes the place of an earlier one with its key. Returns the answer, trimmed.
    pub fn ask(
        &mut self,
        question: &str,
        options: &[&str],
        to_lines: impl Fn(&str) -> Result<String, InputError>,
    ) -> Option<String> {
        let mut words: Vec<String> = options.iter().map(|&option| option.to_owned()).collect();
        if let Some(log) = self.log() {
            words.extend(N::holders(&log.setup).spellings().iter().chain(N::items(&log.setup).spellings()).cloned());
        }
        let help = match (std::mem::take(&mut self.help), options) {
            (help, _) if !help.is_empty() => help,
            (_, []) => "Answer on one line, in the form that the question shows.".to_owned(),
            _ => format!("Answer {}.", list(options, "or")),
        };
        loop {
            let answer = self.respondent.answer(question, &words)?.trim().to_owned();
            if ["help", "?"].iter().any(|word| word.eq_ignore_ascii_case(&answer)) {
                self.respondent.explain(&help);
                continue;
            }
            match to_lines(&answer).and_then(|lines| self.try_adding(&lines)) {
                Ok(()) => return Some(answer),
                Err(error) => self.respondent.object(&error),
            }
        }
    }

    /// The record so far, once its setup is whole.
    pub fn log(&self) -> Option<Log<N>> {
        read_typed(&self.lines.join("\n")).ok()
    }

    /// The setup lines and events so far.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// For putting names into lines.
    pub fn quoting(&self) -> Quoting {
        Quoting::each(N::KEYWORDS)[0]
    }

    fn try_adding(&mut self, added: &str) -> Result<(), InputError> {
        let plain_key = |line: &str| key_of_line::<N>(line).filter(|(key, _)| !key.labelled).map(|(key, _)| key.json);
        let mut lines = self.lines.clone();
        for line in added.lines() {
            lines.retain(|earlier| plain_key(line).is_none() || plain_key(earlier) != plain_key(line));
            lines.push(line.to_owned());
        }
        let text = lines.join("\n");
        let sorted = sort_lines::<N>(&text)?;
        let is_incomplete = sorted.errors.is_empty() && matches!(sorted.head.setup::<N>(), Err(Unready::Incomplete(_)));
        if !is_incomplete {
            let log = read_typed::<N>(&text).map_err(|mut errors| errors.swap_remove(0))?;
            self.respondent.keep(&log.typed());
        }
        self.lines = lines;
        Ok(())
    }
}
