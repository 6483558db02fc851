//! Counting arguments: so many things that each need a place, and fewer places. The set is found by matching.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use super::trail::{Crowding, FactId, Share, Trail};
use crate::reason::Source;
use crate::sat::Lit;

/// Constraints that need some literals true, set against constraints that allow only so many.
/// No literal is in two of the supplies. All are indices of constraints.
#[derive(Clone, Debug)]
pub(crate) struct Pigeonhole {
    pub demands: Vec<usize>,
    /// In order.
    pub supplies: Vec<usize>,
}

struct Demand {
    share: Share,
    /// For each open literal: its supply, and whether the matching uses it.
    ways: Vec<(usize, bool)>,
}

impl Pigeonhole {
    pub(super) fn crowding<Rule>(&self, trail: &mut Trail<'_, Rule>) -> Option<Crowding> {
        trail.effort += self.demands.iter().map(|&demand| trail.constraints[demand].literals.len()).sum::<usize>();
        let trail = &*trail;
        let supply_of = |literal| trail.constraints_with(literal).find_map(|c| self.supplies.binary_search(&c).ok());
        let left = |supply: usize| {
            trail.constraints[self.supplies[supply]].most.saturating_sub(trail.count(self.supplies[supply], true))
        };
        let mut demands = self.separate_demands(trail, supply_of);
        let crowd = unmatched_crowd(&mut demands, (0..self.supplies.len()).map(left).collect())?;

        let supplies =
            crowd.iter().flat_map(|&index| &demands[index].ways).map(|way| way.0).sorted().dedup().collect_vec();
        let demands = demands.into_iter().enumerate().filter(|(index, _)| crowd.contains(index));
        let demands = demands.map(|(_, demand)| demand.share).sorted_by_key(|share| share.constraint).collect_vec();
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
        let unmet = self.demands.iter().filter_map(|&constraint| {
            let amount = trail.constraints[constraint].least.checked_sub(trail.count(constraint, true))?;
            let open = (amount > 0).then(|| trail.open_in(constraint).collect_vec())?;
            let ways = open.iter().map(|&literal| Some((supply_of(literal)?, false))).collect::<Option<_>>()?;
            Some(Demand { share: Share { constraint, amount, open }, ways })
        });
        let mut taken = HashSet::new();
        let narrowest_first = unmet.sorted_by_key(|demand| demand.ways.len());
        narrowest_first
            .filter(|demand| {
                let is_separate = demand.share.open.iter().all(|literal| !taken.contains(literal));
                if is_separate {
                    taken.extend(demand.share.open.iter().copied());
                }
                is_separate
            })
            .collect()
    }
}

/// Meets the demands one by one along augmenting paths. If one is stuck, gives all that its search reached.
fn unmatched_crowd(demands: &mut [Demand], mut left: Vec<usize>) -> Option<Vec<usize>> {
    // For each supply, the (demand, way) pairs that draw on it.
    let mut users: Vec<Vec<(usize, usize)>> = vec![Vec::new(); left.len()];
    for start in 0..demands.len() {
        for _ in 0..demands[start].share.amount {
            let mut reached_by: Vec<Option<(usize, usize)>> = vec![None; left.len()];
            let mut gives_up: Vec<Option<usize>> = vec![None; demands.len()];
            let (mut crowd, mut queue, mut free) = (vec![start], VecDeque::from([start]), None);
            while let (None, Some(demand)) = (free, queue.pop_front()) {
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
                            queue.push_back(user);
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
