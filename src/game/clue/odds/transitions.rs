//! What dealing each card does to the state of a count.
//!
//! A state is a few words of bits. It says how many statements are false so far, how full each *quota* is (a hand as
//! dealt, a category's place in the envelope, a move), and which watches are still waiting to be tripped. What no
//! later card can change is checked and then cleared, so that states which differ only in their past become one.

use super::order::dealing_order;
use super::reduced::{Reduced, place};
use super::routes::{Route, routes};
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};

/// Routes times words, beyond which the transitions alone would be too large.
const MOST_EFFECTS: usize = 1_000_000;

pub(super) struct Transitions {
    pub start: Vec<u64>,
    pub stages: Vec<Stage>,
    /// By word, the bit above each quota's count: it is set when the quota overflows.
    guards: Vec<u64>,
    /// By word, the watches that must be true, and those that are true if tripped.
    firm: Vec<u64>,
    wanted: Vec<u64>,
    /// By word and bit of a watch, the watches of its unit.
    mates: Vec<[u64; 64]>,
    /// By holder, its quota and the watches that only its cards as dealt can satisfy.
    debts: Vec<(Quota, Vec<u64>)>,
    tolerance: u64,
}

/// The dealing of one card.
pub(super) struct Stage {
    pub card: Item,
    pub routes: Vec<Route>,
    /// Route after route, each with an entry for every word.
    effects: Vec<Effect>,
    checks: Vec<Check>,
}

#[derive(Clone, Copy, Default)]
struct Effect {
    fills: u64,
    trips: u64,
}

#[derive(Clone, Copy, Default)]
struct Check {
    /// Added to the state, `lift` sets every bit of `reach` unless the later cards cannot fill some quota.
    lift: u64,
    reach: u64,
    /// The watches and quotas that no later card touches.
    ends: u64,
}

/// A count of cards, kept so that all its bits are ones when it is full.
#[derive(Clone, Copy)]
struct Quota {
    word: usize,
    shift: u32,
    width: u32,
    least: usize,
    most: usize,
}

impl Quota {
    fn guard(self) -> u64 {
        1 << (self.shift + self.width)
    }

    fn full(self) -> u64 {
        self.guard() - (1 << self.shift)
    }
}

/// Hands out runs of bits, none across two words.
struct Layout {
    word: usize,
    used: u32,
}

impl Layout {
    fn take(&mut self, bits: u32) -> (usize, u32) {
        if self.used + bits > u64::BITS {
            *self = Self { word: self.word + 1, used: 0 };
        }
        self.used += bits;
        (self.word, self.used - bits)
    }

    fn quota(&mut self, least: usize, most: usize) -> Quota {
        let width = bit_width(most as u64);
        let (word, shift) = self.take(width + 1);
        Quota { word, shift, width, least, most }
    }
}

