//! The words of a spoken line, and the phrases and players at their start.

use std::borrow::Cow;

use itertools::Itertools;

use super::super::validate::{self, is_me};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Match, Tokens, Words, brief, is_title, loose};

/// Nobody says more in one breath, and every reading of a longer line would take long to find.
const MOST_WORDS: usize = 80;
/// Without quotes round it.
pub(super) const LONGEST_NAME: usize = 6;

/// Stands for a question mark that ends a word, which a `?` alone does not.
pub(super) const QUESTION_MARK: &str = "¿";
/// Dashes, slashes, arrows and the like are all heard as `;`.
const PAUSES: &str = ",|;|:";
const BREAKS: [&str; 13] = ["-->", "->", "=>", "--", "→", "⇒", "—", "–", "/", ">", "(", ")", "|"];

/// As typed without the apostrophe, and spelled out.
const CONTRACTIONS: [(&str, &str); 15] = [
    ("doesnt", "does not"),
    ("dont", "do not"),
    ("didnt", "did not"),
    ("hasnt", "has not"),
    ("havent", "have not"),
    ("hadnt", "had not"),
    ("isnt", "is not"),
    ("wasnt", "was not"),
    ("cant", "can not"),
    ("cannot", "can not"),
    ("couldnt", "could not"),
    ("im", "i am"),
    ("ive", "i have"),
    ("its", "it is"),
    ("noone", "no one"),
];

/// These are a player's name only if they are the whole of it.
const COMMON: &str = "a|all|and|but|by|can|card|did|does|had|has|he|her|him|in|it|no|none|not|one|or|pass|she|show|so|\
                      the|then|to|was|with|yes";

/// The line with its punctuation made plain and its contractions spelled out. `None` if it is too long.
pub(super) fn heard<'a>(setup: &Setup, line: Words<'a>) -> Option<Tokens<'a>> {
    if line.len() > MOST_WORDS {
        return None;
    }
    let mut tokens = Tokens::empty(line.span().start);
    for at in 0..line.len() {
        let word = line.slice(at..at + 1);
        let (text, span) = (word.text(), word.span());
        let is_name = |text: &str| {
            let names = [&setup.holders, &setup.deck.cards];
            names.iter().any(|names| names.look_up_loosely(text) != Match::Nothing)
        };
        if word.has_quotes() || text == "?" || text.contains(['/', '(', ')', '!', '?']) && is_name(&text) {
            tokens.push(text, word.has_quotes(), span).ok()?;
            continue;
        }
        let is_before_got = line.split_at(at + 1).1.strip_prefix("got").is_some();
        for part in parts(&text, is_before_got, is_name) {
            tokens.push(Cow::Owned(part), false, span.clone()).ok()?;
        }
    }
    (tokens.words().len() <= MOST_WORDS).then_some(tokens)
}

/// An error that quotes what was heard, with its question marks put back.
pub(super) fn as_typed(mut error: InputError) -> InputError {
    error.message = error.message.replace(&format!(" {QUESTION_MARK}"), "?");
    error
}

/// The plain words and marks that one typed word is.
fn parts(word: &str, is_before_got: bool, is_name: impl Fn(&str) -> bool) -> Vec<String> {
    let spaced = BREAKS.iter().fold(word.to_owned(), |word, mark| word.replace(mark, " ; "));
    let mut parts = Vec::new();
    for piece in spaced.split(' ').filter(|piece| !piece.is_empty()) {
        let bare = piece.trim_end_matches(['.', '!', '?']);
        let short = CONTRACTIONS.iter().find(|(short, _)| *short == loose(bare));
        let owner = bare.strip_suffix("'s").or(bare.strip_suffix("’s")).filter(|_| is_before_got);
        match (short.filter(|_| bare.contains(['\'', '’']) || !is_name(bare)), owner) {
            (Some((_, long)), _) => parts.extend(long.split(' ').map(str::to_owned)),
            (None, Some(owner)) => parts.extend([owner, "has"].map(str::to_owned)),
            _ if bare.contains('-') && !bare.contains(|c: char| c.is_ascii_digit()) && !is_name(bare) => {
                parts.extend(bare.replace('-', " ; ").split_whitespace().map(str::to_owned));
            }
            _ => parts.extend((!bare.is_empty()).then(|| bare.to_owned())),
        }
        match &piece[bare.len()..] {
            end if end.contains('?') => parts.push(if bare.is_empty() { "?" } else { QUESTION_MARK }.to_owned()),
            // The full stop of "Rev. Green" belongs to the name.
            "." if is_title(bare) => parts.last_mut().into_iter().for_each(|title| title.push('.')),
            "" => {}
            _ => parts.push(";".to_owned()),
        }
    }
    parts
}

