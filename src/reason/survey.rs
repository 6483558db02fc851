//! A grid in the making: which values of which cells have been seen in a world, or ruled out.

use super::{Answer, Believed, Cell, Claim, Grid, Theory};
use crate::record::{Holder, Item};

/// How many worlds are kept for the next question. More rarely help, and each must be rechecked.
const WORLDS_KEPT: usize = 24;

const SEEN: [u8; 2] = [1, 2];
const RULED_OUT: [u8; 2] = [4, 8];

pub(crate) struct Survey<'a, T: Theory + ?Sized> {
    theory: &'a T,
    believed: &'a Believed,
    tolerance: usize,
    at: usize,
    marks: Vec<u8>,
    held: Vec<bool>,
    worlds: Vec<T::World>,
    impossible: bool,
}

impl<'a, T: Theory + ?Sized> Survey<'a, T> {
    pub(super) fn new(theory: &'a T, believed: &'a Believed, tolerance: usize, at: usize) -> Self {
        let slots = theory.shape().slots();
        let (marks, held) = (vec![0; slots], vec![false; slots]);
        Self { theory, believed, tolerance, at, marks, held, worlds: Vec::new(), impossible: false }
    }

    pub fn believed(&self) -> &'a Believed {
        self.believed
    }

    /// How many untrusted statements may be false.
    pub fn tolerance(&self) -> usize {
        self.tolerance
    }

    pub fn at(&self) -> usize {
        self.at
    }

    /// Some of the worlds accepted so far, oldest first.
    pub fn worlds(&self) -> &[T::World] {
        &self.worlds
    }

    /// Whether few enough statements are false in a world.
    pub fn admits(&self, world: &T::World) -> bool {
        super::doubt::admits(self.theory, self.believed, self.tolerance, world)
    }

    /// Notes what a world shows to be possible, if it fits the statements. Says whether it did.
    pub fn witness(&mut self, world: T::World) -> bool {
        let fits = self.admits(&world);
        if fits {
            self.take(world);
        }
        fits
    }

    /// Notes a world that is known to fit.
    pub(super) fn take(&mut self, world: T::World) {
        let shape = self.theory.shape();
        self.held.fill(false);
        self.theory.holdings(&world, self.at, |holder, item| self.held[shape.slot(holder, item)] = true);
        for (mark, &held) in self.marks.iter_mut().zip(&self.held) {
            *mark |= SEEN[usize::from(held)];
        }
        if self.worlds.len() == WORLDS_KEPT {
            self.worlds.remove(0);
        }
        self.worlds.push(world);
    }

    /// For a shortcut that has itself checked a world with this value against the statements.
    pub fn mark_possible(&mut self, holder: Holder, item: Item, has: bool) {
        self.marks[self.theory.shape().slot(holder, item)] |= SEEN[usize::from(has)];
    }

    pub fn rule_out(&mut self, holder: Holder, item: Item, has: bool) {
        self.marks[self.theory.shape().slot(holder, item)] |= RULED_OUT[usize::from(has)];
    }

    /// There is no world at all.
    pub fn rule_out_everything(&mut self) {
        self.impossible = true;
    }

    pub fn is_impossible(&self) -> bool {
        self.impossible
    }

    /// Whether this value has been neither seen nor ruled out.
    pub fn is_open(&self, holder: Holder, item: Item, has: bool) -> bool {
        let value = usize::from(has);
        self.marks[self.theory.shape().slot(holder, item)] & (SEEN[value] | RULED_OUT[value]) == 0
    }

    pub fn is_ruled_out(&self, holder: Holder, item: Item, has: bool) -> bool {
        self.marks[self.theory.shape().slot(holder, item)] & RULED_OUT[usize::from(has)] != 0
    }

    /// Carries over the YES and NO of a grid from fewer statements.
    pub(super) fn keep_settled(&mut self, earlier: &Grid) {
        for (mark, answer) in self.marks.iter_mut().zip(earlier.by_slot()) {
            *mark |= match answer {
                Answer::Yes => RULED_OUT[0],
                Answer::No => RULED_OUT[1],
                Answer::Unknown => 0,
            };
        }
    }

    /// A survey of those of these worlds in which all of `believed` is true. It looks only for what is not yet seen.
    pub(super) fn part<'p>(&self, believed: &'p Believed) -> Survey<'p, T>
    where
        'a: 'p,
    {
        let marks = self.marks.iter().map(|mark| mark & (SEEN[0] | SEEN[1])).collect();
        Survey { marks, ..Survey::new(self.theory, believed, 0, self.at) }
    }

    pub(super) fn absorb(&mut self, mut part: Survey<'_, T>) {
        self.marks.iter_mut().zip(part.marks).for_each(|(mark, found)| *mark |= found & (SEEN[0] | SEEN[1]));
        part.worlds.pop().into_iter().for_each(|world| self.take(world));
    }

    /// Every world has been accounted for: what has not been seen cannot be.
    pub fn rule_out_the_rest(&mut self) {
        for mark in &mut self.marks {
            for value in [0, 1] {
                if *mark & SEEN[value] == 0 {
                    *mark |= RULED_OUT[value];
                }
            }
        }
    }

    pub(super) fn open_claims(&self) -> Vec<Claim> {
        let open = |has| {
            let cells = self.theory.shape().cells().filter(move |&(holder, item)| self.is_open(holder, item, has));
            cells.map(move |(holder, item)| Cell { holder, item, at: self.at }.is(has))
        };
        open(true).chain(open(false)).collect()
    }

    /// Once no claim is open.
    pub(super) fn finish(self) -> (Grid, Vec<T::World>) {
        let shape = self.theory.shape();
        let grid = Grid::from_fn(shape, |holder, item| {
            let mark = self.marks[shape.slot(holder, item)];
            Answer::from_possible(mark & SEEN[1] != 0, mark & SEEN[0] != 0)
        });
        (grid, self.worlds)
    }
}
