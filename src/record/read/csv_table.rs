//! Reading a record from CSV: settings in rows above a header, and an event in each row below it.

use std::borrow::Cow;

use super::csv_rows::{Cell, Row, read_rows};
use super::draft::{Draft, Parsed};
use super::head::{Head, find_key};
use super::json::read_meta;
use crate::record::Notation;
use crate::record::model::{Entry, Log};
use crate::record::source::{
    InputError, InputErrors, Limit, MAX_EVENTS, MAX_PARTS, brief, is_space, likely_within, lines, loose, quoted,
};
use crate::record::syntax::Tokens;

/// The columns that make a row the header, in loose spelling.
const HEADER_MARKS: [&str; 2] = ["asker", "shownby"];
/// Rows above the header that the game reads for itself.
const GAME_ROWS: [&str; 1] = ["hand"];
/// How far down the header is looked for, in lines that are not empty.
const MOST_ROWS_ABOVE: usize = 1_000;

/// What a game gets to read, and where it puts what it makes of it.
pub(crate) struct CsvTable<'s, N: Notation> {
    /// The rows above the header that start with `hand`.
    pub above: &'s [Row],
    pub header: &'s Row,
    pub rows: &'s [Row],
    pub notes: Vec<String>,
    draft: &'s mut Draft<N>,
}

impl<N: Notation> CsvTable<'_, N> {
    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self.header.span())
    }

    /// Adds a row's entry or its mistake. Returns whether to read on.
    pub fn add(&mut self, row: &Row, entry: Result<Entry<N::Event>, InputError>) -> bool {
        self.draft.add(entry, row.span());
        !self.draft.is_hopeless()
    }
}

/// The delimiter, if `text` is CSV: it has a header, or a `players` row where a typed record has a `players:` line.
pub(crate) fn delimiter<'t>(text: &'t str) -> Option<u8> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    const LONGEST_CELL: usize = 40;
    let trimmed = |cell: &'t str| cell.trim_matches(|c| is_space(c) || c == '"');
    let is_players = |cell| trimmed(cell).eq_ignore_ascii_case("players");
    // A header's first column may be called "#".
    let is_comment = |line: &str| line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(DELIMITERS));
    let (mut likeliest, mut may_be_typed) = (None, false);
    let filled = lines(text).map(|(_, line)| line.trim_matches(is_space));
    for line in filled.filter(|line| !is_comment(line) && line.contains(char::is_alphabetic)).take(MOST_ROWS_ABOVE) {
        match line.split_once(':').filter(|&(key, _)| is_players(key)) {
            Some((_, rest)) if rest.starts_with([',', ';']) => {}
            Some((_, rest)) if rest.starts_with('\t') || rest.ends_with(DELIMITERS) => may_be_typed = true,
            Some(_) => return None,
            None => {}
        }
        let line = line.split_once("  # ").map_or(line, |(before_note, _)| before_note);
        for delimiter in DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)) {
            let cells = || line.split(delimiter).take(MAX_PARTS).map(trimmed);
            let could_be_mark = |cell: &&str| cell.len() <= LONGEST_CELL && cell.starts_with(['a', 'A', 's', 'S']);
            let has = |mark: &&str| cells().filter(could_be_mark).any(|cell| loose(cell) == *mark);
            let marks = if line.contains(':') { 0 } else { HEADER_MARKS.into_iter().filter(has).count() };
            if marks == HEADER_MARKS.len() {
                return Some(delimiter as u8);
            }
            if marks > 0 || cells().next().is_some_and(|cell| is_players(cell.trim_end_matches(':'))) {
                likeliest.get_or_insert(delimiter as u8);
            }
        }
    }
    likeliest.filter(|_| !may_be_typed)
}

