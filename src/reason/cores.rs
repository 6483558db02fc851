//! Shrinks a set of statements that rules something out until none is spare.

use super::oracle::{Oracle, Outcome};
use super::theory::believing;
use super::{Believed, Claim, Shortcuts};
use crate::deadline::GaveUp;

impl<T: Shortcuts> Oracle<'_, T> {
    /// Some of `candidates`, none spare, that with `given` leave no world in which `claim` holds.
    /// All of them together must do so. Earlier candidates are preferred, and `hint` is tried first.
    pub fn core(
        &mut self,
        given: &Believed,
        candidates: &[usize],
        claim: Option<Claim>,
        hint: Option<Vec<usize>>,
    ) -> Result<Vec<usize>, GaveUp> {
        let mut candidates = candidates.to_vec();
        let all = || believing(self.theory, given.ones().chain(candidates.iter().copied()));
        if let Some(hint) = hint.or_else(|| self.theory.blame(&all(), claim)) {
            let mut hinted = believing(self.theory, hint);
            hinted.intersect_with(&believing(self.theory, candidates.iter().copied()));
            hinted.union_with(given);
            if let Outcome::Impossible(_) = self.ask(&hinted, claim)? {
                candidates.retain(|&statement| hinted.contains(statement));
            }
        }
        let mut core = self.needed(&mut given.clone(), true, &candidates, claim)?;
        core.sort_unstable();
        Ok(core)
    }

    /// Junker's QuickXplain: deletion by halves. It leaves `given` as it found it.
    fn needed(
        &mut self,
        given: &mut Believed,
        given_has_grown: bool,
        candidates: &[usize],
        claim: Option<Claim>,
    ) -> Result<Vec<usize>, GaveUp> {
        if given_has_grown && !self.is_possible(given, claim)? {
            return Ok(Vec::new());
        }
        if candidates.len() <= 1 {
            return Ok(candidates.to_vec());
        }
        let (early, late) = candidates.split_at(candidates.len() / 2);
        let mut needed_given = |extra: &[usize], among: &[usize]| {
            extra.iter().for_each(|&statement| given.insert(statement));
            let needed = self.needed(given, !extra.is_empty(), among, claim);
            extra.iter().for_each(|&statement| given.remove(statement));
            needed
        };
        let mut needed = needed_given(early, late)?;
        needed.extend(needed_given(&needed, early)?);
        Ok(needed)
    }
}
