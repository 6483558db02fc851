//! Trying a hypothesis on a copy of the game.

use itertools::Itertools;

use super::failure::{Failure, Outcome};
use super::session::Session;
use crate::api::{Record, questions};
use crate::text::{Style, Text, capital};

impl Session {
    /// Events, and perhaps a question at the end, with semicolons between them.
    pub fn suppose(&mut self, rest: &str) -> Outcome {
        let mut supposed = self.record.clone();
        let away = self.away_before(usize::MAX);
        let mut pieces = rest.split(';').collect_vec();
        let asked = pieces.last().filter(|_| pieces.len() > 1).and_then(|last| questions::find(&self.record, last));
        pieces.truncate(pieces.len() - usize::from(asked.is_some()));
        let mut add = |line: &str| {
            let next = supposed.event_count() + 1;
            // A supposition is not testimony that might be false.
            let log = supposed.log_mut();
            log.insert(next, &format!("trusted {line}"), &away)
                .or_else(|_| log.insert(next, line, &away))
                .map_err(Failure::within(line))
        };
        if add(&pieces.join(";")).is_err() {
            pieces.iter().try_for_each(|piece| add(piece.trim()).map(drop))?;
        }
        let lines =
            (self.record.event_count() + 1..=supposed.event_count()).filter_map(|number| supposed.log().line(number));
        let lines = lines.map(|line| line.trim_start_matches("trusted ").to_owned()).join("; ");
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
            let conflict = supposed.check(&options)?.conflict;
            let real_ones =
                conflict.iter().filter(|statement| statement.event <= self.record.event_count()).collect_vec();
            for statement in &real_ones {
                text.hanging(&format!("    event {:<3} ", statement.event), Style::Plain, capital(&statement.text));
            }
            if real_ones.is_empty() {
                text.line("    the setup and the rules");
            }
        } else {
            text.hanging("  ", Style::Bad, "That would need still more of the statements to be false.");
        }
        self.console.print(&text);
        Ok(())
    }
}
