//! What is known, each fact with its reason, extended easiest fact first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::reason::{Constraint, Source};
use crate::sat::Lit;

pub(super) type FactId = usize;

/// Roughly how much there is to read.
pub(super) type Cost = u32;

const RULE_COST: Cost = 2;
const STATEMENT_COST: Cost = 3;

pub(super) struct Fact {
    pub literal: Lit,
    pub reason: Reason,
    pub cost: Cost,
    /// It holds only under a supposition.
    pub supposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Reason {
    /// An index into `inferences`.
    Inferred(usize),
    /// An index into `refutations`: the opposite leads to a clash.
    Refuted(usize),
    Supposition,
}

/// A constraint, and the facts that leave it no choice or that break it.
#[derive(Clone)]
pub(super) struct Inference {
    pub constraint: usize,
    pub premises: Vec<FactId>,
}

pub(super) enum Clash {
    Broken(Inference),
    Crowded(Crowding),
    /// Each way left to meet a constraint leads to a clash.
    Cases(Inference, Vec<Refutation>),
    /// No short argument was found. It rests on these facts and these constraints of statements.
    Exhaustive(Vec<FactId>, Vec<usize>),
}

/// Demands that together need more than their supplies have left.
pub(super) struct Crowding {
    pub demands: Vec<Share>,
    pub supplies: Vec<Share>,
    pub premises: Vec<FactId>,
}

pub(super) struct Share {
    pub constraint: usize,
    /// How many more it needs, or allows.
    pub amount: usize,
    /// For a demand, its literals that may still be true.
    pub open: Vec<Lit>,
}

pub(super) struct Refutation {
    pub supposition: FactId,
    pub clash: Clash,
}

pub(super) struct Trail<'c, Rule> {
    pub constraints: &'c [Constraint<Rule>],
    pub facts: Vec<Fact>,
    pub inferences: Vec<Inference>,
    pub refutations: Vec<Refutation>,
    /// Counts the work done, so that a search can be rationed without a clock.
    pub effort: usize,
    /// By literal.
    known: Vec<Option<FactId>>,
    occurrences: Vec<Vec<u32>>,
    /// For each constraint, how many of its literals are false and how many true.
    counts: Vec<[usize; 2]>,
    trail: Vec<Lit>,
    depth: usize,
    queue: BinaryHeap<Reverse<(Cost, Reason, Lit)>>,
}

