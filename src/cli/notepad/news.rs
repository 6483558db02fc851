//! Saying what follows from each change, without holding up the next.

use std::time::Duration;

use super::session::Session;
use crate::api::questions::{item_names, whichever};
use crate::api::{Change, ErrorKind, News, Options};
use crate::text::Style;

/// How long a person waits for the first prompt.
const OPENING_WAIT: Duration = Duration::from_millis(500);
/// How long anybody waits for what they did not ask for.
const UNASKED_WAIT: Duration = Duration::from_secs(2);

impl Session {
    pub fn catch_up_on_opening(&mut self) {
        self.work_out(false, if self.console.is_terminal() { OPENING_WAIT } else { UNASKED_WAIT });
    }

    /// Says what has become known, and flags a clash. A program gets the whole answer to each of its lines.
    pub fn catch_up(&mut self, in_full: bool) {
        let wait = match self.console.is_terminal() {
            true if self.is_put_off => OPENING_WAIT,
            true => UNASKED_WAIT,
            false => Duration::MAX,
        };
        self.work_out(in_full, wait);
    }

    pub fn finish_what_was_put_off(&mut self) {
        if self.is_put_off {
            self.work_out(true, Duration::MAX);
        }
    }

    /// For the exit code, which a person at a terminal does not wait for.
    pub fn settle_consistency(&mut self) {
        if self.is_put_off && !self.console.is_terminal() {
            self.known = self.record.news(None, &self.console.options()).ok();
            self.is_current = true;
        }
    }

    /// Without `in_full`, only what bears on the solution is told.
    fn work_out(&mut self, in_full: bool, wait: Duration) {
        self.is_put_off = self.console.output.has_failed();
        if self.is_put_off {
            return;
        }
        let (options, is_hasty) = (self.console.options_within(wait), wait < self.console.timeout());
        let news = match self.record.news(self.known.as_ref().map(|known| &known.grid), &options) {
            Ok(news) => news,
            Err(error) if is_hasty && error.kind() == ErrorKind::GaveUp => {
                self.is_put_off = true;
                let how = "What follows is not worked out yet. Go on typing, or enter an empty line to wait for it.";
                return self.console.hanging("  ", Style::Warning, how);
            }
            Err(error) => {
                self.console.fail(&error);
                return self
                    .console
                    .say(Style::Warning, "  The notes stand, but what follows from them is not worked out.");
            }
        };
        self.report_changes(&news);
        let wrong_before = self.known.as_ref().map_or(Some(0), |known| known.fewest_wrong);
        let is_worse = news.fewest_wrong.unwrap_or(usize::MAX) > wrong_before.unwrap_or(usize::MAX);
        if is_worse {
            self.flag_clash(news.fewest_wrong, &options, is_hasty);
        } else if news.fewest_wrong == Some(0) && wrong_before != Some(0) {
            self.console.hanging("  ", Style::Good, "The record is consistent again.");
        }
        let may_tell = !self.record.hides_spoilers();
        let is_news = may_tell && in_full && self.known.is_some();
        match news.fewest_wrong {
            _ if is_worse => {}
            Some(0) if is_news && news.text.is_empty() => self.console.hanging("  ", Style::Dim, "Nothing new."),
            _ if is_news => self.console.print(&news.text),
            _ => {}
        }
        if !is_worse && news.fewest_wrong != Some(0) {
            self.console.hanging(
                "  ",
                Style::Warning,
                "The record still clashes: `check` shows where, and how to mend it.",
            );
        }
        let shows_solution = may_tell && (is_worse || !is_news) && news.fewest_wrong.is_some();
        (self.known, self.is_current) = (Some(news), true);
        if shows_solution {
            self.tell_solution();
        }
    }

    /// One that takes too long to work out is left to `advise`.
    pub fn raise_alert(&mut self) {
        if self.is_consistent() == Some(true)
            && !self.record.hides_spoilers()
            && let Ok(Some(alert)) = self.record.alert(&self.console.options_within(UNASKED_WAIT))
        {
            self.console.hanging("  ", Style::Warning, format!("Warning: {alert}"));
        }
    }

    /// Whatever is certain of the solution, if anything is.
    fn tell_solution(&mut self) {
        let (Some(known), quarry) = (&self.known, self.record.quarry()) else { return };
        let certain = item_names(self.record.log(), known.grid.solution(quarry)).join(", ");
        let lead = if known.grid.is_solved(quarry) { "Solved" } else { "Certain so far" };
        if !certain.is_empty() {
            self.console.hanging("  ", Style::Banner, format!("{lead}: {certain}"));
        }
    }

    fn flag_clash(&mut self, fewest_wrong: Option<usize>, options: &Options, is_hasty: bool) {
        match self.record.check_for_keeper(options) {
            Ok(verdict) => self.show_answer(verdict.into()),
            Err(_) if is_hasty => self.console.say(Style::Bad, "Inconsistent: `check` looks for what clashes."),
            Err(error) => {
                self.console.say(Style::Bad, "Inconsistent: these notes cannot all be true.");
                self.console.fail(&error);
            }
        }
        let kept = match self.known {
            Some(_) if self.has_undone => "The clash has come back. `redo` mends it again, and",
            Some(_) => "The entry is kept. `undo` takes it back, and",
            None => "",
        };
        let holds = fewest_wrong.map_or("there are no answers".to_owned(), |wrong| {
            format!("answers trust the setup, and hold {}", whichever(wrong, options.doubt))
        });
        let advice = format!("`edit N` retypes a line. Until the record is mended, {holds}.");
        self.console.say(Style::Warning, format!("{kept} {advice}").trim_start());
    }

    /// For programs: the cells whose answer has changed, and what is certain of the solution.
    fn report_changes(&mut self, News { grid, .. }: &News) {
        if !self.console.is_json() || self.record.hides_spoilers() {
            return;
        }
        let (log, quarry) = (self.record.log(), self.record.quarry());
        let learned = Change::between(self.known.as_ref().map(|known| &known.grid), grid, log);
        self.console.report("learned", learned);
        self.console.report("solution", item_names(log, grid.solution(quarry)));
        self.console.report("solved", grid.is_solved(quarry));
    }
}
