//! Where each quota and each watch lies in the state of a count.

use super::fields::{Field, Layout};
use super::reduced::Reduced;
use super::watch::{Places, place};

/// A count of cards, kept so that all its bits are ones when it is full.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub count: Field,
    pub least: usize,
    pub most: usize,
    pub concerns: Places,
}

/// A watch that needs counting. Its bit is set for as long as it waits.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub word: usize,
    pub bit: u64,
    pub hits: Field,
    pub least: usize,
    pub most: usize,
}

pub(super) struct Plan {
    pub words: usize,
    pub lies: Field,
    /// The hands, the categories of the envelope, and the moves.
    pub quotas: Vec<Quota>,
    /// By shift, the quota of its first move.
    pub first_move: Vec<usize>,
    /// By watch.
    pub bits: Vec<(usize, u64)>,
    pub counters: Vec<Option<Counter>>,
}

impl Plan {
    pub fn new(reduced: &Reduced<'_>) -> Self {
        let (setup, mut layout) = (&reduced.theory.setup, Layout::default());
        let lies = layout.field(reduced.tolerance);
        let mut quota = |least, most, concerns| Quota { count: layout.field(most), least, most, concerns };
        let hands = setup.all_holders().zip(&setup.sizes[..setup.envelope().index()]);
        let mut quotas: Vec<Quota> = hands.map(|(holder, size)| quota(size.least, size.most, place(holder))).collect();
        if setup.has_envelope() {
            quotas.extend(setup.deck.categories.iter().map(|c| quota(c.hidden, c.hidden, place(setup.envelope()))));
        }
        let mut first_move = Vec::new();
        for shift in &reduced.theory.shifts {
            first_move.push(quotas.len());
            quotas.extend(shift.moves.iter().map(|&(from, to)| quota(1, 1, place(from) | place(to))));
        }
        let mut bits = Vec::with_capacity(reduced.watches.len());
        for size in reduced.units().map(|unit| unit.len() as u32) {
            let (word, first) = layout.take(size);
            bits.extend((first..first + size).map(|at| (word, 1 << at)));
        }
        let counters = (reduced.watches.iter().zip(&bits))
            .map(|(watch, &(word, bit))| {
                let (least, most) = (watch.least, watch.most);
                watch.needs_counting().then(|| Counter { word, bit, hits: layout.field(most), least, most })
            })
            .collect();
        Self { words: layout.words(), lies, quotas, first_move, bits, counters }
    }
}