/// What follows the longest of `phrases` that the words start with. There is a `|` between each two.
pub(super) fn after<'a>(words: Words<'a>, phrases: &str) -> Option<Words<'a>> {
    phrases.split('|').filter_map(|phrase| words.strip_prefix(phrase)).min_by_key(|rest| rest.len())
}

/// The words without any of `phrases` at their start.
pub(super) fn skipping<'a>(mut words: Words<'a>, phrases: &str) -> Words<'a> {
    while let Some(rest) = after(words, phrases) {
        words = rest;
    }
    words
}

pub(super) fn after_pauses(words: Words<'_>) -> Words<'_> {
    skipping(words, PAUSES)
}

pub(super) fn is_pause(word: Words<'_>) -> bool {
    after(word, PAUSES).is_some_and(Words::is_empty)
}

/// The words without the pauses at either end.
pub(super) fn trimmed(words: Words<'_>) -> Words<'_> {
    let words = after_pauses(words);
    let end = (0..words.len()).rfind(|&at| !is_pause(words.slice(at..at + 1)));
    words.split_at(end.map_or(0, |last| last + 1)).0
}

/// A holder as people speak of one. `None` if the words are none, and an error if they could be several.
pub(super) fn holder(setup: &Setup, name: Words<'_>) -> Option<Result<Holder, InputError>> {
    let text = name.text();
    let found = setup.holders.look_up_loosely(&text);
    let is_common = after(name, COMMON).is_some() && !(name.len() == 1 && name.is("a"));
    let found = match found {
        _ if name.each().count() < name.len() || name.is_empty() => return None,
        Match::Whole(index) => Ok(Holder::new(index)),
        _ if is_me(&text) => match (setup.me, setup.holders.look_up(&text).one().map(Holder::new)) {
            (Some(me), Some(other)) if other != me && setup.is_player(other) => {
                let [me, other] = [me, other].map(|player| brief(setup.name(player)));
                Err(InputError::new(format!("\"{text}\" could be {me} or {other}: type the name")))
            }
            (Some(me), _) => Ok(me),
            (None, _) => Err(InputError::new(format!("these notes do not say who \"{text}\" is: type the name"))),
        },
        _ if is_common || found == Match::Nothing => {
            return name.strip_prefix("the").and_then(|rest| holder(setup, rest));
        }
        _ => validate::player(setup, &text).or_else(|_| validate::holder(setup, &text)),
    };
    Some(found.map_err(|error| error.at(name.span())))
}

/// Each way in which the words start with a player: who, as what words, and the rest.
pub(super) fn players<'a>(setup: &Setup, words: Words<'a>) -> Vec<(Result<Holder, InputError>, Words<'a>, Words<'a>)> {
    let cuts = (1..=words.len().min(LONGEST_NAME)).map(|cut| words.split_at(cut));
    let named = cuts.filter_map(|(name, rest)| Some((holder(setup, name)?, name, rest)));
    named.filter(|(found, ..)| found.as_ref().map_or(true, |&holder| setup.is_player(holder))).collect_vec()
}
