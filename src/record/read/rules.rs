//! Reading a rules file: a record's setup, typed or JSON, with no events.

use super::form::{Form, bare_json, check_size};
use super::json::settings_of_rules;
use super::typed::sort_lines;
use crate::record::Notation;
use crate::record::source::InputError;
use crate::record::syntax::{Object, Settings, check_depth};

/// What `read` makes of the file's settings, and the file's title.
pub(crate) fn read_rules<N: Notation, T>(
    text: &str,
    read: impl FnOnce(&Settings<'_>) -> Result<T, InputError>,
) -> Result<(T, Option<String>), Vec<InputError>> {
    const NO_EVENTS: &str = "a rules file has no events: take them out, or open this as a record";
    check_size(text)
        .map_err(|error| if text.trim().is_empty() { InputError::new("the rules file is empty") } else { error })?;
    if Form::of(text) == Form::Json {
        let (json, start) = bare_json(text)?;
        check_depth(&json, start)?;
        let file = Object::parse(&json, start)?;
        if let Some(events) = file.get("events").filter(|events| !events.list().is_ok_and(|list| list.is_empty())) {
            return Err(events.error(NO_EVENTS).into());
        }
        let title = file.get("title").map(|title| title.text()).transpose()?;
        return Ok((read(&settings_of_rules::<N>(&file)?)?, title.map(Into::into)));
    }
    let sorted = sort_lines::<N>(text)?;
    let stray = sorted.first_event();
    if !sorted.errors.is_empty() {
        return Err(sorted.errors.into_vec());
    } else if let Some(line) = stray {
        let mend = "write \"key: value\", or start a comment with #";
        return Err(InputError::new(format!("this is not a rule, and a rules file has no events: {mend}"))
            .at(line)
            .into());
    }
    sorted.head.check_game::<N>()?;
    Ok((read(&sorted.head.given())?, sorted.head.title.clone()))
}
