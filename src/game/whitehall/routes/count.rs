//! Counting the routes of a lattice exactly, and drawing them evenly.

use std::ops::AddAssign;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use rand::RngExt;

use super::{Lattice, Route};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::map::{Place, Places};
use crate::play::Rng;

/// A number for each location of each group of one stage, by `Places::rank`.
type Table<N> = Vec<Vec<N>>;

/// How many routes have Jack at each location at one stage.
#[derive(Clone, Debug)]
pub(crate) struct Counts {
    pub total: BigUint,
    /// None is zero.
    pub routes: Vec<(Place, BigUint)>,
}

impl Counts {
    pub fn shares(&self) -> impl Iterator<Item = (Place, f64)> + '_ {
        // A long record has more routes than a float can hold.
        let excess = self.total.bits().saturating_sub(512);
        let scaled = move |count: &BigUint| (count >> excess).to_f64().unwrap_or(0.0);
        let total = scaled(&self.total);
        self.routes.iter().map(move |(place, count)| (*place, scaled(count) / total))
    }
}

impl Lattice<'_> {
    pub fn count(&self, stage: usize, deadline: &Deadline) -> Result<Counts, GaveUp> {
        let mut before = self.table(0, BigUint::one());
        for earlier in 0..stage {
            let mut next = self.table(earlier + 1, BigUint::zero());
            self.each_move(earlier, deadline, |from, to| next[to.0][to.1] += &before[from.0][from.1])?;
            before = next;
        }
        let mut after = self.table(self.course.last(), BigUint::one());
        for later in (stage..self.course.last()).rev() {
            after = self.step_back(later, &after, deadline)?;
        }
        let places = self.places(stage);
        let mut routes: Vec<(Place, BigUint)> = places.iter().map(|place| (place, BigUint::zero())).collect();
        for (index, group) in self.layers[stage].iter().enumerate() {
            for (rank, place) in group.places.iter().enumerate() {
                routes[places.rank(place)].1 += &before[index][rank] * &after[index][rank];
            }
        }
        Ok(Counts { total: routes.iter().map(|(_, count)| count).sum(), routes })
    }

    fn table<N: Clone>(&self, stage: usize, value: N) -> Table<N> {
        self.layers[stage].iter().map(|group| vec![value.clone(); group.places.len()]).collect()
    }

    /// The ways to finish from `stage`, given those from the next.
    fn step_back<N>(&self, stage: usize, next: &Table<N>, deadline: &Deadline) -> Result<Table<N>, GaveUp>
    where
        N: Clone + Zero + for<'n> AddAssign<&'n N>,
    {
        let mut table = self.table(stage, N::zero());
        self.each_move(stage, deadline, |from, to| table[from.0][from.1] += &next[to.0][to.1])?;
        Ok(table)
    }

    /// Visits the group and rank at both ends of every move out of `stage`.
    fn each_move(
        &self,
        stage: usize,
        deadline: &Deadline,
        mut visit: impl FnMut((usize, usize), (usize, usize)),
    ) -> Result<(), GaveUp> {
        for (index, group) in self.layers[stage].iter().enumerate() {
            if index % 64 == 0 {
                deadline.check()?;
            }
            for (rank, from) in group.places.iter().enumerate() {
                for (next, onto) in self.onward(stage, index, from) {
                    let places = self.layers[stage + 1][next].places;
                    onto.iter().for_each(|to| visit((index, rank), (next, places.rank(to))));
                }
            }
        }
        Ok(())
    }
}

/// Draws every route of a lattice with the same chance.
pub(crate) struct Sampler<'a> {
    lattice: &'a Lattice<'a>,
    /// The ways to finish, in proportion within each stage.
    finishes: Vec<Table<f64>>,
}

impl<'a> Sampler<'a> {
    pub fn new(lattice: &'a Lattice<'a>, deadline: &Deadline) -> Result<Self, GaveUp> {
        let last = lattice.course.last();
        let mut finishes = vec![lattice.table(last, 1.0)];
        for stage in (0..last).rev() {
            let mut table = lattice.step_back(stage, &finishes[last - stage - 1], deadline)?;
            let most = table.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
            table.iter_mut().flatten().for_each(|ways| *ways /= most);
            finishes.push(table);
        }
        finishes.reverse();
        Ok(Self { lattice, finishes })
    }

    /// `None` if there is no route.
    pub fn draw(&self, rng: &mut Rng) -> Option<Route> {
        let starts = self.lattice.layers[0].iter().map(|group| group.places).enumerate();
        let mut node = self.pick(0, starts, rng)?;
        let mut route = vec![node.1];
        for stage in 0..self.lattice.course.last() {
            node = self.pick(stage + 1, self.lattice.onward(stage, node.0, node.1), rng)?;
            route.push(node.1);
        }
        Some(route)
    }

    fn pick(
        &self,
        stage: usize,
        among: impl Iterator<Item = (usize, Places)>,
        rng: &mut Rng,
    ) -> Option<(usize, Place)> {
        let (mut total, mut picked) = (0.0, None);
        for (group, places) in among {
            for place in places {
                let ways = self.finishes[stage][group][self.lattice.layers[stage][group].places.rank(place)];
                total += ways;
                if rng.random::<f64>() * total <= ways {
                    picked = Some((group, place));
                }
            }
        }
        picked
    }
}
