//! Named constraints: a form of the rules that both compiles to clauses and can be cited in a step.

use crate::sat::{Cnf, CountingSolver, Lit};

/// Between `least` and `most` of `literals` are true.
#[derive(Clone, Debug)]
pub(crate) struct Constraint<Rule> {
    pub source: Source<Rule>,
    pub literals: Vec<Lit>,
    pub least: usize,
    pub most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source<Rule> {
    Rule(Rule),
    Statement(usize),
}

impl<Rule> Constraint<Rule> {
    pub fn clause(source: Source<Rule>, literals: impl IntoIterator<Item = Lit>) -> Self {
        let literals: Vec<Lit> = literals.into_iter().collect();
        Self { source, most: literals.len(), least: 1, literals }
    }

    pub fn count(rule: Rule, literals: impl IntoIterator<Item = Lit>, least: usize, most: usize) -> Self {
        Self { source: Source::Rule(rule), literals: literals.into_iter().collect(), least, most }
    }

    pub fn load(&self, solver: &mut CountingSolver, selectors: &[Lit]) {
        let guard = match self.source {
            Source::Rule(_) => None,
            Source::Statement(index) => Some(selectors[index]),
        };
        solver.between(&self.literals, self.least, self.most, guard);
    }

    pub fn encode(&self, cnf: &mut Cnf, selectors: &[Lit]) {
        match self.source {
            Source::Rule(_) => cnf.between(&self.literals, self.least, self.most),
            Source::Statement(index) if self.least == 1 && self.most >= self.literals.len() => {
                cnf.add(self.literals.iter().copied().chain([!selectors[index]]));
            }
            Source::Statement(index) => cnf.between_if(selectors[index], &self.literals, self.least, self.most),
        }
    }
}
