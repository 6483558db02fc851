//! The lines that ask something of a record, and change nothing.

use serde::Serialize;
use serde_json::Value;

use super::advice::read_flags;
use super::failure::{Failure, Outcome};
use super::listings::owner;
use crate::api::{Error, Options, Record, registry};
use crate::flags::{Flag, Flags, Takes};
use crate::record::{InputError, Item, Tokens, Words};
use crate::text::Text;

pub(super) struct Question {
    /// The first is the one that help and completion give.
    pub names: &'static [&'static str],
    /// What it takes besides options. If this is empty, it takes nothing.
    takes: &'static str,
    help: &'static str,
    answer: fn(Asked<'_>) -> Outcome<Reply>,
}

const fn row(
    names: &'static [&'static str],
    takes: &'static str,
    help: &'static str,
    answer: fn(Asked<'_>) -> Outcome<Reply>,
) -> Question {
    Question { names, takes, help, answer }
}

const GRID: Question = row(&["grid", "solve", "map"], "", "who has what", |asked| asked.solve());
const ADVISE: Question = row(&["advise", "advice"], " ", "the best next move", |asked| asked.advise());

pub(super) const QUESTIONS: &[Question] = &[
    GRID,
    row(&["odds"], "", "the same, with percentages", |asked| {
        Asked { options: asked.options.with_odds(), ..asked }.solve()
    }),
    row(&["culprits", "suspects", "solution"], "", "what the solution may still be", |asked| asked.culprits()),
    row(&["players"], "", "what each is known to hold", |asked| asked.players()),
    row(&["cards", "items"], "", "the names, and who has each", |asked| asked.cards()),
    row(&["events", "log", "list", "history"], "[N]", "the numbered events, or the last N", |asked| asked.events()),
    row(&["setup"], "", "the setup lines", |asked| asked.setup()),
    row(&["query"], "[HOLDER] ITEM", "YES, NO or UNKNOWN", |asked| asked.query()),
    row(&["why"], "[HOLDER] ITEM", "the reasoning", |asked| asked.why()),
    row(&["check"], "", "what clashes, and how to mend it", |asked| asked.check()),
    row(&["replay"], "", "what became known at each event", |asked| asked.replay()),
    row(&["view"], "PLAYER", "what that player is sure to know", |asked| asked.view()),
    ADVISE,
];

/// A question, with its options taken off its words.
pub(super) struct Asked<'a> {
    pub record: &'a Record,
    pub words: Words<'a>,
    pub options: Options,
    /// For advice that is asked with none.
    usual_flags: &'a Flags,
}

pub(super) struct Reply {
    pub text: Text,
    /// What the command of the same name prints under `--json`.
    pub json: Option<Value>,
}

impl Reply {
    pub fn of(reply: &impl Serialize, text: &Text) -> Self {
        Self { text: text.clone(), json: serde_json::to_value(reply).ok() }
    }
}

impl From<Text> for Reply {
    fn from(text: Text) -> Self {
        Self { text, json: None }
    }
}

/// The first word, and the rest.
pub(super) fn first_word(line: &str) -> (&str, &str) {
    let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (first, rest.trim_start())
}

fn advice_flags(record: &Record) -> &'static [Flag] {
    registry::find(record.game()).map_or(&[], |game| game.advice_flags)
}

/// The question that a line is, and the words to put it with.
pub(super) fn question<'l>(record: &Record, line: &'l str) -> Option<(&'static Question, &'l str)> {
    let named = |word: &str| {
        QUESTIONS.iter().find(|question| question.names.iter().any(|name| name.eq_ignore_ascii_case(word)))
    };
    let (first, rest) = first_word(line);
    let is = |word: &str| word.eq_ignore_ascii_case(first);
    let (second, after_second) = first_word(rest);
    // A flag that takes a whole phrase is a question in its own right.
    let is_advice = advice_flags(record).iter().any(|flag| matches!(flag.takes, Takes::Several(_)) && is(flag.name));
    (named(first).map(|question| (question, rest)))
        .or_else(|| {
            named(second)
                .filter(|_| is("show") && record.log().holders().find(second).is_err())
                .map(|question| (question, after_second))
        })
        .or_else(|| ["at", "as", "as-of"].into_iter().any(is).then_some((&GRID, line)))
        .or_else(|| is_advice.then_some((&ADVISE, line)))
}

/// Answers a line, if it is one of the notepad's questions. `usual_flags` are for advice that is asked with none.
pub(in crate::cli) fn answer(
    record: &Record,
    line: &str,
    usual_flags: &Flags,
    options: Options,
) -> Option<Result<Text, Error>> {
    let (question, rest) = question(record, line)?;
    Some(question.put(record, rest, options, usual_flags).map(|reply| reply.text).map_err(|failure| match failure {
        Failure::Typed(error, _) => Error::usage(error.message),
        Failure::Other(error) => error,
    }))
}

