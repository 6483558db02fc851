//! Why a typed line did nothing.

use crate::api::Error;
use crate::record::InputError;

pub(crate) enum LineError {
    /// A mistake, and the text that its place is in.
    Typed(InputError, String),
    Other(Error),
}

pub(crate) type Outcome<T = ()> = Result<T, LineError>;

impl From<Error> for LineError {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl From<InputError> for LineError {
    fn from(error: InputError) -> Self {
        Self::Typed(error, String::new())
    }
}

impl From<LineError> for Error {
    fn from(error: LineError) -> Self {
        match error {
            LineError::Typed(error, _) => Self::usage(error.message),
            LineError::Other(error) => error,
        }
    }
}

impl LineError {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Typed(InputError::new(message), String::new())
    }

    /// For `map_err`.
    pub fn within(text: &str) -> impl Fn(InputError) -> Self {
        move |error| Self::Typed(error, text.to_owned())
    }
}
