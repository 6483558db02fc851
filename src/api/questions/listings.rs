//! Short lists: the culprits, the players, the cards, the events and the setup.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::asked::{Asked, Response, owner};
use super::line_error::Outcome;
use crate::reason::{Answer, Grid};
use crate::record::{AnyLog, Holder, Item};
use crate::text::{Style, Text, capital, list};

impl Asked<'_> {
    pub fn culprits(self) -> Outcome<Response> {
        let ((grid, mut text), log, quarry) = (self.grid_and_caution()?, self.record.log(), self.record.quarry());
        let Some(quarry) = quarry else {
            text.say(Style::Plain, "Nothing is hidden in this game: every card is in a hand or a pile.");
            return Ok(text.into());
        };
        for (group, items) in groups(log, &grid) {
            let with =
                |answer| item_names(log, grid.items(quarry, answer).filter(|item| items.contains(&item.index())));
            let lead = lead(if group.is_empty() { log.holders().name(quarry.index()) } else { &group });
            match (with(Answer::Yes), with(Answer::Unknown)) {
                (certain, _) if !certain.is_empty() => {
                    text.hanging(&lead, Style::Good, certain.join(", ") + ", for certain")
                }
                (_, open) if open.is_empty() => {}
                (_, open) => text.hanging(&lead, Style::Plain, format!("{} ({} left)", open.join(", "), open.len())),
            }
        }
        Ok(text.into())
    }

    pub fn players(self) -> Outcome<Response> {
        let ((grid, mut text), log) = (self.grid_and_caution()?, self.record.log());
        let players = log.setup_lines().into_iter().find(|line| line.starts_with("players"));
        players.iter().for_each(|line| text.say(Style::Dim, line));
        for holder in grid.shape().holders().filter(|&holder| Some(holder) != self.record.quarry() || players.is_none())
        {
            let you = if log.me() == Some(holder) { " (you)" } else { "" };
            text.say(Style::Bold, format!("{}{you}", log.holders().name(holder.index())));
            for (answer, lead) in [(Answer::Yes, "  has:      "), (Answer::Unknown, "  may have: ")] {
                let items = item_names(log, grid.items(holder, answer));
                if !items.is_empty() {
                    text.hanging(lead, Style::Plain, items.join(", "));
                }
            }
        }
        Ok(text.into())
    }

    /// "has Rope", "is the Rope" or "did it".
    pub fn who(self) -> Outcome<Response> {
        if self.words.is("did it") || self.words.is("done it") {
            return self.culprits();
        }
        let name = ["has got", "has", "holds", "got", "is"].iter().find_map(|verb| self.words.strip_prefix(verb));
        let item = Item::new(self.item(name.unwrap_or(self.words))?);
        let ((grid, mut text), log) = (self.grid_and_caution()?, self.record.log());
        let may_have = |&holder: &Holder| grid.shape().contains(holder, item) && grid.get(holder, item) != Answer::No;
        let sure = owner(&grid, item);
        let holders = sure.map_or_else(|| grid.shape().holders().filter(may_have).collect_vec(), |owner| vec![owner]);
        let names = list(holders.iter().map(|holder| log.holders().name(holder.index())), "or");
        let (style, answer) = match sure {
            Some(_) => (Style::Good, format!("{names}, for certain")),
            None if holders.is_empty() => (Style::Plain, "nobody".to_owned()),
            None => (Style::Plain, format!("not known yet; it may be {names}")),
        };
        text.hanging(&lead(log.items().name(item.index())), style, answer);
        Ok(text.into())
    }

    pub fn cards(self) -> Outcome<Response> {
        let ((grid, mut text), log) = (self.grid_and_caution()?, self.record.log());
        for (group, items) in groups(log, &grid) {
            let placed = items.map(Item::new).map(|item| {
                let owner = owner(&grid, item).map(|owner| format!(" ({})", log.holders().name(owner.index())));
                format!("{}{}", log.items().name(item.index()), owner.unwrap_or_default())
            });
            text.hanging(
                &if group.is_empty() { group } else { lead(&group) },
                Style::Plain,
                placed.format(", ").to_string(),
            );
        }
        Ok(text.into())
    }

    pub fn events(self) -> Outcome<Response> {
        let all = self.record.event_count();
        let last = if self.words.is_empty() { all } else { self.words.number()? };
        let mut text = numbered_events(self.record.log(), all.saturating_sub(last) + 1..=all);
        if all == 0 {
            text.say(Style::Dim, "Nothing has happened yet.");
        }
        Ok(text.into())
    }

    pub fn setup(self) -> Outcome<Response> {
        let mut text = Text::new();
        self.record.log().setup_lines().iter().for_each(|line| text.line(line));
        Ok(text.into())
    }
}

fn lead(label: &str) -> String {
    format!("{}: ", capital(&crate::record::brief(label)))
}

pub(crate) fn item_names(log: &dyn AnyLog, items: impl Iterator<Item = Item>) -> Vec<&str> {
    items.map(|item| log.items().name(item.index())).collect()
}

/// The game's kinds of item, or else a nameless group for each different row of the grid.
fn groups(log: &dyn AnyLog, grid: &Grid) -> Vec<(String, Range<usize>)> {
    let row =
        |holder| grid.shape().row(holder).map(Item::index).minmax().into_option().map(|(first, last)| first..last + 1);
    let rows = || grid.shape().holders().filter_map(row).unique().map(|items| (String::new(), items)).collect();
    Some(log.groups()).filter(|groups| !groups.is_empty()).unwrap_or_else(rows)
}

pub(crate) fn numbered_events(log: &dyn AnyLog, numbers: RangeInclusive<usize>) -> Text {
    let retractions = (1..=log.len()).filter_map(|number| log.retracts(number)).into_group_map();
    let mut text = Text::new();
    for number in numbers {
        let (lead, line) = (format!("{number:>4}  "), log.line(number).unwrap_or_default());
        match retractions.get(&number) {
            Some(speakers) if speakers.contains(&None) => {
                text.hanging(&lead, Style::Dim, format!("{line}  (retracted)"))
            }
            Some(speakers) => {
                let speakers = speakers.iter().flatten().map(|speaker| log.holders().name(speaker.index()));
                text.hanging(&lead, Style::Plain, format!("{line}  (retracted: {})", speakers.unique().format(", ")));
            }
            None => text.hanging(&lead, Style::Plain, line),
        }
    }
    text
}
