//! Every route that fits some facts, as layers of locations grouped by what a route must remember.
//!
//! Each such route is exactly one path through the lattice, and no path is a dead end.

use std::collections::BTreeMap;

use super::demands::{Demands, Memory};
use super::{Course, Fact, Route, Said, Way};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::map::{Place, Places};

/// Limits on the exits of a lattice, of some 60 bytes each: where nothing else can answer, and where the solver can.
pub(crate) const ROOMY: usize = 1_000_000;
pub(crate) const TIGHT: usize = 60_000;

/// The locations of one stage that routes with the same memory reach.
#[derive(Clone, Debug, Default)]
pub(crate) struct Group {
    pub places: Places,
    exits: Vec<Exit>,
}

/// A move from one of `from` to one of `onto` leads to `group` of the next stage.
#[derive(Clone, Copy, Debug)]
struct Exit {
    from: Places,
    onto: Places,
    group: usize,
}

#[derive(Debug)]
pub(crate) struct Lattice<'a> {
    pub course: &'a Course,
    /// By stage.
    pub layers: Vec<Vec<Group>>,
    free: Vec<bool>,
}

impl<'a> Lattice<'a> {
    /// The routes that keep every one of `facts`.
    pub fn keeping(course: &'a Course, facts: &[Fact], room: usize, deadline: &Deadline) -> Result<Self, GaveUp> {
        Self::build(course, &Demands::of(course, facts, &[]), 0, room, deadline)
    }

    /// The routes in which at most `tolerance` of the untrusted statements are false.
    pub fn tolerating(
        course: &'a Course,
        statements: impl Iterator<Item = &'a Said>,
        tolerance: usize,
        room: usize,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let (mut certain, mut doubtful) = (Vec::new(), Vec::new());
        for said in statements {
            if said.trusted || tolerance == 0 { &mut certain } else { &mut doubtful }.extend(&said.facts);
        }
        if doubtful.len() <= tolerance {
            doubtful.clear();
        }
        Self::build(course, &Demands::of(course, &certain, &doubtful), tolerance, room, deadline)
    }

    /// As `tolerating` every statement, if that fits in `room`. If not, searches are left out until it does,
    /// which lets in more routes. Says whether it is exact.
    pub fn nearest(
        course: &'a Course,
        tolerance: usize,
        room: usize,
        deadline: &Deadline,
    ) -> Result<(Self, bool), GaveUp> {
        let is_heavy = |said: &Said| match said.facts[..] {
            [Fact::Trail { found, .. }] => found || (tolerance > 0 && !said.trusted),
            _ => false,
        };
        let heavy: Vec<usize> = course.said.iter().filter(|said| is_heavy(said)).map(|said| said.number).collect();
        let (mut kept, mut room) = (heavy.len(), room);
        loop {
            let first_kept = heavy.get(heavy.len() - kept).copied().unwrap_or(usize::MAX);
            let statements = course.said.iter().filter(|said| !is_heavy(said) || said.number >= first_kept);
            match Self::tolerating(course, statements, tolerance, if kept == 0 { ROOMY } else { room }, deadline) {
                Err(GaveUp::TooLarge) if kept > 0 => (kept, room) = (kept * 2 / 3, room.min(ROOMY / 4)),
                built => return Ok((built?, kept == heavy.len())),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.places(0).is_empty()
    }

    /// Where Jack can be at a stage.
    pub fn places(&self, stage: usize) -> Places {
        self.layers[stage].iter().fold(Places::EMPTY, |all, group| all | group.places)
    }

    /// Where a route can go next from a location of a group: each group of the next stage, with the locations.
    pub fn onward(&self, stage: usize, group: usize, from: Place) -> impl Iterator<Item = (usize, Places)> + '_ {
        let reach = self.spread(stage + 1, Places::of(from));
        let exits = self.layers[stage][group].exits.iter().filter(move |exit| exit.from.contains(from));
        exits.map(move |exit| (exit.group, exit.onto & reach)).filter(|(_, onto)| !onto.is_empty())
    }

    pub fn any_route(&self) -> Option<Route> {
        let mut node =
            self.layers[0].iter().enumerate().find_map(|(index, group)| Some((index, group.places.first()?)))?;
        let mut route = vec![node.1];
        for stage in 0..self.course.last() {
            node = self.onward(stage, node.0, node.1).find_map(|(group, onto)| Some((group, onto.first()?)))?;
            route.push(node.1);
        }
        Some(route)
    }

    /// What the move into `stage` joins to `places`, forwards or backwards.
    fn spread(&self, stage: usize, places: Places) -> Places {
        match self.free[stage] && !places.is_empty() {
            true => Places::ALL,
            false => places.spread(|place| self.course.stages[stage].reach(place)),
        }
    }

    fn build(
        course: &'a Course,
        demands: &[Demands],
        tolerance: usize,
        mut room: usize,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let mut lattice = Self { course, layers: Vec::new(), free: demands.iter().map(|here| here.free).collect() };
        // The start is reached from a group that stands before the first stage.
        let mut groups = vec![(Memory::default(), Group { places: Places::of(Place::at(1)), exits: Vec::new() })];
        for (stage, here) in demands.iter().enumerate() {
            let boards = course.stages[stage].way == Way::CoachOut && !here.free;
            let mut next = Layer::default();
            for (done, (memory, group)) in groups.iter_mut().enumerate() {
                if done % 256 == 0 {
                    deadline.check()?;
                }
                let mut leave = |from: Places, boarded: Option<Place>| {
                    let reached = (lattice.spread(stage, from) & here.allowed) - memory.boarded.into_iter().collect();
                    let alike = (reached & here.notable).iter().map(Places::of).chain([reached - here.notable]);
                    for onto in alike {
                        if let Some(after) = onto.first().and_then(|place| here.arrive(memory, place, tolerance)) {
                            group.exits.push(Exit { from, onto, group: next.join(after.boarding(boarded), onto) });
                        }
                    }
                };
                match boards {
                    true => group.places.iter().for_each(|place| leave(Places::of(place), Some(place))),
                    false => leave(group.places, None),
                }
                room = room.checked_sub(group.exits.len()).ok_or(GaveUp::TooLarge)?;
            }
            let done = std::mem::replace(&mut groups, next.groups);
            if stage > 0 {
                lattice.layers.push(done.into_iter().map(|(_, group)| group).collect());
            }
        }
        lattice.layers.push(groups.into_iter().map(|(_, group)| group).collect());
        lattice.drop_dead_ends(deadline)?;
        Ok(lattice)
    }

    fn drop_dead_ends(&mut self, deadline: &Deadline) -> Result<(), GaveUp> {
        for stage in (0..self.course.last()).rev() {
            deadline.check()?;
            let mut layer = std::mem::take(&mut self.layers[stage]);
            for group in &mut layer {
                group.exits.retain_mut(|exit| {
                    exit.onto &= self.layers[stage + 1][exit.group].places;
                    exit.from &= self.spread(stage + 1, exit.onto);
                    !exit.from.is_empty()
                });
                group.places = group.exits.iter().fold(Places::EMPTY, |all, exit| all | exit.from);
            }
            self.layers[stage] = layer;
        }
        Ok(())
    }
}

/// A stage in the making.
#[derive(Default)]
struct Layer {
    groups: Vec<(Memory, Group)>,
    index: BTreeMap<Memory, usize>,
}

impl Layer {
    fn join(&mut self, memory: Memory, places: Places) -> usize {
        let index = *self.index.entry(memory).or_insert(self.groups.len());
        if index == self.groups.len() {
            self.groups.push((memory, Group::default()));
        }
        self.groups[index].1.places |= places;
        index
    }
}
