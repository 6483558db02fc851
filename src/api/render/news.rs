//! What one grid knows that an earlier one did not.

use itertools::Itertools;

use crate::api::replies::Roster;
use crate::reason::{Answer, Cell, Grid, Wording};
use crate::record::{Holder, Item};
use crate::text::{Style, Text, capital};

const MOST_ITEMS_NAMED: usize = 8;

pub(in crate::api) struct Changes<'a> {
    pub roster: &'a Roster,
    pub quarry: Option<Holder>,
    pub earlier: &'a Grid,
    pub now: &'a Grid,
    /// A right accusation gave the solution away.
    pub is_revealed: bool,
}

impl Changes<'_> {
    pub fn solve_the_case(&self) -> bool {
        self.now.is_solved(self.quarry)
            && self
                .now
                .changes_since(self.earlier)
                .any(|(holder, ..)| self.quarry.is_none_or(|quarry| holder == quarry))
    }

    /// A sentence for each holder's new YES cells, one for its other changes, and last any news of the solution.
    pub fn tell<T: Wording>(&self, theory: &T, at: usize, indent: &str) -> Text {
        let Self { roster, quarry, now, .. } = *self;
        let changes = now.changes_since(self.earlier).collect_vec();
        let mut text = Text::new();
        if let Some(sentence) = theory.whereabouts(now).filter(|_| !changes.is_empty()) {
            text.hanging(indent, if now.is_solved(quarry) { Style::Good } else { Style::Plain }, sentence);
            return text;
        }
        let found = |holder: Holder| {
            let is_found = |&&(owner, _, answer): &&(Holder, Item, Answer)| owner == holder && answer == Answer::Yes;
            let items = changes.iter().filter(is_found).map(|&(_, item, _)| item).collect_vec();
            let singly = || items.iter().map(|&item| theory.assert(Cell { holder, item, at }.is(true))).collect();
            let together = (items.len() > 1).then(|| theory.assert_together(holder, &items)).flatten();
            together.map_or_else(singly, |clause| vec![clause]).into_iter().map(|clause| capital(&clause) + ".")
        };

        let others = now.shape().holders().filter(|&holder| Some(holder) != quarry);
        others.flat_map(found).for_each(|sentence| text.hanging(indent, Style::Plain, sentence));
        // That nobody else has a card, once it is placed, goes without saying.
        let placed = |item: Item| now.shape().holders().any(|holder| now.get(holder, item) == Answer::Yes);
        for (answer, label) in [(Answer::No, "Ruled out for"), (Answer::Unknown, "Open again for")] {
            let changed = changes.iter().filter(|&&(_, item, new)| new == answer && !placed(item));
            for (holder, cells) in &changed.chunk_by(|&&(holder, ..)| holder) {
                let items = cells.map(|&(_, item, _)| roster.item(item)).collect_vec();
                let named = match items.len() {
                    _ if answer == Answer::No && Some(holder) == quarry && now.is_solved(quarry) => continue,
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
        quarry.into_iter().flat_map(found).for_each(|sentence| text.hanging(indent, Style::Banner, sentence));
        if self.solve_the_case() {
            let solution = now.solution(quarry).map(|item| roster.item(item)).join(", ");
            let solution = if quarry.is_some() { &solution } else { "every card is placed" };
            let lead = if self.is_revealed { "Revealed" } else { "Solved" };
            text.hanging(indent, Style::Banner, format!("{lead}: {solution}"));
        }
        text
    }
}
