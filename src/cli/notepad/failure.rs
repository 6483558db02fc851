//! Why a line did nothing.

use crate::api::Error;
use crate::record::Fault;

pub(super) enum Failure {
    /// A mistake, and the text that its place is in.
    Typed(Fault, String),
    Other(Error),
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Typed(fault, String::new())
    }
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Typed(Fault::new(message), String::new())
    }

    /// For `map_err`.
    pub fn within(text: &str) -> impl Fn(Fault) -> Self {
        move |fault| Self::Typed(fault, text.to_owned())
    }
}
