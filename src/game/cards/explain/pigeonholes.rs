//! Which constraints to count against which.

use itertools::Itertools;

use crate::game::cards::rules::Rule;
use crate::game::cards::theory::{ClueTheory, Form};
use crate::game::cards::variables::Block;
use crate::order::Ordered;
use crate::reason::{Constraint, Pigeonhole, Source};
use crate::record::{Holder, Item};

/// Each is tried for each thing supposed, so a long record gets only the first so many.
const MOST_PIGEONHOLES: usize = 60;

/// The constraints that hold in one segment, by their indices.
struct Current<'a> {
    theory: &'a ClueTheory,
    constraints: &'a [Constraint<Rule>],
    /// In the deck's order.
    cards: Vec<usize>,
    slots: Vec<usize>,
    /// Statements that need some card.
    choices: Vec<usize>,
    /// Statements that allow only so many.
    limits: Vec<usize>,
}

/// Cards need slots, slots need cards, and each "one of these" needs both a slot and a card.
pub(super) fn pigeonholes(theory: &ClueTheory, constraints: &[Constraint<Rule>], segment: usize) -> Vec<Pigeonhole> {
    let current = Current::new(theory, constraints, segment);
    let Current { cards, slots, choices, .. } = &current;
    let mut all = vec![pigeonhole(&[cards], &[slots]), pigeonhole(&[slots], &[cards])];
    if !choices.is_empty() {
        all.extend([
            pigeonhole(&[choices], &[slots]),
            pigeonhole(&[choices, slots], &[cards]),
            pigeonhole(&[choices, cards], &[slots]),
        ]);
    }
    if !theory.is_plain() {
        let more = current.across_the_table().chain(current.within_a_hand()).filter(|one| !one.demands.is_empty());
        all.extend(more.unique_by(|one| (one.demands.clone(), one.supplies.clone())).take(MOST_PIGEONHOLES));
    }
    all
}

fn pigeonhole(demands: &[&Vec<usize>], supplies: &[&Vec<usize>]) -> Pigeonhole {
    let joined = |lists: &[&Vec<usize>]| lists.iter().copied().flatten().copied().collect_vec();
    Pigeonhole { demands: joined(demands), supplies: joined(supplies).into_iter().ordered().collect() }
}

impl<'a> Current<'a> {
    fn new(theory: &'a ClueTheory, constraints: &'a [Constraint<Rule>], segment: usize) -> Self {
        let is_current = |constraint: &Constraint<Rule>| {
            let block = constraint.literals.first().map(|&literal| theory.variables().meaning(literal).0);
            matches!(block, Some(Block::Held { segments, .. }) if segments.contains(&segment))
        };
        let (mut cards, mut slots, mut choices, mut limits) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, constraint) in constraints.iter().enumerate() {
            match constraint.source {
                Source::Rule(Rule::OnePlace { segment: own, .. }) if own == segment => cards.push(index),
                Source::Rule(Rule::HandSize { .. } | Rule::Hidden { .. }) if is_current(constraint) => {
                    slots.push(index)
                }
                Source::Statement(statement) if is_current(constraint) => match theory.contents[statement].form() {
                    Form::HasSome => choices.push(index),
                    Form::Other if constraint.literals.len() > 1 => {
                        choices.extend((constraint.least > 0).then_some(index));
                        limits.extend((constraint.most < constraint.literals.len()).then_some(index));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Self { theory, constraints, cards, slots, choices, limits }
    }

    /// For each set counted: the hands want more of it than there are, or have too little room for it.
    fn across_the_table(&self) -> impl Iterator<Item = Pigeonhole> {
        let sets = self.choices.iter().chain(&self.limits).map(|&index| self.set(index)).ordered().dedup_with_count();
        sets.ordered_by_key(|(times, _)| std::cmp::Reverse(*times)).flat_map(|(_, set)| {
            let is_within = |index: &usize| self.set(*index).iter().all(|card| set.contains(card));
            // A holder's count of the whole set says more than those of its parts, which would be taken first.
            let is_outdone = |&part: &usize| {
                let is_whole = |&whole: &usize| self.holder(whole) == self.holder(part) && self.set(whole) == set;
                self.set(part) != set && self.choices.iter().any(is_whole)
            };
            let wanted =
                self.choices.iter().chain(&self.slots).copied().filter(is_within).filter(|one| !is_outdone(one));
            let places = set.iter().filter_map(|card| self.cards.get(card.index()).copied()).collect_vec();
            let limits = self.limits.iter().copied().filter(is_within).collect_vec();
            [pigeonhole(&[&wanted.collect()], &[&self.cards]), pigeonhole(&[&places], &[&self.slots, &limits])]
        })
    }

    /// One holder's hand, or one of its counts, wants more than its other counts allow.
    fn within_a_hand(&self) -> impl Iterator<Item = Pigeonhole> {
        self.limits.iter().flat_map(|&limit| {
            let is_own = |other: &usize| *other != limit && self.holder(*other) == self.holder(limit);
            let mut apart = vec![limit];
            for other in self.limits.iter().copied().filter(is_own) {
                if apart.iter().all(|&taken| !self.overlap(taken, other)) {
                    apart.push(other);
                }
            }
            let wanting = self.choices.iter().chain(&self.slots).copied().filter(is_own);
            let wanting = wanting.filter(|&other| self.overlap(limit, other)).collect_vec();
            let singly = wanting.iter().map(|&demand| {
                let others = apart.iter().copied().filter(|&other| other != demand).collect();
                pigeonhole(&[&vec![demand]], &[&self.cards, &others])
            });
            singly.chain([pigeonhole(&[&wanting], &[&self.cards, &vec![limit]])]).collect_vec()
        })
    }

    fn set(&self, constraint: usize) -> Vec<Item> {
        let literals = self.constraints[constraint].literals.iter();
        literals.map(|&literal| self.theory.variables().meaning(literal).1).ordered().collect()
    }

    fn holder(&self, constraint: usize) -> Holder {
        match *self.theory.variables().meaning(self.constraints[constraint].literals[0]).0 {
            Block::Held { holder, .. } | Block::Moved { from: holder, .. } => holder,
        }
    }

    fn overlap(&self, one: usize, other: usize) -> bool {
        self.constraints[one].literals.iter().any(|literal| self.constraints[other].literals.contains(literal))
    }
}
