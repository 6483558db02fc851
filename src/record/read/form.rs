//! Telling JSON, typed lines and CSV apart, and reading whichever it is.

use std::borrow::Cow;
use std::ops::Range;

use serde::de::IgnoredAny;

use super::csv_table::{delimiter, read_csv};
use super::draft::Parsed;
use super::json::read_json;
use super::preamble::{DEFAULT_GAME, check_version};
use super::typed::read_typed;
use super::wrapping::{check_wrapping, json_span};
use crate::record::Notation;
use crate::record::source::{InputError, Limit, MAX_BYTES, SEPARATORS, is_space, lines};
use crate::record::syntax::{Object, Tokens, Value, check_depth, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Json,
    Typed,
    Csv,
}

impl Form {
    pub fn of(text: &str) -> Self {
        if json_span(text).is_some() {
            Self::Json
        } else if delimiter(text).is_some() {
            Self::Csv
        } else {
            Self::Typed
        }
    }
}

/// Reads one record in any form. There is at least one error if it fails.
pub(crate) fn read<N: Notation>(text: &str) -> Result<Parsed<N>, Vec<InputError>> {
    check_size(text)?;
    let without_notes = |log| Parsed { log, notes: Vec::new() };
    match Form::of(text) {
        Form::Json => {
            let (json, start) = bare_json(text)?;
            read_json(&json, start).map(without_notes)
        }
        Form::Typed => read_typed(text).map(without_notes),
        Form::Csv => read_csv(&text.replace(SEPARATORS, LINE_END)),
    }
}

/// Stands in for one of `SEPARATORS`. Being as long, it leaves every error's place as it is.
const LINE_END: &str = "  \n";

/// The JSON of a text in that form, with line ends that JSON knows, and its offset.
pub(super) fn bare_json(text: &str) -> Result<(Cow<'_, str>, usize), InputError> {
    let span = json_span(text).unwrap_or(0..text.len());
    check_wrapping(text, &span)?;
    let json = &text[span.clone()];
    if json.is_ascii() || !json.contains(SEPARATORS) {
        return Ok((Cow::Borrowed(json), span.start));
    }
    let mut plain = String::with_capacity(json.len());
    for (_, c, outside) in scan(json) {
        if outside && SEPARATORS.contains(&c) { plain.push_str(LINE_END) } else { plain.push(c) }
    }
    Ok((Cow::Owned(plain), span.start))
}

pub(super) fn check_size(text: &str) -> Result<(), InputError> {
    if text.len() > MAX_BYTES {
        Err(Limit::Bytes.into())
    } else if text.trim_start_matches(is_space).is_empty() {
        Err(InputError::new("the record is empty: it needs at least a line such as \"players: Ann, Bob, Cat\""))
    } else {
        Ok(())
    }
}

/// Whether a first line makes its input JSON Lines.
pub(crate) fn is_whole_json_object(line: &str) -> bool {
    line.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// The game that a record names, as written and with its place, or else the default.
pub(crate) fn game_name(text: &str) -> Result<(String, Option<Range<usize>>), InputError> {
    check_size(text)?;
    let named = match Form::of(text) {
        Form::Json => match game_written_first(text) {
            Some(span) => Some((text[span.clone()].to_owned(), span)),
            None => {
                let (json, start) = bare_json(text)?;
                let record =
                    Object::parse(&json, start).map_err(|error| check_depth(&json, start).err().unwrap_or(error))?;
                record.get("version").map(Value::Json).map_or(Ok(()), check_version)?;
                record
                    .get("game")
                    .map(|game| Ok::<_, InputError>((game.text()?.into_owned(), game.span())))
                    .transpose()?
            }
        },
        Form::Typed => {
            if let Some(version) = typed_value(text, "version") {
                check_version(Value::Typed(version?.words()))?;
            }
            let game = typed_value(text, "game").transpose()?;
            game.as_ref()
                .map(Tokens::words)
                .filter(|game| !game.is_empty())
                .map(|game| (game.text().into_owned(), game.span()))
        }
        Form::Csv => None,
    };
    Ok(named.map_or((DEFAULT_GAME.to_owned(), None), |(name, span)| (name, Some(span))))
}

/// Shortcut: the game of JSON that opens as programs write it, without a pass over the rest.
fn game_written_first(text: &str) -> Option<Range<usize>> {
    let opening = ["{", "\"version\"", ":", "1", ",", "\"game\"", ":", "\""];
    let rest = opening.iter().try_fold(text, |rest, part| rest.trim_ascii_start().strip_prefix(part))?;
    let length = rest.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'-').count();
    let start = text.len() - rest.len();
    rest[length..].starts_with('"').then_some(start..start + length)
}

fn typed_value<'t>(text: &'t str, key: &str) -> Option<Result<Tokens<'t>, InputError>> {
    lines(text).find_map(|(start, line)| {
        let (before, value) = line.split_once(':')?;
        before.trim_matches(is_space).eq_ignore_ascii_case(key).then(|| Tokens::new(value, start + before.len() + 1))
    })
}
