//! The one function behind the web app: a JSON request in, a JSON reply out. It keeps nothing between requests.

mod notepad;
mod table;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Error, ErrorKind, Options};
use crate::deadline::Deadline;
use crate::record::{self, InputError};
use crate::{play, text};

/// Several times a record of 10,000 events.
pub(crate) const MOST_REQUEST_BYTES: usize = 8 << 20;

/// `{"solve": {"record": "…", "odds": true}}`. No part nests freely but an event, whose reader limits its depth.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    /// `bytes` has a character from 0 to 255 for each byte of a file, whose encoding is not yet known.
    Import {
        bytes: String,
    },
    Export(notepad::Export),
    Change(notepad::Change),
    Outline(notepad::RecordAsOf),
    Solve(notepad::Solve),
    Why(notepad::Why),
    Check(notepad::RecordAsOf),
    Advise(notepad::Advise),
    Alert(notepad::RecordAsOf),
    Start(table::Start),
    Play(table::Play),
}

/// Answers one request of the web app, and gives up once `time_is_up` says so.
pub fn respond_until(request: &str, time_is_up: impl Fn() -> bool + Send + Sync + 'static) -> String {
    respond(request, &Deadline::when(time_is_up))
}

/// The reply is always a JSON object. If the request fails, its only key is `error`.
pub(crate) fn respond(request: &str, deadline: &Deadline) -> String {
    let options = Options { deadline: deadline.clone(), data_only: true, ..Options::new() };
    read(request).and_then(|request| answer(request, options)).map_or_else(|error| refusal(&error), |v| v.to_string())
}

/// The reply to a request that fails.
pub(crate) fn refusal(error: &Error) -> String {
    json!({"error": error.json()}).to_string()
}

pub(crate) fn too_large() -> Error {
    let limit = MOST_REQUEST_BYTES >> 20;
    Error::new(ErrorKind::Unreadable, format!("this is larger than the web app's limit of {limit} MiB"))
}

fn read(request: &str) -> Result<Request, Error> {
    if request.len() > MOST_REQUEST_BYTES {
        return Err(too_large());
    }
    serde_json::from_str(request).map_err(|error| {
        let reason: String = error.to_string().chars().take(400).collect();
        Error::usage(format!("this is not a request: {}", text::printable(&reason)))
    })
}

fn answer(request: Request, options: Options) -> Result<Value, Error> {
    match request {
        Request::Import { bytes } => import(&bytes),
        Request::Export(request) => request.answer(),
        Request::Change(request) => request.answer(),
        Request::Outline(request) => request.outline(options),
        Request::Solve(request) => request.answer(options),
        Request::Why(request) => request.answer(options),
        Request::Check(request) => request.check(options),
        Request::Advise(request) => request.answer(options),
        Request::Alert(request) => request.alert(options),
        Request::Start(request) => Ok(json!(request.answer(&options.deadline)?)),
        Request::Play(request) => Ok(json!(request.answer(&options.deadline)?)),
    }
}

fn import(characters: &str) -> Result<Value, Error> {
    let bytes: Result<Vec<u8>, _> = characters.chars().map(u8::try_from).collect();
    let bytes = bytes.map_err(|_| Error::usage("give each byte of the file as a character from 0 to 255"))?;
    let text = record::decode(&bytes).map_err(unreadable)?;
    if play::game_of_saved(&text).is_ok() || is_marked_as_saved(&text) {
        table::import(&text)
    } else {
        notepad::import(&text)
    }
}

/// A saved game has a `format` and a record has none, so a damaged saved game gets the message that fits it.
fn is_marked_as_saved(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|keys| keys.trim_start().starts_with("\"format\""))
}

fn unreadable(error: InputError) -> Error {
    Error::new(ErrorKind::Unreadable, error.message)
}
