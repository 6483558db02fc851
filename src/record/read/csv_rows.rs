//! CSV text cut into rows of cells that know their place.

use std::borrow::Cow;
use std::ops::Range;

use crate::record::source::{InputError, Limit, MAX_PARTS, is_space, lines};
use crate::record::syntax::Tokens;

/// Cells in all, which bounds memory: 10,000 rows of 100 columns.
const MOST_CELLS: usize = 1_000_000;

/// A cell's text, trimmed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    pub span: Range<usize>,
}

/// A row with something in it, without the empty cells at its end.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub cells: Vec<Cell>,
    /// In the file, from 1.
    pub line: usize,
}

impl Row {
    pub fn span(&self) -> Range<usize> {
        self.cells.first().zip(self.cells.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
    }

    /// The cells from the first that has something in it.
    pub fn filled(&self) -> &[Cell] {
        &self.cells[self.cells.iter().take_while(|cell| cell.text.is_empty()).count()..]
    }
}

impl Cell {
    /// The words of some cells as one list: a cell holds one value, or several with commas or semicolons between.
    pub fn tokens(cells: &[Self]) -> Result<Tokens<'_>, InputError> {
        let mut tokens = Tokens::empty(cells.first().map_or(0, |cell| cell.span.start));
        for cell in cells.iter().filter(|cell| !cell.text.is_empty()) {
            for piece in cell.text.split([',', ';', '\n']) {
                if !tokens.words().is_empty() {
                    tokens.push(Cow::Borrowed(","), false, cell.span.clone())?;
                }
                for word in piece.split(is_space).filter(|word| !word.is_empty()) {
                    // A mark inside a word is part of it, and a lone one would be taken for the notation's.
                    tokens.push(Cow::Borrowed(word), word.starts_with(':'), cell.span.clone())?;
                }
            }
        }
        Ok(tokens)
    }
}

/// The rows that have something in them. More than `most` is past the limit on events.
pub(crate) fn read_rows(text: &str, delimiter: u8, most: usize) -> Result<Vec<Row>, InputError> {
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
