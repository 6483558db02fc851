//! What a page needs of the rules, before there are any players: the list of files, and what one holds.

use serde::Serialize;
use serde_json::{Map, Value};

use super::deck_scene::{DeckScene, Turn};
use super::notation::{BuiltIn, RulesFile};
use super::play::{USUAL_EDITION, suspects};
use crate::record::InputError;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Games"))]
pub(crate) struct RulesFiles {
    files: Vec<Listed>,
    /// The edition of a game against the computer, unless another is chosen.
    edition_in_play: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "RulesFile"))]
struct Listed {
    game: &'static str,
    edition: Option<&'static str>,
    title: String,
    turn: Turn,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
pub(crate) struct RulesScene {
    title: Option<String>,
    /// As a record's setup gives them.
    keys: Map<String, Value>,
    deck: DeckScene,
    /// Whom a seat may play, in a game of suggestions.
    suspects: Vec<String>,
}

impl RulesFiles {
    pub fn built_in() -> Self {
        let listed = |file: &BuiltIn| Listed {
            game: file.game,
            edition: file.edition,
            title: file.title(),
            turn: Turn::of(file.deck()),
        };
        Self { files: BuiltIn::all().iter().map(listed).collect(), edition_in_play: USUAL_EDITION }
    }
}

impl RulesScene {
    pub fn read(text: &str) -> Result<Self, Vec<InputError>> {
        let file = RulesFile::read(text)?;
        let suspects = file.rules.deck.cards.spellings()[suspects(&file.rules.deck).cards.clone()].to_vec();
        Ok(Self { keys: file.keys(), deck: DeckScene::of(&file.rules), suspects, title: file.title })
    }
}
