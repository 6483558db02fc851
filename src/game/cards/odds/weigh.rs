//! What a lattice of worlds can tell: the share that takes each route, and worlds drawn at random.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::count::{Lattice, Layer};
use crate::deadline::GaveUp;
use crate::game::cards::world::World;
use crate::record::{Holder, Item};

/// A number for each route of each layer.
pub(super) type ByRoute = Vec<Vec<f64>>;

impl Lattice {
    /// How many worlds take each route, among those that take only `open` ones.
    pub fn worlds_by_route(&self, open: impl Fn(Item, &[Holder]) -> bool) -> ByRoute {
        let open = self.by_route(|card, route| f64::from(u8::from(open(card, route))));
        self.weigh(&open, self.ends()).0
    }

    /// The weight of the worlds that take each route, and of those that reach each last state. A world weighs the
    /// product of `open` along its path and of `ends` at its end.
    pub fn weigh(&self, open: &ByRoute, ends: Vec<f64>) -> (ByRoute, Vec<f64>) {
        let mut ways = vec![vec![1.0]];
        for (index, (layer, open)) in self.layers.iter().zip(open).enumerate() {
            let mut onward = vec![0.0; layer.states_after];
            for (state, ways) in ways[index].iter().enumerate().filter(|(_, ways)| **ways > 0.0) {
                layer.edges_from(state).iter().for_each(|edge| onward[edge.to()] += ways * open[edge.route()]);
            }
            ways.push(onward);
        }
        let mut worlds = self.by_route(|_, _| 0.0);
        let at_ends = ways[self.layers.len()].iter().zip(&ends).map(|(ways, end)| ways * end).collect();
        let mut endings = ends;
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let (open, worlds) = (&open[index], &mut worlds[index]);
            let mut earlier = vec![0.0; layer.states_before()];
            for (state, ways) in ways[index].iter().enumerate().filter(|(_, ways)| **ways > 0.0) {
                for edge in layer.edges_from(state) {
                    let onward = endings[edge.to()] * open[edge.route()];
                    earlier[state] += onward;
                    worlds[edge.route()] += ways * onward;
                }
            }
            endings = earlier;
        }
        (worlds, at_ends)
    }

    /// For each state before each layer and after the last, the weight of all the ways to finish.
    pub fn endings(&self, lean: &ByRoute, ends: Vec<f64>) -> Vec<Vec<f64>> {
        let mut endings = vec![ends];
        for (layer, lean) in self.layers.iter().zip(lean).rev() {
            let later = &endings[endings.len() - 1];
            let onward = |state| layer.edges_from(state).iter().map(|e| later[e.to()] * lean[e.route()]).sum();
            endings.push((0..layer.states_before()).map(onward).collect());
        }
        endings.reverse();
        endings
    }

    /// Spreads `wanted` draws over the worlds as evenly as chance allows. A world drawn twice is listed once.
    pub fn draw(
        &self,
        wanted: usize,
        lean: impl Fn(Item, &[Holder]) -> f64,
        rng: &mut Pcg64Mcg,
    ) -> Result<Vec<(World, f64)>, GaveUp> {
        let lean = self.by_route(lean);
        let endings = self.endings(&lean, self.ends());
        if !endings[0][0].is_normal() {
            return Err(GaveUp::TooLarge);
        }
        let holders = vec![Holder::new(0); self.layers.len() * self.segments];
        let drawn = Vec::with_capacity(wanted);
        let mut drawing = Drawing { layers: &self.layers, lean, endings, rng, holders, drawn };
        drawing.descend(0, 0, wanted, 1.0);
        Ok(drawing.drawn)
    }

    fn ends(&self) -> Vec<f64> {
        vec![1.0; self.lies.len()]
    }

    pub fn by_route(&self, value: impl Fn(Item, &[Holder]) -> f64) -> ByRoute {
        self.layers.iter().map(|layer| layer.routes.iter().map(|route| value(layer.card, route)).collect()).collect()
    }
}

struct Drawing<'a> {
    layers: &'a [Layer],
    lean: ByRoute,
    endings: Vec<Vec<f64>>,
    rng: &'a mut Pcg64Mcg,
    holders: Vec<Holder>,
    drawn: Vec<(World, f64)>,
}

impl Drawing<'_> {
    /// Shares `draws` among a state's edges like evenly spaced teeth of a comb, laid down at random.
    fn descend(&mut self, depth: usize, state: usize, draws: usize, leant: f64) {
        let cards = self.layers.len();
        let Some(layer) = self.layers.get(depth) else {
            return self.drawn.push((World::new(cards, self.holders.clone()), draws as f64 / leant));
        };
        let teeth_per_weight = draws as f64 / self.endings[depth][state];
        let (mut covered, mut given) = (self.rng.random::<f64>(), 0);
        for edge in layer.edges_from(state) {
            let lean = self.lean[depth][edge.route()];
            covered += self.endings[depth + 1][edge.to()] * lean * teeth_per_weight;
            let share = (covered as usize).min(draws) - given;
            if share > 0 {
                for (segment, &holder) in layer.routes[edge.route()].iter().enumerate() {
                    self.holders[segment * cards + layer.card.index()] = holder;
                }
                self.descend(depth + 1, edge.to(), share, leant * lean);
                given += share;
            }
            if given == draws {
                break;
            }
        }
    }
}
