//! Why a line did nothing.

use crate::api::Error;
use crate::record::InputError;

pub(super) enum Failure {
    /// A mistake, and the text that its place is in.
    Typed(InputError, String),
    Other(Error),
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Typed(error, String::new())
    }
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Typed(InputError::new(message), String::new())
    }

    /// For `map_err`.
    pub fn within(text: &str) -> impl Fn(InputError) -> Self {
        move |error| Self::Typed(error, text.to_owned())
    }
}
