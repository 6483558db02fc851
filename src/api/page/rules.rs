//! The card games that come built in, and a rules file of one's own.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::api::{BuiltInRules, Error, Rules};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Catalogue {}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Catalogued {
    rules: Vec<BuiltInRules>,
}

impl Catalogue {
    pub fn answer(self) -> Catalogued {
        Catalogued { rules: Rules::catalogue() }
    }
}

/// A built-in game or edition, or a file.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum RulesSource {
    Name(String),
    Text(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RulesRead {
    game: String,
    title: Option<String>,
    /// What a record in JSON needs besides its players, `game` included.
    keys: Map<String, Value>,
    /// The same as typed lines.
    lines: Vec<String>,
}

impl RulesSource {
    pub fn answer(self) -> Result<RulesRead, Error> {
        let rules = match self {
            Self::Name(name) => Rules::built_in(&name)?,
            Self::Text(text) => Rules::parse(text)?,
        };
        let (game, title) = (rules.game().to_owned(), rules.title().map(str::to_owned));
        Ok(RulesRead { game, title, keys: rules.keys(), lines: rules.lines() })
    }
}
