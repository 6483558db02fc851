//! What dealing each card does to the state of a count.
//!
//! A state is a few words of bits. It says how many statements are false so far, how full each *quota* is (a hand as
//! dealt, a category's place in the envelope, a move), which watches are still waiting to be settled, and the hits so
//! far of those that need counting. What no later card can change is checked and then cleared, so that states which
//! differ only in their past become one.

use super::fields::Field;
use super::plan::{Counter, Plan, Quota};
use super::reduced::Reduced;
use super::routes::Route;
use super::watch::{Places, place};
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};

/// Routes times words, beyond which the transitions alone would be too large.
const MOST_EFFECTS: usize = 1_000_000;

pub(super) struct Transitions {
    pub start: Vec<u64>,
    pub stages: Vec<Stage>,
    pub lies: Field,
    /// By word, the guard of each quota.
    guards: Vec<u64>,
    /// By word, the watches that must be true, and those that any hit makes true.
    firm: Vec<u64>,
    wanted: Vec<u64>,
    /// By word and bit of a watch, the watches of its unit.
    mates: Vec<[u64; 64]>,
    /// By holder.
    debts: Vec<Debts>,
    tolerance: usize,
}

/// The dealing of one card.
pub(super) struct Stage {
    pub card: Item,
    pub routes: Vec<Route>,
    /// Route after route, each with an entry for every word.
    effects: Vec<Effect>,
    checks: Vec<Check>,
    /// The counters that it touches, each with the number of marks that it has on later cards.
    counters: Vec<(Counter, usize)>,
    /// Route after route, whether it hits each of those.
    hits: Vec<bool>,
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

/// The watches that only a holder's cards as dealt can satisfy.
struct Debts {
    hand: Field,
    wanted: Vec<u64>,
    counters: Vec<Counter>,
}

impl Transitions {
    /// Deals the cards in `order` along their `routes`. Only the quotas that concern a `heeded` holder are kept.
    pub fn new(
        reduced: &Reduced<'_>,
        mut routes: Vec<Vec<Route>>,
        order: &[Item],
        heeded: Places,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let (setup, shifts) = (&reduced.theory.setup, &reduced.theory.shifts);
        let plan = Plan::new(reduced);
        let &Plan { words, ref quotas, ref bits, .. } = &plan;
        if routes.iter().map(Vec::len).sum::<usize>().saturating_mul(words) > MOST_EFFECTS {
            return Err(GaveUp::TooLarge);
        }
        let mut transitions = Self::blank(reduced, &plan);

        let (mut wires, mut counted) = (vec![Vec::new(); reduced.cards], vec![Vec::new(); reduced.cards]);
        for (index, (watch, counter)) in reduced.watches.iter().zip(&plan.counters).enumerate() {
            for &mark in &watch.marks {
                match *counter {
                    Some(counter) => counted[mark.card.index()].push((index, mark, counter)),
                    None => wires[mark.card.index()].push((index, mark)),
                }
            }
        }
        // From the last card back, so that each stage knows what the later ones can still do.
        let (mut later_fillers, mut later_marks) = (vec![0; quotas.len()], vec![0; bits.len()]);
        for &card in order.iter().rev() {
            deadline.check()?;
            let routes = std::mem::take(&mut routes[card.index()]);
            let mut effects = vec![Effect::default(); routes.len() * words];
            let (mut filled, mut hits) = (Vec::new(), Vec::new());
            for (route, effects) in routes.iter().zip(effects.chunks_exact_mut(words)) {
                let dealt =
                    route[0].index() + if route[0] == setup.envelope() { setup.deck.category_of(card) } else { 0 };
                let taken = route.windows(2).enumerate().filter_map(|(shift, step)| {
                    let index = shifts[shift].moves.iter().position(|&made| made == (step[0], step[1]))?;
                    Some(plan.first_move[shift] + index)
                });
                for index in taken.chain([dealt]).filter(|&index| quotas[index].concerns & heeded != 0) {
                    effects[quotas[index].count.word].fills |= 1 << quotas[index].count.shift;
                    filled.push(index);
                }
                for &(watch, mark) in &wires[card.index()] {
                    if mark.places & place(route[mark.segment]) != 0 {
                        effects[bits[watch].0].trips |= bits[watch].1;
                    }
                }
                hits.extend(counted[card.index()].iter().map(|(_, m, _)| m.places & place(route[m.segment]) != 0));
            }
            filled.sort_unstable();
            filled.dedup();
            let mut checks = vec![Check::default(); words];
            for index in filled {
                checks[quotas[index].count.word].demand(quotas[index], later_fillers[index]);
                later_fillers[index] += 1;
            }
            let mut pass = |watch: usize| {
                later_marks[watch] += 1;
                later_marks[watch] - 1
            };
            for &(watch, _) in wires[card.index()].iter().filter(|(watch, _)| pass(*watch) == 0) {
                checks[bits[watch].0].ends |= bits[watch].1;
            }
            let counters = counted[card.index()].iter().map(|&(watch, _, counter)| (counter, pass(watch))).collect();
            transitions.stages.push(Stage { card, routes, effects, checks, counters, hits });
        }
        transitions.stages.reverse();
        Ok(transitions)
    }

