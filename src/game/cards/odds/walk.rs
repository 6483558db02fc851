//! A random walk over the worlds that the rules allow, in which those that fit the record are all equally likely.
//!
//! A step lets two cards trade places for as long as they are apart. The walk may break the record at a price, since
//! otherwise it could be walled in, and only the moments at which it breaks nothing count.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::walk_tables::{WalkTables, is_pinned};
use super::watch::place;
use crate::game::cards::world::World;
use crate::record::{Holder, Item};

/// The share of its time that a tuned walk spends in worlds that fit.
const FITTING_SHARE: f64 = 0.4;

/// At this price a walk takes little notice of the record.
const LOWEST_PRICE: f64 = 0.25;

pub(super) struct Walk<'a> {
    tables: &'a WalkTables<'a>,
    /// Card after card, each with its holder in every segment.
    routes: Vec<Holder>,
    /// The cards in the envelope, category by category.
    sealed: Vec<Item>,
    envelope: Holder,
    /// By holder, the number of cards dealt.
    dealt: Vec<usize>,
    /// By watch, how many of its marks are hit.
    hits: Vec<usize>,
    /// By unit that is not firm, how many of its watches are false.
    false_watches: Vec<i64>,
    misplaced: i64,
    firm_false: i64,
    other_false: i64,
    /// Each thing broken makes a world less likely by a factor of e to this power.
    price: f64,
    /// That factor, in parts of 2⁶⁴.
    leniency: u64,
    rng: Pcg64Mcg,
}

