//! Where testimony first clashes, and the smallest sets of statements whose removal mends it.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::relax::Relaxer;
use super::theory::believing;
use super::{Argument, Reasoner, Shortcuts, Wording};
use crate::deadline::GaveUp;

/// Many false statements multiply the repairs, so the list stops here.
const MOST_REPAIRS: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Repairs {
    /// `None` where the trusted statements clash among themselves.
    pub fewest_wrong: Option<usize>,
    /// Each in order, and all in order.
    pub sets: Vec<Vec<usize>>,
    pub complete: bool,
    pub(super) cores: Vec<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Clash {
    /// The earliest event at which the statements so far cannot all be true.
    pub event: usize,
    pub argument: Argument,
}

impl<T: Shortcuts> Reasoner<'_, T> {
    pub fn repairs(&mut self) -> Result<&Repairs, GaveUp> {
        let repairs = match self.repairs.take() {
            Some(known) => known,
            None => self.search_repairs()?,
        };
        Ok(self.repairs.insert(repairs))
    }

    fn search_repairs(&mut self) -> Result<Repairs, GaveUp> {
        // More statements keep every core, and need no fewer to go.
        let (least, cores) =
            self.earlier_repairs.take().map_or((0, Vec::new()), |old| (old.fewest_wrong.unwrap_or(0), old.cores));
        let mut relaxer = Relaxer::new(&mut self.oracle, &self.believed, None, cores);
        let mut room = if relaxer.cores.is_empty() { relaxer.disjoint_cores()? } else { least };
        let mut sets = Vec::new();
        while !relaxer.is_hopeless() {
            let flow = relaxer.explore(room, &mut |removed, _| {
                if sets.len() == MOST_REPAIRS {
                    return ControlFlow::Break(());
                }
                sets.push(removed.iter().copied().sorted_unstable().collect_vec());
                ControlFlow::Continue(())
            })?;
            if !sets.is_empty() {
                sets.sort_unstable();
                return Ok(Repairs {
                    fewest_wrong: Some(room),
                    sets,
                    complete: flow.is_continue(),
                    cores: relaxer.cores,
                });
            }
            room += 1;
        }
        Ok(Repairs { fewest_wrong: None, sets, complete: true, cores: relaxer.cores })
    }

    /// For statements known to clash: how many of them, from the first on, already do.
    fn clashing_prefix(&mut self) -> Result<Vec<usize>, GaveUp> {
        let statements = self.believed.ones().collect_vec();
        let (mut possible_below, mut clashes) = (0, statements.len());
        while possible_below < clashes {
            let middle = possible_below.midpoint(clashes);
            if self.oracle.is_possible(&believing(self.theory(), statements[..middle].iter().copied()), None)? {
                possible_below = middle + 1;
            } else {
                clashes = middle;
            }
        }
        Ok(statements[..clashes].to_vec())
    }

    /// For statements known to clash: the earliest event at which they do.
    pub fn first_conflict(&mut self) -> Result<usize, GaveUp> {
        Ok(self.clashing_prefix()?.last().map_or(0, |&last| self.theory().statements()[last].event))
    }
}

impl<T: Shortcuts + Wording> Reasoner<'_, T> {
    /// For statements known to clash: the first clash, and how it comes about.
    pub fn first_clash(&mut self) -> Result<Clash, GaveUp> {
        let event = self.first_conflict()?;
        let statements = self.theory().statements();
        let so_far = believing(self.theory(), self.believed.ones().filter(|&index| statements[index].event <= event));
        Ok(Clash { event, argument: self.argue(&so_far, None)? })
    }

    /// For each statement of a repair, what must be so in its place.
    pub fn instead(&self, repair: &[usize]) -> Result<Vec<String>, GaveUp> {
        let theory = self.theory();
        let mut mended = Reasoner::new(theory, &self.oracle.deadline);
        mended.believe(self.without(repair));
        let mut sentences = Vec::new();
        for &statement in repair {
            let grid = mended.grid(theory.statements()[statement].event, 0)?;
            sentences.extend(grid.map(|grid| theory.instead(statement, &grid)));
        }
        Ok(sentences)
    }
}
