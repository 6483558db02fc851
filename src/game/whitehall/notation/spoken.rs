//! Lines as they are said at the table: "jack took a coach", "blue searched 26 and 27, nothing".

use std::cell::LazyCell;

use itertools::Itertools;

use super::typed;
use crate::game::whitehall::event::{Event, INVESTIGATORS, Posts};
use crate::game::whitehall::map::Place;
use crate::record::{InputError, Tokens, Words};

/// Phrases, and what the notation has for them.
const WORDING: &[(&str, &str)] = &[
    ("he", "jack"),
    ("jack started|jack starts|he started|he starts|jack reached|he reached|jack reaches|he reaches", "discovery"),
    ("jack reveals|jack revealed|he reveals|he revealed|discovered|body|body found|body part|murder", "discovery"),
    ("took|takes|used|uses|tried|tries|tried to|tries to|and got|found|again|we|i|a|an|the|at|on|in|is|now", ""),
    ("first|second|third|fourth|1st|2nd|3rd|4th|next|new|another|through|via|down|both|all", ""),
    ("walks|walked|on foot|normal|normally|regular", "street"),
    ("carriage|coaches", "coach"),
    ("alleyway", "alley"),
    ("searched|searches|looked|looks|look|checked|checks|check", "search"),
    ("arrested|arrests", "arrest"),
    ("nothing|no clue|no clues|nope|missed|miss|misses|failed|not there|empty", "no"),
    ("found one|clue|hit|caught him|got him|yep", "yes"),
];

/// These words of an answer show what was asked, where no verb does.
const OF_A_SEARCH: [&str; 3] = ["clue", "clues", "nothing"];
const OF_AN_ARREST: [&str; 5] = ["miss", "missed", "misses", "caught", "him"];

/// "Between 77 and 93" is the crossing 77/93.
const BETWEEN: &[(&str, &str)] =
    &[("between", ""), ("and", "/"), ("and yellow", "yellow"), ("and blue", "blue"), ("and red", "red")];

/// The notation's own reading, or else that of the line reworded. `earlier` are the events before it, the latest first.
pub(super) fn read<'e>(
    line: Words<'_>,
    mut earlier: impl Iterator<Item = &'e Event>,
) -> Result<Vec<Event>, InputError> {
    let stood = LazyCell::new(move || {
        earlier.find_map(|event| if let Event::Investigators(posts) = event { Some(*posts) } else { None })
    });
    typed::read(line, || *stood)
        .or_else(|error| as_said(line, || *stood).unwrap_or(Err(error)))
        .map_err(|error| if tells_of_an_action(line) { unclear_action(line) } else { error })
}

fn unclear_action(line: Words<'_>) -> InputError {
    let mut numbers = line.each().filter(|word| word.is_number());
    numbers.find_map(|word| typed::named(word, Place::named).err()).unwrap_or_else(|| {
        line.error(
            "give just the locations and the answer, as in \"search 51 52 no\", \"search 51 52: 52\" for a clue on 52, \
             or \"arrest 77 yes\". A move goes on a line of its own",
        )
    })
}

/// Whether it tells of a search or an arrest in other words than the notation's, whose error would then mislead.
fn tells_of_an_action(line: Words<'_>) -> bool {
    let is_verb = |word: Words<'_>| word.is("search") || word.is("arrest");
    !is_verb(line.split_at(line.len().min(1)).0)
        && line.reworded(WORDING).is_some_and(|said| said.words().each().any(is_verb))
}

/// `None` if the notation's own error says most.
fn as_said(line: Words<'_>, stood: impl FnOnce() -> Option<Posts>) -> Option<Result<Vec<Event>, InputError>> {
    let tokens = line.reworded(WORDING)?;
    let words = tokens.words();
    let has = |word: &str| words.each().any(|it| it.is(word));
    let said = if has("yes") || has("no") {
        let verbs = ["search", "arrest"].into_iter().filter(|verb| has(verb));
        let places = words.each().filter(|word| word.is_number()).count();
        let count = |listed: &[&str]| line.each().filter(|word| listed.iter().any(|it| word.is(it))).count();
        // One investigator can arrest at only one location.
        let is_search = count(&OF_A_SEARCH) > 0 || places > 1 && count(&INVESTIGATORS) == 1;
        match verbs.at_most_one().ok()?.or(is_search.then_some("search")) {
            Some("search") if count(&OF_AN_ARREST) > 0 => return None,
            Some(verb) => asked(verb, words)?,
            None if places > 0 => return Some(Err(line.error("say whether this was a search or an arrest"))),
            None => return None,
        }
    } else if INVESTIGATORS.iter().any(|who| line.strip_prefix(who).is_some()) {
        // Fewer words are passed over here, or "red tried 25" would be a move.
        let step = line.reworded(&[("is|now", "")])?;
        let step = step.words().reworded(if has("between") { BETWEEN } else { &[] })?;
        return Some(typed::read(step.words(), stood));
    } else if ["jack moved", "jack moves", "jack goes", "jack went"].iter().any(|it| words.is(it)) {
        // Any other kind of move has to be announced.
        words.reworded(&[("moved|moves|goes|went", "street")])?
    } else {
        words.reworded(&[(",", "")])?
    };
    typed::read(said.words(), || None).ok().map(Ok)
}

/// `verb`, then each location with its answer after it. The record does not say who asked.
fn asked<'a>(verb: &'static str, words: Words<'a>) -> Option<Tokens<'a>> {
    let is_spare = |word: &Words<'_>| [verb, "and", "or", "-"].iter().chain(&INVESTIGATORS).any(|spare| word.is(spare));
    let mut rest = words.each().filter(|word| !is_spare(word)).collect_vec();
    // "A clue at 25".
    if rest.iter().skip(1).all(|word| word.is_number()) && !rest.is_empty() {
        rest.rotate_left(1);
    }
    // "114 and 115, a clue on 115".
    let answer = rest.iter().positions(|word| !word.is_number()).exactly_one().ok().filter(|&at| {
        let (asked, clues) = (&rest[..at], &rest[at + 1..]);
        rest[at].is("yes") && !clues.is_empty() && clues.iter().all(|clue| asked.iter().any(|it| it.is(&clue.text())))
    });
    let mut said = Tokens::empty(words.span().start);
    said.push(verb.into(), false, words.span()).ok()?;
    for (at, word) in rest.into_iter().enumerate() {
        if Some(at) == answer { said.push(":".into(), false, word.span()) } else { said.extend(word) }.ok()?;
    }
    Some(said)
}
