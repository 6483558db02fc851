//! What one grid knows that an earlier one did not.

use itertools::Itertools;

use crate::api::report::Roster;
use crate::reason::{Answer, Cell, Grid, Theory};
use crate::record::{Holder, Item};
use crate::text::{Style, Text, capital};

const MOST_ITEMS_NAMED: usize = 8;

pub(in crate::api) struct Changes<'a> {
    pub roster: &'a Roster,
    pub quarry: Holder,
    pub earlier: &'a Grid,
    pub now: &'a Grid,
}

impl Changes<'_> {
    pub fn solve_the_case(&self) -> bool {
        self.now.is_settled(self.quarry)
            && self.now.changes_since(self.earlier).any(|(holder, ..)| holder == self.quarry)
    }

    /// A sentence for each new YES, one for each holder's other changes, and last any news of the solution.
    pub fn tell<T: Theory>(&self, theory: &T, at: usize, indent: &str) -> Text {
        let Self { roster, quarry, now, .. } = *self;
        let changes = now.changes_since(self.earlier).collect_vec();
        let found = changes.iter().filter(|(.., answer)| *answer == Answer::Yes);
        let (solution, others): (Vec<_>, Vec<_>) = found.partition(|(holder, ..)| *holder == quarry);
        let sentence = |&(holder, item, _)| capital(&theory.assert(Cell { holder, item, at }.is(true))) + ".";

        let mut text = Text::new();
        others.into_iter().for_each(|change| text.hanging(indent, Style::Plain, sentence(change)));
        // That nobody else has a card, once it is placed, goes without saying.
        let placed = |item: Item| now.shape().holders().any(|holder| now.get(holder, item) == Answer::Yes);
        for (answer, label) in [(Answer::No, "Ruled out for"), (Answer::Unknown, "Open again for")] {
            let changed = changes.iter().filter(|&&(_, item, new)| new == answer && !placed(item));
            for (holder, cells) in &changed.chunk_by(|&&(holder, ..)| holder) {
                let items = cells.map(|&(_, item, _)| roster.item(item)).collect_vec();
                let named = match items.len() {
                    all if answer == Answer::No && now.is_settled(holder) && all > 3 => "everything else".to_owned(),
                    all if all > MOST_ITEMS_NAMED => {
                        let shown = MOST_ITEMS_NAMED - 2;
                        format!("{} and {} more", items[..shown].join(", "), all - shown)
                    }
                    _ => items.join(", "),
                };
                text.hanging(indent, Style::Plain, format!("{label} {}: {named}.", roster.holder(holder)));
            }
        }
        solution.into_iter().for_each(|change| text.hanging(indent, Style::Banner, sentence(change)));
        if self.solve_the_case() {
            let solution = now.items(quarry, Answer::Yes).map(|item| roster.item(item)).join(", ");
            text.hanging(indent, Style::Banner, format!("Solved: {solution}"));
        }
        text
    }
}
