//! Counting arguments: so many things that each need a place, and fewer places. The set is found by matching.

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::trail::{Crowding, FactId, Share, Trail};
use crate::order::Ordered;
use crate::reason::Source;
use crate::sat::Lit;

/// Constraints that need some literals true, set against constraints that allow only so many.
/// A literal that is in two of the supplies draws on the later. All are indices of constraints.
#[derive(Clone, Debug)]
pub(crate) struct Pigeonhole {
    pub demands: Vec<usize>,
    /// In order.
    pub supplies: Vec<usize>,
}

struct Demand {
    constraint: usize,
    amount: usize,
    /// For each open literal: its supply, and whether the matching uses it.
    ways: Vec<(usize, bool)>,
}

impl Pigeonhole {
    pub(super) fn crowding<Rule>(&self, trail: &mut Trail<'_, Rule>) -> Option<Crowding> {
        trail.effort += self.demands.iter().map(|&demand| trail.constraints[demand].literals.len()).sum::<usize>();
        let trail = &*trail;
        let supply_of =
            |literal| trail.constraints_with(literal).rev().find_map(|c| self.supplies.binary_search(&c).ok());
        let left = |supply: usize| {
            trail.constraints[self.supplies[supply]].most.saturating_sub(trail.count(self.supplies[supply], true))
        };
        let mut demands = self.separate_demands(trail, supply_of);
        let crowd = unmatched_crowd(&mut demands, (0..self.supplies.len()).map(left).collect())?;

        let supplies =
            crowd.iter().flat_map(|&index| &demands[index].ways).map(|way| way.0).ordered().dedup().collect_vec();
        let demands = demands.into_iter().enumerate().filter(|(index, _)| crowd.contains(index));
        let share =
            |Demand { constraint, amount, .. }| Share { constraint, amount, open: trail.open_in(constraint).collect() };
        let demands = demands.map(|(_, demand)| share(demand)).ordered_by_key(|share| share.constraint).collect_vec();
        if demands.iter().map(|share| share.amount).sum::<usize>() <= supplies.iter().map(|&supply| left(supply)).sum()
        {
            return None;
        }

        let mut premises = Vec::new();
        for share in &demands {
            // A way that is shut, but leads only to a supply that is counted anyway, need not be mentioned.
            // Statements can overlap, though, and then it may be the shut way that keeps them apart.
            let is_rule = matches!(trail.constraints[share.constraint].source, Source::Rule(_));
            let is_counted = |literal| supply_of(literal).is_some_and(|supply| supplies.contains(&supply));
            let matters = |&fact: &FactId| !is_rule || !is_counted(!trail.facts[fact].literal);
            premises.extend(trail.facts_in(share.constraint, false).filter(matters));
            premises.extend(trail.facts_in(share.constraint, true));
        }
        supplies.iter().for_each(|&supply| premises.extend(trail.facts_in(self.supplies[supply], true)));
        let share = |supply| Share { constraint: self.supplies[supply], amount: left(supply), open: Vec::new() };
        Some(Crowding { demands, supplies: supplies.into_iter().map(share).collect(), premises })
    }

    /// Unmet demands that no one literal could serve two of, narrowest first.
    fn separate_demands<Rule>(&self, trail: &Trail<'_, Rule>, supply_of: impl Fn(Lit) -> Option<usize>) -> Vec<Demand> {
        let unmet = self.demands.iter().filter_map(|&index| {
            let constraint = &trail.constraints[index];
            let amount = constraint.least.checked_sub(trail.count(index, true)).filter(|&amount| amount > 0)?;
            Some((constraint.literals.len() - trail.count(index, true) - trail.count(index, false), index, amount))
        });
        let (mut taken, mut demands) = (FixedBitSet::with_capacity(trail.literal_codes()), Vec::new());
        for (width, constraint, amount) in unmet.ordered_by_key(|&(width, ..)| width) {
            let mut ways = Vec::with_capacity(width);
            let separate = trail.open_in(constraint).take_while(|literal| !taken.contains(literal.code()));
            ways.extend(separate.map_while(|literal| Some((supply_of(literal)?, false))));
            if ways.len() == width {
                trail.open_in(constraint).for_each(|literal| taken.insert(literal.code()));
                demands.push(Demand { constraint, amount, ways });
            }
        }
        demands
    }
}

/// Meets the demands one by one along augmenting paths. If one is stuck, gives all that its search reached.
fn unmatched_crowd(demands: &mut [Demand], mut left: Vec<usize>) -> Option<Vec<usize>> {
    // For each supply, the (demand, way) pairs that draw on it.
    let mut users: Vec<Vec<(usize, usize)>> = vec![Vec::new(); left.len()];
    let mut reached_by: Vec<Option<(usize, usize)>> = vec![None; left.len()];
    let (mut gives_up, mut crowd): (Vec<Option<usize>>, _) = (vec![None; demands.len()], Vec::new());
    for start in 0..demands.len() {
        for _ in 0..demands[start].amount {
            reached_by.fill(None);
            crowd.drain(..).for_each(|demand: usize| gives_up[demand] = None);
            crowd.push(start);
            let (mut next, mut free) = (0, None);
            while let (None, Some(&demand)) = (free, crowd.get(next)) {
                next += 1;
                for (way, &(supply, used)) in demands[demand].ways.iter().enumerate() {
                    if used || reached_by[supply].is_some() {
                        continue;
                    }
                    reached_by[supply] = Some((demand, way));
                    if left[supply] > 0 {
                        free = Some(supply);
                        break;
                    }
                    for &(user, its_way) in &users[supply] {
                        if user != start && gives_up[user].is_none() {
                            gives_up[user] = Some(its_way);
                            crowd.push(user);
                        }
                    }
                }
            }

            let Some(mut supply) = free else { return Some(crowd) };
            left[supply] -= 1;
            while let Some((demand, way)) = reached_by[supply] {
                demands[demand].ways[way].1 = true;
                users[supply].push((demand, way));
                let Some(old_way) = gives_up[demand] else { break };
                demands[demand].ways[old_way].1 = false;
                supply = demands[demand].ways[old_way].0;
                users[supply].retain(|&user| user != (demand, old_way));
            }
        }
    }
    None
}
