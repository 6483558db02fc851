//! A step as data, ready for a game to put into words.

use crate::reason::{Claim, Conclusion, Constraint};
use crate::sat::Lit;

/// What a game adds to the reasoning: its words, and its sense of what needs saying.
pub(crate) trait Narrator {
    type Rule;

    /// The cell that a literal is, if it is one. Other literals never leave the step that derives them.
    fn claim(&self, literal: Lit) -> Option<Claim>;

    /// What a step concludes by telling a literal. For one that a statement gives outright, the cells must imply it.
    fn conclusions(&self, literal: Lit) -> Vec<Conclusion> {
        self.claim(literal).map(Conclusion::Cell).into_iter().collect()
    }

    /// A statement as a "one of these" fact, if it is one.
    fn one_of(&self, statement: usize) -> Option<Conclusion>;

    /// Whether a reader draws this consequence unaided, so that it is enough to give its premises.
    fn goes_without_saying(&self, rule: &Self::Rule, literal: Lit) -> bool;

    /// Whether this only carries a fact to another moment. A run of such links is told as one.
    fn is_link(&self, rule: &Self::Rule, premises: &[Lit], literal: Lit) -> bool;

    /// Whether the ways of meeting a constraint make cases that a reader can follow.
    fn offers_cases(&self, constraint: &Constraint<Self::Rule>) -> bool;

    /// Whether two statements read well in one step.
    fn alike(&self, one: usize, other: usize) -> bool;

    fn word(&self, sentences: &[Sentence<'_, Self::Rule>]) -> String;
}

/// A fact that a sentence rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Premise {
    pub literal: Lit,
    pub from: Citation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Citation {
    /// Supposed or derived earlier in this same step.
    Here,
    /// A rule says just this.
    Rule,
    Statement(usize),
    /// Counted from 0.
    Step(usize),
}

/// A constraint that a sentence applies.
pub(crate) struct Used<'c, Rule> {
    pub constraint: &'c Constraint<Rule>,
    /// For a statement: itself, or the step that has told it.
    pub from: Citation,
    /// The facts that it was applied to, before those that go without saying were traced back.
    pub premises: Vec<Lit>,
}

/// One side of a counting argument.
pub(crate) struct Counted<'c, Rule> {
    pub used: Used<'c, Rule>,
    /// How many more it needs, or allows.
    pub amount: usize,
    /// For a demand, its literals that may still be true.
    pub open: Vec<Lit>,
}

pub(crate) enum Sentence<'c, Rule> {
    /// What statements or rules say outright.
    Given(Vec<Premise>),
    /// Statements that are "one of these" facts.
    OneOf(Vec<usize>),
    Follows {
        by: Used<'c, Rule>,
        premises: Vec<Premise>,
        concludes: Vec<Lit>,
    },
    Suppose(Lit),
    /// The premises break the constraint.
    Broken {
        by: Used<'c, Rule>,
        premises: Vec<Premise>,
    },
    Crowded {
        demands: Vec<Counted<'c, Rule>>,
        supplies: Vec<Counted<'c, Rule>>,
        premises: Vec<Premise>,
    },
    /// One of the options must hold. A `Case` for each follows.
    Choice {
        by: Used<'c, Rule>,
        premises: Vec<Premise>,
        options: Vec<Lit>,
    },
    /// With its place among the cases, outermost first, each from 0.
    Case {
        option: Lit,
        path: Vec<usize>,
    },
    /// No way of meeting all of these is left, and there is no short way to show it.
    Exhausted {
        choices: Vec<Used<'c, Rule>>,
        premises: Vec<Premise>,
    },
    /// The opposite of what was supposed.
    Hence(Lit),
}
