//! The statistics for a terminal.

use super::report::{GameStatistics, Wins};
use super::words;
use crate::text::{Line, Style, Text, clip, thousands, width};

const WIDEST_NAME: usize = 24;

pub(super) fn text(games: &[GameStatistics], left_out: u64) -> Text {
    let mut text = Text::new();
    for game in games {
        if !text.is_empty() {
            text.blank();
        }
        text.say(Style::Bold, words::title(game));
        text.say(Style::Plain, words::length(game));
        if let Some(solvable) = &game.solvable {
            text.say(Style::Plain, words::solvable(game, solvable).join(" "));
            table(&mut text, words::FATES, words::fates(solvable));
        }
        for (name, rows) in words::wins(game) {
            let row = |it: &Wins| {
                let (share, fair) = (words::share(it.share), it.fair.map(words::share).unwrap_or_default());
                [it.name.clone(), thousands(it.games), thousands(it.wins), share, words::interval(it.interval), fair]
            };
            let fair = if game.solvable.is_some() { "Fair" } else { "" };
            table(&mut text, [name, "Games", "Wins", "Share", "95% interval", fair], rows.iter().map(row).collect());
        }
        if game.inconsistent > 0 {
            text.blank();
            text.say(Style::Warning, words::inconsistent(game));
            game.clashes.iter().for_each(|clash| text.hanging("  ", Style::Plain, words::clash(clash)));
            table(&mut text, words::SUSPECTS, words::suspects(game));
        }
    }
    if games.iter().any(|game| game.won > 0) {
        text.blank();
        text.say(Style::Dim, words::ABOUT_WINS);
    }
    words::left_out(games, left_out).iter().for_each(|sentence| text.say(Style::Warning, sentence));
    text
}

/// Names on the left, and figures flush right.
fn table<const N: usize>(text: &mut Text, heads: [&str; N], rows: Vec<[String; N]>) {
    if rows.is_empty() {
        return;
    }
    let rows = Vec::from_iter([heads.map(str::to_owned)].into_iter().chain(rows));
    let widths: [usize; N] = std::array::from_fn(|at| rows.iter().map(|row| width(&row[at])).max().unwrap_or(0));
    text.blank();
    for (index, row) in rows.iter().enumerate() {
        let style = if index == 0 { Style::Dim } else { Style::Plain };
        let mut line = Line::styled(style, clip(&row[0], WIDEST_NAME));
        line.pad_to(widths[0].min(WIDEST_NAME));
        row.iter().zip(widths).skip(1).for_each(|(cell, width)| line.push(style, format!("  {cell:>width$}")));
        text.line(line);
    }
}
