//! The detective's notepad: the solution so far, then cards down and holders across.

use itertools::Itertools;

use super::counts_given::counts_given;
use super::deck::{Category, Deck, Tag};
use super::setup::Setup;
use super::{Clue, words};
use crate::game::{Case, Odds, OddsKind};
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item};
use crate::text::{Line, PAGE_WIDTH, Style, Text, capital, clip, count, list, percent, width};

const WIDEST_LABEL: usize = 23;
const NARROWEST_COLUMN: usize = 6;
/// Cards with tags tend to have names that differ only in their last word, so those get more of the width.
const WIDEST_TAGGED_LABEL: usize = 30;
const NARROWEST_TAGGED_COLUMN: usize = 5;
/// Candidates for the envelope that take more than this are left to the table.
const WIDEST_TAGGED_LIST: usize = 2 * PAGE_WIDTH;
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
    let (widest_label, narrowest_column) = if has_tags(&setup.deck) {
        (WIDEST_TAGGED_LABEL, NARROWEST_TAGGED_COLUMN)
    } else {
        (WIDEST_LABEL, NARROWEST_COLUMN)
    };
    let label = longest.clamp(width("cards known"), widest_label);
    let holders = setup.all_holders().collect_vec();
    let most_columns = (PAGE_WIDTH - label) / (narrowest_column + GAP);
    let per_table = holders.len().div_ceil(holders.len().div_ceil(most_columns));
    for holders in holders.chunks(per_table) {
        let column = ((PAGE_WIDTH - label) / holders.len() - GAP).min(WIDEST_COLUMN);
        let longest = holders.iter().map(|&holder| width(setup.name(holder))).max().unwrap_or(0);
        text.blank();
        text.append(Table { case, odds, holders, label, column: column.min(longest.max(NARROWEST_COLUMN)) }.draw());
    }
    text.blank();
    let open = match odds.map(Odds::kind) {
        Some(OddsKind::Even) => "a percentage is the share of deals that still fit",
        Some(OddsKind::Behaviour) => "a percentage goes by what the others have asked",
        None => "? may have it",
    };
    text.line(Line::styled(Style::Dim, format!("YES has it   . does not   {open}")));
    text
}

fn has_tags(deck: &Deck) -> bool {
    deck.tags.len() > deck.categories.len()
}

/// The headings of a category's rows: tags that cut it into runs, such as suits, or else its own name.
fn runs<'d>(deck: &'d Deck, category: &'d Category) -> Vec<(&'d str, Vec<Item>)> {
    let (mut runs, mut rest) = (Vec::new(), &category.items().collect_vec()[..]);
    let is_next = |tag: &&Tag, rest: &[Item]| tag.cards.len() > 1 && rest.starts_with(&tag.cards);
    while let Some(tag) =
        deck.tags[deck.categories.len()..].iter().filter(|tag| is_next(tag, rest)).max_by_key(|tag| tag.cards.len())
    {
        runs.push((tag.name.as_str(), tag.cards.clone()));
        rest = &rest[tag.cards.len()..];
    }
    if rest.is_empty() && runs.len() > 1 { runs } else { vec![(&category.name, category.items().collect())] }
}

fn verdict(setup: &Setup, grid: &Grid) -> Text {
    let (envelope, mut text) = (setup.envelope(), Text::new());
    if !setup.has_envelope() {
        let (placed, all) =
            (setup.all_holders().flat_map(|holder| grid.items(holder, Answer::Yes)).count(), setup.deck.len());
        match placed == all {
            true => text.say(Style::Banner, format!("Solved: every {} is placed", setup.deck.noun)),
            false => text.say(Style::Bold, format!("Placed so far: {placed} of {}.", count(all, &setup.deck.noun))),
        }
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
        let (certain, open): (Vec<Item>, Vec<Item>) =
            left.iter().partition(|&&card| grid.get(envelope, card) == Answer::Yes);
        let names = |cards: &[Item], last| list(cards.iter().map(|&card| setup.deck.name(card)), last);
        let wanted = category.hidden - certain.len();
        let number = if category.hidden == 1 { String::new() } else { format!("{wanted} ") };
        let doubtful = match names(&open, if wanted == 1 { "or" } else { "and" }) {
            _ if open.len() == category.cards.len() => format!("any {number}of the {}", open.len()),
            listed if has_tags(&setup.deck) && width(&listed) > WIDEST_TAGGED_LIST => {
                format!("{wanted} of the {} not ruled out below", open.len())
            }
            listed if wanted == 1 => listed,
            listed => format!("{wanted} of {listed}"),
        };
        match (names(&certain, "and"), wanted) {
            (certain, 0) => text.hanging(&lead, Style::Good, format!("{certain} (certain)")),
            _ if certain.is_empty() => text.hanging(&lead, Style::Plain, doubtful),
            (certain, _) => text.hanging(&lead, Style::Plain, format!("{certain} (certain), and {doubtful}")),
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
        for (heading, cards) in setup.deck.categories.iter().flat_map(|category| runs(&setup.deck, category)) {
            text.line(Line::styled(Style::Bold, clip(&capital(heading), PAGE_WIDTH)));
            for card in cards {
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
        let counts = counts_given(self.case, self.holders);
        if !counts.is_empty() {
            text.line(Line::styled(Style::Bold, "Counts given"));
        }
        for (tag, cells) in counts {
            let label = Line::from("  ").with(Style::Plain, clip(tag, self.label - 2));
            text.line(
                self.row(label, |holder| (Style::Plain, cells[holder.index() - self.holders[0].index()].clone())),
            );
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
            if content.is_empty() {
                continue;
            }
            line.pad_to(
                self.label + GAP + index * (self.column + GAP) + self.column.saturating_sub(width(&content)) / 2,
            );
            line.push(style, content);
        }
        line
    }
}
