//! Sees by matching that things do not fit in their bins, which clause learning takes exponential time to see.

use std::rc::Rc;

use super::order::Order;
use super::trail::Trail;
use crate::sat::Lit;

/// Things that are each in some bin, and bins that hold only so many. The other constraints must imply as much.
#[derive(Clone)]
pub(crate) struct Placement {
    /// For each thing, the bins that may take it, each with the literal that says that it does.
    ways: Rc<[Vec<(usize, Lit)>]>,
    /// For each thing, the way that the matching uses.
    chosen: Vec<Option<(usize, Lit)>>,
    /// For each bin, how many more the matching could put there.
    room: Vec<usize>,
}

impl Placement {
    pub fn new(ways: Vec<Vec<(usize, Lit)>>, capacities: Vec<usize>) -> Self {
        Self { chosen: vec![None; ways.len()], ways: ways.into(), room: capacities }
    }

    /// Mends the matching, and steers the search toward it. If there is none: the true literals that are to blame.
    pub(super) fn crowding(&mut self, trail: &Trail, order: &mut Order) -> Option<Vec<Lit>> {
        for chosen in &mut self.chosen {
            if let Some((bin, _)) = chosen.take_if(|(_, literal)| trail.is_false(*literal)) {
                self.room[bin] += 1;
            }
        }
        (0..self.chosen.len()).find_map(|thing| match self.chosen[thing] {
            None => self.place(thing, trail, order).err(),
            Some(_) => None,
        })
    }

    /// Breadth first, for a chain of things that each make room for the one before.
    fn place(&mut self, first: usize, trail: &Trail, order: &mut Order) -> Result<(), Vec<Lit>> {
        let ways = Rc::clone(&self.ways);
        let mut arrivals: Vec<Option<(usize, Lit)>> = vec![None; self.room.len()];
        let (mut crowd, mut next) = (vec![first], 0);
        while let Some(&thing) = crowd.get(next) {
            next += 1;
            let open = || ways[thing].iter().copied().filter(|&(_, literal)| !trail.is_false(literal));
            if let Some((bin, literal)) = open().find(|&(bin, _)| self.room[bin] > 0) {
                self.room[bin] -= 1;
                let mut step = (thing, (bin, literal));
                loop {
                    order.prefer(step.1.1);
                    let Some((left, old)) = self.chosen[step.0].replace(step.1) else { return Ok(()) };
                    order.prefer(!old);
                    let (comer, literal) = arrivals[left].expect("a thing joins the crowd when its bin is reached");
                    step = (comer, (left, literal));
                }
            }
            for (bin, literal) in open() {
                if arrivals[bin].is_none() {
                    arrivals[bin] = Some((thing, literal));
                    crowd.extend((0..ways.len()).filter(|&other| self.chosen[other].is_some_and(|way| way.0 == bin)));
                }
            }
        }
        let ways_out = crowd.iter().flat_map(|&thing| &ways[thing]).filter(|(bin, _)| arrivals[*bin].is_none());
        Err(ways_out.map(|&(_, literal)| !literal).collect())
    }
}