    /// Transitions with no stages yet.
    fn blank(reduced: &Reduced<'_>, plan: &Plan) -> Self {
        let empty = vec![0; plan.words];
        let hands = plan.quotas[..reduced.theory.setup.envelope().index()].iter();
        let mut transitions = Self {
            start: empty.clone(),
            stages: Vec::new(),
            lies: plan.lies,
            guards: empty.clone(),
            firm: empty.clone(),
            wanted: empty.clone(),
            mates: vec![[0; 64]; plan.words],
            debts: hands.map(|hand| Debts { hand: hand.count, wanted: empty.clone(), counters: Vec::new() }).collect(),
            tolerance: reduced.tolerance,
        };
        for &Quota { count, most, .. } in &plan.quotas {
            transitions.start[count.word] |= count.mask() - ((most as u64) << count.shift);
            transitions.guards[count.word] |= count.guard();
        }
        let mut later = &plan.bits[..];
        for unit in reduced.units().filter(|_| reduced.tolerance > 0) {
            let own;
            (own, later) = later.split_at(unit.len());
            let all = own.iter().map(|&(_, bit)| bit).sum();
            own.iter().for_each(|&(word, bit)| transitions.mates[word][bit.ilog2() as usize] = all);
        }
        for ((watch, &(word, bit)), counter) in reduced.watches.iter().zip(&plan.bits).zip(&plan.counters) {
            let wanted = if watch.wants_a_hit() { bit } else { 0 };
            transitions.start[word] |= bit;
            transitions.firm[word] |= if watch.firm { bit } else { 0 };
            transitions.wanted[word] |= wanted;
            let as_dealt = watch.marks.iter().all(|mark| mark.segment == 0 && mark.places == place(watch.holder));
            if let Some(debts) = transitions.debts.get_mut(watch.holder.index()).filter(|_| as_dealt) {
                debts.wanted[word] |= wanted;
                debts.counters.extend(*counter);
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
        if !stage.counters.is_empty() && !self.count_hits(stage, route, next, &mut lies)
            || !self.settle_debts(stage.routes[route][0], next, &mut lies)
        {
            return false;
        }
        if lies > 0 {
            lies += self.lies.get(state);
            self.lies.set(next, lies);
        }
        lies <= self.tolerance
    }

    /// A counter is settled, and cleared, as soon as no later card can matter to it.
    fn count_hits(&self, stage: &Stage, route: usize, state: &mut [u64], lies: &mut usize) -> bool {
        for (&(counter, later), &is_hit) in stage.counters.iter().zip(&stage.hits[route * stage.counters.len()..]) {
            let (Counter { word, bit, least, most, .. }, hits) =
                (counter, counter.hits.get(state) + usize::from(is_hit));
            if least <= hits && hits + later <= most {
                state[word] &= !bit;
            } else if state[word] & bit != 0
                && (hits > most || hits + later < least)
                && !self.forgive(bit, word, &mut state[word], lies)
            {
                return false;
            }
            counter.hits.set(state, if state[word] & bit != 0 { hits } else { 0 });
        }
        true
    }

    /// Pays for each unit that has a failed watch, and stops waiting for its other watches.
    fn forgive(&self, mut failed: u64, word: usize, waiting: &mut u64, lies: &mut usize) -> bool {
        if failed & self.firm[word] != 0 {
            return false;
        }
        while failed != 0 {
            let unit = self.mates[word][failed.trailing_zeros() as usize];
            (failed, *waiting, *lies) = (failed & !unit, *waiting & !unit, *lies + 1);
        }
        true
    }

    /// A hand can satisfy no more than it has room for. Seeing that at once spares most dead ends.
    #[inline]
    fn settle_debts(&self, holder: Holder, state: &mut [u64], lies: &mut usize) -> bool {
        let Some(debts) = self.debts.get(holder.index()) else { return true };
        let room = debts.hand.room(state);
        for &Counter { word, bit, hits, least, .. } in &debts.counters {
            let falls_short = state[word] & bit != 0 && hits.get(state) + room < least;
            if falls_short && !self.forgive(bit, word, &mut state[word], lies) {
                return false;
            }
        }
        room > 0
            || state.iter_mut().zip(&debts.wanted).enumerate().all(|(word, (bits, owed))| {
                let failed = *bits & owed;
                *bits &= !owed;
                failed == 0 || self.forgive(failed, word, bits, lies)
            })
    }
}

impl Check {
    /// Asks that a quota be near enough to its least for `later_fillers` more cards to get it there.
    fn demand(&mut self, quota: Quota, later_fillers: usize) {
        if quota.least > later_fillers {
            self.lift |= ((quota.most - (quota.least - later_fillers) + 1) as u64) << quota.count.shift;
            self.reach |= quota.count.guard();
        }
        if later_fillers == 0 {
            self.ends |= quota.count.mask();
        }
    }
}
