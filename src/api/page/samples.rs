//! A game to look round in: `games/NAME.txt` is the sample of the game NAME.

use serde::{Deserialize, Serialize};

use crate::api::{Error, Record};

include!(concat!(env!("OUT_DIR"), "/samples.rs"));

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct OpenSample {
    game: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Sample {
    record: String,
}

impl OpenSample {
    pub fn answer(self) -> Result<Sample, Error> {
        let sample = SAMPLES.iter().find(|(name, _)| *name == self.game);
        let (_, text) = sample.ok_or_else(|| Error::usage("this game has no sample"))?;
        Ok(Sample { record: Record::parse(text)?.to_json() })
    }
}
