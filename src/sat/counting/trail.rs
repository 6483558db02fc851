//! The literals that are true so far, in order, each with its decision level and its reason.

use crate::sat::Lit;

/// A run of the constraints' literals.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: u32,
    pub len: u32,
}

impl Run {
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    Decided,
    Clause(Run),
    Limit(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub level: u32,
    pub position: u32,
    pub reason: Reason,
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// By `Lit::code`.
    truths: Vec<bool>,
    /// By variable. Stale for one that has no value.
    assignments: Vec<Assignment>,
    pub literals: Vec<Lit>,
    /// Where each level above 0 begins in `literals`.
    pub starts: Vec<usize>,
}

impl Trail {
    pub fn grow(&mut self, variables: usize) {
        self.truths.resize(2 * variables, false);
        self.assignments.resize(variables, Assignment { level: 0, position: 0, reason: Reason::Decided });
    }

    pub fn variables(&self) -> usize {
        self.assignments.len()
    }

    #[inline(always)]
    pub fn is_true(&self, literal: Lit) -> bool {
        self.truths[literal.code()]
    }

    #[inline(always)]
    pub fn is_false(&self, literal: Lit) -> bool {
        self.truths[literal.code() ^ 1]
    }

    #[inline(always)]
    pub fn is_open(&self, literal: Lit) -> bool {
        !self.is_true(literal) && !self.is_false(literal)
    }

    #[inline(always)]
    pub fn of(&self, literal: Lit) -> &Assignment {
        &self.assignments[literal.variable()]
    }

    pub fn level(&self) -> usize {
        self.starts.len()
    }

    pub fn open_level(&mut self) {
        self.starts.push(self.literals.len());
    }

    #[inline(always)]
    pub fn push(&mut self, literal: Lit, reason: Reason) {
        self.truths[literal.code()] = true;
        self.assignments[literal.variable()] =
            Assignment { level: self.starts.len() as u32, position: self.literals.len() as u32, reason };
        self.literals.push(literal);
    }

    /// Undoes the levels above `level`, and gives `undone` each of their literals with its position.
    pub fn cut(&mut self, level: usize, mut undone: impl FnMut(usize, Lit)) {
        let Some(&start) = self.starts.get(level) else { return };
        for (position, literal) in (start..).zip(self.literals.drain(start..)) {
            self.truths[literal.code()] = false;
            undone(position, literal);
        }
        self.starts.truncate(level);
    }
}
