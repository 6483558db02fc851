//! The questions of somebody who wants no spoilers.

use itertools::Itertools;

use super::asked::{Asked, Response};
use super::line_error::{LineError, Outcome};
use crate::api::Hint;
use crate::text::{Style, Text};

impl Asked<'_> {
    pub fn marks(self) -> Outcome<Response> {
        let (marks, mut text) = (self.record.marks(), Text::new());
        for (holder, marks) in &marks.iter().chunk_by(|mark| &mark.holder) {
            let (had, lacked): (Vec<_>, Vec<_>) = marks.partition(|mark| mark.has);
            for (verb, marks) in [("has", had), ("lacks", lacked)].into_iter().filter(|(_, marks)| !marks.is_empty()) {
                text.hanging(
                    &format!("{holder} {verb} "),
                    Style::Plain,
                    marks.iter().map(|mark| &mark.item).join(", "),
                );
            }
        }
        if marks.is_empty() {
            text.say(Style::Plain, "You have made no marks.");
        }
        Ok(Response::of(&marks, &text))
    }

    pub fn hint(self) -> Outcome<Response> {
        let hint = match &*self.words.text().to_lowercase() {
            "" | "1" => Hint::WhereToLook,
            "2" | "step" => Hint::Step,
            "3" | "answer" => Hint::Answer,
            _ => return Err(LineError::new("hints come in degrees 1, 2 and 3: where to look, the step, the answer")),
        };
        self.coach(hint)
    }

    pub fn coach(self, hint: Hint) -> Outcome<Response> {
        let coaching = self.record.coach(hint, &self.options)?;
        Ok(Response::of(&coaching, &coaching.text))
    }
}
