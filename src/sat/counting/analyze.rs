//! Traces a conflict back: to a clause worth learning, or to the assumptions behind it.

use super::constraints::Constraints;
use super::trail::{Reason, Trail};
use crate::sat::Lit;

/// How far back to look for a proof that a literal of a learned clause follows from the others.
const DEEPEST: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is behind the conflict, or follows from literals that are.
    Seen,
    DoesNotFollow,
}

#[derive(Clone, Default)]
pub(super) struct Analysis {
    /// By variable.
    marks: Vec<Mark>,
    /// The literals that had a part in the last conflict.
    pub involved: Vec<Lit>,
    /// Marked while shortening the clause.
    probed: Vec<Lit>,
    /// Its first literal is the one that it forces, and its second the latest of the others.
    pub clause: Vec<Lit>,
}

impl Analysis {
    pub fn grow(&mut self, variables: usize) {
        self.marks.resize(variables, Mark::Unseen);
    }

    /// Learns the clause of the first unique implication point. `causes` are true, cannot all be, and reach up to the
    /// trail's level.
    pub fn learn(&mut self, causes: &[Lit], constraints: &Constraints, trail: &Trail) {
        let level = trail.level() as u32;
        self.involved.clear();
        let mut unresolved = causes.iter().filter(|&&cause| self.see(cause, trail) == Some(level)).count();
        self.clause.clear();
        for &literal in trail.literals.iter().rev() {
            if self.marks[literal.variable()] != Mark::Seen {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                self.clause.push(!literal);
                break;
            }
            constraints.all_causes(trail.of(literal).reason, trail.of(literal).position, trail, |cause| {
                unresolved += usize::from(self.see(cause, trail) == Some(level));
                true
            });
        }
        for index in 0..self.involved.len() {
            let literal = self.involved[index];
            if trail.of(literal).level < level && !self.follows(literal, DEEPEST, constraints, trail) {
                self.clause.push(!literal);
            }
        }
        self.clause[1..].sort_unstable_by_key(|&literal| std::cmp::Reverse(trail.of(literal).level));
        self.forget();
    }

    /// The decisions from which a true literal follows.
    pub fn decisions_behind(&mut self, literal: Lit, constraints: &Constraints, trail: &Trail) -> Vec<Lit> {
        self.involved.clear();
        self.see(literal, trail);
        let mut next = 0;
        while let Some(&literal) = self.involved.get(next) {
            constraints.all_causes(trail.of(literal).reason, trail.of(literal).position, trail, |cause| {
                self.see(cause, trail);
                true
            });
            next += 1;
        }
        self.forget();
        self.involved.iter().copied().filter(|&literal| matches!(trail.of(literal).reason, Reason::Decided)).collect()
    }

    /// Marks a literal, and gives its level, unless it is marked already or holds for good.
    #[inline(always)]
    fn see(&mut self, literal: Lit, trail: &Trail) -> Option<u32> {
        let level = trail.of(literal).level;
        (level > 0 && self.marks[literal.variable()] == Mark::Unseen).then(|| {
            self.marks[literal.variable()] = Mark::Seen;
            self.involved.push(literal);
            level
        })
    }

    fn follows(&mut self, literal: Lit, depth: usize, constraints: &Constraints, trail: &Trail) -> bool {
        constraints.all_causes(trail.of(literal).reason, trail.of(literal).position, trail, |cause| {
            if trail.of(cause).level > 0 && self.marks[cause.variable()] == Mark::Unseen {
                let follows = depth > 0 && self.follows(cause, depth - 1, constraints, trail);
                self.marks[cause.variable()] = if follows { Mark::Seen } else { Mark::DoesNotFollow };
                self.probed.push(cause);
            }
            self.marks[cause.variable()] != Mark::DoesNotFollow
        })
    }

    fn forget(&mut self) {
        for literal in self.involved.iter().copied().chain(self.probed.drain(..)) {
            self.marks[literal.variable()] = Mark::Unseen;
        }
    }
}
