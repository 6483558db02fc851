//! Reading suggestions and accusations from the rows of a spreadsheet.

use std::slice;

use itertools::Itertools;

use super::typed::some_cards;
use super::validate::{self, Asking, player_in};
use crate::game::cards::Clue;
use crate::game::cards::event::Event;
use crate::game::cards::setup::Setup;
use crate::record::{
    Body, CsvCell, CsvTable, Entry, Holder, InputError, Item, Row, Words, brief, likely_within, loose, quoted,
};
use crate::text::list;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Column {
    Asker,
    Category(usize),
    ShownBy,
    Card,
    Passed,
    Accusation,
    Note,
}

/// The first name of each is the one that messages give.
const NAMED: [(&str, Column); 9] = [
    ("asker", Column::Asker),
    ("shown by", Column::ShownBy),
    ("card", Column::Card),
    ("passed", Column::Passed),
    ("accusation", Column::Accusation),
    ("card shown", Column::Card),
    ("passes", Column::Passed),
    ("note", Column::Note),
    ("notes", Column::Note),
];

pub(super) fn read(setup: &Setup, table: &mut CsvTable<'_, Clue>) -> Result<(), InputError> {
    let columns = read_header(setup, table)?;
    for row in table.above {
        table.add(row, my_hand(setup, row).map(|hand| Entry::new(Body::Event(hand))));
    }
    let (mut taken_for_nobody, mut unheaded) = (Vec::new(), Vec::new());
    for row in table.rows {
        let cells = Cells { setup, columns: &columns, row };
        let has_heading = |at: usize| table.header.cells.get(at).is_some_and(|heading| !heading.text.is_empty());
        if row.cells.iter().enumerate().any(|(at, cell)| !cell.text.is_empty() && !has_heading(at)) {
            unheaded.push(row.line);
        }
        let note = cells.get(Column::Note).map(|note| note.text.clone());
        if columns.iter().flatten().all(|&column| column == Column::Note || cells.get(column).is_none()) {
            table.notes.extend(
                note.map(|note| format!("line {}: skipped the note {}, which has no event", row.line, quoted(&note))),
            );
            continue;
        }
        if [Column::ShownBy, Column::Accusation].iter().all(|&column| cells.get(column).is_none()) {
            taken_for_nobody.push(row.line);
        }
        if !table.add(row, cells.event().map(|event| Entry { note, ..Entry::new(Body::Event(event)) })) {
            break;
        }
    }
    for (lines, what) in [
        (taken_for_nobody, "\"shown by\" is empty, which is read as nobody; write ? if the replies were missed"),
        (unheaded, "skipped a cell that has no heading"),
    ] {
        let more = (lines.len() > 10).then(|| format!("{} more", lines.len() - 10));
        let numbers = list(lines.iter().take(10).map(usize::to_string).chain(more), "and");
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        table.notes.extend((!lines.is_empty()).then(|| format!("{noun} {numbers}: {what}")));
    }
    Ok(())
}

fn read_header(setup: &Setup, table: &mut CsvTable<'_, Clue>) -> Result<Vec<Option<Column>>, InputError> {
    let categories =
        setup.deck.categories.iter().zip(0..).map(|(category, at)| (category.name.as_str(), Column::Category(at)));
    let known: Vec<(&str, String, Column)> =
        categories.chain(NAMED).map(|(name, column)| (name, loose(name), column)).collect();
    let mut columns = Vec::new();
    let mut skipped = Vec::new();
    for heading in &table.header.cells {
        let name = loose(heading.text.trim_end_matches(':'));
        // A category may be called "card" or "note": the first such column is then the category's.
        let mut fits = known
            .iter()
            .filter(|(_, known, _)| *known == name || Some(known.as_str()) == name.strip_suffix('s'))
            .peekable();
        let is_known = fits.peek().is_some();
        let column = fits.map(|&(_, _, column)| column).find(|column| !columns.contains(&Some(*column)));
        match column {
            None if is_known => {
                return Err(InputError::new(format!("the column {} is given twice: keep one", quoted(&heading.text)))
                    .at(heading.span.clone()));
            }
            None if !heading.text.is_empty() => skipped.push(heading),
            Some(Column::Note) => {
                table.notes.push(format!("the column {} is kept as each event's note", quoted(&heading.text)))
            }
            _ => {}
        }
        columns.push(column);
    }
    let absent = known.iter().filter(|(_, _, column)| *column != Column::Note && !columns.contains(&Some(*column)));
    for heading in &skipped {
        let names = absent.clone().map(|&(name, _, _)| name);
        if let Some(meant) = likely_within(&heading.text, names, |length| length.max(4) / 4).first() {
            let message =
                format!("there is no column called {}: did you mean {}?", quoted(&heading.text), brief(meant));
            return Err(InputError::new(message).at(heading.span.clone()));
        }
    }
    let needed =
        absent.filter(|(_, _, column)| matches!(column, Column::Asker | Column::Category(_) | Column::ShownBy));
    let needed = needed.take(8).map(|(name, _, _)| quoted(name)).collect_vec();
    if !needed.is_empty() {
        return Err(table.error(format!("the header has no column for {}: add it", list(needed, "or"))));
    }
    if !skipped.is_empty() {
        let noun = if skipped.len() == 1 { "column" } else { "columns" };
        table.notes.push(format!(
            "skipped the {noun} {}",
            list(skipped.iter().take(20).map(|heading| quoted(&heading.text)), "and")
        ));
    }
    Ok(columns)
}

