//! The rules of card games: those that are built in, and a user's own.

use serde::Deserialize;

use crate::api::registry::{RulesFiles, RulesScene};
use crate::api::{Error, Origin};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ListGames {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct ReadRules {
    text: String,
}

impl ListGames {
    pub fn answer(self) -> RulesFiles {
        RulesFiles::built_in()
    }
}

impl ReadRules {
    pub fn answer(self) -> Result<RulesScene, Error> {
        RulesScene::read(&self.text).map_err(|errors| Error::unreadable(&errors, &self.text, Origin::named("rules")))
    }
}
