//! Under the sheet: how many cards of each tag the holders have said that they have.

use itertools::Itertools;

use super::Clue;
use super::content::Says;
use crate::game::Case;
use crate::order::Ordered;
use crate::record::{Holder, Item};

/// For each tag that was counted, in the deck's order: its name, and for each holder "2", "1+", "0-2" or nothing.
pub(super) fn counts_given<'a>(case: &Case<'a, Clue>, holders: &[Holder]) -> Vec<(&'a str, Vec<String>)> {
    let theory = case.theory;
    let hand = |holder: Holder, segment: usize| theory.variables().has(holder, Item::new(0), segment);
    // A count stands while its hand is the same, unless it is one of those that may be false.
    let standing = theory.statements.iter().zip(&theory.contents).filter(|(statement, content)| {
        (statement.trusted || case.tolerance == 0)
            && hand(content.holder, content.segment) == hand(content.holder, theory.segment_at(case.at))
    });
    let counts = standing.filter_map(|(_, content)| {
        let &[tag] = &content.about.as_ref()?.tags[..] else { return None };
        let bounds = match content.says {
            Says::Count { least, most } => (least, most),
            _ => (content.cards.len(), content.cards.len()),
        };
        Some(((tag, content.holder), bounds))
    });
    let counts = counts.into_grouping_map().reduce(|one, _, other| (one.0.max(other.0), one.1.min(other.1)));
    let row = |index: usize| {
        let tag = &theory.setup.deck.tags[index];
        let cell = |&holder: &Holder| match counts.get(&(index, holder)) {
            None => String::new(),
            Some((least, most)) if least == most => least.to_string(),
            Some(&(least, most)) if most >= tag.cards.len() => format!("{least}+"),
            Some((least, most)) => format!("{least}-{most}"),
        };
        (tag.name.as_str(), holders.iter().map(cell).collect())
    };
    counts
        .keys()
        .filter(|(_, holder)| holders.contains(holder))
        .map(|&(tag, _)| tag)
        .ordered()
        .dedup()
        .map(row)
        .collect()
}
