//! Why there is no answer.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::Origin;
use crate::deadline::GaveUp;
use crate::record::{InputError, RequestError};
use crate::text::{Line, Style, Text};

/// What kind of thing went wrong. An inconsistent record is not an error: replies say so themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not a valid record or entry, or is past a size limit.
    Unreadable,
    /// The question does not fit the record: an unknown name, or a moment past its end.
    Usage,
    /// Time ran out, or the work would not fit in memory.
    GaveUp,
    /// Two methods gave different answers, which is a bug. The error displays a record that shows it.
    Disagreement,
}

/// An error, with its place if it has one. `Display` shows every mistake found, each with its line.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    first: Box<Problem>,
    others: Vec<Problem>,
    options: Box<[&'static str]>,
    text: Text,
    /// Of a disagreement: the record that shows it, as typed lines.
    record: Option<Arc<String>>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Problem {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong and how to mend it. Of several mistakes, the first.
    pub fn message(&self) -> &str {
        &self.first.message
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> Option<usize> {
        self.first.line
    }

    /// The column of the input, in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.first.column
    }

    /// The options whose values are at fault or would help, by name: `"as-of"`, `"room"`, `"timeout"`.
    /// The message does not spell them, since each front end has its own way to set them.
    pub fn options(&self) -> &[&'static str] {
        &self.options
    }

    pub(crate) fn about(self, options: &[&'static str]) -> Self {
        Self { options: options.into(), ..self }
    }

    /// With a front end's own sentence on how to set the options.
    pub(crate) fn with_hint(mut self, hint: &str) -> Self {
        let stop = if self.first.message.ends_with(['.', '?']) { "" } else { "." };
        self.first.message += &format!("{stop} {hint}");
        self.text.hanging("  ", Style::Plain, hint);
        self.about(&[])
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let first = Problem { message: message.into(), ..Problem::default() };
        let mut text = Text::new();
        text.line(Line::styled(Style::Bad, "error: ").with(Style::Plain, &first.message));
        Self { kind, first: Box::new(first), others: Vec::new(), options: Box::default(), text, record: None }
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    pub(crate) fn disagreement(message: String, record: String) -> Self {
        let mut error = Self::new(ErrorKind::Disagreement, message);
        error.text.blank();
        record.lines().for_each(|line| error.text.line(line));
        Self { record: Some(Arc::new(record)), ..error }
    }

    /// Mistakes in `input`.
    pub(crate) fn unreadable(errors: &[InputError], input: &str, origin: Origin<'_>) -> Self {
        let mut text = Text::new();
        errors.iter().for_each(|error| text.append(error.show(input, origin.name, origin.first_line)));
        let mut problems = errors.iter().map(|error| {
            let (line, column) = error.place(input);
            Problem { message: error.message.clone(), line: Some(origin.first_line + line - 1), column: Some(column) }
        });
        Self {
            kind: ErrorKind::Unreadable,
            first: Box::new(problems.next().unwrap_or_default()),
            others: problems.collect(),
            options: Box::default(),
            text,
            record: None,
        }
    }

    pub(crate) fn text(&self) -> &Text {
        &self.text
    }

    /// The `error` field of a JSON reply.
    pub(crate) fn json(&self) -> ErrorJson<'_> {
        ErrorJson { first: &self.first, kind: self.kind, others: &self.others, record: self.record.as_deref() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ErrorJson<'a> {
    #[serde(flatten)]
    first: &'a Problem,
    kind: ErrorKind,
    others: &'a [Problem],
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<&'a String>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.to_string().trim_end())
    }
}

impl std::error::Error for Error {}

impl From<GaveUp> for Error {
    fn from(cause: GaveUp) -> Self {
        let (option, message) = match cause {
            GaveUp::OutOfTime => {
                ("timeout", "gave up: time ran out before there was an answer. More time may find one.")
            }
            GaveUp::TooLarge => ("as-of", "gave up: this would not fit in memory. Read fewer events."),
        };
        Self::new(ErrorKind::GaveUp, message).about(&[option])
    }
}

impl From<RequestError> for Error {
    fn from(refusal: RequestError) -> Self {
        match refusal {
            RequestError::Invalid(message) => Self::usage(message),
            RequestError::BadOptions(options, message) => Self::usage(message).about(&options),
            RequestError::GaveUp(cause) => cause.into(),
        }
    }
}
