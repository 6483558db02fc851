//! What all the walks over one record share: who watches each card, and which trades are worth trying often.

use std::ops::Range;

use itertools::Itertools;

use super::reduced::Reduced;
use super::watch::Places;
use crate::record::{Holder, Item};

/// The most pairs that are looked at for one list. A walk also tries pairs at random, so a list may be left short.
const MOST_PAIRS: usize = 1 << 20;

pub(super) struct WalkTables<'a> {
    pub reduced: &'a Reduced<'a>,
    /// By card, its category.
    pub categories: Vec<usize>,
    /// By category, where its cards lie among those of the envelope.
    pub slots: Vec<Range<usize>>,
    /// The cards whose route is in doubt.
    pub roaming: Vec<Item>,
    /// For each card in each segment, the watches that it can trip, and from where.
    pub wires: Vec<Vec<(usize, Places)>>,
    /// By watch, the number of its unit.
    pub units: Vec<usize>,
    /// Pairs in which one card can relieve the other of a watch, and pairs that have two places in common.
    pub pairs: [Vec<Pair>; 2],
    /// The holders who may or may not have been dealt an extra card.
    pub uneven: Vec<Holder>,
    /// A price at which a walk hardly ever breaks anything.
    pub top_price: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub one: Item,
    pub other: Item,
    pub segment: u32,
}

impl<'a> WalkTables<'a> {
    pub fn new(reduced: &'a Reduced<'a>) -> Self {
        let setup = &reduced.theory.setup;
        let mut wires = vec![Vec::new(); reduced.cards * reduced.segments];
        for (index, watch) in reduced.watches.iter().enumerate() {
            for mark in &watch.marks {
                wires[mark.card.index() * reduced.segments + mark.segment].push((index, mark.places));
            }
        }
        let roaming: Vec<Item> = setup.deck.items().filter(|&card| !is_pinned(reduced, card)).collect();

        let can_trade = |pair: &Pair| {
            let places = |card| reduced.places(card)[pair.segment as usize];
            (places(pair.one) & places(pair.other)).count_ones() >= 2
        };
        let watched = reduced.watches.iter().filter(|watch| watch.least > 0).flat_map(|watch| {
            let pairs = watch.marks.iter().array_combinations();
            pairs.map(|[one, other]| Pair { one: one.card, other: other.card, segment: one.segment as u32 })
        });
        let any = (0..reduced.segments as u32).flat_map(|segment| {
            roaming.iter().array_combinations().map(move |[&one, &other]| Pair { one, other, segment })
        });
        let all_fit = roaming.len().pow(2).saturating_mul(reduced.segments) / 2 <= MOST_PAIRS;
        let any = if all_fit { any.filter(can_trade).collect() } else { Vec::new() };
        let sizes = |holder: &Holder| setup.sizes[holder.index()];
        Self {
            reduced,
            categories: setup.deck.items().map(|card| setup.deck.category_of(card)).collect(),
            slots: (setup.deck.categories.iter())
                .scan(0, |end, category| Some(std::mem::replace(end, *end + category.hidden)..*end))
                .collect(),
            wires,
            units: reduced.units().enumerate().flat_map(|(number, unit)| unit.iter().map(move |_| number)).collect(),
            pairs: [watched.take(MOST_PAIRS).filter(can_trade).collect(), any],
            uneven: setup.all_holders().filter(|holder| sizes(holder).least < sizes(holder).most).collect(),
            top_price: 3.0 + ((roaming.len().pow(2) as f64 + 1.0) * reduced.segments as f64).ln(),
            roaming,
        }
    }

    /// The steps in which most cards have had a chance to go elsewhere.
    pub fn sweep(&self) -> usize {
        (self.roaming.len() * (1 + self.reduced.segments / 8)).max(64)
    }
}

/// Whether a walk can leave a card alone. With moves, any card in play may be needed on the way between two worlds.
pub(super) fn is_pinned(reduced: &Reduced<'_>, card: Item) -> bool {
    let places = reduced.places(card);
    places[0].is_power_of_two()
        && (reduced.segments == 1 || places[0].ilog2() as usize == reduced.theory.setup.envelope().index())
}
