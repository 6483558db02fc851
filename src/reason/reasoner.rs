//! Answers about one theory, reusing the solver and the worlds from one question to the next.

use std::ops::ControlFlow;

use super::oracle::Oracle;
use super::relax::{Relaxer, Stopped};
use super::theory::{believing, has};
use super::{Answer, Believed, Cell, Claim, Grid, Repairs, Search, Shortcuts, Survey};
use crate::deadline::{Deadline, GaveUp};

/// Searches to make, for one claim under tolerance, before leaving it and all later ones to the solver.
const RELAX_PATIENCE: usize = 5000;
/// How many of the latest worlds are nudged toward a claim before searching for it.
const WORLDS_NUDGED: usize = 3;

pub(crate) struct Reasoner<'t, T: Shortcuts> {
    pub(super) oracle: Oracle<'t, T>,
    pub(super) believed: Believed,
    /// For the statements now believed.
    pub(super) repairs: Option<Repairs>,
    /// Of fewer statements than are now believed.
    pub(super) earlier_cores: Vec<Vec<usize>>,
    /// At least so many units are known to be false.
    pub(super) least_wrong: usize,
    pub(super) is_relaxer_spent: bool,
    worlds: Vec<T::World>,
    last: Option<LastGrid>,
}

/// The grid that `worlds` came from.
struct LastGrid {
    believed: Believed,
    tolerance: usize,
    segment: usize,
    grid: Grid,
}

impl<'t, T: Shortcuts> Reasoner<'t, T> {
    /// Believes every statement.
    pub fn new(theory: &'t T, deadline: &Deadline) -> Self {
        let believed = believing(theory, 0..theory.statements().len());
        let oracle = Oracle::new(theory, deadline);
        Self {
            oracle,
            believed,
            repairs: None,
            earlier_cores: Vec::new(),
            least_wrong: 0,
            is_relaxer_spent: false,
            worlds: Vec::new(),
            last: None,
        }
    }

    /// Another for the same theory, which need not load the solver again.
    pub(super) fn sibling(&self) -> Self {
        Self { oracle: self.oracle.sibling(), ..Self::new(self.theory(), &self.oracle.deadline) }
    }

    pub(super) fn relaxing_pays(&self) -> bool {
        !self.is_relaxer_spent && !self.oracle.has_needed_the_solver()
    }

