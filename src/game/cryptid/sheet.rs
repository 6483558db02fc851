//! What `solve` shows: the map, each player's possible clues beside it, and the spaces still possible.

use itertools::Itertools;

use super::clue::Clues;
use super::rules::Seat;
use super::setup::{Holding, Setup};
use super::space::Spaces;
use super::{Cryptid, draw, words};
use crate::game::{Case, Game, Odds};
use crate::order::Ordered;
use crate::text::{Line, PAGE_WIDTH, Style, Text, clip, count, percent};

const PANEL: usize = draw::WIDTH + 2;

pub(super) fn sheet(case: &Case<'_, Cryptid>, odds: Option<&Odds>) -> Text {
    let sheet = Sheet { case, setup: &case.theory.setup, odds };
    let (setup, map) = (sheet.setup, &sheet.setup.rules.map);
    let spaces = words::spaces_left(setup, case.grid);
    let pieces = case.theory.until(case.at).iter().filter_map(|event| event.placed()).collect_vec();
    let (panel, overflow) = sheet.clue_lists();

    let mut text = beside(draw::map(map, &pieces, spaces), panel);
    text.append(draw::legend("* still possible"));
    text.append(overflow);
    text.blank();
    Cryptid::caveat(setup).iter().for_each(|caveat| text.say(Style::Warning, caveat));
    text.append(sheet.verdict(spaces));
    text
}

/// The map, with a panel on its right.
pub(super) fn beside(map: Vec<Line>, panel: Vec<Line>) -> Text {
    let (mut text, mut panel) = (Text::new(), panel.into_iter());
    for mut line in map {
        line.pad_to(PANEL);
        line.append(panel.next().unwrap_or_default());
        text.line(line);
    }
    text
}

/// A player's number on the map, and name.
pub(super) fn heading(setup: &Setup, seat: Seat, remark: &str) -> Line {
    let name = clip(setup.name(seat), PAGE_WIDTH - PANEL - 2 - remark.len());
    Line::styled(Style::Bold, format!("{} {name}", seat + 1)).with(Style::Dim, remark)
}

struct Sheet<'a> {
    case: &'a Case<'a, Cryptid>,
    setup: &'a Setup,
    odds: Option<&'a Odds>,
}

impl Sheet<'_> {
    /// Each holding with its odds as they are printed, likeliest first. Without odds, in the order given.
    fn ranked<T: Copy>(&self, all: impl Iterator<Item = T>, holding: impl Fn(T) -> Holding) -> Vec<(T, String)> {
        let share = |one: T| {
            let (holder, item) = self.setup.cell(holding(one));
            self.odds.map_or(1.0, |odds| odds.shares[self.case.grid.shape().slot(holder, item)])
        };
        let printed = |one: T| if share(one) < 1.0 { format!(" {}", percent(share(one))) } else { String::new() };
        all.ordered_by(|&one, &other| share(other).total_cmp(&share(one))).map(|one| (one, printed(one))).collect()
    }

    /// The lists that fit beside the map, and those that go below it.
    fn clue_lists(&self) -> (Vec<Line>, Text) {
        let seats = self.setup.rules.seats();
        let left: Vec<Clues> = seats.clone().map(|seat| words::clues_left(self.setup, self.case.grid, seat)).collect();
        let mut room = draw::HEIGHT + 1 - 3 * left.len();
        let mut fits = |seat: &Seat| room.checked_sub(left[*seat].len() - 1).inspect(|rest| room = *rest).is_some();
        let listed = seats.clone().ordered_by_key(|&seat| left[seat].len()).filter(&mut fits).collect_vec();

        let (mut panel, mut overflow) = (Vec::new(), Text::new());
        for seat in seats {
            let clues = self.ranked(left[seat].iter(), |clue| Holding::Clue(seat, clue));
            let you = if self.setup.me == Some(seat) { " (you)" } else { "" };
            let number = if clues.len() > 1 { format!(", {}", count(clues.len(), "clue")) } else { String::new() };
            panel.push(heading(self.setup, seat, &format!("{you}{number}")));
            if listed.contains(&seat) {
                let style = if clues.len() == 1 { Style::Good } else { Style::Plain };
                for (clue, odds) in clues {
                    let name = format!("{:1$}", clue.to_string(), PAGE_WIDTH - PANEL - 4);
                    panel.push(Line::styled(style, name).with(Style::Plain, format!("{:>4}", odds.trim())));
                }
            } else {
                panel.push(Line::styled(Style::Dim, "listed below"));
                overflow.blank();
                overflow.line(heading(self.setup, seat, " may have"));
                overflow.append(in_columns(clues.into_iter().map(|(clue, odds)| format!("{clue}{odds}")).collect()));
            }
            panel.push(Line::new());
        }
        (panel, overflow)
    }

    fn verdict(&self, spaces: Spaces) -> Text {
        let mut text = Text::new();
        if let Some(habitat) = spaces.sole() {
            text.say(Style::Banner, format!("Solved: the cryptid is on {habitat}"));
        } else {
            text.line(Line::styled(
                Style::Bold,
                format!("Not solved yet. The cryptid is on one of {} spaces:", spaces.len()),
            ));
            let ranked = self.ranked(spaces.iter(), Holding::Habitat);
            text.append(in_columns(ranked.into_iter().map(|(space, odds)| format!("{space}{odds}")).collect()));
        }
        text
    }
}

fn in_columns(entries: Vec<String>) -> Text {
    let (width, mut text) = (entries.iter().map(String::len).max().unwrap_or(0) + 2, Text::new());
    for row in entries.chunks(PAGE_WIDTH / width) {
        text.line(row.iter().map(|entry| format!("  {entry:0$}", width - 2)).join(""));
    }
    text
}
