//! Finds deals for a puzzle: keeps a matching, and branches only on the needs that it leaves unmet.
//!
//! The search is complete but rationed. It says `Unsure` when its patience runs out.

use super::matching::{Bins, Matching};
use super::puzzle::{Placing, Puzzle};
use crate::deadline::Deadline;
use crate::reason::Search;
use crate::record::Holder;

const FIRST_PATIENCE: usize = 32;
const LAST_PATIENCE: usize = 1 << 15;

pub(super) struct Dealer<'s> {
    pub puzzle: Puzzle<'s>,
    matching: Matching,
    /// What `puzzle.allowed` held before each narrowing.
    trail: Vec<(usize, Bins)>,
    /// How often each need has been a dead end. Such needs are tried first.
    failures: Vec<u32>,
    patience: usize,
}

impl<'s> Dealer<'s> {
    /// `None` if the puzzle is plainly impossible.
    pub fn new(mut puzzle: Puzzle<'s>) -> Option<Self> {
        let matching = puzzle.simplify().then(|| Matching::new(&puzzle.allowed, &puzzle.sizes))??;
        Some(Self { matching, trail: Vec::new(), failures: vec![1; puzzle.needs.len()], patience: 0, puzzle })
    }

    /// The holder of each card in the deal last found.
    pub fn deal(&self) -> impl Iterator<Item = Holder> {
        self.bins().map(|bin| self.puzzle.holder_of(bin))
    }

    pub fn bins(&self) -> impl Iterator<Item = usize> {
        (0..self.puzzle.allowed.len()).map(|card| self.matching.place(card))
    }

    /// Looks for a deal in which `placing` holds. If there is none, later searches profit from that.
    pub fn find(&mut self, placing: Option<Placing>, deadline: &Deadline) -> Search<()> {
        let mut patience = FIRST_PATIENCE;
        loop {
            self.patience = patience;
            let outcome = match placing {
                Some(placing) if !self.narrow(placing) => Search::Impossible,
                _ => self.branch(),
            };
            self.undo(0);
            if let (Search::Impossible, Some(Placing { card, bins })) = (&outcome, placing) {
                self.narrow(Placing { card, bins: !bins });
                self.trail.clear();
            }
            // A fresh start takes first the needs that have since proved hard.
            patience *= 2;
            if !matches!(outcome, Search::Unsure) || patience > LAST_PATIENCE || deadline.check().is_err() {
                return outcome;
            }
        }
    }

    fn branch(&mut self) -> Search<()> {
        loop {
            let Some((need, ways)) = self.tightest_unmet_need() else { return Search::Found(()) };
            let mut placings = self.puzzle.placings[self.puzzle.needs[need].clone()].iter().copied();
            let Some(placing) = placings.find(|placing| self.puzzle.allowed[placing.card] & placing.bins != 0) else {
                return self.dead_end(need);
            };
            let mark = self.trail.len();
            if self.narrow(placing) {
                if ways == 1 {
                    continue;
                }
                match self.branch() {
                    Search::Impossible => self.undo(mark),
                    outcome => return outcome,
                }
            }
            if self.patience == 0 {
                return Search::Unsure;
            }
            if !self.narrow(Placing { card: placing.card, bins: !placing.bins }) {
                return self.dead_end(need);
            }
        }
    }

    fn dead_end(&mut self, need: usize) -> Search<()> {
        self.failures[need] = self.failures[need].saturating_add(1);
        self.patience = self.patience.saturating_sub(1);
        Search::Impossible
    }

    /// The need to branch on, with the number of ways in which it can still be met.
    fn tightest_unmet_need(&self) -> Option<(usize, usize)> {
        let mut tightest: Option<(usize, usize)> = None;
        for (need, run) in self.puzzle.needs.iter().enumerate() {
            let placings = &self.puzzle.placings[run.clone()];
            if placings.iter().any(|placing| placing.bins >> self.matching.place(placing.card) & 1 == 1) {
                continue;
            }
            let ways = placings.iter().filter(|placing| self.puzzle.allowed[placing.card] & placing.bins != 0).count();
            if ways <= 1 {
                return Some((need, ways));
            }
            let weigh = |ways: usize, need: usize| ways as u64 * u64::from(self.failures[need]);
            if tightest.is_none_or(|(best, best_ways)| weigh(ways, best) < weigh(best_ways, need)) {
                tightest = Some((need, ways));
            }
        }
        tightest
    }

    /// Confines a card, mending the matching. Changes nothing if no matching is left.
    fn narrow(&mut self, Placing { card, bins }: Placing) -> bool {
        let before = self.puzzle.allowed[card];
        self.puzzle.allowed[card] &= bins;
        if bins >> self.matching.place(card) & 1 == 1 || self.matching.evict(card, &self.puzzle.allowed) {
            self.trail.push((card, before));
            return true;
        }
        self.puzzle.allowed[card] = before;
        false
    }

    /// The matching stays as it is: what was allowed under fewer choices is allowed under more.
    fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|(card, before)| self.puzzle.allowed[card] = before);
    }
}
