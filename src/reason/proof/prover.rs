//! The order in which kinds of reasoning are tried.

use itertools::Itertools;

use super::outline::{self, Ending};
use super::trail::{Clash, Cost, FactId, Inference, Refutation, Trail};
use super::{Narrator, Pigeonhole};
use crate::deadline::{Deadline, GaveUp};
use crate::order::Ordered;
use crate::reason::{Constraint, Source, Step};
use crate::sat::Lit;

const SUPPOSING_COST: Cost = 12;

/// Work allowed for each of the two searches that may fail: supposing other things, and cases.
const EFFORT: usize = 3_000_000;
/// Counting is the dearest kind of reasoning. After this much work it is tried only where nothing else gets further.
const EFFORT_BEFORE_THRIFT: usize = 150_000;
const MOST_CASES: usize = 4;
const DEEPEST_CASES: usize = 3;

pub(crate) struct Prover<'a, N: Narrator> {
    pub constraints: &'a [Constraint<N::Rule>],
    pub variables: usize,
    pub pigeonholes: &'a [Pigeonhole],
    pub narrator: &'a N,
    /// What to prove. With none, that the constraints clash.
    pub goal: Option<Lit>,
    pub deadline: &'a Deadline,
}

impl<N: Narrator> Prover<'_, N> {
    /// The statements behind the easiest reasoning, if there is any short of cases.
    pub fn route(&self) -> Result<Option<Vec<usize>>, GaveUp> {
        let mut trail = Trail::new(self.constraints, self.variables);
        let ending = self.without_cases(&mut trail)?;
        Ok(ending.map(|ending| outline::statements(&trail, self.narrator, &ending)))
    }

    /// The constraints must force the goal, or clash if there is none.
    pub fn steps(&self) -> Result<Vec<Step>, GaveUp> {
        let mut trail = Trail::new(self.constraints, self.variables);
        let ending = match self.without_cases(&mut trail)? {
            Some(ending) => ending,
            None => self.by_cases(&mut trail),
        };
        self.deadline.check()?;
        Ok(outline::steps(&trail, self.narrator, &ending))
    }

    fn without_cases(&self, trail: &mut Trail<'_, N::Rule>) -> Result<Option<Ending>, GaveUp> {
        loop {
            let clash = trail.saturate(self.goal);
            if let Some(goal) = self.goal {
                if let Some(fact) = trail.fact_of(goal) {
                    return Ok(Some(Ending::Fact(fact)));
                }
                if clash.is_some() || !trail.is_open(goal) {
                    return Ok(None);
                }
            } else if let Some(clash) = clash.or_else(|| self.crowded(trail)) {
                return Ok(Some(Ending::Clash(clash)));
            }

            let cells = (0..self.variables).map(Lit::positive).filter(|&cell| self.narrator.claim(cell).is_some());
            let others = cells.flat_map(|cell| [!cell, cell]).filter(|&literal| Some(literal) != self.goal);
            let literals = self.goal.into_iter().chain(others);
            if !self.refute_any(trail, literals.clone(), false)? && !self.refute_any(trail, literals, true)? {
                return Ok(None);
            }
        }
    }

    /// Proposes those of `literals` whose opposite leads to a clash, and says if there was one.
    /// As a last resort it counts whatever that costs, and stops at the first.
    fn refute_any(
        &self,
        trail: &mut Trail<'_, N::Rule>,
        literals: impl Iterator<Item = Lit>,
        is_last_resort: bool,
    ) -> Result<bool, GaveUp> {
        let mut progress = false;
        for literal in literals {
            let is_goal = Some(literal) == self.goal;
            if trail.effort > EFFORT && !is_goal || is_last_resort && (progress || trail.effort <= EFFORT_BEFORE_THRIFT)
            {
                break;
            }
            if trail.is_open(literal) {
                self.deadline.check()?;
                let attempt = |trail: &mut Trail<'_, N::Rule>| match is_goal || trail.effort <= EFFORT_BEFORE_THRIFT {
                    true => self.plain_clash(trail),
                    false => trail.saturate(None).or_else(|| is_last_resort.then(|| self.crowded(trail))?),
                };
                if let Some(refutation) = trail.suppose(!literal, attempt) {
                    propose(trail, literal, refutation);
                    progress = true;
                }
            }
        }
        Ok(progress)
    }

    /// Always ends: where cases would be too many to follow, the last step says that all deals were tried.
    fn by_cases(&self, trail: &mut Trail<'_, N::Rule>) -> Ending {
        trail.effort = 0;
        let argue = |trail: &mut Trail<'_, N::Rule>| {
            let by_cases = (1..=DEEPEST_CASES).find_map(|depth| self.cases(trail, depth));
            by_cases.unwrap_or_else(|| self.exhaustive(trail))
        };
        let Some(goal) = self.goal else { return Ending::Clash(argue(trail)) };
        if let Some(refutation) = trail.suppose(!goal, |trail| Some(argue(trail))) {
            propose(trail, goal, refutation);
        }
        trail.saturate(Some(goal));
        trail.fact_of(goal).map_or_else(|| Ending::Clash(self.exhaustive(trail)), Ending::Fact)
    }

    fn plain_clash(&self, trail: &mut Trail<'_, N::Rule>) -> Option<Clash> {
        // A count that works at once is shorter than whatever chain of consequences reaches the same end.
        let at_once = self.crowded(trail);
        let later = trail.saturate(None).or_else(|| self.crowded(trail).filter(|_| at_once.is_none()));
        [at_once, later].into_iter().flatten().min_by_key(|clash| cost(trail, clash))
    }

    fn crowded(&self, trail: &mut Trail<'_, N::Rule>) -> Option<Clash> {
        let found = self
            .pigeonholes
            .iter()
            .filter_map(|pigeonhole| pigeonhole.crowding(trail))
            .map(Clash::Crowded)
            .collect_vec();
        found.into_iter().min_by_key(|clash| cost(trail, clash))
    }

    fn cases(&self, trail: &mut Trail<'_, N::Rule>, depth: usize) -> Option<Clash> {
        let plain = trail.saturate(None).or_else(|| self.crowded(trail));
        if plain.is_some() || depth == 0 {
            return plain;
        }
        let is_choice = |&index: &usize| trail.count(index, true) < self.constraints[index].least;
        // Where several literals must be true, one of them is among all but the last few.
        let ways = |&index: &usize| {
            let Constraint { literals, least, .. } = &self.constraints[index];
            (literals.len() + 1).saturating_sub(trail.count(index, false) + least)
        };
        let worth_telling = |&index: &usize| self.narrator.offers_cases(&self.constraints[index]);
        let choices = (0..self.constraints.len()).filter(is_choice).filter(|index| ways(index) <= MOST_CASES);
        let choices =
            choices.filter(worth_telling).ordered_by_key(ways).map(|index| (index, ways(&index))).collect_vec();
        trail.effort += self.constraints.len();

        choices.into_iter().find_map(|(constraint, ways)| {
            let options = trail.open_in(constraint).take(ways).collect_vec();
            let mut refute = |option| {
                (trail.effort <= EFFORT).then(|| trail.suppose(option, |trail| self.cases(trail, depth - 1)))?
            };
            let refutations = options.into_iter().map(&mut refute).collect::<Option<_>>()?;
            Some(Clash::Cases(
                Inference { constraint, premises: trail.facts_in(constraint, false).collect() },
                refutations,
            ))
        })
    }

    fn exhaustive(&self, trail: &Trail<'_, N::Rule>) -> Clash {
        let (mut facts, mut choices): (Vec<FactId>, Vec<usize>) = (Vec::new(), Vec::new());
        for (index, constraint) in self.constraints.iter().enumerate() {
            match (&constraint.source, &constraint.literals[..]) {
                (Source::Rule(_), _) => {}
                (Source::Statement(_), &[only]) if !trail.is_open(only) => facts.extend(trail.fact_of(only)),
                (Source::Statement(_), _) => choices.push(index),
            }
        }
        Clash::Exhaustive(facts, choices)
    }
}

fn propose<Rule>(trail: &mut Trail<'_, Rule>, literal: Lit, refutation: Refutation) {
    let cost = cost(trail, &refutation.clash).saturating_add(SUPPOSING_COST);
    trail.propose(literal, refutation, cost);
}

fn cost<Rule>(trail: &Trail<'_, Rule>, clash: &Clash) -> Cost {
    match clash {
        Clash::Broken(inference) => trail.cost_of(&inference.premises),
        Clash::Crowded(crowding) => {
            let parts = (crowding.demands.len() + crowding.supplies.len()) as Cost;
            // A small count is the easiest argument there is, and a large one among the hardest.
            trail.cost_of(&crowding.premises).saturating_add(parts.saturating_mul(parts) / 2)
        }
        Clash::Cases(..) | Clash::Exhaustive(..) => Cost::MAX,
    }
}
