//! Draws worlds afresh, card by card, as the [guides](super::guides) advise. Weights make up for their errors.
//!
//! Many deals go forward side by side. One that turns out to promise much is split, and one that promises little is
//! dropped or else counts for more. No world is out of reach, as it can be for a walk that exact counts wall in.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::guides::{Guides, TRACE};
use super::reduced::Reduced;
use super::routes::Route;
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};

/// With more, the weights could leave the range of floating point.
const MOST_CARDS: usize = 128;

/// A deal whose weight is within these factors of the mean goes on as one.
const LEFT_ALONE: std::ops::Range<f64> = 0.4..2.0;

const DEAD_END: u32 = u32::MAX;

pub(super) struct Guided<'a> {
    reduced: &'a Reduced<'a>,
    /// The cards with several routes.
    turns: Vec<Turn>,
    /// The states of all the guides. A state is the place of its first step, and has one for each of its own routes.
    steps: Vec<Step>,
    /// By holder, its state once the other cards are dealt.
    start: Vec<u32>,
    /// Segment after segment, the holders of those cards.
    settled: Vec<Holder>,
}

struct Turn {
    card: Item,
    routes: Vec<Route>,
    /// Route after route, each holder's own route.
    own_routes: Vec<u32>,
    /// A route, a holder and its own route, wherever that is not the first.
    departures: Vec<(usize, usize, u32)>,
}

#[derive(Clone, Copy)]
struct Step {
    to: u32,
    /// What a state's first step multiplies the promise of a deal by. The others are relative to the first. After the
    /// last card, the factor that undoes the leniency.
    gain: f32,
}

impl<'a> Guided<'a> {
    pub fn new(reduced: &'a Reduced<'a>, deadline: &Deadline) -> Result<Self, GaveUp> {
        if reduced.cards > MOST_CARDS {
            return Err(GaveUp::TooLarge);
        }
        let Guides { cards, guides, leniency } = Guides::new(reduced, deadline)?;
        let fixed = cards.partition_point(|(_, routes)| routes.len() == 1);
        let (mut steps, mut start) = (Vec::new(), Vec::new());
        for guide in &guides {
            let endings = guide.lattice.endings(&guide.lean, guide.ends(leniency));
            let mut later: Vec<u32> = (steps.len() as u32..).take(endings[cards.len()].len()).collect();
            steps.extend(endings[cards.len()].iter().map(|weight| Step { to: DEAD_END, gain: weight.recip() as f32 }));
            for (index, layer) in guide.lattice.layers.iter().enumerate().skip(fixed).rev() {
                let mut here = vec![DEAD_END; layer.states_before()];
                for (state, promise) in endings[index].iter().enumerate().filter(|(_, promise)| **promise > 0.0) {
                    let first = steps.len();
                    here[state] = first as u32;
                    steps.resize(first + layer.routes.len(), Step { to: DEAD_END, gain: 0.0 });
                    for edge in layer.edges_from(state) {
                        let gain = (endings[index + 1][edge.to()] / promise) as f32;
                        steps[first + edge.route()] = Step { to: later[edge.to()], gain };
                    }
                    let base = steps[first].gain.max(TRACE as f32);
                    steps[first].gain = base;
                    steps[first + 1..].iter_mut().for_each(|step| step.gain /= base);
                }
                later = here;
            }
            start.push(later[0]);
        }

        let mut settled = vec![Holder::new(0); reduced.cards * reduced.segments];
        cards[..fixed].iter().for_each(|(card, routes)| follow(&mut settled, *card, &routes[0]));
        let turn = |(layer, (card, routes)): (usize, (Item, Vec<Route>))| {
            let of_route = |route| guides.iter().map(move |guide| guide.own_routes[layer][route] as u32);
            let own_routes: Vec<u32> = (0..routes.len()).flat_map(of_route).collect();
            let departures = own_routes.iter().enumerate().filter(|(_, own)| **own > 0);
            let departures = departures.map(|(at, &own)| (at / guides.len(), at % guides.len(), own)).collect();
            Turn { card, routes, own_routes, departures }
        };
        let turns = cards.into_iter().enumerate().skip(fixed).map(turn).collect();
        Ok(Self { reduced, turns, steps, start, settled })
    }

