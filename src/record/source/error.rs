//! What is wrong with a piece of input, and where.

use std::ops::Range;

use super::lines::lines;
use super::near_miss::{head, likely};
use crate::deadline::GaveUp;
use crate::order::Order;
use crate::text::{self, Line, Style, Text};

/// One mistake in the input. The message says what is wrong and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputError {
    pub message: String,
    /// Bytes of the decoded input.
    pub span: Option<Range<usize>>,
    /// The option at fault. The message names no flag: each front end spells the option in its own way.
    pub option: Option<&'static str>,
}

/// Why a request about a readable record or a game in play was not carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RequestError {
    /// What is wrong with the request, and how to mend it.
    Invalid(String),
    /// The same, where these options are at fault.
    BadOptions(Vec<&'static str>, String),
    GaveUp(GaveUp),
}

impl RequestError {
    pub fn about(option: &'static str, message: impl Into<String>) -> Self {
        Self::BadOptions(vec![option], message.into())
    }
}

impl From<InputError> for RequestError {
    fn from(error: InputError) -> Self {
        match error.option {
            Some(option) => Self::about(option, error.message),
            None => Self::Invalid(error.message),
        }
    }
}

impl From<GaveUp> for RequestError {
    fn from(cause: GaveUp) -> Self {
        Self::GaveUp(cause)
    }
}

/// How many mistakes are reported at once.
pub(crate) const MAX_ERRORS: usize = 20;
/// Characters of a line that are shown before the mistake, and in all.
const LEAD_IN: usize = 40;
const EXCERPT: usize = 72;

impl InputError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None, option: None }
    }

    #[must_use]
    pub fn about(self, option: &'static str) -> Self {
        Self { option: Some(option), ..self }
    }

    /// Gives the error a place, unless it has one.
    #[must_use]
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.span.get_or_insert(span);
        self
    }

    /// The line and column in `text`, from 1.
    pub fn place(&self, text: &str) -> (usize, usize) {
        let (number, before, _) = self.locate(text);
        (number, before.chars().count() + 1)
    }

    /// The message, over the line with the mistake underlined. `text` starts at `first_line` of its source.
    pub fn show(&self, text: &str, source_name: &str, first_line: usize) -> Text {
        let mut shown = Text::new();
        shown.line(Line::styled(Style::Bad, "error: ").with(Style::Bold, &self.message));
        if self.span.is_none() {
            shown.line(Line::styled(Style::Dim, " --> ").with(Style::Plain, source_name));
            return shown;
        }
        let (line, column) = self.place(text);
        let number = (line + first_line.saturating_sub(1)).to_string();
        let margin = " ".repeat(number.len());
        let (excerpt, marks) = self.excerpt(text);
        let place = format!("{source_name}:{number}:{column}");
        shown.line(Line::styled(Style::Dim, format!("{margin}--> ")).with(Style::Plain, place));
        shown.line(Line::styled(Style::Dim, format!("{number} | ")).with(Style::Plain, excerpt));
        shown.line(Line::styled(Style::Dim, format!("{margin} | ")).with(Style::Bad, marks));
        shown
    }

    /// A short piece of the line, and the marks to go under it.
    pub fn excerpt(&self, text: &str) -> (String, String) {
        let (_, before, after) = self.locate(text);
        let lead_in = match before.char_indices().rev().nth(LEAD_IN) {
            Some((cut, _)) if before.len() + after.len() > EXCERPT => format!("…{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let lead_in = lead_in.replace('\t', " ");
        let indent = text::width(&lead_in);
        let room = EXCERPT.saturating_sub(indent).max(EXCERPT - LEAD_IN - 2);
        let piece =
            |bytes: usize| text::clip(&head(&after[..floor(after, bytes)], EXCERPT + 1).replace('\t', " "), room);
        let marked = text::width(&piece(self.span.as_ref().map_or(0, Range::len))).max(1);
        (lead_in + &piece(after.len()), " ".repeat(indent) + &"^".repeat(marked))
    }

    /// The number of the error's line, and that line's text before and from the error.
    fn locate<'t>(&self, text: &'t str) -> (usize, &'t str, &'t str) {
        let offset = self.span.as_ref().map_or(0, |span| span.start);
        let reached = lines(text).enumerate().take_while(|(_, (start, _))| *start <= offset).last();
        let (index, (start, line)) = reached.unwrap_or((0, (0, "")));
        let (before, after) = line.split_at(floor(line, offset - start));
        (index + 1, before, after)
    }
}

impl From<InputError> for Vec<InputError> {
    fn from(error: InputError) -> Self {
        vec![error]
    }
}

/// The mistakes found so far in one record.
#[derive(Debug, Default)]
pub(crate) struct InputErrors(Vec<InputError>);

impl InputErrors {
    /// The value, or else nothing and one more mistake.
    pub fn keep<T>(&mut self, result: Result<T, InputError>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether there are as many as anyone would read.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_ERRORS
    }

    /// In the order of the input.
    pub fn into_vec(mut self) -> Vec<InputError> {
        self.0.order_by_key(|error| error.span.as_ref().map_or(usize::MAX, |span| span.start));
        self.0.truncate(MAX_ERRORS);
        self.0
    }
}

/// The last boundary between characters at or before `offset`.
fn floor(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// A name as a message gives it: printable, and cut if it is long.
pub(crate) fn brief(name: &str) -> String {
    text::clip(head(name, LEAD_IN + 1), LEAD_IN)
}

/// What somebody typed, as a message quotes it.
pub(crate) fn quoted(typed: &str) -> String {
    format!("\"{}\"", brief(typed))
}

/// The end of a message about an unknown word: the likely ones, or else what there is to choose from.
pub(crate) fn offer<'k>(typed: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match likely(typed, known.iter().copied()) {
        near if near.is_empty() => format!("choose from {}", some_of(&known)),
        near => format!("did you mean {}?", some_of(&near)),
    }
}

/// "a, b or c", cut short if there are many.
pub(crate) fn some_of(names: &[&str]) -> String {
    const MOST: usize = 24;
    let rest = (names.len() > MOST).then(|| format!("{} more", names.len() - MOST));
    text::list(names.iter().take(MOST).map(|name| brief(name)).chain(rest), "or")
}
