//! The reply of `advise`.

use serde::Serialize;

use crate::api::GameAdvice;
use crate::text::Text;

/// The best next move. The move itself differs from game to game: see [`cards`](Self::cards),
/// [`cryptid`](Self::cryptid) and [`whitehall`](Self::whitehall).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// `None` where trusted statements clash.
    #[serde(flatten)]
    pub(crate) detail: Option<GameAdvice>,
    pub(crate) reason: String,
    /// Whether the statements can all be true.
    pub consistent: bool,
    #[serde(skip)]
    pub(crate) text: Text,
}

impl Advice {
    /// Why this move, in words.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}