fn my_hand(setup: &Setup, row: &Row) -> Result<Event, InputError> {
    let holder = setup.me.ok_or_else(|| {
        InputError::new("\"hand\" is my cards, but no row says who I am: add a row such as \"me,Ann\"")
    })?;
    let cells = &row.filled()[1..];
    let one_each: Result<Vec<Item>, InputError> = cells
        .iter()
        .filter(|cell| !cell.text.is_empty())
        .map(|cell| setup.deck.cards.find(&cell.text).map(Item::new))
        .collect();
    let cards = match one_each {
        Ok(cards) if !cards.is_empty() && cards.iter().all_unique() => cards,
        _ if cells.is_empty() => {
            return Err(InputError::new("the cards of my hand are missing: add them, or take this row out"));
        }
        _ => some_cards(setup, CsvCell::tokens(cells)?.words())?,
    };
    Ok(Event::Hand { holder, cards })
}

/// A row, by its columns.
struct Cells<'a> {
    setup: &'a Setup,
    columns: &'a [Option<Column>],
    row: &'a Row,
}

impl Cells<'_> {
    /// Unless it is empty, or just a dash.
    fn get(&self, column: Column) -> Option<&CsvCell> {
        let cell = self.row.cells.get(self.columns.iter().position(|known| *known == Some(column))?)?;
        (!["", "-", "–", "—"].contains(&cell.text.as_str())).then_some(cell)
    }

    fn event(&self) -> Result<Event, InputError> {
        let (setup, deck) = (self.setup, &self.setup.deck);
        let asker = self.get(Column::Asker).ok_or_else(|| InputError::new("the asker is missing from this row"))?;
        let asker = validate::player(setup, &asker.text).map_err(|error| error.at(asker.span.clone()))?;
        let mut cards = Vec::new();
        for (at, category) in deck.categories.iter().enumerate() {
            let Some(cell) = self.get(Column::Category(at)) else { continue };
            let card = deck.cards.find_among(&cell.text, |card| category.cards.contains(&card));
            cards.push(Item::new(card.map_err(|error| error.at(cell.span.clone()))?));
        }
        let Some(outcome) = self.get(Column::Accusation) else {
            validate::suggested(setup, &cards).map_err(InputError::new)?;
            return self.replies(Asking::new(setup, asker, cards));
        };
        validate::one_of_each(setup, &cards, deck.categories.len()).map_err(InputError::new)?;
        let replies = [Column::ShownBy, Column::Card, Column::Passed].into_iter().filter_map(|column| self.get(column));
        if let Some(reply) = replies.into_iter().find(|reply| !reply.text.eq_ignore_ascii_case("nobody")) {
            let message = "an accusation has no replies: write the suggestion in a row of its own";
            return Err(InputError::new(message).at(reply.span.clone()));
        }
        let correct = CsvCell::tokens(slice::from_ref(outcome))?.words().choice("outcome", &["right", "wrong"])? == 0;
        Ok(Event::Accuse { player: asker, cards, correct })
    }

    fn replies(&self, mut asking: Asking<'_>) -> Result<Event, InputError> {
        let tokens = |column| CsvCell::tokens(self.get(column).map_or(&[], slice::from_ref));
        let (passed, shown_by, cards) = (tokens(Column::Passed)?, tokens(Column::ShownBy)?, tokens(Column::Card)?);
        let (passed, shown_by, cards) = (passed.words(), shown_by.words(), cards.words());
        if passed.is("nobody") || passed.is("none") {
            asking.list_passes();
        } else {
            for passer in self.players(passed, &mut asking)? {
                asking.pass(passer).map_err(|error| error.at(passed.span()))?;
            }
        }
        let is_nobody = ["nobody", "none", "no one"].iter().any(|nobody| shown_by.is(nobody));
        let showers = if is_nobody { Vec::new() } else { self.players(shown_by, &mut asking)? };
        let named = if showers.len() == 1 && !cards.is_empty() { vec![cards] } else { cards.split(',') };
        if !cards.is_empty() && !cards.is("?") && named.len() != showers.len() {
            return Err(cards.error("give one card for each player under \"shown by\", with ? for one not seen"));
        }
        for (at, &shower) in showers.iter().enumerate() {
            asking.show(shower).map_err(|error| error.at(shown_by.span()))?;
            if let Some(card) = named.get(at).filter(|card| !card.is("?")) {
                asking
                    .name_card(Item::new(card.name_in(&self.setup.deck.cards)?))
                    .map_err(|error| error.at(card.span()))?;
            }
        }
        Ok(Event::Suggest(asking.suggestion))
    }

    /// The players in a cell. A `?` among them says that other replies were missed.
    fn players(&self, cell: Words<'_>, asking: &mut Asking<'_>) -> Result<Vec<Holder>, InputError> {
        let mut players = Vec::new();
        for piece in cell.split(',') {
            if piece.is("?") {
                asking.list_passes();
            } else {
                let several = |error| piece.names_in(&self.setup.holders, |_| Ok(())).map_err(|_| error);
                let one = || player_in(self.setup, piece).map(|one| vec![one.index()]).or_else(several);
                // "A B" is Ann and Bob before it is Ann Brown.
                let is_list =
                    piece.len() > 1 && piece.strictly().look_up(&self.setup.holders) == crate::record::Match::Nothing;
                let listed = is_list.then(|| piece.strictly().names_in(&self.setup.holders, |_| Ok(())).ok()).flatten();
                let found = listed.map_or_else(one, Ok)?;
                players.extend(found.into_iter().map(Holder::new));
            }
        }
        Ok(players)
    }
}
