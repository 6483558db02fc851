//! Quicker ways to an answer than the solver, which a game may lend. Each is optional.

use super::survey::Survey;
use super::theory::{Believed, Claim, Encoding, Theory};
use crate::deadline::{Deadline, GaveUp};
use crate::sat::{CountingSolver, Lit};

/// What a shortcut made of a question.
pub(crate) enum Search<W> {
    Found(W),
    Impossible,
    /// Ask the solver.
    Unsure,
}

pub(crate) trait Shortcuts: Theory {
    /// Whether `survey` can also be called where false statements are tolerated.
    const SURVEYS_UNDER_TOLERANCE: bool = false;

    /// How many calls of `search` one search for repairs may make, before it is left to the solver.
    const SEARCHES_FOR_REPAIRS: usize = usize::MAX;

    /// What `encode` says, with the same literals for the cells, and its selectors. Counts need not be made clauses.
    fn load(&self, deadline: &Deadline) -> Result<(CountingSolver, Vec<Lit>), GaveUp> {
        let Encoding { cnf, selectors } = self.encode(deadline)?;
        Ok((CountingSolver::of(&cnf, deadline), selectors))
    }

    /// Looks without the solver for a world that fits `believed` and `claim`.
    fn search(&self, _believed: &Believed, _claim: Option<Claim>, _deadline: &Deadline) -> Search<Self::World> {
        Search::Unsure
    }

    /// Where `search` found no world, a few of the statements that may be enough to see why. It is verified.
    fn blame(&self, _believed: &Believed, _claim: Option<Claim>) -> Option<Vec<usize>> {
        None
    }

    /// Settles many cells at once.
    fn survey(&self, _survey: &mut Survey<'_, Self>, _deadline: &Deadline) {}

    /// Offers worlds near `world` in which `claim` holds, until `accept` takes one.
    /// It checks the rules and the statements.
    fn nudge(&self, _world: &Self::World, _claim: Claim, _accept: &mut dyn FnMut(&Self::World) -> bool) {}

    /// Believed statements that give an easy route to `goal`, or to a clash if there is none.
    /// Only a hint of where to start shrinking: it is verified.
    fn easy_route(&self, _believed: &Believed, _goal: Option<Claim>, _deadline: &Deadline) -> Option<Vec<usize>> {
        None
    }
}
