//! Lines as they are said at the table: "jack took a coach", "blue searched 26 and 27, nothing".

use super::typed;
use crate::game::whitehall::event::{Event, INVESTIGATORS};
use crate::record::{InputError, Words};

/// Phrases, and what the notation has for them.
const WORDING: &[(&str, &str)] = &[
    ("he", "jack"),
    ("jack started at|jack starts at|he started at|he starts at|jack reached|he reached|discovered at", "discovery"),
    ("took a|takes a|took an|takes an|took the|takes the|used a|uses a|used an|uses an|again|we|i|and got", ""),
    ("walks|walked|on foot", "street"),
    ("searched|searches|searched at|search at|looked at|looks at|checked|checks", "search"),
    ("tried to arrest at|tries to arrest at|tried an arrest at|arrested at|arrests at|arrest at|arrests", "arrest"),
    ("nothing|found nothing|no clue|no clues|nope|missed|not there", "no"),
    ("found a clue|found one|a clue|clue|caught him|got him", "yes"),
];

/// The notation's own reading, or else that of the line reworded. The error is always about the line as it was typed.
pub(super) fn read<'e>(line: Words<'_>, earlier: impl Iterator<Item = &'e Event>) -> Result<Vec<Event>, InputError> {
    typed::read(line, earlier).or_else(|error| as_said(line).ok_or(error))
}

fn as_said(line: Words<'_>) -> Option<Vec<Event>> {
    let tokens = line.reworded(WORDING)?;
    // The record does not say who searched.
    let words = tokens.words().skip(&INVESTIGATORS);
    let said = match words.split_at(1) {
        // Any other kind of move has to be announced.
        _ if words.is("jack moved") || words.is("jack moves") => words.reworded(&[("moved|moves", "street")])?,
        (answer, place) if place.strip_prefix("at").is_some() && (answer.is("no") || answer.is("yes")) => {
            let mut said = place.reworded(&[("at", "search")])?;
            said.extend(answer).ok()?;
            said
        }
        _ => words.reworded(&[(",", "")])?,
    };
    typed::read(said.words(), std::iter::empty()).ok()
}
