//! The reply of `advise`.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::text::Text;

/// The best next move. The move itself differs from game to game: serialize this, or display it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Advice {
    #[serde(flatten)]
    pub(crate) fields: Map<String, Value>,
    /// Whether the statements can all be true.
    pub consistent: bool,
    #[serde(skip)]
    pub(crate) text: Text,
}

impl Advice {
    /// Why this move, in words.
    pub fn reason(&self) -> &str {
        self.fields.get("reason").and_then(Value::as_str).unwrap_or_default()
    }
}
