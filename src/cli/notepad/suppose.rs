//! Trying a hypothesis on a copy of the game.

use itertools::Itertools;

use super::session::Session;
use crate::api::questions::{LineError, Outcome};
use crate::api::{Edit, Entry, Record, questions};
use crate::text::{Style, Text, capital};

impl Session {
    /// Events, and perhaps a question at the end, with semicolons between them.
    pub fn suppose(&mut self, rest: &str) -> Outcome {
        self.record.refuse_to_spoil()?;
        let mut supposed = self.record.clone();
        let mut pieces = rest.split(';').collect_vec();
        let asked = pieces.last().filter(|_| pieces.len() > 1).and_then(|last| questions::find(&self.record, last));
        pieces.truncate(pieces.len() - usize::from(asked.is_some()));
        let read = |line: &str| self.record.entries_of(line).map_err(LineError::within(line));
        let entries: Vec<Entry> = read(&pieces.join(";"))
            .or_else(|_| pieces.iter().map(|piece| read(piece.trim())).flatten_ok().try_collect())?;
        for entry in entries {
            // A supposition is not testimony that might be false.
            let trusted = entry.trusted.unwrap_or(true);
            supposed.try_apply(&Edit::add(entry.trusted(trusted)))?;
        }
        let added = self.record.event_count() + 1..=supposed.event_count();
        let lines = added.filter_map(|number| supposed.log().bare_line(number)).join("; ");
        self.console.say(Style::Warning, format!("Supposing only, and not saved: {lines}"));
        match asked {
            Some(question) => self.console.answer(question.answer(&supposed, self.console.options())?),
            None => self.tell_consequences(&supposed)?,
        }
        self.console.say(Style::Warning, "End of the supposition. The notes are as they were.");
        Ok(())
    }

    fn tell_consequences(&mut self, supposed: &Record) -> Outcome {
        let options = self.console.options();
        let real = self.record.news(None, &options)?;
        let news = supposed.news(Some(&real.grid), &options)?;
        let mut text = Text::new();
        if news.fewest_wrong.unwrap_or(usize::MAX) <= real.fewest_wrong.unwrap_or(usize::MAX) {
            // Without the banners and colours that mark what is really known.
            let lines = news.text.to_string();
            lines.lines().for_each(|line| text.line(format!("  if so | {}", line.trim_start())));
            if text.is_empty() {
                text.line("  Nothing new would follow.");
            }
        } else if real.fewest_wrong == Some(0) {
            text.hanging("  ", Style::Bad, "That cannot be. It would clash with:");
            let conflict = supposed.check(&options.without_corrections())?.conflict;
            let real_ones =
                conflict.iter().filter(|statement| statement.event <= self.record.event_count()).collect_vec();
            for statement in &real_ones {
                text.hanging(&format!("    event {:<3} ", statement.event), Style::Plain, capital(&statement.text));
            }
            if real_ones.is_empty() {
                text.line("    the setup and the rules");
            }
        } else {
            text.hanging("  ", Style::Bad, "That would need still more of the events to be wrong.");
        }
        self.console.print(&text);
        Ok(())
    }
}