impl<'a> Walk<'a> {
    /// `start` fits the record.
    pub fn new(tables: &'a WalkTables<'a>, start: &World, seed: u64) -> Self {
        let reduced = tables.reduced;
        let setup = &reduced.theory.setup;
        let route = |card| (0..reduced.segments).map(move |segment| start.holder(card, segment));
        let hits: Vec<usize> =
            reduced.watches.iter().map(|watch| watch.hits(|card, at| start.holder(card, at))).collect();
        let mut false_watches = vec![0; hits.len()];
        for ((watch, &hits), &unit) in reduced.watches.iter().zip(&hits).zip(&tables.units) {
            false_watches[unit] += i64::from(!watch.allows(hits));
        }
        Self {
            tables,
            routes: setup.deck.items().flat_map(route).collect(),
            sealed: setup.deck.items().filter(|&card| start.holder(card, 0) == setup.envelope()).collect(),
            envelope: setup.envelope(),
            dealt: setup.all_holders().map(|holder| start.deal(0).iter().filter(|&&h| h == holder).count()).collect(),
            misplaced: 0,
            firm_false: 0,
            other_false: false_watches.iter().filter(|&&count| count > 0).count() as i64,
            false_watches,
            hits,
            price: tables.top_price,
            leniency: 0,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn fits(&self) -> bool {
        self.breaches() == 0
    }

    pub fn holder(&self, card: Item, segment: usize) -> Holder {
        self.routes[card.index() * self.tables.reduced.segments + segment]
    }

    pub fn world(&self) -> World {
        let reduced = self.tables.reduced;
        let deal = |segment| reduced.theory.setup.deck.items().map(move |card| self.holder(card, segment));
        World::new(reduced.cards, (0..reduced.segments).flat_map(deal).collect())
    }

    /// Lifts the price, so that the walk forgets where it began. Tuning then brings it back by degrees.
    pub fn let_loose(&mut self) {
        self.set_price(0.0);
    }

    /// A sweep that also moves the price, by up to `rate` of its range. Worlds met while tuning are not a fair sample.
    pub fn tune(&mut self, rate: f64) {
        self.sweep();
        let pull = if self.fits() { FITTING_SHARE - 1.0 } else { FITTING_SHARE };
        self.set_price(self.price + rate * self.tables.top_price * pull);
    }

    fn set_price(&mut self, price: f64) {
        self.price = price.clamp(LOWEST_PRICE, self.tables.top_price);
        self.leniency = ((-self.price).exp() * u64::MAX as f64) as u64;
    }

    pub fn sweep(&mut self) {
        let WalkTables { roaming, uneven, reduced, pairs, .. } = self.tables;
        if roaming.is_empty() {
            return;
        }
        for step in 0..self.tables.sweep() {
            // One draw serves for three choices. They need not be quite even: the walk asks only that a step and its
            // undoing be as likely as each other.
            let random: u64 = self.rng.random();
            let pick = |shift: u32, among: usize| (((random >> shift & 0x1f_ffff) * among as u64) >> 21) as usize;
            let card = roaming[pick(0, roaming.len())];
            match step % 8 {
                0 if !uneven.is_empty() => self.try_dealing(card, uneven[pick(21, uneven.len())]),
                1 => {
                    let sealed = &self.sealed[self.tables.slots[self.tables.categories[card.index()]].clone()];
                    match sealed.get(pick(42, sealed.len())).filter(|&&sealed| !is_pinned(reduced, sealed)) {
                        Some(&sealed) => self.try_trading(card, sealed, 0),
                        None => self.try_trading(card, roaming[pick(21, roaming.len())], pick(42, reduced.segments)),
                    }
                }
                3.. if !pairs[step % 2].is_empty() => {
                    let pair = pairs[step % 2][pick(21, pairs[step % 2].len())];
                    self.try_trading(pair.one, pair.other, pair.segment as usize);
                }
                _ => self.try_trading(card, roaming[pick(21, roaming.len())], pick(42, reduced.segments)),
            }
        }
    }

    /// Trades two cards over the whole run of segments, around `segment`, in which they have different holders.
    fn try_trading(&mut self, one: Item, other: Item, segment: usize) {
        let reduced = self.tables.reduced;
        let category = self.tables.categories[one.index()];
        let apart = |segment: &usize| self.holder(one, *segment) != self.holder(other, *segment);
        let is_sealed = |card: Item| self.holder(card, 0) == self.envelope;
        let unseals = is_sealed(one) || is_sealed(other);
        if !apart(&segment) || unseals && category != self.tables.categories[other.index()] {
            return;
        }
        let first = segment - (0..segment).rev().take_while(apart).count();
        let run = first..segment + (segment..reduced.segments).take_while(apart).count();
        let (before, allowance) = (self.breaches(), self.allowance());
        let misplaced = run.clone().map(|segment| {
            let (here, there) = (self.holder(one, segment), self.holder(other, segment));
            self.misplacement(one, segment, here, there) + self.misplacement(other, segment, there, here)
        });
        if self.misplaced + misplaced.sum::<i64>() > before + allowance {
            return;
        }
        let trade = |walk: &mut Self| {
            for segment in run.clone() {
                let (here, there) = (walk.holder(one, segment), walk.holder(other, segment));
                walk.put(one, segment, there);
                walk.put(other, segment, here);
            }
        };
        trade(self);
        if self.breaches() > before + allowance {
            trade(self);
        } else if unseals {
            for sealed in &mut self.sealed[self.tables.slots[category].clone()] {
                if [one, other].contains(sealed) {
                    *sealed = if *sealed == one { other } else { one };
                }
            }
        }
    }

    /// Deals a card that never moves to another holder, which changes who got an extra card.
    fn try_dealing(&mut self, card: Item, to: Holder) {
        let reduced = self.tables.reduced;
        let sizes = &reduced.theory.setup.sizes;
        let from = self.holder(card, 0);
        let spare = self.dealt[from.index()] > sizes[from.index()].least;
        let room = self.dealt[to.index()] < sizes[to.index()].most;
        if !spare || !room || (1..reduced.segments).any(|segment| self.holder(card, segment) != from) {
            return;
        }
        let most = self.breaches() + self.allowance();
        (0..reduced.segments).for_each(|segment| self.put(card, segment, to));
        if self.breaches() > most {
            (0..reduced.segments).for_each(|segment| self.put(card, segment, from));
        } else {
            self.dealt[from.index()] -= 1;
            self.dealt[to.index()] += 1;
        }
    }

    /// How many more breaches this step may make: Metropolis's rule, drawn before the step is tried.
    fn allowance(&mut self) -> i64 {
        (0..).take_while(|_| self.rng.random::<u64>() < self.leniency).count() as i64
    }

    fn breaches(&self) -> i64 {
        self.misplaced + self.firm_false + (self.other_false - self.tables.reduced.tolerance as i64).max(0)
    }

    #[inline(always)]
    fn misplacement(&self, card: Item, segment: usize, from: Holder, to: Holder) -> i64 {
        let allowed = self.tables.reduced.places(card)[segment];
        i64::from(allowed & place(from) != 0) - i64::from(allowed & place(to) != 0)
    }

    #[inline(always)]
    fn put(&mut self, card: Item, segment: usize, to: Holder) {
        let tables = self.tables;
        let slot = card.index() * tables.reduced.segments + segment;
        let from = std::mem::replace(&mut self.routes[slot], to);
        self.misplaced += self.misplacement(card, segment, from, to);
        for &(index, places) in &tables.wires[slot] {
            let (was_hit, is_hit) = (places & place(from) != 0, places & place(to) != 0);
            if was_hit == is_hit {
                continue;
            }
            let (watch, hits) = (&tables.reduced.watches[index], &mut self.hits[index]);
            let was_true = watch.allows(*hits);
            *hits = if is_hit { *hits + 1 } else { *hits - 1 };
            if watch.allows(*hits) != was_true {
                let change = if was_true { 1 } else { -1 };
                if watch.firm {
                    self.firm_false += change;
                } else {
                    let count = &mut self.false_watches[tables.units[index]];
                    self.other_false += i64::from(*count + change > 0) - i64::from(*count > 0);
                    *count += change;
                }
            }
        }
    }
}
