//! The reason for an answer: statements that force it, or a world each way.

use itertools::Itertools;

use super::cores::core;
use super::doubt::admits;
use super::oracle::Outcome;
use super::reasoner::nudge;
use super::{Answer, Believed, Cell, Claim, Reasoner, Shortcuts, Step, Wording};
use crate::deadline::GaveUp;

/// Statements that force something, none of them spare, and the steps by which they do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Argument {
    pub statements: Vec<usize>,
    pub steps: Vec<Step>,
}

pub(crate) enum Why<W> {
    /// One argument that uses no suspect statement, or else one for each repair, given with the repairs that it
    /// serves.
    Forced {
        has: bool,
        arguments: Vec<(Vec<Vec<usize>>, Argument)>,
    },
    Open {
        with: W,
        without: W,
    },
}

impl<W> Why<W> {
    pub fn answer(&self) -> Answer {
        match self {
            Self::Forced { has, .. } => Answer::from_possible(*has, !*has),
            Self::Open { .. } => Answer::Unknown,
        }
    }
}

impl<T: Shortcuts + Wording> Reasoner<'_, T> {
    /// `tolerance` is the fewest statements that must be false. `None` if there is no world even so.
    pub fn why(&mut self, cell: Cell, tolerance: usize) -> Result<Option<Why<T::World>>, GaveUp> {
        self.why_sparing(cell, tolerance, &[])
    }

    /// As `why`, but an argument uses the statements of `last_resort` only if there is none without them.
    pub fn why_sparing(
        &mut self,
        cell: Cell,
        tolerance: usize,
        last_resort: &[usize],
    ) -> Result<Option<Why<T::World>>, GaveUp> {
        let has = match (self.find(Some(cell.is(true)), tolerance)?, self.find(Some(cell.is(false)), tolerance)?) {
            (Some(with), Some(without)) => return Ok(Some(self.contrast(cell, tolerance, with, without))),
            (None, None) => return Ok(None),
            (with, _) => with.is_some(),
        };
        let goal = cell.is(has);
        let repairs = if tolerance == 0 { Vec::new() } else { self.repairs()?.sets.clone() };
        let suspects = repairs.concat();
        if !self.oracle.is_possible(&self.without(&suspects), Some(goal.opposite()))? {
            let argument = self.argue_without(&suspects, last_resort, goal)?;
            return Ok(Some(Why::Forced { has, arguments: vec![(Vec::new(), argument)] }));
        }

        let mut arguments: Vec<(Vec<Vec<usize>>, Argument)> = Vec::new();
        for repair in repairs {
            let survives = |argument: &Argument| !argument.statements.iter().any(|used| repair.contains(used));
            match arguments.iter_mut().find(|(_, argument)| survives(argument)) {
                Some((served, _)) => served.push(repair),
                None => {
                    let argument = self.argue_without(&repair, last_resort, goal)?;
                    arguments.push((vec![repair], argument));
                }
            }
        }
        Ok(Some(Why::Forced { has, arguments }))
    }

    fn argue_without(&mut self, barred: &[usize], last_resort: &[usize], goal: Claim) -> Result<Argument, GaveUp> {
        let sparing = self.without(&[barred, last_resort].concat());
        let suffices = last_resort.is_empty() || !self.oracle.is_possible(&sparing, Some(goal.opposite()))?;
        self.argue(&if suffices { sparing } else { self.without(barred) }, Some(goal))
    }

    /// Two worlds are easier to compare when they differ little.
    fn contrast(&self, cell: Cell, tolerance: usize, mut with: T::World, mut without: T::World) -> Why<T::World> {
        let theory = self.theory();
        let near = |world: &T::World, has: bool| {
            nudge(theory, world, cell.is(has), |near| admits(theory, &self.believed, tolerance, near))
        };
        if let Some(world) = near(&with, false) {
            without = world;
        } else if let Some(world) = near(&without, true) {
            with = world;
        }
        Why::Open { with, without }
    }

    /// `believed` forces `goal`, or clashes if there is none.
    pub(super) fn argue(&mut self, believed: &Believed, goal: Option<Claim>) -> Result<Argument, GaveUp> {
        let (theory, deadline) = (self.theory(), self.oracle.deadline.clone());
        let contrary = goal.map(Claim::opposite);
        let hint = match theory.easy_route(believed, goal, &deadline) {
            Some(route) => Some(route),
            None => match self.oracle.ask(believed, contrary)? {
                Outcome::Impossible(hint) => hint,
                Outcome::Found(_) => None,
            },
        };
        let nothing = Believed::with_capacity(believed.len());
        let hint = hint.or_else(|| theory.blame(believed, contrary));
        let statements =
            core(&nothing, believed.ones().collect_vec(), hint, &mut |some| self.oracle.is_possible(some, contrary))?;
        let steps = theory.explain(&statements, goal, &deadline)?;
        Ok(Argument { statements, steps })
    }
}
