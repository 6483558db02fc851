//! The map as a terminal shows it.

use super::{Crossing, board};
use crate::text::{Line, PAGE_WIDTH, Style, Text};

/// The board's coordinates lie within this width and height.
pub(crate) const EXTENT: [usize; 2] = [1180, 1110];

/// Labels at their places on the board, each nudged clear of those before it.
pub(crate) struct Drawing {
    rows: Vec<Vec<Option<(char, Style)>>>,
}

impl Drawing {
    pub fn new(rows: usize) -> Self {
        Self { rows: vec![vec![None; PAGE_WIDTH]; rows] }
    }

    /// `label` is ASCII. Left out if there is no room within `slack` rows.
    pub fn put(&mut self, [x, y]: [usize; 2], label: &str, style: Style, slack: usize) {
        let (column, row) = (x * (PAGE_WIDTH - 4) / EXTENT[0], y * self.rows.len() / EXTENT[1]);
        let cells = (0..self.rows.len())
            .filter(|other| other.abs_diff(row) <= slack)
            .flat_map(|row| (column.saturating_sub(3 * slack)..=column + 3 * slack).map(move |column| (row, column)));
        let is_free = |&(row, column): &(usize, usize)| {
            let with_margins = self.rows[row].get(column.saturating_sub(1)..=column + label.len());
            with_margins.is_some_and(|cells| cells.iter().all(Option::is_none))
        };
        let nearest = cells.filter(is_free).min_by_key(|cell| 3 * cell.0.abs_diff(row) + cell.1.abs_diff(column));
        if let Some((row, column)) = nearest {
            self.rows[row][column..].iter_mut().zip(label.chars()).for_each(|(cell, c)| *cell = Some((c, style)));
        }
    }

    /// The investigators, as `[Y]`, `[B]` and `[R]`.
    pub fn put_investigators(&mut self, posts: impl IntoIterator<Item = Crossing>) {
        for (post, (label, ink)) in posts.into_iter().zip([("[Y]", 178), ("[B]", 33), ("[R]", 160)]) {
            self.put(board().junction(post).point, label, Style::Ink(ink), 2);
        }
    }

    pub fn text(&self) -> Text {
        let mut text = Text::new();
        for row in self.rows.iter().skip_while(|row| row.iter().all(Option::is_none)) {
            let mut line = Line::new();
            let style = |cell: &Option<(char, Style)>| cell.map_or(Style::Plain, |(_, style)| style);
            let used = row.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            for run in row[..used].chunk_by(|one, next| style(one) == style(next)) {
                line.push(style(&run[0]), run.iter().map(|cell| cell.map_or(' ', |(c, _)| c)).collect::<String>());
            }
            text.line(line);
        }
        text
    }
}
