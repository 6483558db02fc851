//! Games into and out of files.

use serde::{Deserialize, Serialize};

use super::{table, unreadable};
use crate::api::{Error, Record};
use crate::{play, record};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Import {
    /// A character from 0 to 255 for each byte of a file, whose encoding is not yet known.
    bytes: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(super) enum Imported {
    Record { game: String, title: Option<String>, notes: Vec<String>, record: String },
    Match { game: String, saved: String },
}

impl Import {
    fn raw(&self) -> Result<Vec<u8>, Error> {
        let bytes: Result<Vec<u8>, _> = self.bytes.chars().map(u8::try_from).collect();
        bytes.map_err(|_| Error::usage("give each byte of the file as a character from 0 to 255"))
    }

    pub fn decode(self) -> Result<FileText, Error> {
        Ok(FileText { text: record::decode(&self.raw()?).map_err(unreadable)?.into_owned() })
    }

    pub fn answer(self) -> Result<Imported, Error> {
        let bytes = self.raw()?;
        let text = record::decode(&bytes).map_err(unreadable)?;
        if play::game_of_saved(&text).is_ok() || is_marked_as_saved(&text) {
            let resumed = table::resume(&text)?;
            return Ok(Imported::Match { game: resumed.game().to_owned(), saved: resumed.save() });
        }
        let record = Record::parse(&bytes)?;
        Ok(Imported::Record {
            game: record.game().to_owned(),
            title: record.title().map(str::to_owned),
            notes: record.notes().to_vec(),
            record: record.to_json(),
        })
    }
}

/// A saved game has a `format` and a record has none, so a damaged saved game gets the message that fits it.
fn is_marked_as_saved(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|keys| keys.trim_start().starts_with("\"format\""))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Export {
    record: String,
    to: FileForm,
    /// In place of the record's own.
    title: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum FileForm {
    Json,
    Text,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct FileText {
    text: String,
}

impl Export {
    pub fn answer(self) -> Result<FileText, Error> {
        let mut record = Record::parse(&self.record)?;
        if let Some(title) = self.title {
            record.game.set_title(title);
        }
        let text = match self.to {
            FileForm::Json => record.log().to_json(true),
            FileForm::Text => record.to_text(),
        };
        Ok(FileText { text })
    }
}
