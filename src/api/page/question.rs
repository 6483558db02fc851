//! A typed line that may be one of the notepad's questions.

use serde::{Deserialize, Serialize};

use super::table;
use crate::api::questions::{self, in_play};
use crate::api::{Error, Options, Record};
use crate::help::{HELP, is_one_of};
use crate::text::Text;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    about: Subject,
    line: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(super) enum Subject {
    Record(String),
    Saved(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Answered {
    /// `None` if the line is no question.
    answer: Option<Text>,
}

impl Question {
    pub fn answer(self, options: Options) -> Result<Answered, Error> {
        let (line, wants_help) = (&self.line, is_one_of(self.line.trim(), HELP));
        let answer = match &self.about {
            Subject::Record(record) if wants_help => Some(super::outline::help(&Record::parse(record)?)),
            Subject::Record(record) => {
                let record = Record::parse(record)?;
                let response = questions::find(&record, line).map(|question| question.answer(&record, options));
                response.transpose()?.map(|response| response.text)
            }
            Subject::Saved(saved) if wants_help => Some(in_play::help(&mut *table::resume(saved)?)?),
            Subject::Saved(saved) => {
                let response = in_play::ask(&*table::resume(saved)?, line, &options.deadline);
                response.transpose()?.map(|response| response.text)
            }
        };
        Ok(Answered { answer })
    }
}