pub(crate) fn read_csv<N: Notation>(text: &str) -> Result<Parsed<N>, Vec<InputError>> {
    let rows = read_rows(text, delimiter(text).unwrap_or(b','), MOST_ROWS_ABOVE + MAX_EVENTS)?;
    let marks =
        |row: &Row| HEADER_MARKS.iter().filter(|&&mark| row.cells.iter().any(|cell| loose(&cell.text) == mark)).count();
    let above = &rows[..rows.len().min(MOST_ROWS_ABOVE)];
    let header = (above.iter().position(|row| marks(row) == HEADER_MARKS.len()))
        .or_else(|| above.iter().position(|row| marks(row) > 0))
        .ok_or_else(|| {
            InputError::new("the CSV has no header: add a row such as \"asker,suspect,weapon,room,shown by,card\"")
        })?;

    let mut top = Top::default();
    let mut errors = InputErrors::default();
    for row in &rows[..header] {
        errors.keep(top.add::<N>(row));
    }
    top.head.check_version()?;
    let Some(setup) = top.head.setup_unless::<N>(&mut errors) else { return Err(errors.into_vec()) };
    let mut draft = Draft::<N>::new(setup, errors);
    let setup = draft.setup.clone();
    let mut table = CsvTable {
        above: &top.game_rows,
        header: &rows[header],
        rows: &rows[header + 1..],
        notes: top.notes,
        draft: &mut draft,
    };
    N::read_csv(&setup, &mut table)?;
    let notes = table.notes;
    let mut log = Log { title: top.head.title, meta: top.head.meta, ..draft.finish()? };
    let mut captions = top.captions.into_iter();
    log.title = log.title.or_else(|| captions.next());
    log.comments.opening = captions.collect();
    Ok(Parsed { log, notes })
}

/// The rows above the header.
#[derive(Default)]
struct Top<'a> {
    head: Head<'a>,
    game_rows: Vec<Row>,
    /// Rows that are no setting. The first is the title, and the others are kept as comments.
    captions: Vec<String>,
    notes: Vec<String>,
}

impl<'a> Top<'a> {
    fn add<N: Notation>(&mut self, row: &'a Row) -> Result<(), InputError> {
        let Some((first, values)) = row.filled().split_first() else { return Ok(()) };
        let name = first.text.trim_end_matches(':');
        let joined = |cells: &[Cell]| {
            cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ")
        };
        match find_key::<N>(name) {
            Some((key, _)) if key.json == "title" => {
                self.head.note_once(key, &row.span())?;
                self.head.title = Some(joined(values));
            }
            Some((key, _)) if key.json == "meta" => {
                self.head.note_once(key, &row.span())?;
                self.head.meta =
                    Some(read_meta(&joined(values), 0).map_err(|error| InputError::new(error.message).at(row.span()))?);
            }
            Some((key, after_key)) => {
                let (label, values) = match (name[after_key..].trim_matches(is_space), values.split_first()) {
                    ("", Some((label, values))) if key.labelled => (label.text.as_str(), values),
                    (label, _) => (label, values),
                };
                let mut label_tokens = Tokens::empty(first.span.end);
                if !label.is_empty() {
                    label_tokens.push(Cow::Borrowed(label), true, first.span.clone())?;
                }
                self.head.add(key, label_tokens, Cell::tokens(values)?, row.span())?;
            }
            None if GAME_ROWS.iter().any(|word| word.eq_ignore_ascii_case(name)) => self.game_rows.push(row.clone()),
            None => {
                check_caption::<N>(first, values)?;
                let caption = joined(row.filled());
                if !values.is_empty() || !self.captions.is_empty() {
                    self.notes.push(format!(
                        "line {}: {} is no setting, and is kept as a remark",
                        row.line,
                        quoted(&caption)
                    ));
                }
                self.captions.push(caption);
            }
        }
        if self.head.is_overfull() { Err(InputError::from(Limit::Parts).at(row.span())) } else { Ok(()) }
    }
}

/// Refuses a title row that looks like a setting gone wrong, because skipping it would change the answers.
fn check_caption<N: Notation>(first: &Cell, values: &[Cell]) -> Result<(), InputError> {
    let known = || N::KEYS.iter().filter(|key| key.yields_to.is_empty()).map(|key| key.typed).chain(GAME_ROWS);
    let before_colon = first.text.split_once(':').map(|(key, _)| loose(key));
    if let Some(key) = known().find(|key| before_colon == Some(loose(key))) {
        let message = format!("in CSV, put {} in one cell and its value in the next", quoted(key));
        return Err(InputError::new(message).at(first.span.clone()));
    }
    if let Some(cell) =
        values.iter().find(|cell| known().any(|key| key.eq_ignore_ascii_case(cell.text.trim_end_matches(':'))))
    {
        return Err(InputError::new(format!("put {} first in its row, and its values after it", quoted(&cell.text)))
            .at(cell.span.clone()));
    }
    let near = likely_within(&first.text, known(), |length| (length + 1) / 3).into_iter().next();
    match near.filter(|_| !values.is_empty()) {
        Some(key) => {
            let message = format!("there is no setting called {}: did you mean {}?", quoted(&first.text), brief(key));
            Err(InputError::new(message).at(first.span.clone()))
        }
        None => Ok(()),
    }
}
