//! Where testimony first clashes, and the smallest sets of statements whose removal mends it.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::doubt::unit;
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
        let theory = self.theory();
        let mut relaxer = Relaxer::new(&mut self.oracle, &self.believed, None, cores);
        let mut room = if relaxer.cores.is_empty() { relaxer.disjoint_cores()? } else { least };
        let mut sets = Vec::new();
        while !relaxer.is_hopeless() {
            let flow = relaxer.explore(room, &mut |removed, _| {
                if sets.len() == MOST_REPAIRS {
                    return ControlFlow::Break(());
                }
                sets.push(removed.iter().flat_map(|&first| unit(theory, first)).sorted_unstable().collect_vec());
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

    /// For each statement of a repair, what must be so in its place. `None` for one that may yet be true.
    pub fn instead(&self, repair: &[usize]) -> Result<Vec<Option<String>>, GaveUp> {
        let theory = self.theory();
        let mut mended = Reasoner::new(theory, &self.oracle.deadline);
        mended.believe(self.without(repair));
        let mut sentences = Vec::new();
        for mates in repair.chunk_by(|&one, &next| unit(theory, one).contains(&next)) {
            let event = theory.statements()[mates[0]].event;
            let (grid, first) = (mended.grid(event, 0)?, sentences.len());
            for &statement in mates {
                let mut with_it = mended.believed.clone();
                with_it.insert(statement);
                let is_false = mates.len() == 1 || !mended.oracle.is_possible(&with_it, None)?;
                sentences.push(grid.as_ref().filter(|_| is_false).map(|grid| theory.instead(statement, grid)));
            }
            if sentences[first..].iter().all(Option::is_none) {
                sentences[first] = Some(format!("what event {event} says cannot all be true"));
            }
        }
        Ok(sentences)
    }
}
