//! A game told event by event.

use itertools::Itertools;

use super::TRUSTED_CLASH;
use crate::api::report::Roster;
use crate::reason::{Answer, Cell, Grid, Standing, Theory};
use crate::record::{Holder, Item};
use crate::text::{Style, Text, capital};

const INDENT: &str = "       ";
const MOST_ITEMS_NAMED: usize = 8;

pub(in crate::api) struct Story<'a> {
    roster: &'a Roster,
    quarry: Holder,
    text: Text,
    was_consistent: bool,
    first_solved: Option<usize>,
}

impl<'a> Story<'a> {
    pub fn new(roster: &'a Roster, quarry: Holder) -> Self {
        Self { roster, quarry, text: Text::new(), was_consistent: true, first_solved: None }
    }

    pub fn tell<T: Theory>(
        &mut self,
        event: usize,
        line: Option<String>,
        theory: &T,
        standing: Standing,
        earlier: &Grid,
        now: &Grid,
    ) {
        self.text.hanging(&format!("{event:>4}  "), Style::Bold, line.as_deref().unwrap_or("The setup"));
        let warning = match (self.was_consistent, standing.fewest_wrong) {
            (_, None) => Some(TRUSTED_CLASH),
            (true, Some(1..)) => Some("This clashes with earlier testimony. From here on, a statement may be false."),
            (false, Some(0)) => Some("The record is consistent again."),
            _ => None,
        };
        warning.iter().for_each(|warning| self.text.hanging(INDENT, Style::Warning, warning));
        self.was_consistent = standing.is_consistent();

        let news = news(self.roster, theory, event, earlier, now);
        if news.is_empty() && warning.is_none() && event > 0 {
            self.text.hanging(INDENT, Style::Dim, "Nothing new.");
        }
        for (holder, answer, sentence) in news {
            let style = if holder == self.quarry && answer == Answer::Yes { Style::Good } else { Style::Plain };
            self.text.hanging(INDENT, style, sentence);
        }
        if now.is_settled(self.quarry) && now.changes_since(earlier).any(|(holder, ..)| holder == self.quarry) {
            let solution = now.items(self.quarry, Answer::Yes).map(|item| self.roster.item(item)).join(", ");
            self.text.hanging(INDENT, Style::Banner, format!("Solved: {solution}"));
            self.first_solved.get_or_insert(event);
        }
    }

    pub fn finish(mut self) -> Text {
        self.text.blank();
        let ending = match self.first_solved {
            Some(0) => "The case could have been solved from the setup alone.".to_owned(),
            Some(event) => format!("The case could first have been solved at event {event}."),
            None => "The case could not have been solved at any point.".to_owned(),
        };
        self.text.say(Style::Bold, ending);
        self.text
    }
}

/// A sentence for each new YES, and one for each holder's other changes.
fn news<T: Theory>(
    roster: &Roster,
    theory: &T,
    at: usize,
    earlier: &Grid,
    now: &Grid,
) -> Vec<(Holder, Answer, String)> {
    let changes = now.changes_since(earlier).collect_vec();
    // That nobody else has a card, once it is placed, goes without saying.
    let placed = |item: Item| now.shape().holders().any(|h| now.get(h, item) == Answer::Yes);
    let mut news = Vec::new();
    for &(holder, item, _) in changes.iter().filter(|(.., answer)| *answer == Answer::Yes) {
        news.push((holder, Answer::Yes, capital(&theory.assert(Cell { holder, item, at }.is(true))) + "."));
    }
    for (answer, label) in [(Answer::No, "Ruled out for"), (Answer::Unknown, "Open again for")] {
        let changed = changes.iter().filter(|&&(_, item, new)| new == answer && !placed(item));
        for (holder, cells) in &changed.chunk_by(|&&(holder, ..)| holder) {
            let items = cells.map(|&(_, item, _)| roster.item(item)).collect_vec();
            let named = match items.len() {
                _ if answer == Answer::No && now.is_settled(holder) && items.len() > 3 => "everything else".to_owned(),
                all if all > MOST_ITEMS_NAMED => {
                    format!("{} and {} more", items[..MOST_ITEMS_NAMED - 2].join(", "), all + 2 - MOST_ITEMS_NAMED)
                }
                _ => items.join(", "),
            };
            news.push((holder, answer, format!("{label} {}: {named}.", roster.holder(holder))));
        }
    }
    news
}
