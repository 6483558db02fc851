//! JSON as it comes out of a chat or a notes file: in a Markdown fence, or between comment lines.

use std::ops::Range;

use crate::record::source::{InputError, is_space, lines};

/// Where the JSON is in `text`, if that is JSON.
pub(crate) fn json_span(text: &str) -> Option<Range<usize>> {
    if text.trim_start_matches(is_space).starts_with(['{', '[']) {
        return Some(0..text.len());
    }
    between_comments(text).or_else(|| fenced(text))
}

/// Refuses what reading `span` alone would leave out, or would blame on the wrong thing.
pub(super) fn check_wrapping(text: &str, span: &Range<usize>) -> Result<(), InputError> {
    if span.start == 0 {
        return Ok(());
    }
    let mut later = lines(&text[span.end..]).skip_while(|(_, line)| !is_fence(line));
    let after = later.nth(1).map_or(text.len(), |(start, _)| span.end + start);
    if let Some(second) = fenced(&text[after..]) {
        let error = InputError::new("this is a second block of JSON: keep one record to a file");
        return Err(error.at(after + second.start..after + second.start + 1));
    }
    let is_record = |line: &str| line.starts_with('{') && line.trim_end().ends_with('}');
    if lines(&text[span.clone()]).take(2).filter(|(_, line)| is_record(line)).count() == 2 {
        let error = InputError::new("a file of several records may have nothing else: remove the lines around them");
        return Err(error.at(span.start..span.start + 1));
    }
    Ok(())
}

/// A player's name may start with a brace, but not with a brace and then a quote.
fn opens_an_object(text: &str) -> bool {
    let keys = text.trim_start_matches(is_space).strip_prefix('{');
    keys.is_some_and(|keys| keys.trim_start_matches(is_space).starts_with(['"', '“', '\'']))
}

fn between_comments(text: &str) -> Option<Range<usize>> {
    let mut content = lines(text).filter(|(_, line)| {
        let line = line.trim_start_matches(is_space);
        !(line.is_empty() || line.starts_with('#') || line.starts_with("//"))
    });
    let first = content.next().filter(|&(start, _)| opens_an_object(&text[start..]))?;
    let (last_start, last) = content.last().unwrap_or(first);
    Some(first.0..last_start + last.len())
}

const FENCES: [&str; 2] = ["```", "~~~"];

fn is_fence(line: &str) -> bool {
    FENCES.iter().any(|fence| line.trim_start_matches(is_space).starts_with(fence))
}

/// Up to the closing fence, or to the end if there is none.
fn fenced(text: &str) -> Option<Range<usize>> {
    if !FENCES.iter().any(|fence| text.contains(fence)) {
        return None;
    }
    let mut lines = lines(text).peekable();
    loop {
        lines.find(|(_, line)| is_fence(line))?;
        let start = lines.peek()?.0;
        let end = lines.find(|(_, line)| is_fence(line)).map_or(text.len(), |(end, _)| end);
        let block = &text[start..end];
        if let Some(json) = between_comments(block) {
            return Some(start + json.start..start + json.end);
        }
    }
}