/// How each question is typed, and what it tells.
pub(super) fn question_help(record: &Record) -> Vec<(String, &'static str)> {
    let usage =
        |question: &Question| (format!("{} {}", question.names[0], question.takes).trim().to_owned(), question.help);
    let moments = [("at N", "the grid after event N, with hindsight"), ("as of N", "the grid as it was known then")];
    let advice = advice_flags(record).iter().map(|flag| match flag.takes {
        Takes::Nothing => (format!("advise {}", flag.name), flag.help),
        Takes::One(value) => (format!("advise {} {value}", flag.name), flag.help),
        Takes::Several(value) => (format!("{} {value}", flag.name), flag.help),
    });
    let applies = |question: &&Question| question.names[0] != "view" || record.log().holders().len() > 1;
    QUESTIONS
        .iter()
        .filter(applies)
        .map(usage)
        .chain(advice)
        .chain(moments.map(|(usage, help)| (usage.to_owned(), help)))
        .collect()
}

impl Question {
    pub fn put(&self, record: &Record, rest: &str, options: Options, usual_flags: &Flags) -> Outcome<Reply> {
        let answer = || {
            let tokens = Tokens::new(rest.trim_end_matches('?'), 0)?;
            let (words, options) = take_options(tokens.words(), options);
            if self.takes.is_empty() && !words.is_empty() {
                return Err(words.error("this takes only \"at N\", \"as of N\" or \"tolerate N\"").into());
            }
            (self.answer)(Asked { record, words, options, usual_flags })
        };
        answer().map_err(|failure| match failure {
            Failure::Typed(error, _) => Failure::Typed(error, rest.to_owned()),
            other => other,
        })
    }
}

/// Takes any `at N`, `as of N` and `tolerate N` off the end.
fn take_options(mut words: Words<'_>, mut options: Options) -> (Words<'_>, Options) {
    loop {
        let (before, last) = words.split_at(words.len().saturating_sub(1));
        let ends_with = |phrases: &[&str]| phrases.iter().find_map(|phrase| before.strip_suffix(phrase));
        let Ok(number) = last.number() else { return (words, options) };
        (words, options) = if let Some(rest) = ends_with(&["at", "--at"]) {
            (rest, options.at(number))
        } else if let Some(rest) = ends_with(&["as of", "as-of", "--as-of"]) {
            (rest, options.as_of(number))
        } else if let Some(rest) = ends_with(&["tolerate", "--tolerate"]) {
            (rest, options.tolerate(number))
        } else {
            return (words, options);
        };
    }
}

impl<'a> Asked<'a> {
    fn solve(self) -> Outcome<Reply> {
        let solution = self.record.solve(&self.options)?;
        Ok(Reply::of(&solution, &solution.text))
    }

    fn view(self) -> Outcome<Reply> {
        let log = self.record.log();
        let player = log.holders().find_among(&self.words.text(), |seat| seat < log.seats())?;
        Self { options: self.options.view(log.holders().name(player)), ..self }.solve()
    }

    fn query(self) -> Outcome<Reply> {
        let (holder, item) = self.cell()?;
        let reply = self.record.query(holder, item, &self.options)?;
        Ok(Reply::of(&reply, &reply.text))
    }

    fn why(self) -> Outcome<Reply> {
        let (holder, item) = self.cell()?;
        let reply = self.record.why(holder, item, &self.options)?;
        Ok(Reply::of(&reply, &reply.text))
    }

    /// "Bob Rope" or "Bob has Rope". An item alone is asked of whoever is known to have it, or else of the quarry.
    fn cell(&self) -> Outcome<(&'a str, &'a str)> {
        let (words, holders, items) = (self.words, self.record.log().holders(), self.record.log().items());
        let apart = words.verb(&["has"]).map(|(holder, _, item)| (holder, item)).or_else(|| words.split_once(','));
        let (holder, item) = match apart {
            _ if words.is_empty() => return Err(InputError::new("name a holder and an item, or an item alone").into()),
            Some((holder, item)) => (Some(holder.name_in(holders)?), item.name_in(items)?),
            None if words.len() == 1 => (None, words.name_in(items)?),
            None => words.two_names(holders, items, true)?,
        };
        let holder = match holder {
            Some(holder) => holder,
            None => owner(&self.grid_and_caution()?.0, Item::new(item)).unwrap_or(self.record.quarry()).index(),
        };
        Ok((holders.name(holder), items.name(item)))
    }

    fn check(self) -> Outcome<Reply> {
        let verdict = self.record.check(&self.options)?;
        Ok(Reply::of(&verdict, &verdict.text))
    }

    fn replay(self) -> Outcome<Reply> {
        let replay = self.record.replay(&self.options)?;
        Ok(Reply::of(&replay.moments, &replay.text))
    }

    fn advise(self) -> Outcome<Reply> {
        let typed = read_flags(advice_flags(self.record), self.words)?;
        let advice =
            self.record.advise_with(if self.words.is_empty() { self.usual_flags } else { &typed }, &self.options)?;
        Ok(Reply::of(&advice, &advice.text))
    }
}
