//! Offering the corrections for a clash, and making one by its number.

use super::session::Session;
use crate::api::Edit;
use crate::api::questions::{LineError, Outcome, Response};
use crate::text::{Style, Text, count};

const HOW_TO_FIX: &str = "`fix 1` makes the first, and `undo` takes it back. `fix` alone lists them all.";

impl Session {
    /// Shows an answer. If it is `check`'s, `fix` goes by its numbers until the game changes.
    pub fn show_answer(&mut self, mut response: Response) {
        if let Some(verdict) = response.verdict.take() {
            response.text = verdict.told(HOW_TO_FIX);
            self.offered = Some(verdict);
        }
        self.console.answer(response);
    }

    pub fn fix(&mut self, typed: &str) -> Outcome {
        self.record.refuse_to_spoil()?;
        let verdict = match &self.offered {
            Some(verdict) => verdict,
            None => self.offered.insert(self.record.check(&self.console.options())?),
        };
        let fixes = verdict.fixes();
        if verdict.consistent {
            return Err(LineError::new("nothing clashes, so there is nothing to fix"));
        } else if fixes.is_empty() {
            return Err(LineError::new("no single correction was found to mend this: `check` shows what to retract"));
        } else if typed.is_empty() {
            let mut text = Text::new();
            for ((sentence, line), number) in fixes.iter().zip(1..) {
                text.hanging(&format!("{number:>3}. "), Style::Plain, sentence);
                text.hanging("     ", Style::Dim, line);
            }
            self.console.answer(Response::of(verdict, &text));
            return Ok(());
        }
        let number = typed.trim_end_matches('.').parse().unwrap_or(0);
        let edit = verdict.fix(number).ok_or_else(|| {
            let offered = count(fixes.len(), "correction");
            LineError::new(format!("give the number of one of the {offered} that `fix` lists, as in \"fix 1\""))
        })?;
        let change = format!("fix {number}");
        if matches!(edit, Edit::Setup(_)) {
            return self.change_setup(edit, &change);
        }
        let applied = self.make(edit, &change)?;
        self.tell_events(&applied);
        Ok(())
    }
}
