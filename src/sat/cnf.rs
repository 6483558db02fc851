//! Literals, clause lists and models.

use std::ops::Not;

use super::cardinality::Patterns;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit(u32);

impl Lit {
    pub fn positive(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    pub fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// This literal if `value`, and otherwise its negation.
    pub fn is(self, value: bool) -> Self {
        if value { self } else { !self }
    }

    /// A dense index over both signs of every variable.
    pub fn code(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A formula in conjunctive normal form, stored flat.
#[derive(Debug, Default)]
pub(crate) struct Cnf {
    reserved: usize,
    variables: usize,
    literals: Vec<Lit>,
    ends: Vec<usize>,
    pub(super) patterns: Patterns,
}

impl Cnf {
    /// Variables `0..reserved` are the caller's to number.
    pub fn with_variables(reserved: usize) -> Self {
        Self { reserved, variables: reserved, ..Self::default() }
    }

    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::positive(self.variables - 1)
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.literals.extend(clause);
        self.ends.push(self.literals.len());
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    pub(super) fn reserved(&self) -> usize {
        self.reserved
    }

    pub fn clause_count(&self) -> usize {
        self.ends.len()
    }

    pub fn literal_count(&self) -> usize {
        self.literals.len()
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.literals[start..end])
    }

    /// Every pigeon has a hole to itself.
    #[cfg(test)]
    pub(super) fn pigeonhole(pigeons: usize, holes: usize) -> Self {
        let sits = |pigeon: usize, hole: usize| Lit::positive(pigeon * holes + hole);
        let mut cnf = Self::with_variables(pigeons * holes);
        (0..pigeons).for_each(|pigeon| cnf.add((0..holes).map(|hole| sits(pigeon, hole))));
        (0..holes).for_each(|hole| cnf.at_most_one(&(0..pigeons).map(|p| sits(p, hole)).collect::<Vec<_>>()));
        cnf
    }
}

/// A value for every variable.
#[derive(Debug)]
pub(crate) struct Model(pub(super) Vec<bool>);

impl Model {
    pub fn holds(&self, literal: Lit) -> bool {
        self.0.get(literal.variable()).copied().unwrap_or(false) == literal.is_positive()
    }
}
