//! CSV text cut into rows of cells that know their place.

use super::table::{Cell, Row};
use crate::record::InputError;
use crate::record::input::limits::{Limit, MAX_PARTS};
use crate::record::input::lines::lines;
use crate::record::model::spelling::is_space;

/// Cells in all, which bounds memory: 10,000 rows of 100 columns.
const MOST_CELLS: usize = 1_000_000;

/// The rows that have something in them. More than `most` is past the limit on events.
pub(in crate::record) fn read(text: &str, delimiter: u8, most: usize) -> Result<Vec<Row>, InputError> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut rows: Vec<Row> = Vec::new();
    let mut line_starts = lines(text).map(|(start, _)| start).enumerate().peekable();
    let (mut line, mut cell_count) = (0, 0);
    loop {
        let start = reader.position().byte() as usize;
        if !reader.read_record(&mut record).map_err(|error| InputError::new(format!("this is not CSV: {error}")))? {
            return Ok(rows);
        }
        let raw = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        let start = start + raw.len() - raw.trim_start_matches(['\r', '\n']).len();
        let raw = raw.trim_matches(['\r', '\n']);
        let span = start..start + raw.len();
        let filled = record.iter().rev().skip_while(|cell| cell.trim_matches(is_space).is_empty()).count();
        cell_count += filled;
        if filled == 0 || rows.is_empty() && raw.len() == 5 && raw.starts_with("sep=") {
            continue;
        } else if filled > MAX_PARTS || cell_count > MOST_CELLS {
            return Err(InputError::from(Limit::Parts).at(span));
        } else if rows.len() == most {
            return Err(InputError::from(Limit::Events).at(span));
        } else if raw.contains(['\r', '\n']) && raw.matches('"').count() % 2 == 1 {
            return Err(InputError::new("a quote in this row is never closed: add a \"").at(span));
        }
        while let Some((index, _)) = line_starts.next_if(|&(_, line_start)| line_start <= start) {
            line = index + 1;
        }
        let mut searched = 0;
        let cells = record.iter().take(filled).map(|cell| {
            // The reader gives no places. A cell with a doubled quote in it is not found, and gets the nearest.
            let text = cell.trim_matches(is_space);
            let sought = text.split('"').next().unwrap_or_default();
            let rest = raw.get(searched..).unwrap_or_default();
            let at = searched + rest.find(sought).unwrap_or(0);
            let after = raw.get(at + sought.len()..).unwrap_or_default();
            searched =
                (at + sought.len() + after.find(char::from(delimiter)).map_or(0, |next| next + 1)).min(raw.len());
            Cell { text: unpadded(text), span: start + at..start + at + text.len() }
        });
        rows.push(Row { cells: cells.collect(), line });
    }
}

/// The reader leaves the quotes on a cell that has spaces before them.
fn unpadded(cell: &str) -> String {
    let inside = cell.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell).trim_matches(is_space).to_owned()
}
