//! Counts move by move, with the whole deal as the state.
//!
//! It takes any number of moves, so long as few deals fit at any one time. Those are the very records on which a walk
//! is walled in.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;
use num_traits::Zero;

use super::reduced::Reduced;
use super::watch::{Watch, place};
use super::{Scope, likeliest};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::ones;
use crate::game::{Odds, Precision};
use crate::record::{Holder, Item};

/// The most cards that may be placed while listing the first deals, and the most that all later steps may copy.
const FIRST_BUDGET: usize = 4_000_000;
const LATER_BUDGET: usize = 40_000_000;

/// Even a short deal takes about this much room, so that is the least that a step is charged.
const STATE_OVERHEAD: usize = 32;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    deal: Vec<Holder>,
    lies: usize,
}

/// The states of one segment, and the steps into them from those of the segment before.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    steps: Vec<(u32, u32)>,
}

pub(super) fn odds(scope: &Scope<'_>, reduced: &Reduced<'_>) -> Result<Odds, GaveUp> {
    let layers = Lister::new(reduced, scope.deadline).layers()?;
    let mut ways = vec![BigUint::from(1u8); layers[0].states.len()];
    for layer in &layers[1..] {
        scope.deadline.check()?;
        let mut onward = vec![BigUint::zero(); layer.states.len()];
        layer.steps.iter().for_each(|&(from, to)| onward[to as usize] += &ways[from as usize]);
        ways = onward;
    }

    let (now, last) = (scope.segment(), layers.len() - 1);
    let pasts = (0..now).fold(vec![1.0; layers[0].states.len()], |weights, segment| {
        carry(&weights, layers[segment + 1].steps.iter().copied(), layers[segment + 1].states.len())
    });
    let futures = (now..last).rev().fold(vec![1.0; layers[last].states.len()], |weights, segment| {
        carry(&weights, layers[segment + 1].steps.iter().map(|&(from, to)| (to, from)), layers[segment].states.len())
    });
    let total: f64 = pasts.iter().zip(&futures).map(|(past, future)| past * future).sum();
    let (shape, envelope) = (&reduced.theory.shape, reduced.theory.setup.envelope());
    let (mut shares, mut solutions) = (vec![0.0; shape.slots()], BTreeMap::<Vec<Item>, f64>::new());
    for (state, (past, future)) in layers[now].states.iter().zip(pasts.iter().zip(&futures)) {
        let (cards, share) = (reduced.theory.setup.deck.items(), past * future / total);
        cards.clone().for_each(|card| shares[shape.slot(state.deal[card.index()], card)] += share);
        *solutions.entry(cards.filter(|card| state.deal[card.index()] == envelope).collect()).or_default() += share;
    }
    let precision = Precision::Exact { worlds: ways.into_iter().sum() };
    Ok(Odds { shares, precision, likeliest: likeliest::best(solutions) })
}

/// Passes weights along steps, and scales them to add up to 1 so that no number of moves can overflow them.
fn carry(weights: &[f64], steps: impl Iterator<Item = (u32, u32)>, states: usize) -> Vec<f64> {
    let mut carried = vec![0.0; states];
    steps.for_each(|(from, to)| carried[to as usize] += weights[from as usize]);
    let total: f64 = carried.iter().sum();
    carried.into_iter().map(|weight| weight / total).collect()
}

struct Lister<'a> {
    reduced: &'a Reduced<'a>,
    deadline: &'a Deadline,
    /// By segment, the units of watches that it is the last to touch.
    due: Vec<Vec<&'a [Watch]>>,
    budget: usize,
}

impl<'a> Lister<'a> {
    fn new(reduced: &'a Reduced<'a>, deadline: &'a Deadline) -> Self {
        let mut due = vec![Vec::new(); reduced.segments];
        for unit in reduced.units() {
            due[unit.iter().flat_map(|watch| &watch.marks).map(|mark| mark.segment).max().unwrap_or(0)].push(unit);
        }
        Self { reduced, deadline, due, budget: FIRST_BUDGET }
    }

