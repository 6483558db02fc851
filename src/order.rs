//! Stable sorting that is compiled once for the web app.
//!
//! The standard stable sorts add 6 kB of WebAssembly for each place that calls them. These give the same order.

use std::cmp::Ordering;
use std::vec::IntoIter;

/// As `slice::sort` and its kin.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") { by_positions(self, &mut compare) } else { self.sort_by(compare) }
    }
}

/// As `Itertools::sorted` and its kin.
pub(crate) trait Ordered: Iterator + Sized {
    fn ordered_by(self, compare: impl FnMut(&Self::Item, &Self::Item) -> Ordering) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by(compare);
        items.into_iter()
    }

    fn ordered_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> IntoIter<Self::Item> {
        self.ordered_by(|one, other| key(one).cmp(&key(other)))
    }

    fn ordered(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.ordered_by(Ord::cmp)
    }
}

impl<I: Iterator> Ordered for I {}

#[inline(never)]
fn by_positions<T>(items: &mut [T], compare: &mut dyn FnMut(&T, &T) -> Ordering) {
    let partners = swaps(items.len(), &mut |one, other| compare(&items[one], &items[other]));
    for (position, partner) in partners.into_iter().enumerate() {
        items.swap(position, partner);
    }
}

/// For each position in turn, the one to swap it with.
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&one, &other| compare(one, other));
    for position in 0..count {
        // An item that stood earlier has been swapped on, perhaps more than once.
        while sources[position] < position {
            sources[position] = sources[sources[position]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::*;

    #[test]
    fn sorting_by_positions_gives_the_standard_order_with_its_ties() {
        let mut rng = Pcg64Mcg::seed_from_u64(1);
        for count in 0..300 {
            let mut items = Vec::from_iter((0..count).map(|position| (rng.random_range(0..=count / 3), position)));
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            by_positions(&mut items, &mut |one, other| one.0.cmp(&other.0));
            assert_eq!(items, expected);
        }
    }
}
