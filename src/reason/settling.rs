//! When statements first force some claims, and which events they cannot do without.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::oracle::Outcome;
use super::theory::believing;
use super::{Believed, Claim, Reasoner, Shortcuts, Statement};
use crate::deadline::GaveUp;

impl<T: Shortcuts> Reasoner<'_, T> {
    /// Believes the statements that suit, and no others.
    pub fn believe_only(&mut self, suits: impl Fn(&Statement) -> bool) {
        self.believe(self.those(&suits));
    }

    /// A world in which these statements are true, whichever are believed.
    pub fn world_given(&mut self, statements: &Believed, claim: Option<Claim>) -> Result<Option<T::World>, GaveUp> {
        Ok(if let Outcome::Found(world) = self.oracle.ask(statements, claim)? { Some(world) } else { None })
    }

    /// The first of `events` after which the claims are all forced, if they are by the last.
    ///
    /// The search starts from the end, where the answer usually is and the worlds are few.
    pub fn first_forcing(&mut self, events: RangeInclusive<usize>, claims: &[Claim]) -> Result<usize, GaveUp> {
        let ((mut earliest, mut latest), mut stride) = (events.into_inner(), 1);
        while earliest < latest {
            let probe = latest.saturating_sub(stride).max(earliest.midpoint(latest));
            stride *= 2;
            let Some(world) = self.against(&self.those(&|said| said.event <= probe), claims)? else {
                latest = probe;
                continue;
            };
            // The same world stands against the claims until a statement is false in it.
            let (theory, statements) = (self.theory(), self.theory().statements());
            let later = statements.partition_point(|said| said.event <= probe)..statements.len();
            let fatal = later.into_iter().find(|&index| !theory.is_true(index, &world));
            earliest = fatal.map_or(latest, |index| statements[index].event.min(latest));
        }
        Ok(latest)
    }

    /// Whether the statements up to an event force all the claims.
    pub fn forces(&mut self, event: usize, claims: &[Claim]) -> Result<bool, GaveUp> {
        Ok(self.against(&self.those(&|said| said.event <= event), claims)?.is_none())
    }

    /// The events up to `last` without whose statements the claims would not be forced.
    pub fn indispensable(&mut self, last: usize, claims: &[Claim]) -> Result<Vec<usize>, GaveUp> {
        let mut needed = Vec::new();
        for event in self.theory().statements().iter().map(|said| said.event).dedup().filter(|&event| event <= last) {
            if self.against(&self.those(&|said| said.event <= last && said.event != event), claims)?.is_some() {
                needed.push(event);
            }
        }
        Ok(needed)
    }

    fn those(&self, suits: &dyn Fn(&Statement) -> bool) -> Believed {
        believing(self.theory(), self.theory().statements().iter().positions(suits))
    }

    /// A world of these statements in which one of the claims fails.
    fn against(&mut self, statements: &Believed, claims: &[Claim]) -> Result<Option<T::World>, GaveUp> {
        claims.iter().find_map(|claim| self.world_given(statements, Some(claim.opposite())).transpose()).transpose()
    }
}