fn bit_width(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

impl Transitions {
    pub fn new(reduced: &Reduced<'_>, deadline: &Deadline) -> Result<Self, GaveUp> {
        let (setup, shifts) = (&reduced.theory.setup, &reduced.theory.shifts);
        let tolerance = reduced.tolerance as u64;
        let mut routes = routes(reduced)?;

        let mut layout = Layout { word: 0, used: bit_width(tolerance) };
        let hands = setup.envelope().index();
        let mut quotas: Vec<Quota> = setup.sizes[..hands].iter().map(|s| layout.quota(s.least, s.most)).collect();
        quotas.extend(setup.deck.categories.iter().map(|_| layout.quota(1, 1)));
        let mut first_move = Vec::new();
        for shift in shifts {
            first_move.push(quotas.len());
            quotas.extend(shift.moves.iter().map(|_| layout.quota(1, 1)));
        }
        let mut bits = Vec::with_capacity(reduced.watches.len());
        for size in reduced.units().map(|unit| unit.len() as u32) {
            let (word, first) = layout.take(size);
            bits.extend((first..first + size).map(|at| (word, 1 << at)));
        }
        let words = layout.word + 1;
        if routes.iter().map(Vec::len).sum::<usize>().saturating_mul(words) > MOST_EFFECTS {
            return Err(GaveUp::TooLarge);
        }
        let mut transitions = Self::blank(reduced, &quotas, &bits, words);

        let mut marks = vec![Vec::new(); reduced.cards];
        for (index, watch) in reduced.watches.iter().enumerate() {
            watch.marks.iter().for_each(|mark| marks[mark.card.index()].push((index, *mark)));
        }
        // From the last card back, so that each stage knows what the later ones can still do.
        let mut later_fillers = vec![0; quotas.len()];
        let mut watched_later = vec![false; bits.len()];
        for card in dealing_order(reduced, &routes, deadline)?.into_iter().rev() {
            deadline.check()?;
            let routes = std::mem::take(&mut routes[card.index()]);
            let mut effects = vec![Effect::default(); routes.len() * words];
            let mut filled = Vec::new();
            for (route, effects) in routes.iter().zip(effects.chunks_exact_mut(words)) {
                let dealt = route[0].index() + if route[0].index() == hands { setup.deck.category_of(card) } else { 0 };
                let taken = route.windows(2).enumerate().filter_map(|(shift, step)| {
                    let index = shifts[shift].moves.iter().position(|&made| made == (step[0], step[1]))?;
                    Some(first_move[shift] + index)
                });
                for index in taken.chain([dealt]) {
                    effects[quotas[index].word].fills |= 1 << quotas[index].shift;
                    filled.push(index);
                }
                for &(watch, mark) in &marks[card.index()] {
                    if mark.places & place(route[mark.segment]) != 0 {
                        effects[bits[watch].0].trips |= bits[watch].1;
                    }
                }
            }
            filled.sort_unstable();
            filled.dedup();
            let mut checks = vec![Check::default(); words];
            for index in filled {
                checks[quotas[index].word].demand(quotas[index], later_fillers[index]);
                later_fillers[index] += 1;
            }
            for &(watch, _) in &marks[card.index()] {
                if !std::mem::replace(&mut watched_later[watch], true) {
                    checks[bits[watch].0].ends |= bits[watch].1;
                }
            }
            transitions.stages.push(Stage { card, routes, effects, checks });
        }
        transitions.stages.reverse();
        Ok(transitions)
    }

    /// Transitions with no stages yet.
    fn blank(reduced: &Reduced<'_>, quotas: &[Quota], bits: &[(usize, u64)], words: usize) -> Self {
        let empty = vec![0; words];
        let hands = &quotas[..reduced.theory.setup.envelope().index()];
        let mut transitions = Self {
            start: empty.clone(),
            stages: Vec::new(),
            guards: empty.clone(),
            firm: empty.clone(),
            wanted: empty.clone(),
            mates: vec![[0; 64]; words],
            debts: hands.iter().map(|&quota| (quota, empty.clone())).collect(),
            tolerance: reduced.tolerance as u64,
        };
        for quota in quotas {
            transitions.start[quota.word] |= quota.full() - ((quota.most as u64) << quota.shift);
            transitions.guards[quota.word] |= quota.guard();
        }
        let mut later = bits;
        for unit in reduced.units().filter(|_| reduced.tolerance > 0) {
            let own;
            (own, later) = later.split_at(unit.len());
            let all = own.iter().map(|&(_, bit)| bit).sum();
            own.iter().for_each(|&(word, bit)| transitions.mates[word][bit.ilog2() as usize] = all);
        }
        for (watch, &(word, bit)) in reduced.watches.iter().zip(bits) {
            transitions.start[word] |= bit;
            transitions.firm[word] |= if watch.firm { bit } else { 0 };
            transitions.wanted[word] |= if watch.wanted { bit } else { 0 };
            let as_dealt = watch.marks.iter().all(|mark| mark.segment == 0 && mark.places == place(watch.holder));
            if let (true, Some((_, owed))) = (watch.wanted && as_dealt, transitions.debts.get_mut(watch.holder.index()))
            {
                owed[word] |= bit;
            }
        }
        transitions
    }

    /// Deals a stage's card along one of its routes, from `state` into `next`. False if no world begins that way.
    #[inline]
    pub fn advance(&self, stage: &Stage, route: usize, state: &[u64], next: &mut [u64]) -> bool {
        let effects = &stage.effects[route * state.len()..][..state.len()];
        let mut lies = 0;
        for (word, (effect, check)) in effects.iter().zip(&stage.checks).enumerate() {
            let filled = state[word] + effect.fills;
            if filled & self.guards[word] != 0 || (filled + check.lift) & check.reach != check.reach {
                return false;
            }
            let wanted = self.wanted[word];
            let failed = filled & (effect.trips & !wanted | check.ends & wanted & !effect.trips);
            next[word] = filled & !(effect.trips | check.ends);
            if failed != 0 && !self.forgive(failed, word, &mut next[word], &mut lies) {
                return false;
            }
        }
        if !self.settle_debts(stage.routes[route][0], next, &mut lies) {
            return false;
        }
        if lies > 0 {
            let so_far = state[0] & ((1 << bit_width(self.tolerance)) - 1);
            if so_far + lies > self.tolerance {
                return false;
            }
            next[0] += lies;
        }
        true
    }

    /// Pays for each unit that has a failed watch, and stops waiting for its other watches.
    fn forgive(&self, mut failed: u64, word: usize, waiting: &mut u64, lies: &mut u64) -> bool {
        if failed & self.firm[word] != 0 {
            return false;
        }
        while failed != 0 {
            let unit = self.mates[word][failed.trailing_zeros() as usize];
            (failed, *waiting, *lies) = (failed & !unit, *waiting & !unit, *lies + 1);
        }
        true
    }

    /// A full hand will satisfy nothing more. Seeing that at once spares most dead ends.
    #[inline]
    fn settle_debts(&self, holder: Holder, state: &mut [u64], lies: &mut u64) -> bool {
        match self.debts.get(holder.index()) {
            Some((quota, owed)) if state[quota.word] & quota.full() == quota.full() => {
                state.iter_mut().zip(owed).enumerate().all(|(word, (bits, owed))| {
                    let failed = *bits & owed;
                    *bits &= !owed;
                    failed == 0 || self.forgive(failed, word, bits, lies)
                })
            }
            _ => true,
        }
    }
}

impl Check {
    /// Asks that a quota be near enough to its least for `later_fillers` more cards to get it there.
    fn demand(&mut self, quota: Quota, later_fillers: usize) {
        if quota.least > later_fillers {
            self.lift |= ((quota.most - (quota.least - later_fillers) + 1) as u64) << quota.shift;
            self.reach |= quota.guard();
        }
        if later_fillers == 0 {
            self.ends |= quota.full();
        }
    }
}