    /// Takes about `deals` deals forward, and visits the worlds that come of them: the holders of the cards, segment
    /// after segment, and a weight. Every world can expect the same weight for each deal, in this batch as in any.
    pub fn batch(&self, deals: usize, rng: &mut Pcg64Mcg, mut visit: impl FnMut(&[Holder], f64)) {
        let holders = self.start.len();
        let (mut states, mut weights) = (self.start.clone(), vec![deals as f64]);
        let (mut next_states, mut next_weights, mut shares) = (Vec::new(), Vec::new(), Vec::new());
        // For each turn, the deal that each came from, and by which route.
        let mut origins: Vec<Vec<(u32, u32)>> = Vec::with_capacity(self.turns.len());
        for turn in &self.turns {
            self.look_ahead(turn, &states, &mut weights, &mut shares);
            let mean = weights.iter().sum::<f64>() / deals as f64;
            let mut origin = Vec::with_capacity(deals + deals / 4);
            let ways = states.chunks_exact(holders).zip(shares.chunks_exact(turn.routes.len()));
            for (deal, ((states, shares), &weight)) in ways.zip(&weights).enumerate() {
                // Evenly spaced teeth of a comb, laid down at random over the routes.
                let teeth = if LEFT_ALONE.contains(&(weight / mean)) { 1.0 } else { weight / mean };
                let (total, mut tooth) = (shares[shares.len() - 1], rng.random::<f64>());
                let (spacing, worth) = (total / teeth, weight / teeth);
                while tooth * spacing < total {
                    let route = shares.iter().filter(|&&share| share <= tooth * spacing).count();
                    let bitten = if teeth > 1.0 { (shares[route] / spacing - tooth).ceil().max(1.0) } else { 1.0 };
                    tooth += bitten;
                    let before = next_states.len();
                    let own_routes = states.iter().zip(&turn.own_routes[route * holders..]);
                    next_states.extend(own_routes.map(|(state, own)| self.steps[(state + own) as usize].to));
                    if next_states[before..].contains(&DEAD_END) {
                        next_states.truncate(before);
                    } else {
                        next_weights.push(bitten * worth);
                        origin.push((deal as u32, route as u32));
                    }
                }
            }
            origins.push(origin);
            std::mem::swap(&mut states, &mut next_states);
            std::mem::swap(&mut weights, &mut next_weights);
            next_states.clear();
            next_weights.clear();
        }

        let mut world = self.settled.clone();
        for (mut deal, (states, weight)) in states.chunks_exact(holders).zip(weights).enumerate() {
            for (turn, origin) in self.turns.iter().zip(&origins).rev() {
                follow(&mut world, turn.card, &turn.routes[origin[deal].1 as usize]);
                deal = origin[deal].0 as usize;
            }
            // Each guide allows its holder every lie.
            let holder = |card: Item, segment: usize| world[segment * self.reduced.cards + card.index()];
            if self.reduced.tolerance == 0 || self.reduced.lies(holder) <= self.reduced.tolerance {
                visit(&world, weight * self.first_gains(states));
            }
        }
    }

    /// Weighs each deal by all that its next card can lead to, and lists for each the running total over the routes.
    fn look_ahead(&self, turn: &Turn, states: &[u32], weights: &mut [f64], shares: &mut Vec<f64>) {
        shares.clear();
        shares.resize(weights.len() * turn.routes.len(), 1.0);
        let ways = states.chunks_exact(self.start.len()).zip(shares.chunks_exact_mut(turn.routes.len()));
        for ((states, shares), weight) in ways.zip(weights) {
            for &(route, holder, own) in &turn.departures {
                shares[route] *= f64::from(self.steps[(states[holder] + own) as usize].gain);
            }
            let mut total = 0.0;
            for share in shares {
                total += *share;
                *share = total;
            }
            *weight *= total * self.first_gains(states);
        }
    }

    #[inline]
    fn first_gains(&self, states: &[u32]) -> f64 {
        states.iter().map(|&state| f64::from(self.steps[state as usize].gain)).product()
    }
}

#[inline]
fn follow(world: &mut [Holder], card: Item, route: &[Holder]) {
    if let [holder] = route {
        world[card.index()] = *holder;
        return;
    }
    world
        .chunks_exact_mut(world.len() / route.len())
        .zip(route)
        .for_each(|(deal, holder)| deal[card.index()] = *holder);
}
