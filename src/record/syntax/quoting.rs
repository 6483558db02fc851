//! Writing names and notes so that a typed line reads back as it was meant.

use std::borrow::Cow;
use std::fmt::Write;

use itertools::Itertools;

use super::words::{is_mark, is_quote};
use crate::record::source::is_space;
use crate::text::printable;

/// Words that every game's lines may start with.
pub(crate) const COMMON_WORDS: [&str; 3] = ["trusted", "doubted", "retract"];

/// Writes the names that users chose. Where a line would not read back, it is written again with every name in quotes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quoting {
    keywords: &'static [&'static str],
    quotes_all: bool,
}

impl Quoting {
    /// The ways to try, in order.
    pub fn each(keywords: &'static [&'static str]) -> [Self; 2] {
        [false, true].map(|quotes_all| Self { keywords, quotes_all })
    }

    /// Whether this is the second try, at which a game should write its most explicit form.
    pub fn quotes_all(self) -> bool {
        self.quotes_all
    }

    pub fn name(self, name: &str) -> Cow<'_, str> {
        let is_awkward = |word: &str| {
            word.bytes().all(|byte| byte.is_ascii_digit())
                || word.contains(|c| is_space(c) || is_mark(c) || is_quote(c) || c == '#')
                || self.keywords.iter().chain(&COMMON_WORDS).any(|keyword| keyword.eq_ignore_ascii_case(word))
        };
        if self.quotes_all || name.split(' ').any(is_awkward) || printable(name) != name {
            Cow::Owned(in_quotes(name))
        } else {
            Cow::Borrowed(name)
        }
    }

    /// Names with commas between them.
    pub fn names<'n>(self, names: impl IntoIterator<Item = &'n str>) -> String {
        names.into_iter().map(|name| self.name(name)).join(", ")
    }
}

/// A JSON string.
pub(crate) fn in_quotes(text: &str) -> String {
    harmless(serde_json::Value::from(text).to_string())
}

/// JSON with escapes for the characters that JSON allows raw but that would steer a terminal.
pub(crate) fn harmless(json: String) -> String {
    let steers = |c: char| c >= '\u{7f}' && matches!(printable(c.encode_utf8(&mut [0; 4])), Cow::Owned(_));
    if !json.contains(steers) {
        return json;
    }
    json.chars().fold(String::new(), |mut escaped, c| {
        _ = if steers(c) { write!(escaped, "\\u{:04x}", u32::from(c)) } else { escaped.write_char(c) };
        escaped
    })
}

/// A note or a comment as it follows `#`: in quotes only if it would not survive without them.
pub(crate) fn write_remark(remark: &str) -> String {
    if needs_quotes(remark) {
        format!("# {}", in_quotes(remark))
    } else if remark.is_empty() || remark.starts_with('#') {
        format!("#{remark}")
    } else {
        format!("# {remark}")
    }
}

/// The reverse of `write_remark`, given what follows `#`. Quotes that were not needed are part of the remark.
pub(crate) fn read_remark(written: &str) -> String {
    let written = written.strip_prefix(' ').unwrap_or(written).trim_end();
    quoted_remark(written).unwrap_or_else(|| written.to_owned())
}

fn quoted_remark(written: &str) -> Option<String> {
    let inside: String = written.starts_with('"').then(|| serde_json::from_str(written).ok())??;
    (needs_quotes(&inside) && in_quotes(&inside) == written).then_some(inside)
}

fn needs_quotes(remark: &str) -> bool {
    let spaced = remark.replace('\t', " ");
    remark.trim_end() != remark || printable(&spaced) != spaced || quoted_remark(remark).is_some()
}
