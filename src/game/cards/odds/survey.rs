//! Tallies sampled worlds, round after round, until independent witnesses agree well enough.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::margin::{Witness, margin};
use super::reduced::Reduced;
use super::watch::{Watch, place};
use super::{Scope, likeliest};
use crate::deadline::GaveUp;
use crate::game::{Odds, Precision};
use crate::reason::Answer;
use crate::record::{Holder, Item};

/// The chance that some share is out by more than the margin. Each round gets an equal part of it.
const RISK: f64 = 0.001;

/// Each round after the first is as long as the margin so far calls for, within these factors of all
/// that went before.
const GROWTH: RangeInclusive<f64> = 0.3..=4.0;
const MOST_ROUNDS: usize = 10;

const MOST_SOLUTIONS: usize = 50_000;

/// What is to be measured, and how well.
#[derive(Clone, Copy)]
pub(super) struct Aim<'a> {
    /// With statements, the odds have one share: that all are true. Otherwise they are those of the cells that the
    /// grid leaves unknown.
    pub statements: Option<&'a [Watch]>,
    pub widest_margin: f64,
}

pub(super) struct Survey<'a> {
    scope: &'a Scope<'a>,
    aim: Aim<'a>,
    segment: usize,
    /// The cards that are in doubt or in the envelope.
    cards: Vec<Item>,
    witnesses: Vec<Witness>,
    solutions: BTreeMap<Vec<Item>, f64>,
    sealed: Vec<Item>,
}

impl<'a> Survey<'a> {
    pub fn new(scope: &'a Scope<'a>, reduced: &Reduced<'_>, aim: Aim<'a>, witnesses: usize) -> Self {
        let (setup, segment) = (&scope.theory.setup, scope.segment());
        let matters = |&card: &Item| {
            let places = reduced.places(card)[segment];
            !places.is_power_of_two() || setup.has_envelope() && places == place(setup.envelope())
        };
        let cells = vec![0.0; if aim.statements.is_some() { 1 } else { scope.theory.shape.slots() }];
        let witnesses = vec![Witness { worlds: 0.0, weight: 0.0, cells }; witnesses];
        let cards = setup.deck.items().filter(matters).collect();
        Self { scope, aim, segment, cards, witnesses, solutions: BTreeMap::new(), sealed: Vec::new() }
    }

    /// `holder` tells where a card is in a segment of the world.
    #[inline]
    pub fn add(&mut self, witness: usize, weight: f64, holder: impl Fn(Item, usize) -> Holder) {
        let (witness, theory) = (&mut self.witnesses[witness], self.scope.theory);
        witness.weight += weight;
        if let Some(statements) = self.aim.statements {
            witness.cells[0] += if statements.iter().all(|watch| watch.is_true(&holder)) { weight } else { 0.0 };
            return;
        }
        let envelope = theory.setup.envelope();
        self.sealed.clear();
        for &card in &self.cards {
            let holder = holder(card, self.segment);
            witness.cells[theory.shape.slot(holder, card)] += weight;
            if holder == envelope {
                self.sealed.push(card);
            }
        }
        if let Some(total) = self.solutions.get_mut(&self.sealed) {
            *total += weight;
        } else if self.solutions.len() < MOST_SOLUTIONS {
            self.solutions.insert(self.sealed.clone(), weight);
        }
    }

    /// `sample` has one witness make so many more tries, and says how many of them count. `effort` runs from the first
    /// round's number to the most that all the rounds may come to.
    pub fn run(
        mut self,
        effort: RangeInclusive<usize>,
        mut sample: impl FnMut(&mut Self, usize, usize) -> Result<usize, GaveUp>,
    ) -> Result<Odds, GaveUp> {
        let (grid, shape, widest_margin) = (self.scope.grid, &self.scope.theory.shape, self.aim.widest_margin);
        let unknown = shape.cells().filter(|&(holder, card)| grid.get(holder, card) == Answer::Unknown);
        let unknown: Vec<usize> = match self.aim.statements {
            Some(_) => vec![0],
            None => unknown.map(|(holder, card)| shape.slot(holder, card)).collect(),
        };
        let (mut next, mut done) = (*effort.start(), 0);
        for _ in 0..MOST_ROUNDS {
            for witness in 0..self.witnesses.len() {
                self.witnesses[witness].worlds += sample(&mut self, witness, next)? as f64;
            }
            let total: f64 = self.witnesses.iter().map(|witness| witness.weight).sum();
            let share = |slot: usize| self.witnesses.iter().map(|witness| witness.cells[slot]).sum::<f64>() / total;
            let shares: Vec<f64> = (0..self.witnesses[0].cells.len()).map(share).collect();
            let margin = margin(&self.witnesses, &shares, &unknown, RISK / MOST_ROUNDS as f64);
            if margin <= widest_margin {
                let likeliest = likeliest::best(self.solutions.into_iter().map(|(cards, sum)| (cards, sum / total)));
                return Ok(Odds { shares, precision: Precision::Sampled { margin }, likeliest });
            }
            done += next;
            let growth = 1.1 * (margin / widest_margin).powi(2) - 1.0;
            next = (done as f64 * growth.clamp(*GROWTH.start(), *GROWTH.end())) as usize;
            if done + next > *effort.end() {
                break;
            }
        }
        Err(GaveUp::TooLarge)
    }
}
