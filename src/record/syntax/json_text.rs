//! JSON as text: whether it is well formed, and where its values start and end.
//!
//! serde_json checks a record once. Having it also cut each level into raw values checks every byte four times,
//! which took longer than solving the game.

use std::ops::Range;

use serde::de::IgnoredAny;

use crate::record::source::{InputError, Limit, MAX_DEPTH};

/// `start` is the text's offset in the input.
pub(crate) fn check_syntax(text: &str, start: usize) -> Result<(), InputError> {
    serde_json::from_str::<IgnoredAny>(text).map(drop).or_else(|error| {
        check_depth(text, start)?;
        Err(syntax_fault(&error, text, start))
    })
}

/// The values of a well-formed list, or the keys and values of a well-formed object by turns.
pub(crate) fn parts(container: &str) -> impl Iterator<Item = Range<usize>> {
    let inside = &container.as_bytes()[..container.len() - 1];
    let is_gap = |byte: &u8| matches!(byte, b',' | b':' | ..=b' ');
    let mut end = 1;
    std::iter::from_fn(move || {
        let start = end + inside[end..].iter().position(|byte| !is_gap(byte))?;
        end = match inside[start] {
            b'"' => end_of_string(inside, start),
            b'[' | b'{' => end_of_container(inside, start),
            _ => inside[start..].iter().position(is_gap).map_or(inside.len(), |length| start + length),
        };
        Some(start..end)
    })
}

fn end_of_string(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

fn end_of_container(bytes: &[u8], start: usize) -> usize {
    let (mut at, mut depth) = (start + 1, 1_usize);
    while depth > 0 {
        match bytes[at] {
            b'"' => at = end_of_string(bytes, at) - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    at
}

fn syntax_fault(error: &serde_json::Error, text: &str, start: usize) -> InputError {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = if error.is_eof() { text.trim_end().len() } else { line_start + error.column().saturating_sub(1) };
    let described = error.to_string();
    let cause = described.rsplit_once(" at line ").map_or(described.as_str(), |(cause, _)| cause);
    let (before, rest) = text.split_at_checked(at).unwrap_or_default();
    if let Some(comma) = before.trim_end().strip_suffix(',').map(str::len).filter(|_| rest.starts_with([']', '}'])) {
        let error = InputError::new(format!("JSON allows no comma before {}: remove it", &rest[..1]));
        return error.at(start + comma..start + comma + 1);
    }
    let message = match rest.chars().next() {
        _ if error.is_eof() => "the JSON stops before its end: the file may have been cut short".to_owned(),
        Some('“' | '”' | '\'') => "this is not JSON: it needs straight double quotes (\")".to_owned(),
        _ if ["#", "//", "/*"].iter().any(|mark| rest.starts_with(mark)) && !cause.contains("escape") => {
            "JSON allows no comment here: remove it, or make it an event's \"note\"".to_owned()
        }
        _ if cause == "trailing characters" => {
            "there is more after the end of the JSON; for several records, put each on a line".to_owned()
        }
        _ => format!("this is not JSON: {cause}"),
    };
    InputError::new(message).at(start + at..start + at + 1)
}

/// Each character with its offset, and whether it is outside every string.
pub(crate) fn scan(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut in_string, mut escaped) = (false, false);
    text.char_indices().map(move |(at, c)| {
        let outside = !in_string && c != '"';
        in_string ^= c == '"' && !escaped;
        escaped = in_string && !escaped && c == '\\';
        (at, c, outside)
    })
}

pub(crate) fn check_depth(text: &str, start: usize) -> Result<(), InputError> {
    let mut depth = 0_usize;
    for (at, c, _) in scan(text).filter(|&(_, _, outside)| outside) {
        match c {
            '[' | '{' if depth == MAX_DEPTH => {
                return Err(InputError::from(Limit::Depth).at(start + at..start + at + 1));
            }
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}
