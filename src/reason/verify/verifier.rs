//! Puts questions to the solver, and believes no answer without its evidence.

use itertools::Itertools;

use super::inspection::{BrokenRule, Inspection};
use super::premises::Premises;
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Answer, Cell, Claim, Grid, Theory};
use crate::record::Doubt;
use crate::sat::{Cnf, Decision, Lit, Model, Solver};

/// Why there is no verified answer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unverified {
    GaveUp(GaveUp),
    /// Two parts of this crate disagree, in the way that this clause tells. It is a bug.
    Disagreement(String),
}

impl From<GaveUp> for Unverified {
    fn from(cause: GaveUp) -> Self {
        Self::GaveUp(cause)
    }
}

impl Unverified {
    /// A disagreement, unless `agreed`.
    pub fn unless(agreed: bool, otherwise: &str) -> Result<(), Self> {
        if agreed { Ok(()) } else { Err(Self::Disagreement(otherwise.to_owned())) }
    }
}

type Inspector<'a, W> = dyn Fn(&W, usize) -> Result<Inspection, BrokenRule> + 'a;

pub(crate) struct Verifier<'a, T: Theory> {
    pub theory: &'a T,
    /// Judges a world, and tells what is held in it at a moment.
    pub inspect: &'a Inspector<'a, T::World>,
    pub deadline: &'a Deadline,
}

impl<T: Theory> Verifier<'_, T> {
    /// Whether some world fits the premises and all the claims, which are about one moment.
    pub fn is_possible(&self, premises: &Premises, claims: &[Claim]) -> Result<bool, Unverified> {
        let mut cnf = premises.formula(self.theory, self.deadline)?.cnf;
        claims.iter().for_each(|&claim| cnf.add([self.literal(claim)]));
        self.decide(&cnf, premises, claims)
    }

    /// The least tolerance that leaves a world. `None` where the trusted statements clash.
    pub fn fewest_wrong(&self, doubt: Doubt) -> Result<Option<usize>, Unverified> {
        let statements = self.theory.statements();
        let trusted = Premises::just(self.theory, statements.iter().positions(|statement| statement.trusted));
        for tolerance in 0..=statements.len() {
            if self.is_possible(&Premises::tolerating(self.theory, tolerance, doubt), &[])? {
                return Ok(Some(tolerance));
            }
            if tolerance == 0 && !self.is_possible(&trusted, &[])? {
                return Ok(None);
            }
        }
        Err(Unverified::Disagreement("the trusted statements fit, but not with all the others dropped".to_owned()))
    }

    /// Whether some world fits the premises with none of `repairs` dropped whole.
    pub fn has_another_repair(&self, premises: &Premises, repairs: &[Vec<usize>]) -> Result<bool, Unverified> {
        let mut formula = premises.formula(self.theory, self.deadline)?;
        for repair in repairs {
            formula.cnf.add(repair.iter().filter_map(|&statement| formula.kept_by[statement]));
        }
        self.decide(&formula.cnf, premises, &[])
    }

    /// Two solver calls a cell, under premises that leave a world.
    pub fn answers(&self, premises: &Premises, cells: &[Cell]) -> Result<Vec<Answer>, Unverified> {
        let mut cnf = premises.formula(self.theory, self.deadline)?.cnf;
        let (mut solver, mut impossible) = (Solver::new(&cnf.simplified(), self.deadline)?, Vec::new());
        let mut can_be = |claim: Claim| {
            let is_possible = solver.solve(&[self.literal(claim)])?;
            if is_possible {
                self.confirm(&solver.model(), premises, &[claim])?;
            } else {
                impossible.push(self.literal(claim));
            }
            Ok::<_, Unverified>(is_possible)
        };
        let mut answers = Vec::with_capacity(cells.len());
        for cell in cells {
            let (can_have, can_lack) = (can_be(cell.is(true))?, can_be(cell.is(false))?);
            Unverified::unless(can_have || can_lack, "a cell can be neither true nor false")?;
            answers.push(Answer::from_possible(can_have, can_lack));
        }
        drop(solver);

        // One proof serves them all: that not even one of them can be so.
        if !impossible.is_empty() {
            cnf.add(impossible);
            Unverified::unless(!self.decide(&cnf, premises, &[])?, "what was ruled out is possible after all")?;
        }
        Ok(answers)
    }

    /// Every answer at a moment, under premises that leave a world.
    pub fn grid(&self, premises: &Premises, at: usize) -> Result<Grid, Unverified> {
        let shape = self.theory.shape();
        let cells = shape.cells().map(|(holder, item)| Cell { holder, item, at }).collect_vec();
        let mut answers = self.answers(premises, &cells)?.into_iter();
        Ok(Grid::from_fn(shape, |_, _| answers.next().expect("an answer for each cell")))
    }

    fn literal(&self, claim: Claim) -> Lit {
        self.theory.literal(claim.cell).is(claim.has)
    }

    fn decide(&self, cnf: &Cnf, premises: &Premises, claims: &[Claim]) -> Result<bool, Unverified> {
        match cnf.decide(self.deadline)? {
            Decision::Satisfiable(model) => self.confirm(&model, premises, claims).map(|()| true),
            Decision::Refuted => Ok(false),
            Decision::ProofRejected => Err(Unverified::Disagreement("a proof failed its check".to_owned())),
        }
    }

    /// That the world of a model obeys the rules, and fits the premises and the claims.
    fn confirm(&self, model: &Model, premises: &Premises, claims: &[Claim]) -> Result<(), Unverified> {
        let (world, at) = (self.theory.world_of(model), claims.first().map_or(0, |claim| claim.cell.at));
        let Inspection { mut false_statements, held } = (self.inspect)(&world, at)
            .map_err(|rule| Unverified::Disagreement(format!("an example breaks the rule that {rule}")))?;

        // A statement that the theory overlooked counts as believed.
        let set_aside = premises.believed.zeroes().map(|index| self.theory.statements()[index]).collect_vec();
        false_statements.retain(|statement| !set_aside.contains(statement));
        if let Some(first) = false_statements.first()
            && (premises.cost(&false_statements) > premises.tolerance || false_statements.iter().any(|s| s.trusted))
        {
            return Err(Unverified::Disagreement(format!("an example goes against event {}", first.event)));
        }
        let shows = |claim: &Claim| held.contains(&(claim.cell.holder, claim.cell.item)) == claim.has;
        Unverified::unless(claims.iter().all(shows), "an example does not show what it was meant to")
    }
}
