//! Deals card by card, merging deals that leave the same state, until every world is one path through a lattice.

use std::ops::AddAssign;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::order::dealing_order;
use super::reduced::Reduced;
use super::routes::{Route, routes};
use super::states::States;
use super::transitions::Transitions;
use super::watch::Places;
use crate::deadline::{Deadline, GaveUp};
use crate::record::Item;

/// From the one state before the first layer to those after the last.
pub(super) struct Lattice {
    pub layers: Vec<Layer>,
    pub segments: usize,
    /// For each state after the last layer, how many statements are false.
    pub lies: Vec<usize>,
}

/// The ways to deal one card.
pub(super) struct Layer {
    pub card: Item,
    pub routes: Vec<Route>,
    /// Where the edges of each state begin, and last where they all end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
    pub states_after: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    to: u32,
    route: u32,
}

impl Edge {
    pub fn to(self) -> usize {
        self.to as usize
    }

    pub fn route(self) -> usize {
        self.route as usize
    }
}

impl Layer {
    pub fn edges_from(&self, state: usize) -> &[Edge] {
        &self.edges[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    pub fn states_before(&self) -> usize {
        self.starts.len() - 1
    }
}

impl Lattice {
    /// Too large if it takes more than `budget` steps, a step being one word of one state tried along one route.
    pub fn build(reduced: &Reduced<'_>, budget: usize, deadline: &Deadline) -> Result<Self, GaveUp> {
        let routes = routes(reduced)?;
        let order = dealing_order(reduced, &routes, deadline)?;
        let transitions = Transitions::new(reduced, routes, &order, Places::MAX, deadline)?;
        Self::along(transitions, reduced.segments, budget, deadline)
    }

    pub fn along(
        mut transitions: Transitions,
        segments: usize,
        mut budget: usize,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let words = transitions.start.len();
        let mut states = transitions.start.clone();
        let mut next = vec![0; words];
        let mut layers = Vec::with_capacity(transitions.stages.len());
        for mut stage in std::mem::take(&mut transitions.stages) {
            budget = budget.checked_sub(states.len().saturating_mul(stage.routes.len())).ok_or(GaveUp::TooLarge)?;
            let before = states.len() / words;
            let mut reached = States::new(words, before);
            let (mut starts, mut edges) = (Vec::with_capacity(before + 1), Vec::with_capacity(2 * before));
            for (index, state) in states.chunks_exact(words).enumerate() {
                if index % 4096 == 4095 {
                    deadline.check()?;
                }
                starts.push(edges.len() as u32);
                for route in 0..stage.routes.len() {
                    if transitions.advance(&stage, route, state, &mut next) {
                        edges.push(Edge { to: reached.number(&next), route: route as u32 });
                    }
                }
                if reached.bits.len() > budget + words {
                    return Err(GaveUp::TooLarge);
                }
            }
            starts.push(edges.len() as u32);
            states = reached.bits;
            let routes = std::mem::take(&mut stage.routes);
            layers.push(Layer { card: stage.card, routes, starts, edges, states_after: states.len() / words });
        }
        let lies = states.chunks_exact(words).map(|state| transitions.lies.get(state)).collect();
        let lattice = Self { layers, segments, lies };
        // Shares are worked out in floating point, which has to hold the number of worlds with room to spare.
        if lattice.most_bits() > 900.0 && !lattice.paths::<f64>().is_normal() {
            return Err(GaveUp::TooLarge);
        }
        Ok(lattice)
    }

    pub fn worlds(&self) -> BigUint {
        if self.most_bits() < 127.0 { self.paths::<u128>().into() } else { self.paths() }
    }

    pub fn edge_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.edges.len()).sum()
    }

    /// No number of paths, whole or partial, has more bits than this.
    fn most_bits(&self) -> f64 {
        self.layers.iter().map(|layer| (layer.routes.len() as f64).log2()).sum()
    }

    fn paths<N: Clone + Zero + One + for<'n> AddAssign<&'n N>>(&self) -> N {
        let ends = self.layers.iter().fold(vec![N::one()], |ways, layer| {
            let mut onward = vec![N::zero(); layer.states_after];
            for (state, ways) in ways.iter().enumerate() {
                layer.edges_from(state).iter().for_each(|edge| onward[edge.to()] += ways);
            }
            onward
        });
        ends.into_iter().fold(N::zero(), |sum, ways| sum + ways)
    }
}
