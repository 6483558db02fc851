//! What a game supplies if it gives advice.

use serde::Serialize;

use super::contract::{Case, Game};
use crate::flags::{Flag, Flags};
use crate::record::RequestError;
use crate::text::Text;

pub(crate) trait Adviser: Game {
    type Request;
    type Advice;

    const FLAGS: &'static [Flag];

    /// `flags` holds none but `FLAGS`.
    fn request(flags: &Flags) -> Result<Self::Request, RequestError>;

    fn advise(case: &Case<'_, Self>, request: &Self::Request) -> Result<Advised<Self::Advice>, RequestError>;
}

/// Advice, with its words.
#[derive(Clone, Debug)]
pub(crate) struct Advised<A> {
    pub advice: A,
    pub reason: String,
    pub text: Text,
}

/// An option that the advice weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Scored{A}"))]
#[non_exhaustive]
pub struct Scored<A> {
    /// What could be done.
    #[serde(flatten)]
    pub action: A,
    /// Higher is better. It compares with the other scores of the same advice, and each game says what it measures.
    pub score: f64,
}

impl<A> Scored<A> {
    /// Rounds the score, which is an estimate, to four places.
    pub(crate) fn new(action: A, score: impl Into<f64>) -> Self {
        Self { action, score: (score.into() * 1e4).round() / 1e4 + 0.0 }
    }
}
