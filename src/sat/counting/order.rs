//! Which variable to decide next: the open one that was last in a conflict (move to front), at the value it last had.

use super::trail::Trail;
use crate::sat::Lit;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    older: u32,
    newer: u32,
    stamp: u64,
}

#[derive(Clone)]
pub(super) struct Order {
    links: Vec<Link>,
    phases: Vec<bool>,
    newest: u32,
    /// No newer variable is open.
    cursor: u32,
    clock: u64,
}

impl Order {
    pub fn new() -> Self {
        Self { links: Vec::new(), phases: Vec::new(), newest: NONE, cursor: NONE, clock: 0 }
    }

    pub fn grow(&mut self, variables: usize) {
        self.phases.resize(variables, false);
        for variable in self.links.len()..variables {
            self.links.push(Link { older: NONE, newer: NONE, stamp: 0 });
            self.append(variable as u32);
        }
    }

    pub fn prefer(&mut self, literal: Lit) {
        self.phases[literal.variable()] = literal.is_positive();
    }

    #[inline(always)]
    pub fn reopen(&mut self, literal: Lit) {
        self.prefer(literal);
        if self.links.get(self.cursor as usize).is_none_or(|link| link.stamp < self.links[literal.variable()].stamp) {
            self.cursor = literal.variable() as u32;
        }
    }

    /// Moves variables to the front, keeping their order among themselves.
    pub fn bump(&mut self, literals: &mut [Lit]) {
        literals.sort_unstable_by_key(|literal| self.links[literal.variable()].stamp);
        for variable in literals.iter().map(|literal| literal.variable() as u32) {
            let Link { older, newer, .. } = self.links[variable as usize];
            if newer != NONE {
                self.links[newer as usize].older = older;
                if older != NONE {
                    self.links[older as usize].newer = newer;
                }
                self.append(variable);
            }
        }
    }

    pub fn next(&mut self, trail: &Trail) -> Option<Lit> {
        loop {
            let variable = self.cursor as usize;
            let older = self.links.get(variable)?.older;
            if trail.is_open(Lit::positive(variable)) {
                return Some(Lit::positive(variable).is(self.phases[variable]));
            }
            self.cursor = older;
        }
    }

    fn append(&mut self, variable: u32) {
        self.clock += 1;
        self.links[variable as usize] = Link { older: self.newest, newer: NONE, stamp: self.clock };
        if self.newest != NONE {
            self.links[self.newest as usize].newer = variable;
        }
        (self.newest, self.cursor) = (variable, variable);
    }
}
