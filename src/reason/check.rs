//! Where testimony first clashes, and what must be so in the place of a false statement.

use itertools::Itertools;

use super::doubt::unit;
use super::theory::believing;
use super::{Argument, Reasoner, Shortcuts, Wording};
use crate::deadline::GaveUp;

#[derive(Clone, Debug)]
pub(crate) struct Clash {
    /// The earliest event at which the statements so far cannot all be true.
    pub event: usize,
    pub argument: Argument,
}

impl<T: Shortcuts> Reasoner<'_, T> {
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
        let mut mended = self.sibling();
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
