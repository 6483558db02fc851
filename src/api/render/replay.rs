//! A game told event by event.

use super::TRUSTED_CLASH;
use super::news::Changes;
use crate::api::replies::Roster;
use crate::reason::{Consistency, Grid, Wording};
use crate::record::{Doubt, Holder};
use crate::text::{Style, Text};

const INDENT: &str = "       ";

pub(in crate::api) struct Story<'a> {
    roster: &'a Roster,
    quarry: Option<Holder>,
    text: Text,
    was_consistent: bool,
    can_be_solved: bool,
    /// The event that last solved the case, and whether it still stands solved.
    solved: Option<(usize, bool)>,
}

impl<'a> Story<'a> {
    pub fn new(roster: &'a Roster, quarry: Option<Holder>) -> Self {
        Self { roster, quarry, text: Text::new(), was_consistent: true, can_be_solved: true, solved: None }
    }

    pub fn tell<T: Wording>(
        &mut self,
        event: usize,
        line: Option<String>,
        theory: &T,
        consistency: Consistency,
        earlier: &Grid,
        now: &Grid,
    ) {
        self.text.hanging(&format!("{event:>4}  "), Style::Bold, line.as_deref().unwrap_or("The setup"));
        let warning = match (self.was_consistent, consistency.fewest_wrong) {
            (_, None) => Some(TRUSTED_CLASH),
            (true, Some(1..)) if consistency.doubt == Doubt::Events => {
                Some("This clashes with earlier testimony. From here on, an event may be wrong.")
            }
            (true, Some(1..)) => Some("This clashes with earlier testimony. From here on, a statement may be false."),
            (false, Some(0)) => Some("The record is consistent again."),
            _ => None,
        };
        warning.iter().for_each(|warning| self.text.hanging(INDENT, Style::Warning, warning));
        self.was_consistent = consistency.is_consistent();

        let news = Changes { roster: self.roster, quarry: self.quarry, earlier, now };
        let told = news.tell(theory, event, INDENT);
        if told.is_empty() && warning.is_none() && event > 0 {
            self.text.hanging(INDENT, Style::Dim, "Nothing new.");
        }
        self.text.append(told);
        self.can_be_solved = theory.whereabouts(now).is_none();
        let solved_at = if news.solve_the_case() { Some(event) } else { self.solved.map(|(event, _)| event) };
        self.solved = solved_at.map(|event| (event, now.is_solved(self.quarry)));
    }

    pub fn finish(mut self, is_whole: bool) -> Text {
        if !is_whole || !self.can_be_solved {
            return self.text;
        }
        self.text.blank();
        let ending = match self.solved {
            Some((event, false)) => format!("The case was solved at event {event}, but is open again."),
            Some((0, true)) => "The case could have been solved from the setup alone.".to_owned(),
            Some((event, true)) => format!("The case could first have been solved at event {event}."),
            None => "The case could not have been solved at any point.".to_owned(),
        };
        self.text.say(Style::Bold, ending);
        self.text
    }
}