    pub fn theory(&self) -> &'t T {
        self.oracle.theory
    }

    /// Believes the statements of events up to this one, and no others.
    pub fn believe_up_to(&mut self, event: usize) {
        let count = self.theory().statements().partition_point(|statement| statement.event <= event);
        self.believe(believing(self.theory(), 0..count));
    }

    pub(super) fn believe(&mut self, believed: Believed) {
        if believed != self.believed {
            if let Some(repairs) = self.repairs.take() {
                self.earlier_cores = repairs.cores;
            }
            if !self.believed.is_subset(&believed) {
                (self.earlier_cores, self.least_wrong) = (Vec::new(), 0);
            }
            self.believed = believed;
        }
    }

    /// Some of the worlds behind the last grid.
    pub fn worlds(&self) -> &[T::World] {
        &self.worlds
    }

    #[cfg(test)]
    pub fn has_needed_the_solver(&self) -> bool {
        self.oracle.has_needed_the_solver()
    }

    pub fn is_consistent(&mut self) -> Result<bool, GaveUp> {
        Ok(self.find(None, 0)?.is_some())
    }

    /// A world in which `claim` holds and at most `tolerance` untrusted statements are false.
    pub fn find(&mut self, claim: Option<Claim>, tolerance: usize) -> Result<Option<T::World>, GaveUp> {
        if tolerance < self.least_wrong {
            return Ok(None);
        }
        if self.least_wrong == 0 || self.relaxing_pays() {
            match self.oracle.shortcut(&self.believed, claim)? {
                Search::Found(world) => return Ok(Some(world)),
                Search::Impossible if tolerance == 0 => return Ok(None),
                Search::Impossible if self.relaxing_pays() => match self.relax(claim, tolerance) {
                    Ok(found) => return Ok(found),
                    Err(Stopped::Unsure) => self.is_relaxer_spent = true,
                    Err(Stopped::GaveUp(cause)) => return Err(cause),
                },
                _ => {}
            }
        }
        self.oracle.solve(&self.believed, tolerance, claim)
    }

    /// `None` if there is no world.
    pub fn query(&mut self, cell: Cell, tolerance: usize) -> Result<Option<Answer>, GaveUp> {
        let Some(world) = self.find(None, tolerance)? else { return Ok(None) };
        let seen = has(self.theory(), &world, cell);
        let other_way = self.find(Some(cell.is(!seen)), tolerance)?.is_some();
        Ok(Some(Answer::from_possible(seen || other_way, !seen || other_way)))
    }

    /// Every answer at a moment, or `None` if there is no world.
    pub fn grid(&mut self, at: usize, tolerance: usize) -> Result<Option<Grid>, GaveUp> {
        self.oracle.deadline.check()?;
        let (theory, believed) = (self.theory(), self.believed.clone());
        let mut survey = Survey::new(theory, &believed, tolerance, at);
        self.recall(&mut survey);
        if !self.settle(&mut survey)? {
            return Ok(None);
        }
        let (grid, worlds) = survey.finish();
        self.worlds = worlds;
        self.last = Some(LastGrid { believed, tolerance, segment: theory.segment(at), grid: grid.clone() });
        Ok(Some(grid))
    }

    /// Finds a world for each open claim that has one. False if there is no world at all.
    fn settle(&mut self, survey: &mut Survey<'_, T>) -> Result<bool, GaveUp> {
        let (theory, tolerance) = (self.theory(), survey.tolerance());
        if tolerance == 0 || T::SURVEYS_UNDER_TOLERANCE {
            theory.survey(survey, &self.oracle.deadline);
        } else {
            self.survey_repairs(survey)?;
        }
        if survey.worlds().is_empty() && !survey.is_impossible() {
            self.find(None, tolerance)?.into_iter().for_each(|world| survey.take(world));
        }
        if survey.worlds().is_empty() {
            return Ok(false);
        }

        for claim in survey.open_claims() {
            if survey.is_open(claim.cell.holder, claim.cell.item, claim.has) {
                self.oracle.deadline.check()?;
                let mut latest = survey.worlds().iter().rev().take(WORLDS_NUDGED);
                match latest.find_map(|world| nudge(theory, world, claim, |near| survey.admits(near))) {
                    Some(world) => survey.take(world),
                    None => self.find(Some(claim), tolerance)?.into_iter().for_each(|world| survey.take(world)),
                }
            }
        }
        Ok(true)
    }

    /// Starts a survey from the last one. More statements can only close what was open.
    fn recall(&mut self, survey: &mut Survey<'_, T>) {
        let (theory, tolerance) = (self.theory(), survey.tolerance());
        let worlds = std::mem::take(&mut self.worlds);
        let Some(last) =
            self.last.take().filter(|last| last.tolerance == tolerance && last.believed.is_subset(&self.believed))
        else {
            for world in worlds {
                survey.witness(world);
            }
            return;
        };
        let new: Vec<usize> = self.believed.difference(&last.believed).collect();
        for world in worlds {
            if new.iter().all(|&s| theory.is_true(s, &world)) || tolerance > 0 && survey.admits(&world) {
                survey.take(world);
            }
        }
        if last.segment == theory.segment(survey.at()) {
            survey.keep_settled(&last.grid);
        }
    }

    /// Where no more are tolerated than must be false, each world is a strict world of one repair.
    fn survey_repairs(&mut self, survey: &mut Survey<'_, T>) -> Result<(), GaveUp> {
        let tolerance = survey.tolerance();
        let Some(repairs) = self.repairs.as_ref().filter(|_| !self.oracle.has_needed_the_solver()) else {
            return Ok(());
        };
        let Some(fewest) = repairs.fewest_wrong.filter(|&fewest| fewest <= tolerance) else { return Ok(()) };
        let mut mended = Reasoner::new(self.theory(), &self.oracle.deadline);
        for repair in &repairs.sets {
            let believed = self.without(repair);
            mended.believe(believed.clone());
            let mut part = survey.part(&believed);
            mended.settle(&mut part)?;
            survey.absorb(part);
        }
        if fewest == tolerance && repairs.complete {
            survey.rule_out_the_rest();
        }
        Ok(())
    }

    pub(super) fn without(&self, statements: &[usize]) -> Believed {
        let mut rest = self.believed.clone();
        statements.iter().for_each(|&statement| rest.remove(statement));
        rest
    }

    /// Tolerance without the solver.
    fn relax(&self, claim: Option<Claim>, tolerance: usize) -> Result<Option<T::World>, Stopped> {
        let known = self.repairs.as_ref().map(|repairs| repairs.cores.clone()).unwrap_or_default();
        let room = tolerance.min(self.believed.count_ones(..));
        let mut relaxer = Relaxer::new(&self.oracle, &self.believed, claim, known).with_patience(RELAX_PATIENCE);
        let mut found = None;
        let _ = relaxer.explore(room, &mut |_, world| {
            found = Some(world);
            ControlFlow::Break(())
        })?;
        Ok(found)
    }
}

/// A world near `world` in which `claim` holds, if the game offers one that `fits`.
pub(super) fn nudge<T: Shortcuts>(
    theory: &T,
    world: &T::World,
    claim: Claim,
    fits: impl Fn(&T::World) -> bool,
) -> Option<T::World> {
    let mut found = None;
    theory.nudge(world, claim, &mut |near| {
        found = (fits(near) && has(theory, near, claim.cell) == claim.has).then(|| near.clone());
        found.is_some()
    });
    found
}
