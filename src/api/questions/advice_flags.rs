//! A game's options for advice, as they are typed in a question.

use itertools::Itertools;

use crate::api::{Record, registry};
use crate::flags::{Flag, Flags, Takes};
use crate::record::{InputError, Names, Words, offer, quoted};

pub(super) fn advice_flags(record: &Record) -> &'static [Flag] {
    registry::find(record.game()).map_or(&[], |game| game.advice_flags)
}

/// With or without their dashes: "room Hall, Dining Room".
pub(super) fn read_flags(known: &[Flag], items: &Names, words: Words<'_>) -> Result<Flags, InputError> {
    let flag_at = |at: usize| {
        let word = words.slice(at..at + 1);
        known.iter().find(|flag| word.is(flag.name) || word.is(&format!("--{}", flag.name)))
    };
    // "room Dining Room" has one flag.
    let is_repeat = |at: usize, last: Option<&str>| {
        flag_at(at).map(|flag| flag.name) == last && !words.slice(at..at + 1).text().starts_with('-')
    };
    let mut starts: Vec<usize> = Vec::new();
    for at in (0..words.len()).filter(|&at| flag_at(at).is_some()) {
        let last = starts.last().and_then(|&last| flag_at(last));
        let takes_several = last.is_some_and(|flag| matches!(flag.takes, Takes::Several(_)));
        let is_dashed = words.slice(at..at + 1).text().starts_with('-');
        if is_dashed || !takes_several && !is_repeat(at, last.map(|flag| flag.name)) {
            starts.push(at);
        }
    }
    let mut flags = Flags::default();
    // Cards before any option are the rooms in reach: "advise kitchen".
    let unflagged = words.split_at(starts.first().copied().unwrap_or(words.len())).0;
    let rooms = known.iter().find(|flag| flag.name == "room").zip(unflagged.names_in(items, |_| Ok(())).ok());
    if let Some((flag, rooms)) = rooms.filter(|_| !unflagged.is_empty()) {
        flags.add(flag.name, rooms.into_iter().map(|room| items.name(room).to_owned()).collect_vec());
    } else if !unflagged.is_empty() {
        let first = words.split_at(1).0;
        let mend = if known.is_empty() {
            "type advise alone".to_owned()
        } else {
            offer(&first.text(), known.iter().map(|flag| flag.name))
        };
        return Err(first.error(format!("advice has no option {}: {mend}", quoted(&first.text()))));
    }
    for (start, end) in starts.into_iter().chain([words.len()]).tuple_windows() {
        let (Some(flag), value) = (flag_at(start), words.slice(start + 1..end)) else { continue };
        let texts = |parts: Vec<Words<'_>>| parts.into_iter().map(|part| part.text().into_owned()).collect_vec();
        let values = match flag.takes {
            Takes::Nothing if value.is_empty() => Vec::new(),
            Takes::Nothing => return Err(value.error(format!("{} takes nothing after it", flag.name))),
            Takes::One(wanted) | Takes::Several(wanted) if value.is_empty() => {
                return Err(value.error(format!("write \"{} {wanted}\"", flag.name)));
            }
            Takes::One(_) if value.each().all(Words::is_number) => vec![texts(value.each().collect()).join(",")],
            Takes::One(_) => texts(value.split(',')),
            Takes::Several(_) => texts(value.each().collect()),
        };
        flags.add(flag.name, values);
    }
    Ok(flags)
}
