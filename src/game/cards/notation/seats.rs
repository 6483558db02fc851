//! Reading the players and piles, and how many cards each starts with.

use std::borrow::Cow;

use itertools::Itertools;

use crate::game::cards::setup::Size;
use crate::record::{InputError, MAX_HOLDERS, NewNames, Value, Words, brief, loose};
use crate::text::count;

/// A player or a pile, as written.
pub(super) struct Seat<'a> {
    pub name: String,
    pub cards: Option<usize>,
    pub written: Value<'a>,
}

pub(super) fn read_players(written: Value<'_>) -> Result<Vec<Seat<'_>>, InputError> {
    let mut seats = read_seats(written)?;
    if seats.is_empty() {
        return Err(written.error("there are no players: list them in seating order"));
    }
    let Value::Typed(words) = written else { return Ok(seats) };
    // Without commas, only the numbers show where a name of two words ends.
    let may_be_several =
        |seat: &&Seat<'_>| matches!(seat.written, Value::Typed(own) if !own.has_quotes()) && seat.name.contains(' ');
    let is_unclear =
        words.split_once(',').is_none() && (seats.len() == 1 || seats.iter().any(|seat| seat.cards.is_none()));
    if let Some(seat) = seats.iter().find(may_be_several).filter(|_| is_unclear) {
        let apart = seat.name.split(' ').take(8).map(brief).join(", ");
        return Err(written.error(format!("put commas between the players, as in \"{apart}\"")));
    }
    let ends_a_sentence =
        |seat: &&Seat<'_>| seat.cards.is_none() && may_be_several(seat) && seat.name.contains(" and ");
    if let Some(seat) = seats.last().filter(ends_a_sentence) {
        return Err(seat.written.error("write a comma in place of \"and\", or quotes round this if it is one player"));
    }
    // In "Player 1, Player 2" the numbers cannot be hand sizes.
    if seats.len() > 1
        && seats.iter().zip(1..).all(|(seat, number)| seat.name == seats[0].name && seat.cards == Some(number))
    {
        for (seat, number) in seats.iter_mut().zip(1..) {
            (seat.name, seat.cards) = (format!("{} {number}", seat.name), None);
        }
    }
    Ok(seats)
}

pub(super) fn read_seats(written: Value<'_>) -> Result<Vec<Seat<'_>>, InputError> {
    let pieces = match written {
        Value::Typed(words) if words.split_once(',').is_none() => after_each_number(words),
        _ => written.list()?,
    };
    pieces.into_iter().take(MAX_HOLDERS + 1).map(read_seat).collect()
}

/// Without commas, "Ann 4 Mary Jo 5" still splits one way only.
fn after_each_number(words: Words<'_>) -> Vec<Value<'_>> {
    let is_number = |at: usize| at < words.len() && words.slice(at..at + 1).is_number();
    let ends = (1..=words.len()).filter(|&end| end == words.len() || end > 1 && is_number(end - 1) && !is_number(end));
    [0].into_iter().chain(ends).tuple_windows().map(|(start, end)| Value::Typed(words.slice(start..end))).collect()
}

fn read_seat(written: Value<'_>) -> Result<Seat<'_>, InputError> {
    let (name, cards) = match written {
        Value::Typed(words) => name_and_count(words)?,
        seat if seat.is_object() => {
            let seat = seat.object_of(&["name", "cards"])?;
            (seat.require("name")?.string()?, seat.get("cards").map(Value::number).transpose()?)
        }
        name => (name.string()?, None),
    };
    Ok(Seat { name: name.into_owned(), cards, written })
}

fn name_and_count(words: Words<'_>) -> Result<(Cow<'_, str>, Option<usize>), InputError> {
    let (name, last) = words.split_at(words.len().saturating_sub(1));
    let is_count = |word: Words<'_>| !word.has_quotes() && word.text().parse::<f64>().is_ok_and(f64::is_finite);
    // Taken for part of the name, these would lose the number without a word.
    let is_dressed_count = last.text().trim_matches(['(', ')', '[', ']']).parse::<u32>().is_ok() && !is_count(last)
        || last.is("cards") && name.each().last().is_some_and(Words::is_number);
    if words.split_once(';').or(words.split_once(':')).is_some() || is_dressed_count && !last.has_quotes() {
        Err(words.error("write each as a name, then any number of cards, with commas between: Ann 5, Bob"))
    } else if !is_count(last) {
        Ok((words.text(), None))
    } else if name.is_empty() {
        Err(words
            .error("a number of cards follows its name, as in \"Ann 5\"; put quotes round a name that is a number"))
    } else {
        Ok((name.text(), Some(last.number()?)))
    }
}

pub(super) fn check_names(seats: &[Seat<'_>], fixed: &[&str]) -> Result<(), InputError> {
    let mut taken = NewNames::default();
    for Seat { name, cards, written } in seats {
        if let Some(own) = fixed.iter().find(|own| name.len() < 3 * own.len() && loose(own) == loose(name)) {
            return Err(written.error(format!("the game itself uses the name \"{own}\": choose another")));
        }
        if let Err(InputError { mut message, .. }) = taken.add(name) {
            if let (Value::Typed(_), Some(cards)) = (written, cards) {
                message += &format!(" (if {cards} is part of the name, write \"{} {cards}\" in quotes)", brief(name));
            }
            return Err(written.error(message));
        }
    }
    Ok(())
}

/// Those with no stated number share what is left as evenly as possible.
pub(super) fn share_out(seats: &[Seat<'_>], to_deal: usize) -> Result<Vec<Size>, String> {
    let stated: u64 = seats.iter().filter_map(|seat| seat.cards).map(|cards| cards as u64).sum();
    let sharers = seats.iter().filter(|seat| seat.cards.is_none()).count();
    if stated > to_deal as u64 || sharers == 0 && stated < to_deal as u64 {
        let mend = if stated < to_deal as u64 { ", or add the rest as face-up cards or a pile" } else { "" };
        return Err(format!(
            "the hands and piles add up to {stated}, but this deck leaves {} to deal: mend the numbers{mend}",
            count(to_deal, "card")
        ));
    }
    let left = to_deal - stated as usize;
    let share = Size { least: left / sharers.max(1), most: left.div_ceil(sharers.max(1)), stated: false };
    Ok(seats.iter().map(|seat| seat.cards.map_or(share, Size::exactly)).collect())
}