impl<'c, Rule> Trail<'c, Rule> {
    pub fn new(constraints: &'c [Constraint<Rule>], variables: usize) -> Self {
        let mut occurrences = vec![Vec::new(); 2 * variables];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.literals.iter().for_each(|literal| occurrences[literal.code()].push(index as u32));
        }
        let mut trail = Self {
            constraints,
            facts: Vec::new(),
            inferences: Vec::new(),
            refutations: Vec::new(),
            effort: 0,
            known: vec![None; 2 * variables],
            occurrences,
            counts: vec![[0, 0]; constraints.len()],
            trail: Vec::new(),
            depth: 0,
            queue: BinaryHeap::new(),
        };
        for index in 0..constraints.len() {
            trail.fire_if_tight(index, true);
            trail.fire_if_tight(index, false);
        }
        trail
    }

    pub fn fact_of(&self, literal: Lit) -> Option<FactId> {
        self.known[literal.code()]
    }

    pub fn literal_codes(&self) -> usize {
        self.known.len()
    }

    pub fn is_open(&self, literal: Lit) -> bool {
        self.fact_of(literal).or(self.fact_of(!literal)).is_none()
    }

    pub fn count(&self, constraint: usize, value: bool) -> usize {
        self.counts[constraint][usize::from(value)]
    }

    /// The facts that give literals of a constraint this value.
    pub fn facts_in(&self, constraint: usize, value: bool) -> impl Iterator<Item = FactId> {
        self.constraints[constraint].literals.iter().filter_map(move |literal| self.fact_of(literal.is(value)))
    }

    pub fn open_in(&self, constraint: usize) -> impl Iterator<Item = Lit> {
        self.constraints[constraint].literals.iter().copied().filter(|&literal| self.is_open(literal))
    }

    pub fn constraints_with(&self, literal: Lit) -> impl DoubleEndedIterator<Item = usize> {
        self.occurrences[literal.code()].iter().map(|&index| index as usize)
    }

    pub fn cost_of(&self, facts: &[FactId]) -> Cost {
        facts.iter().fold(0, |sum, &fact| sum.saturating_add(self.facts[fact].cost))
    }

    /// Offers a fact, to be taken when nothing easier is left.
    pub fn propose(&mut self, literal: Lit, refutation: Refutation, cost: Cost) {
        self.queue.push(Reverse((cost, Reason::Refuted(self.refutations.len()), literal)));
        self.refutations.push(refutation);
    }

    /// Draws consequences until `goal` is known, a constraint breaks, or there are none left.
    pub fn saturate(&mut self, goal: Option<Lit>) -> Option<Clash> {
        while goal.is_none_or(|goal| self.fact_of(goal).is_none()) {
            let Reverse((cost, reason, literal)) = self.queue.pop()?;
            self.effort += 1;
            match (self.fact_of(!literal), reason) {
                (None, _) if self.fact_of(literal).is_none() => {
                    self.learn(Fact { literal, reason, cost, supposed: self.depth > 0 });
                }
                (Some(contrary), Reason::Inferred(index)) => {
                    let mut broken = self.inferences[index].clone();
                    broken.premises.push(contrary);
                    return Some(Clash::Broken(broken));
                }
                // A refuted literal that turned out true: the clash comes up again, by an easier way.
                _ => {}
            }
        }
        None
    }

    /// Runs `attempt` with `literal` supposed, and then forgets all that followed. Its reasons stay only if it clashed.
    pub fn suppose(&mut self, literal: Lit, attempt: impl FnOnce(&mut Self) -> Option<Clash>) -> Option<Refutation> {
        let (trail, supposition, inferences) = (self.trail.len(), self.facts.len(), self.inferences.len());
        let waiting = std::mem::take(&mut self.queue);
        self.depth += 1;
        self.learn(Fact { literal, reason: Reason::Supposition, cost: 0, supposed: true });
        let clash = attempt(self);
        self.depth -= 1;
        self.queue = waiting;
        for literal in self.trail.split_off(trail) {
            self.known[literal.code()] = None;
            for value in [true, false] {
                let containing = &self.occurrences[literal.is(value).code()];
                containing.iter().for_each(|&index| self.counts[index as usize][usize::from(value)] -= 1);
            }
        }
        if clash.is_none() {
            self.facts.truncate(supposition);
            self.inferences.truncate(inferences);
        }
        clash.map(|clash| Refutation { supposition, clash })
    }

    fn learn(&mut self, fact: Fact) {
        let literal = fact.literal;
        self.known[literal.code()] = Some(self.facts.len());
        self.facts.push(fact);
        self.trail.push(literal);
        for value in [true, false] {
            for place in 0..self.occurrences[literal.is(value).code()].len() {
                let index = self.occurrences[literal.is(value).code()][place] as usize;
                self.counts[index][usize::from(value)] += 1;
                self.fire_if_tight(index, value);
            }
        }
    }

    /// If as many literals as may have this value do have it, the rest have the other.
    fn fire_if_tight(&mut self, index: usize, value: bool) {
        let constraint = &self.constraints[index];
        let all = constraint.literals.len();
        let limit = if value { constraint.most } else { all.saturating_sub(constraint.least) };
        self.effort += 1;
        if self.count(index, value) != limit || limit + self.count(index, !value) >= all {
            return;
        }
        let premises: Vec<FactId> = self.facts_in(index, value).collect();
        let own = if matches!(constraint.source, Source::Statement(_)) { STATEMENT_COST } else { RULE_COST };
        let (cost, reason) = (self.cost_of(&premises).saturating_add(own), Reason::Inferred(self.inferences.len()));
        for &literal in &constraint.literals {
            if self.is_open(literal) {
                self.queue.push(Reverse((cost, reason, literal.is(!value))));
            }
        }
        self.effort += all;
        self.inferences.push(Inference { constraint: index, premises });
    }
}
