//! The JSON Schema of a record, generated from the types that write one.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::json::RecordJson;
use crate::record::Notation;
use crate::record::read::DEFAULT_GAME;

/// `describe::<N>` for some game.
pub(crate) type Describe = fn(&mut SchemaGenerator) -> Schema;

/// The schema of one game's records.
pub(crate) fn describe<N: Notation>(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = RecordJson::<N::SetupJson, N::Named>::json_schema(generator);
    schema.insert("title".to_owned(), N::NAME.into());
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.insert(
            "game".to_owned(),
            match N::games()[..] {
                [only] => json!({"const": only}),
                ref games => json!({"enum": games}),
            },
        );
    }
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|key| key != "version" && (key != "game" || N::NAME != DEFAULT_GAME));
    }
    schema
}

/// The schema of a record of any of these games, laid out for reading.
pub(crate) fn schema(games: impl IntoIterator<Item = Describe>) -> String {
    let mut generator = SchemaGenerator::default();
    let games: Vec<Schema> = games.into_iter().map(|describe| describe(&mut generator)).collect();
    let schema = json!({
        "$schema": generator.settings().meta_schema.clone(),
        "title": "A cardsleuth record",
        "oneOf": games,
        "$defs": generator.take_definitions(true),
    });
    format!("{schema:#}\n")
}
