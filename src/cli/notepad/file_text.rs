//! What the notepad's file holds, after a change and on opening.
//!
//! A question that waits stands in a typed file as it would be typed, so that no other command takes the file for finished.

use crate::api::Record;
use crate::cli::store::{line_ending, rewritten};
use crate::record::{Form, WAITING, lines};

/// `record` in the form that `old` has. If it differs only at the end, `appended` are its new lines, and `superseded` is
/// a line that they take the place of.
pub(super) fn updated(old: &str, record: &Record, appended: Option<String>, superseded: Option<String>) -> String {
    let kept = match superseded {
        Some(last) => old.trim_end().strip_suffix(&last).filter(|kept| kept.ends_with(['\r', '\n'])),
        None => Some(old),
    };
    let ending = line_ending(old);
    match (kept.zip(appended), record.log().waiting()) {
        _ if Form::of(old) == Form::Json => rewritten(record, old),
        (Some((kept, added)), _) if added.is_empty() => kept.to_owned(),
        (Some((kept, added)), _) => {
            let gap = if kept.ends_with(['\r', '\n']) { "" } else { ending };
            format!("{kept}{gap}{}{ending}", added.replace('\n', ending))
        }
        (None, Some(question)) => rewritten(record, old).replace(&format!("# {WAITING}{question}"), &question),
        (None, None) => rewritten(record, old),
    }
}

/// The record of a typed file that ends in a question, which then waits.
pub(super) fn unfinished(text: &str) -> Option<Record> {
    let is_event = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let (start, _) = lines(text).filter(|(_, line)| is_event(line)).last()?;
    let record = Record::parse(format!("{}# {WAITING}{}", &text[..start], &text[start..])).ok()?;
    record.log().waiting().is_some().then_some(record)
}
