//! The review of a game, kept or played.

use serde::{Deserialize, Serialize};

use super::question::Subject;
use super::table;
use crate::api::{Error, Options, Record};
use crate::record::Doubt;
use crate::text::Element;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct LookBack {
    about: Subject,
    /// Of a saved game: whose review it is, if not that of the person who moved last.
    seat: Option<usize>,
    /// The game's name in the app.
    title: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Reviewed {
    page: Element,
    /// The same as a file that stands alone.
    html: String,
}

impl LookBack {
    pub fn answer(self, options: Options) -> Result<Reviewed, Error> {
        let mut record = match &self.about {
            Subject::Record(record) => Record::parse(record)?,
            Subject::Saved(saved) => {
                let game = table::resume(saved)?;
                game.disclosed(self.seat.filter(|&seat| seat < game.seats().len()).unwrap_or(game.viewer()))?
            }
        };
        if !record.has_ended() {
            record.refuse_to_spoil()?;
        }
        record.game.set_title(self.title);
        let review = record.review(&options.doubt(Doubt::Statements))?;
        Ok(Reviewed { html: review.to_html(), page: review.page })
    }
}
