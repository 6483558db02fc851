//! Answering a question with the command of the same name.

use serde::Serialize;
use serde_json::Value;

use super::advice_flags::{advice_flags, read_flags};
use super::line_error::{LineError, Outcome};
use crate::api::{AdviceRequest, Options, Record, Verdict};
use crate::reason::{Answer, Grid};
use crate::record::{Doubt, Holder, InputError, Item, Words};
use crate::text::{Style, Text, count};

/// A question, with its options taken off its words.
pub(super) struct Asked<'a> {
    pub record: &'a Record,
    /// The text that `words` are from.
    pub line: &'a str,
    pub words: Words<'a>,
    pub options: Options,
    /// Given where no other is asked for.
    pub usual_advice: AdviceRequest,
}

pub(crate) struct Response {
    pub text: Text,
    /// What the command of the same name prints under `--json`.
    pub json: Option<Value>,
    /// From `check`, for whoever can make its corrections.
    pub verdict: Option<Verdict>,
}

impl Response {
    pub fn of(reply: &impl Serialize, text: &Text) -> Self {
        Self { text: text.clone(), json: serde_json::to_value(reply).ok(), verdict: None }
    }
}

impl From<Verdict> for Response {
    fn from(verdict: Verdict) -> Self {
        let response = Self::of(&verdict, &verdict.text);
        Self { verdict: Some(verdict), ..response }
    }
}

impl From<Text> for Response {
    fn from(text: Text) -> Self {
        Self { text, json: None, verdict: None }
    }
}

impl<'a> Asked<'a> {
    pub fn solve(self) -> Outcome<Response> {
        let solution = self.record.solve(&self.options)?;
        Ok(Response::of(&solution, &solution.text))
    }

    pub fn view(self) -> Outcome<Response> {
        let log = self.record.log();
        let player = log.holders().find_among(&self.words.text(), |seat| seat < log.seats())?;
        Self { options: self.options.view(log.holders().name(player)), ..self }.solve()
    }

