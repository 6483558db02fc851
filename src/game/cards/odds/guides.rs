//! For each holder, a lattice of all that it could hold if only its own statements and quotas mattered.
//!
//! These are small where the lattice of whole worlds is vast. Belief propagation then leans each towards the cards
//! that the others can spare, so that together they foretell well how many worlds a partial deal can lead to.

use itertools::Itertools;

use super::count::Lattice;
use super::order::dealing_order;
use super::reduced::Reduced;
use super::routes::{Route, routes};
use super::transitions::Transitions;
use super::watch::place;
use super::weigh::ByRoute;
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};

/// The steps that one holder's lattice may take.
const BUDGET: usize = 4_000_000;

const ROUNDS: usize = 4;

/// Left to itself, belief propagation grows sure of one kind of world. Other kinds are then never drawn, and the margin
/// cannot tell. So each lean is softened to its square root, and is never less than this.
const LEAST_LEAN: f64 = 0.2;

/// Stands for zero where that would be divided by.
pub(super) const TRACE: f64 = 1e-12;

pub(super) struct Guides {
    /// The cards as they are dealt, with their routes.
    pub cards: Vec<(Item, Vec<Route>)>,
    /// By holder.
    pub guides: Vec<Guide>,
    /// What each false statement multiplies a weight by, so that the holders together tell about as many as they may.
    pub leniency: f64,
}

pub(super) struct Guide {
    pub lattice: Lattice,
    /// For each route of each card, which of the lattice's own stands for it. One stands for all that pass it by.
    pub own_routes: Vec<Vec<usize>>,
    /// How much the others favour each of its own routes, and how much it does.
    pub lean: ByRoute,
    liking: ByRoute,
}

impl Guides {
    pub fn new(reduced: &Reduced<'_>, deadline: &Deadline) -> Result<Self, GaveUp> {
        let routes = routes(reduced)?;
        let order = dealing_order(reduced, &routes, deadline)?;
        let holders = reduced.theory.setup.all_holders();
        let guides = holders.map(|holder| Guide::new(reduced, holder, &routes, &order, deadline)).try_collect()?;
        let cards = order.iter().map(|&card| (card, routes[card.index()].clone())).collect();
        let mut guides = Self { cards, guides, leniency: 0.1 };
        for _ in 0..if reduced.tolerance > 0 { 2 * ROUNDS } else { ROUNDS } {
            let mut lies = 0.0;
            for holder in 0..guides.guides.len() {
                deadline.check()?;
                guides.lean(holder);
                lies += guides.guides[holder].weigh(guides.leniency)?;
            }
            guides.leniency = (guides.leniency * (reduced.tolerance as f64 + 0.25) / lies.max(TRACE)).min(1.0);
        }
        (0..guides.guides.len()).for_each(|holder| guides.lean(holder));
        Ok(guides)
    }

    fn lean(&mut self, holder: usize) {
        for (layer, (_, routes)) in self.cards.iter().enumerate() {
            let mut lean = vec![0.0; self.guides[holder].lean[layer].len()];
            for route in 0..routes.len() {
                let others = self.guides.iter().enumerate().filter(|(other, _)| *other != holder);
                let favour: f64 =
                    others.map(|(_, guide)| guide.liking[layer][guide.own_routes[layer][route]]).product();
                lean[self.guides[holder].own_routes[layer][route]] += favour;
            }
            self.guides[holder].lean[layer] = scaled(lean.into_iter().map(f64::sqrt).collect(), LEAST_LEAN);
        }
    }
}

impl Guide {
    fn new(
        reduced: &Reduced<'_>,
        holder: Holder,
        routes: &[Vec<Route>],
        order: &[Item],
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let (mut own, mut own_routes) = (vec![Vec::new(); routes.len()], Vec::new());
        for card in order {
            let (routes, own) = (&routes[card.index()], &mut own[card.index()]);
            own.extend(routes.iter().find(|route| !route.contains(&holder)).cloned());
            let mut number = |route: &Route| {
                own.push(route.clone());
                own.len() - 1
            };
            own_routes
                .push(routes.iter().map(|route| if route.contains(&holder) { number(route) } else { 0 }).collect());
        }
        let transitions = Transitions::new(&reduced.only_of(holder), own, order, place(holder), deadline)?;
        let lattice = Lattice::along(transitions, reduced.segments, BUDGET, deadline)?;
        let even = lattice.by_route(|_, _| 1.0);
        Ok(Self { lattice, own_routes, lean: even.clone(), liking: even })
    }

    /// The weight of each state after the last card.
    pub fn ends(&self, leniency: f64) -> Vec<f64> {
        self.lattice.lies.iter().map(|&lies| leniency.powi(lies as i32)).collect()
    }

    /// Brings its liking up to date, and returns how many of its statements it expects to be false.
    fn weigh(&mut self, leniency: f64) -> Result<f64, GaveUp> {
        let (worlds, ends) = self.lattice.weigh(&self.lean, self.ends(leniency));
        let total: f64 = ends.iter().sum();
        if !total.is_normal() {
            return Err(GaveUp::TooLarge);
        }
        let unleant =
            |(worlds, lean): (&Vec<f64>, &Vec<f64>)| worlds.iter().zip(lean).map(|(w, lean)| w / lean).collect();
        self.liking = worlds.iter().zip(&self.lean).map(unleant).map(|liking| scaled(liking, TRACE)).collect();
        Ok(ends.iter().zip(&self.lattice.lies).map(|(weight, &lies)| weight * lies as f64).sum::<f64>() / total)
    }
}

/// Makes the largest 1, and none less than `least`.
fn scaled(mut weights: Vec<f64>, least: f64) -> Vec<f64> {
    let top = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    weights.iter_mut().for_each(|weight| *weight = (*weight / top).max(least));
    weights
}
