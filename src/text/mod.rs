//! Text for people: paragraphs and rows of styled spans, which a terminal or a page then lays out.
//!
//! Style only adds to the words: everything reads the same without it.

mod blocks;
mod markup;

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub(crate) use blocks::Text;
pub(crate) use markup::{Element, el};

/// The width that prose and tables aim to fit.
pub(crate) const PAGE_WIDTH: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Style {
    Plain,
    Bold,
    Dim,
    Good,
    Bad,
    Warning,
    /// The one thing on the screen that must not be missed.
    Banner,
    /// A background from 0 (faint) to 4 (strong), for odds.
    Shade(u8),
    /// A colour of the 256-colour terminal palette, for maps.
    Ink(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Span {
    pub style: Style,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub(crate) struct Line(Vec<Span>);

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn styled(style: Style, text: impl AsRef<str>) -> Self {
        Self::new().with(style, text)
    }

    /// Every span passes through here, which is why no name reaches a terminal raw.
    pub fn push(&mut self, style: Style, text: impl AsRef<str>) {
        self.0.push(Span { style, text: printable(text.as_ref()).into_owned() });
    }

    #[must_use]
    pub fn with(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.push(style, text);
        self
    }

    pub fn append(&mut self, other: Line) {
        self.0.extend(other.0);
    }

    /// Adds spaces up to a column.
    pub fn pad_to(&mut self, column: usize) {
        self.push(Style::Plain, " ".repeat(column.saturating_sub(self.width())));
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }
}

impl<S: AsRef<str>> From<S> for Line {
    fn from(text: S) -> Self {
        Self::styled(Style::Plain, text)
    }
}

/// Spells out the characters that would steer a terminal or turn its text round.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// Terminal columns that `text` takes once printable.
pub(crate) fn width(text: &str) -> usize {
    printable(text).width()
}

/// `text`, cut with an ellipsis to at most `room` columns.
pub(crate) fn clip(text: &str, room: usize) -> String {
    let text = printable(text);
    if text.width() <= room {
        return text.into_owned();
    }
    let mut kept = String::new();
    for c in text.chars() {
        kept.push(c);
        if kept.width() >= room {
            kept.pop();
            break;
        }
    }
    kept + "…"
}

/// "a", "a and b", "a, b and c", with `last` in place of "and".
pub(crate) fn list<S: fmt::Display>(parts: impl IntoIterator<Item = S>, last: &str) -> String {
    let parts: Vec<S> = parts.into_iter().collect();
    match parts.split_last() {
        None => String::new(),
        Some((only, [])) => only.to_string(),
        Some((end, rest)) => format!("{} {last} {end}", rest.iter().join(", ")),
    }
}

/// "1 card", "2 cards".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A whole number as "12,345".
pub(crate) fn thousands(number: impl fmt::Display) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// `text` with its first letter in upper case.
pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

/// A share as a percentage that never rounds to 0% or 100%, because it is not certain.
pub(crate) fn percent(share: f64) -> String {
    match (share * 100.0).round() as u32 {
        0 => "<1%".to_owned(),
        100.. => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}