    fn layers(mut self) -> Result<Vec<Layer>, GaveUp> {
        let mut layers = vec![Layer::default()];
        self.deal(&mut Vec::new(), &mut vec![0; self.reduced.theory.setup.holders.len()], &mut layers[0].states)?;
        self.budget = LATER_BUDGET;
        for segment in 1..self.reduced.segments {
            let (mut layer, mut numbers) = (Layer::default(), HashMap::new());
            for (from, before) in (0..).zip(&layers[segment - 1].states) {
                for deal in self.deals_after(&before.deal, segment)? {
                    let Some(state) = self.judge(deal, before, segment) else { continue };
                    let to = *numbers.entry(state).or_insert_with_key(|state| {
                        layer.states.push(state.clone());
                        layer.states.len() as u32 - 1
                    });
                    layer.steps.push((from, to));
                }
            }
            layers.push(layer);
        }
        Ok(layers)
    }

    /// Finishes the first deal in every way. `held` is how many cards each holder has so far.
    fn deal(&mut self, deal: &mut Vec<Holder>, held: &mut [usize], states: &mut Vec<State>) -> Result<(), GaveUp> {
        let setup = &*self.reduced.theory.setup;
        if deal.len() == self.reduced.cards {
            self.spend(deal.len())?;
            if held.iter().zip(&setup.sizes).all(|(&held, size)| held >= size.least) {
                states.extend(self.judge(deal.clone(), &State { deal: Vec::new(), lies: 0 }, 0));
            }
            return Ok(());
        }
        self.spend(1)?;
        let card = Item::new(deal.len());
        for holder in ones(self.reduced.places(card)[0]).map(Holder::new) {
            let so_far = held[holder.index()];
            // Cards come category by category, so the envelope is ready for this one if it has all of those before.
            let has_room = match holder == setup.envelope() {
                true => {
                    let (before, from) = setup.deck.categories.split_at(setup.deck.category_of(card));
                    let sealed: usize = before.iter().map(|category| category.hidden).sum();
                    (sealed..sealed + from[0].hidden).contains(&so_far)
                }
                false => so_far < setup.sizes[holder.index()].most,
            };
            if has_room {
                deal.push(holder);
                held[holder.index()] += 1;
                self.deal(deal, held, states)?;
                held[holder.index()] -= 1;
                deal.pop();
            }
        }
        Ok(())
    }

    /// Every way to make the moves that lead into `segment` which leaves all the cards in their places.
    fn deals_after(&mut self, before: &[Holder], segment: usize) -> Result<Vec<Vec<Holder>>, GaveUp> {
        let reduced = self.reduced;
        let is_allowed = |card: usize, holder| reduced.places(Item::new(card))[segment] & place(holder) != 0;
        let mut deals = vec![before.to_vec()];
        for &(from, to) in &reduced.theory.shifts[segment - 1].moves {
            let cards = (0..before.len()).filter(|&card| before[card] == from && is_allowed(card, to));
            self.spend(deals.len() * cards.clone().count().max(1) * before.len().max(STATE_OVERHEAD))?;
            let moved = |deal: &[Holder], card: usize| [&deal[..card], &[to], &deal[card + 1..]].concat();
            deals = deals.iter().flat_map(|deal| cards.clone().map(|card| moved(deal, card))).collect();
        }
        deals.retain(|deal| deal.iter().enumerate().all(|(card, &holder)| is_allowed(card, holder)));
        Ok(deals)
    }

    /// The state that a deal makes, unless it breaks a firm watch or one too many of the others.
    fn judge(&self, deal: Vec<Holder>, before: &State, segment: usize) -> Option<State> {
        let holder = |card: Item, at: usize| if at == segment { deal[card.index()] } else { before.deal[card.index()] };
        let mut lies = before.lies;
        for unit in &self.due[segment] {
            if !unit.iter().all(|watch| watch.is_true(holder)) {
                lies += 1;
                if unit[0].firm || lies > self.reduced.tolerance {
                    return None;
                }
            }
        }
        Some(State { deal, lies })
    }

    fn spend(&mut self, steps: usize) -> Result<(), GaveUp> {
        let left = self.budget.checked_sub(steps).ok_or(GaveUp::TooLarge)?;
        if std::mem::replace(&mut self.budget, left) >> 12 != left >> 12 {
            self.deadline.check()?;
        }
        Ok(())
    }
}
