//! Sets of cards, and numbers of them, in a game's own words.

use itertools::Itertools;

use super::deck::{CardSet, Deck, NOUN};
use crate::order::Ordered;
use crate::text::count;

/// "2 blue gems", "no hearts", "at least 1 pipe suspect", for a set that is named by its tags.
pub(super) fn tagged(deck: &Deck, set: &CardSet, least: usize, most: usize) -> String {
    let (bound, number) = bound(least, most, set.cards.len());
    // The rules' own order gives "red cluster", however it was typed. A category comes last, as the noun.
    let tags = set.tags.iter().ordered_by_key(|&&tag| (tag < deck.categories.len(), tag));
    let (kinds, is_plural) = (tags.map(|&tag| &deck.tags[tag].name).join(" "), number != 1);
    // A tag may be a noun already: the name of a category, or a plural such as "hearts".
    let is_category = set.tags.iter().any(|&tag| tag < deck.categories.len());
    let things = match kinds {
        _ if kinds.ends_with('s') && !kinds.ends_with("ss") && (is_category || deck.noun == NOUN) => {
            if is_plural {
                kinds
            } else {
                format!("of the {kinds}")
            }
        }
        _ if is_category => kinds + if is_plural { "s" } else { "" },
        _ => format!("{kinds} {}{}", deck.noun, if is_plural { "s" } else { "" }),
    };
    format!("{} {things}", if most == 0 { "no".to_owned() } else { bound })
}

/// "none", "exactly 1", "at most 2", to stand before "of" and a list of `all` cards.
pub(super) fn out_of(least: usize, most: usize, all: usize) -> String {
    match bound(least, most, all).0 {
        _ if most == 0 => "none".to_owned(),
        _ if least == all => "all".to_owned(),
        number if least == most => format!("exactly {number}"),
        bound => bound,
    }
}

/// "one suspect", "3 suspects".
pub(super) fn hidden(deck: &Deck, category: usize) -> String {
    let category = &deck.categories[category];
    if category.hidden == 1 { format!("one {}", category.name) } else { count(category.hidden, &category.name) }
}

/// With the number that it ends in.
fn bound(least: usize, most: usize, all: usize) -> (String, usize) {
    match (least, most.min(all)) {
        (least, most) if least == most => (least.to_string(), least),
        (least, most) if most == all => (format!("at least {least}"), least),
        (0, most) => (format!("at most {most}"), most),
        (least, most) => (format!("{least} to {most}"), most),
    }
}
