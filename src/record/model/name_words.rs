//! Names found by any of their words, for when no name begins with what was typed.

use crate::record::source::{is_space, loose, without_any_title};

/// Alone, these stand for no name that merely has them inside it.
const SMALL_WORDS: [&str; 13] = ["a", "an", "and", "in", "is", "it", "no", "not", "of", "or", "the", "to", "with"];

/// Every spelling as its words, with the index of the name that it stands for.
#[derive(Clone, Debug)]
pub(super) struct NameWords(Vec<(Vec<String>, usize)>);

impl NameWords {
    pub fn new<'n>(spellings: impl Iterator<Item = (&'n String, usize)>) -> Self {
        Self(spellings.map(|(text, name)| (words(text), name)).collect())
    }

    /// The names that `typed` fits. Only the first `people` may have been given a title.
    pub fn fitting(&self, typed: &str, people: usize) -> Vec<usize> {
        let typed = words(typed);
        if typed.iter().all(|word| SMALL_WORDS.contains(&word.as_str())) {
            return Vec::new();
        }
        let with = |typed: &[String], most: usize| {
            let fitting = self.0.iter().filter(|(words, name)| *name < most && fits(typed, words));
            fitting.map(|&(_, name)| name).collect::<Vec<_>>()
        };
        let as_typed = with(&typed, usize::MAX);
        if !as_typed.is_empty() {
            return as_typed;
        }
        let without_article = if typed[0] == "the" { with(&typed[1..], usize::MAX) } else { Vec::new() };
        let untitled = without_any_title(&typed[0]).flat_map(|rest| {
            let rest = Some(rest.to_owned()).filter(|rest| !rest.is_empty());
            with(&rest.into_iter().chain(typed[1..].iter().cloned()).collect::<Vec<_>>(), people)
        });
        untitled.chain(without_article).collect()
    }
}

fn words(text: &str) -> Vec<String> {
    // In "-15" and "1.5" the marks are part of the number.
    let has_digits = text.contains(|c: char| c.is_ascii_digit());
    let parts = text.split(|c| is_space(c) || c == '_' || !has_digits && matches!(c, '-' | '.'));
    parts.map(loose).filter(|word| !word.is_empty()).collect()
}

/// Whether each typed word begins a word of the name, in order, or all of them together begin at one.
fn fits(typed: &[String], name: &[String]) -> bool {
    let is_number = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    let begins = |start: &str, word: &str| if is_number(start) { word == start } else { word.starts_with(start) };
    let mut unused = name.iter();
    let joined = || (0..name.len()).any(|from| begins(&typed.concat(), &name[from..].concat()));
    !typed.is_empty() && (typed.iter().all(|start| unused.any(|word| begins(start, word))) || joined())
}
