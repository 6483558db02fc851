//! `solve --summary`: a CSV row for each record.

use crate::api::{Error, Summary};
use crate::text::printable;

pub(super) const HEADER: &str = "source,title,consistent,first_conflict,solution,solved_at,\
    game,players,events,winner,could_have_known,solutions_left\n";

pub(super) fn row(source: &str, summary: &Summary) -> String {
    let number = |event: Option<usize>| event.map(|event| event.to_string()).unwrap_or_default();
    line([
        as_text(source),
        as_text(summary.title.as_deref().unwrap_or_default()),
        summary.consistent.to_string(),
        number(summary.first_conflict),
        as_text(&summary.solution.join(", ")),
        number(summary.solved_at),
        summary.game.to_owned(),
        summary.players.to_string(),
        summary.events.to_string(),
        as_text(summary.winner.as_deref().unwrap_or_default()),
        number(summary.could_have_known),
        summary.solutions_left.map(|left| left.to_string()).unwrap_or_default(),
    ])
}

/// A record with no answer keeps its row, so that rows and records stay in step.
pub(super) fn bad_row(source: &str, _: &Error) -> String {
    let mut cells = <[String; 12]>::default();
    (cells[0], cells[2]) = (as_text(source), "error".to_owned());
    line(cells)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let cell = printable(cell);
    let starts_a_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_a_formula { format!("'{cell}") } else { cell.into_owned() }
}

fn line(cells: [String; 12]) -> String {
    // Some spreadsheets split on semicolons, which would start a new cell in the middle of a title.
    let style =
        if cells.iter().any(|cell| cell.contains(';')) { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(style).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("writing to memory does not fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
