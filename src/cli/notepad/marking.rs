//! Doing without spoilers, and making one's own marks.

use super::session::Session;
use crate::api::Edit;
use crate::api::questions::{LineError, Outcome};
use crate::record::{InputError, Tokens};
use crate::text::{Style, count};

pub(super) const NO_SPOILERS: &str = "No spoilers: nothing that follows is told unless you ask. `mark` notes what you \
    have worked out, `check marks` tests it, `hint` helps, and `spoilers on` ends this.";

impl Session {
    pub fn spoilers(&mut self, typed: &str) -> Outcome {
        let allowed = match &*typed.to_lowercase() {
            "on" => true,
            "off" => false,
            _ => return Err(LineError::new("type `spoilers off` to do the deducing yourself, or `spoilers on`")),
        };
        if allowed == self.record.hides_spoilers() {
            self.make(Edit::Spoilers(allowed), &format!("spoilers {typed}"))?;
        }
        self.console
            .say(Style::Plain, if allowed { "Spoilers are on: `grid` shows all that follows." } else { NO_SPOILERS });
        Ok(())
    }

    pub fn mark(&mut self, typed: &str) -> Outcome {
        self.make_marks(typed, false)
    }

    pub fn unmark(&mut self, typed: &str) -> Outcome {
        if !typed.eq_ignore_ascii_case("all") {
            return self.make_marks(typed, true);
        }
        self.make(Edit::ClearMarks, "unmark all")?;
        self.console.hanging("  ", Style::Dim, "All marks are rubbed out.");
        Ok(())
    }

    fn make_marks(&mut self, typed: &str, rubs_out: bool) -> Outcome {
        let edits = self.read_marks(typed, rubs_out).map_err(LineError::within(typed))?;
        // None is made unless all can be.
        edits.iter().try_for_each(|edit| self.try_out(edit.clone()).map(drop))?;
        let marks = self.record.marks();
        let is_marked = |edit: &Edit| {
            marks
                .iter()
                .any(|it| matches!(edit, Edit::Mark { holder, item, .. } if *holder == it.holder && *item == it.item))
        };
        if rubs_out && !edits.iter().all(is_marked) {
            return Err(LineError::new("there is no such mark: `marks` lists them"));
        }
        let (verb, done) = if rubs_out { ("unmark", "rubbed out") } else { ("mark", "made") };
        let told = format!("{} {done}.", count(edits.len(), "mark"));
        edits.into_iter().try_for_each(|edit| self.make(edit, &format!("{verb} {typed}")).map(drop))?;
        self.console.hanging("  ", Style::Dim, told);
        Ok(())
    }

    fn read_marks(&self, typed: &str, rubs_out: bool) -> Result<Vec<Edit>, InputError> {
        let (tokens, log) = (Tokens::new(typed, 0)?, self.record.log());
        let plain = tokens.words().reworded(&[("doesnt have|doesn't have|doesn’t have|does not have|has no", "lacks")]);
        let words = plain.as_ref().unwrap_or(&tokens).words();
        let form = || words.error("write HOLDER has ITEM, or HOLDER lacks ITEM, ITEM");
        let had = words.verb(&["has"]).map(|(holder, _, items)| (holder, true, items));
        let lacked = words.verb(&["lacks"]).map(|(holder, _, items)| (holder, false, items));
        let (holder, has, items) = had.or(lacked).ok_or_else(form)?;
        let holder = log.holders().name(holder.name_in(log.holders())?);
        let edit = |item| Edit::Mark {
            holder: holder.to_owned(),
            item: log.items().name(item).to_owned(),
            has: (!rubs_out).then_some(has),
        };
        items.split(',').into_iter().map(|item| item.name_in(log.items()).map(edit)).collect()
    }
}
