//! A game told event by event.

use super::TRUSTED_CLASH;
use super::news::Changes;
use crate::api::replies::{Moment, Roster};
use crate::reason::{Consistency, Grid, Wording};
use crate::record::{Doubt, Holder};
use crate::text::{Style, Text};

const INDENT: &str = "       ";

pub(in crate::api) struct Story<'a> {
    roster: &'a Roster,
    quarry: Option<Holder>,
    /// For each event, and whether it changed nothing.
    told: Vec<(Text, bool)>,
    was_consistent: bool,
    can_be_solved: bool,
    /// The event that last solved the case, and whether it still stands solved.
    solved: Option<(usize, bool)>,
    /// The event that gave the solution away before it could be deduced.
    revealed: Option<usize>,
}

impl<'a> Story<'a> {
    pub fn new(roster: &'a Roster, quarry: Option<Holder>) -> Self {
        Self {
            roster,
            quarry,
            told: Vec::new(),
            was_consistent: true,
            can_be_solved: true,
            solved: None,
            revealed: None,
        }
    }

    pub fn tell<T: Wording>(
        &mut self,
        &Moment { event, solved, revealed, .. }: &Moment,
        line: Option<String>,
        theory: &T,
        consistency: Consistency,
        earlier: &Grid,
        now: &Grid,
    ) {
        let mut text = Text::new();
        text.hanging(&format!("{event:>4}  "), Style::Bold, line.as_deref().unwrap_or("The setup"));
        let warning = match (self.was_consistent, consistency.fewest_wrong) {
            (_, None) => Some(TRUSTED_CLASH),
            (true, Some(1..)) if consistency.doubt == Doubt::Events => {
                Some("This clashes with earlier testimony. From here on, an event may be wrong.")
            }
            (true, Some(1..)) => Some("This clashes with earlier testimony. From here on, a statement may be false."),
            (false, Some(0)) => Some("The record is consistent again."),
            _ => None,
        };
        warning.iter().for_each(|warning| text.hanging(INDENT, Style::Warning, warning));
        self.was_consistent = consistency.is_consistent();

        let news = Changes { roster: self.roster, quarry: self.quarry, earlier, now, is_revealed: revealed };
        if revealed && news.solve_the_case() {
            text.hanging(INDENT, Style::Warning, "This gives the answer away. What follows is no deduction of yours.");
            self.revealed = Some(event);
        }
        let told = news.tell(theory, event, INDENT);
        let is_idle = told.is_empty() && warning.is_none() && event > 0;
        text.append(told);
        self.told.push((text, is_idle));
        self.can_be_solved = theory.whereabouts(now).is_none();
        self.revealed = self.revealed.filter(|_| solved);
        let is_deduced = solved && !revealed;
        let is_fresh = is_deduced && (news.solve_the_case() || !self.solved.is_some_and(|(_, stands)| stands));
        let solved_at = if is_fresh { Some(event) } else { self.solved.map(|(event, _)| event) };
        self.solved = solved_at.map(|event| (event, is_deduced));
    }

    /// The event since which the case has been solved by deduction.
    pub fn deduced_at(&self) -> Option<usize> {
        self.solved.filter(|&(_, stands)| stands && self.can_be_solved).map(|(event, _)| event)
    }

    /// `grounds` are the events that the solution rests on.
    pub fn finish(self, is_whole: bool, grounds: &[usize]) -> Text {
        let mut text = Text::new();
        for (event, (told, is_idle)) in self.told.into_iter().enumerate() {
            text.append(told);
            if is_idle && grounds.contains(&event) {
                text.hanging(INDENT, Style::Plain, "No cell is settled yet, but the solution will rest on this.");
            } else if is_idle {
                text.hanging(INDENT, Style::Dim, "Nothing new.");
            }
        }
        if !is_whole || !self.can_be_solved {
            return text;
        }
        text.blank();
        let ending = match (self.solved, self.revealed) {
            (Some((0, true)), _) => "The case could have been solved from the setup alone.".to_owned(),
            (Some((event, true)), _) => format!("The case could first have been solved at event {event}."),
            (_, Some(event)) => {
                format!("The notes did not solve the case: the right accusation at event {event} revealed it.")
            }
            (Some((event, false)), None) => format!("The case was solved at event {event}, but is open again."),
            (None, None) => "The case could not have been solved at any point.".to_owned(),
        };
        text.say(Style::Bold, ending);
        text
    }
}