    /// About a cell, or failing that a statement.
    pub fn query(self) -> Outcome<Response> {
        let is_counted = |(.., rest): (_, _, Words<'_>)| rest.each().any(|word| word.is_number() || word.is("no"));
        let is_marked = self.statement() != self.words.span();
        let is_statement = || self.record.entries_of(&self.line[self.statement()]).is_ok();
        let (holder, item) = match self.cell() {
            _ if is_marked => return self.that(),
            Err(_) if is_statement() => return self.that(),
            Ok(_) if self.words.verb(&["has"]).is_some_and(is_counted) && is_statement() => return self.that(),
            cell => cell?,
        };
        let reply = self.record.query(holder, item, &self.options)?;
        Ok(Response::of(&reply, &reply.text))
    }

    /// About the quarry, whoever else is known to have the item.
    pub fn could_be(self) -> Outcome<Response> {
        let (holder, item) = self.quarry_cell(self.words)?;
        let reply = self.record.query(holder, item, &self.options)?;
        Ok(Response::of(&reply, &reply.text))
    }

    pub fn that(self) -> Outcome<Response> {
        if self.words.is_empty() {
            return Err(LineError::new("type a statement too, as you would an event"));
        }
        let line = &self.line[self.statement()];
        self.record.entries_of(line).map_err(|error| LineError::Typed(error, line.to_owned()))?;
        let reply = self.record.query_that(line, &self.options)?;
        Ok(Response::of(&reply, &reply.text))
    }

    /// Where the words are in the line, less any "that" before them.
    fn statement(&self) -> std::ops::Range<usize> {
        ["that", "--that"].iter().find_map(|mark| self.words.strip_prefix(mark)).unwrap_or(self.words).span()
    }

    pub fn why(self) -> Outcome<Response> {
        // "Why not J8" is about the quarry, unless somebody is called Not.
        let (holder, item) = match (self.cell(), self.words.strip_prefix("not")) {
            (Err(_), Some(item)) if self.record.quarry().is_some() => self.quarry_cell(item)?,
            (cell, _) => cell?,
        };
        let reply = self.record.why(holder, item, &self.options)?;
        Ok(Response::of(&reply, &reply.text))
    }

    /// "Bob Rope" or "Bob has Rope". An item alone is asked of whoever is known to have it, or else of the quarry.
    fn cell(&self) -> Outcome<(&'a str, &'a str)> {
        let (words, holders, items) = (self.words, self.record.log().holders(), self.record.log().items());
        let apart = words
            .verb(&["has", "have", "got"])
            .map(|(holder, _, item)| (holder, item))
            .or_else(|| words.split_once(','));
        let (holder, item) = match apart {
            _ if words.is_empty() => return Err(InputError::new("name a holder and an item, or an item alone").into()),
            Some((holder, item)) => (Some(self.holder(holder)?), self.item(item)?),
            None if words.len() == 1 => (None, words.name_in(items)?),
            None => words.two_names(holders, items, true)?,
        };
        let holder = match holder {
            Some(holder) => holder,
            None => {
                let holder = owner(&self.grid_and_caution()?.0, Item::new(item)).or(self.record.quarry());
                holder.ok_or_else(|| words.error("nobody is known to have it: name a holder too"))?.index()
            }
        };
        Ok((holders.name(holder), items.name(item)))
    }

    fn quarry_cell(&self, item: Words<'_>) -> Outcome<(&'a str, &'a str)> {
        let log = self.record.log();
        let quarry = self.record.quarry().ok_or_else(|| LineError::new("nothing is hidden in this game"))?;
        Ok((log.holders().name(quarry.index()), log.items().name(self.item(item)?)))
    }

    fn holder(&self, name: Words<'_>) -> Result<usize, InputError> {
        let me = self.record.log().me().filter(|_| name.is("i") || name.is("me")).map(Holder::index);
        name.name_in(self.record.log().holders()).or_else(|error| me.ok_or(error))
    }

    pub fn item(&self, name: Words<'_>) -> Result<usize, InputError> {
        let items = self.record.log().items();
        name.name_in(items).or_else(|error| name.strip_prefix("the").map_or(Err(error), |name| name.name_in(items)))
    }

    pub fn check(self) -> Outcome<Response> {
        Ok(self.record.check_for_keeper(&self.options)?.into())
    }

    pub fn replay(self) -> Outcome<Response> {
        let replay = self.record.replay(&self.options)?;
        Ok(Response::of(&replay.moments, &replay.text))
    }

    pub fn review(self) -> Outcome<Response> {
        let review = self.record.review(&self.options)?;
        Ok(Response::of(&review, &review.text))
    }

    pub fn advise(self) -> Outcome<Response> {
        let typed = read_flags(advice_flags(self.record), self.record.log().items(), self.words)?;
        let advice = match self.words.is_empty() {
            true => self.record.advise_on(self.usual_advice, &self.options)?,
            false => self.record.advise_with(&typed, &self.options)?,
        };
        Ok(Response::of(&advice, &advice.text))
    }

    /// The grid, and the start of a text about it.
    pub fn grid_and_caution(&self) -> Outcome<(Grid, Text)> {
        let solution = self.record.solve(&Options { data_only: true, ..self.options.clone() })?;
        let grid = solution
            .grid
            .ok_or_else(|| LineError::new("trusted statements clash, so nothing is known: see `check`"))?;
        let mut text = Text::new();
        if !solution.consistent {
            let which = whichever(solution.tolerance, self.options.doubt);
            text.say(Style::Warning, format!("The record clashes. This holds {which}:"));
        }
        Ok((grid, text))
    }
}

/// The condition on which answers from a record that clashes are true.
pub(crate) fn whichever(wrong: usize, doubt: Doubt) -> String {
    let (verb, which) = if wrong == 1 { ("is", "it is") } else { ("are", "they are") };
    format!("if only {} {verb} {}, whichever {which}", count(wrong, doubt.noun()), doubt.adjective())
}

/// Who is known to have an item.
pub(super) fn owner(grid: &Grid, item: Item) -> Option<Holder> {
    grid.shape().holders().find(|&holder| grid.shape().contains(holder, item) && grid.get(holder, item) == Answer::Yes)
}
