//! "Did you mean": the known words that a typed one could be a slip for.

use itertools::Itertools;

use super::spelling::loose;

/// Past this many characters, words are not compared.
const LONGEST: usize = 40;

/// The first `characters` of `text`.
pub(super) fn head(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}

/// How many letters are wrong, missing, extra or swapped, with case and spacing aside.
pub(crate) fn typos(typed: &str, word: &str) -> usize {
    strsim::osa_distance(&loose(head(typed, LONGEST)), &loose(head(word, LONGEST)))
}

/// The few of `known` that `typed` could be a slip for, or a part of, likeliest first.
pub(crate) fn likely<'k>(typed: &str, known: impl IntoIterator<Item = &'k str>) -> Vec<&'k str> {
    let typed = loose(head(typed, LONGEST));
    let length = typed.chars().count();
    let slips = |name: &str| {
        let name = loose(head(name, LONGEST));
        let whole = strsim::osa_distance(&typed, &name);
        let in_part = length >= 3 && (name.contains(&typed) || strsim::osa_distance(&typed, head(&name, length)) <= 1);
        if in_part { Some(whole.min(2)) } else { Some(whole).filter(|&slips| slips <= ((length + 1) / 3).min(3)) }
    };
    let near = known.into_iter().filter_map(|name| Some((slips(name)?, name))).min_set_by_key(|&(slips, _)| slips);
    near.into_iter().take(3).map(|(_, name)| name).collect()
}

/// As `likely`, where `typed` may well be no slip at all. `most` gives the typos allowed in a word of each length.
pub(crate) fn likely_within<'k>(
    typed: &str,
    known: impl IntoIterator<Item = &'k str>,
    most: impl Fn(usize) -> usize,
) -> Vec<&'k str> {
    likely(typed, known).into_iter().filter(|word| typos(typed, word) <= most(word.len())).collect()
}
