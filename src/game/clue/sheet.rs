//! The detective's notepad: the solution so far, then cards down and holders across.

use itertools::Itertools;

use super::setup::Setup;
use super::{Clue, words};
use crate::game::{Case, Odds};
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item};
use crate::text::{Line, PAGE_WIDTH, Style, Text, capital, clip, list, percent, width};

const WIDEST_LABEL: usize = 23;
const NARROWEST_COLUMN: usize = 6;
const WIDEST_COLUMN: usize = 12;
const GAP: usize = 1;

pub(super) fn sheet(case: &Case<'_, Clue>, odds: Option<&Odds>) -> Text {
    let setup = &*case.theory.setup;
    let mut text = verdict(setup, case.grid);
    if let Some(odds) = odds.filter(|_| setup.has_envelope() && !case.grid.is_settled(setup.envelope())) {
        text.blank();
        text.line(Line::styled(Style::Bold, "Likeliest solutions"));
        for (cards, share) in &odds.likeliest {
            text.hanging(&format!("  {:>4}  ", percent(*share)), Style::Plain, words::bare(setup, cards));
        }
    }

    let longest = setup.deck.cards.spellings().iter().map(|name| width(name) + 2).max().unwrap_or(0);
    let label = longest.clamp(width("cards known"), WIDEST_LABEL);
    let holders = setup.all_holders().collect_vec();
    let most_columns = (PAGE_WIDTH - label) / (NARROWEST_COLUMN + GAP);
    let per_table = holders.len().div_ceil(holders.len().div_ceil(most_columns));
    for holders in holders.chunks(per_table) {
        let column = ((PAGE_WIDTH - label) / holders.len() - GAP).min(WIDEST_COLUMN);
        let longest = holders.iter().map(|&holder| width(setup.name(holder))).max().unwrap_or(0);
        text.blank();
        text.append(Table { case, odds, holders, label, column: column.min(longest.max(NARROWEST_COLUMN)) }.draw());
    }
    text.blank();
    let open = if odds.is_some() { "a percentage is the share of deals that still fit" } else { "? may have it" };
    text.line(Line::styled(Style::Dim, format!("YES has it   . does not   {open}")));
    text
}

fn verdict(setup: &Setup, grid: &Grid) -> Text {
    let (envelope, mut text) = (setup.envelope(), Text::new());
    if !setup.has_envelope() {
        return text;
    } else if grid.is_settled(envelope) {
        let solution = grid.items(envelope, Answer::Yes).collect_vec();
        text.say(Style::Banner, format!("Solved: {}", words::bare(setup, &solution)));
        return text;
    }
    text.line(Line::styled(Style::Bold, "Not solved yet. In the envelope:"));
    let label = setup.deck.categories.iter().map(|category| width(&category.name)).max().unwrap_or(0).min(WIDEST_LABEL);
    for category in setup.deck.categories.iter().filter(|category| category.hidden > 0) {
        let name = clip(&category.name, label);
        let lead = format!("  {name}{}  ", " ".repeat(label - width(&name)));
        let left = category.items().filter(|&card| grid.get(envelope, card) != Answer::No).collect_vec();
        match left[..] {
            [only] => text.hanging(&lead, Style::Good, format!("{} (certain)", setup.deck.name(only))),
            _ if left.len() == category.cards.len() => {
                text.hanging(&lead, Style::Plain, format!("any of the {}", left.len()))
            }
            _ => text.hanging(&lead, Style::Plain, list(left.iter().map(|&card| setup.deck.name(card)), "or")),
        }
    }
    text
}

struct Table<'a> {
    case: &'a Case<'a, Clue>,
    odds: Option<&'a Odds>,
    holders: &'a [Holder],
    label: usize,
    column: usize,
}

impl Table<'_> {
    fn draw(&self) -> Text {
        let (theory, grid) = (self.case.theory, self.case.grid);
        let setup = &*theory.setup;
        let sizes = theory.sizes_by_segment().swap_remove(theory.segment_at(self.case.at));
        let mut text = Text::new();
        text.line(self.row(Line::new(), |holder| (Style::Bold, self.heading(holder))));
        text.line(self.row(Line::styled(Style::Dim, "cards known"), |holder| {
            let size = sizes[holder.index()];
            let known = grid.items(holder, Answer::Yes).count();
            let least = size.least.max(known);
            let most = size.most.min(known + grid.items(holder, Answer::Unknown).count());
            (Style::Dim, if least >= most { format!("{known}/{most}") } else { format!("{known}/{least}-{most}") })
        }));
        for category in &setup.deck.categories {
            text.line(Line::styled(Style::Bold, clip(&capital(&category.name), PAGE_WIDTH)));
            for card in category.items() {
                let style = match if setup.has_envelope() { grid.get(setup.envelope(), card) } else { Answer::Unknown }
                {
                    Answer::Yes => Style::Good,
                    Answer::No => Style::Dim,
                    Answer::Unknown => Style::Plain,
                };
                let label = Line::from("  ").with(style, clip(setup.deck.name(card), self.label - 2));
                text.line(self.row(label, |holder| self.cell(holder, card)));
            }
        }
        for &holder in self.holders.iter().filter(|&&holder| holder != setup.envelope()) {
            if width(setup.name(holder)) > self.column {
                text.say(Style::Dim, format!("{} is {}", self.heading(holder), setup.name(holder)));
            }
        }
        text
    }

    /// A name too long for its column carries its seat number, so that no two read alike.
    fn heading(&self, holder: Holder) -> String {
        let setup = &self.case.theory.setup;
        match setup.name(holder) {
            name if width(name) <= self.column => name.to_owned(),
            _ if holder == setup.envelope() => "env.".to_owned(),
            name => clip(&format!("{}:{name}", holder.index() + 1), self.column),
        }
    }

    fn cell(&self, holder: Holder, card: Item) -> (Style, String) {
        let grid = self.case.grid;
        match (grid.get(holder, card), self.odds) {
            (Answer::Yes, _) => (Style::Good, "YES".to_owned()),
            (Answer::No, _) => (Style::Dim, ".".to_owned()),
            (Answer::Unknown, None) => (Style::Warning, "?".to_owned()),
            (Answer::Unknown, Some(odds)) => {
                let share = odds.shares[grid.shape().slot(holder, card)];
                (Style::Shade(((share * 5.0) as u8).min(4)), format!("{:>4}", percent(share)))
            }
        }
    }

    fn row(&self, mut line: Line, cell: impl Fn(Holder) -> (Style, String)) -> Line {
        for (index, &holder) in self.holders.iter().enumerate() {
            let (style, content) = cell(holder);
            line.pad_to(
                self.label + GAP + index * (self.column + GAP) + self.column.saturating_sub(width(&content)) / 2,
            );
            line.push(style, content);
        }
        line
    }
}
