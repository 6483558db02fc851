//! The solver's face, and its loop: decide, propagate, and learn from each conflict.

use itertools::Itertools;

use super::analyze::Analysis;
use super::constraints::Constraints;
use super::order::Order;
use super::placement::Placement;
use super::trail::{Reason, Trail};
use crate::deadline::{Deadline, GaveUp};
use crate::sat::{Cnf, Lit, Model};

/// The shortest run of conflicts between restarts. The runs follow Luby's sequence.
const RESTART_UNIT: usize = 32;
/// How many learned clauses are kept at first. When as many again have been learned, the worse half go.
const LEARNED_KEPT: usize = 1500;
const CONFLICTS_BETWEEN_CHECKS: usize = 64;

#[derive(Clone)]
pub(crate) struct CountingSolver {
    constraints: Constraints,
    placements: Vec<Placement>,
    trail: Trail,
    order: Order,
    analysis: Analysis,
    deadline: Deadline,
    /// The assumptions of the last call. Each has a level of its own, from 1 up.
    assumed: Vec<Lit>,
    core: Vec<Lit>,
    is_refuted: bool,
    learned_kept: usize,
    learned_since_tidying: usize,
    buffer: Vec<Lit>,
}

impl CountingSolver {
    /// Variables `0..reserved` are the caller's to number.
    pub fn new(reserved: usize, deadline: &Deadline) -> Self {
        let mut solver = Self {
            constraints: Constraints::default(),
            placements: Vec::new(),
            trail: Trail::default(),
            order: Order::new(),
            analysis: Analysis::default(),
            deadline: deadline.clone(),
            assumed: Vec::new(),
            core: Vec::new(),
            is_refuted: false,
            learned_kept: LEARNED_KEPT,
            learned_since_tidying: 0,
            buffer: Vec::new(),
        };
        solver.grow(reserved);
        solver
    }

    pub fn of(cnf: &Cnf, deadline: &Deadline) -> Self {
        let mut solver = Self::new(cnf.variables(), deadline);
        cnf.clauses().for_each(|clause| solver.add(clause.iter().copied()));
        solver
    }

    pub fn fresh(&mut self) -> Lit {
        self.grow(self.trail.variables() + 1);
        Lit::positive(self.trail.variables() - 1)
    }

    fn grow(&mut self, variables: usize) {
        self.constraints.grow(variables);
        self.trail.grow(variables);
        self.order.grow(variables);
        self.analysis.grow(variables);
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.backtrack(0);
        self.buffer.clear();
        self.buffer.extend(clause.into_iter().filter(|&literal| !self.trail.is_false(literal)));
        if self.is_refuted || self.buffer.iter().any(|&literal| self.trail.is_true(literal)) {
            return;
        }
        self.buffer.sort_unstable();
        self.buffer.dedup();
        match self.buffer[..] {
            [] => self.is_refuted = true,
            [only] => {
                self.trail.push(only, Reason::Decided);
                self.is_refuted = self.constraints.propagate(&mut self.trail).is_some();
            }
            _ => _ = self.constraints.add_clause(&self.buffer, 0),
        }
    }

    /// Where `guard` is true, at least `least` and at most `most` of `literals` are. All are of different variables.
    pub fn between(&mut self, literals: &[Lit], least: usize, most: usize, guard: Option<Lit>) {
        if most < literals.len() {
            self.at_most(literals.iter().copied(), Some(most), guard);
        }
        match least {
            0 => {}
            1 => self.add(literals.iter().copied().chain(guard.map(|guard| !guard))),
            _ => self.at_most(literals.iter().map(|&literal| !literal), literals.len().checked_sub(least), guard),
        }
    }

    /// `most` is `None` for less than nothing.
    fn at_most(&mut self, literals: impl Iterator<Item = Lit> + Clone, most: Option<usize>, guard: Option<Lit>) {
        self.backtrack(0);
        if guard.is_some_and(|guard| self.trail.is_false(guard)) {
            return;
        }
        let guard = guard.filter(|&guard| self.trail.is_open(guard));
        let (unless, taken) = (guard.map(|guard| !guard), literals.clone().filter(|&l| self.trail.is_true(l)).count());
        let open = literals.filter(|&literal| self.trail.is_open(literal)).collect_vec();
        match most.and_then(|most| most.checked_sub(taken)) {
            None => self.add(unless),
            Some(0) => open.into_iter().for_each(|literal| self.add(unless.into_iter().chain([!literal]))),
            Some(most) if most < open.len() => self.constraints.add_limit(&open, most, guard),
            Some(_) => {}
        }
    }

    pub fn add_placement(&mut self, placement: Placement) {
        self.placements.push(placement);
    }

    /// Drops what the units so far have decided. It pays after many of them, ahead of many calls.
    pub fn tidy(&mut self) {
        self.backtrack(0);
        self.is_refuted = self.is_refuted || self.constraints.propagate(&mut self.trail).is_some();
        if !self.is_refuted {
            self.constraints.tidy(&self.trail, self.learned_kept);
        }
        self.learned_since_tidying = 0;
    }

    /// Whether the formula can be true along with `assumed`, which holds for this call only.
    pub fn solve(&mut self, assumed: &[Lit]) -> Result<bool, GaveUp> {
        self.solve_within(assumed, usize::MAX)?.ok_or(GaveUp::OutOfTime)
    }

    /// `None` if that is still not known after so many conflicts.
    pub fn solve_within(&mut self, assumed: &[Lit], most_conflicts: usize) -> Result<Option<bool>, GaveUp> {
        self.deadline.check()?;
        self.backtrack(assumed.iter().zip(&self.assumed).take_while(|(now, before)| now == before).count());
        assumed.clone_into(&mut self.assumed);
        self.core.clear();
        let (mut conflicts, mut restarts, mut next_restart) = (0, Luby::default(), RESTART_UNIT);
        let mut was_in_conflict = false;
        while !self.is_refuted {
            if self.find_conflict(std::mem::take(&mut was_in_conflict)) {
                self.learn();
                (conflicts, was_in_conflict) = (conflicts + 1, true);
                if conflicts % CONFLICTS_BETWEEN_CHECKS == 0 {
                    self.deadline.check()?;
                }
            } else if conflicts > most_conflicts {
                return Ok(None);
            } else if self.learned_since_tidying > self.learned_kept {
                self.tidy();
                self.learned_kept += LEARNED_KEPT / 10;
            } else if conflicts >= next_restart {
                next_restart = conflicts + RESTART_UNIT * restarts.next();
                self.backtrack(assumed.len());
            } else if let Some(decision) =
                assumed.get(self.trail.level()).copied().or_else(|| self.order.next(&self.trail))
            {
                if self.trail.is_false(decision) {
                    self.core = self.analysis.decisions_behind(!decision, &self.constraints, &self.trail);
                    self.core.push(decision);
                    return Ok(Some(false));
                }
                self.trail.open_level();
                if self.trail.is_open(decision) {
                    self.trail.push(decision, Reason::Decided);
                }
            } else {
                return Ok(Some(true));
            }
        }
        Ok(Some(false))
    }

    /// Straight after a solve that said true.
    pub fn model(&self) -> Model {
        Model((0..self.trail.variables()).map(|variable| self.trail.is_true(Lit::positive(variable))).collect())
    }

    /// After a solve that said false: assumptions that cannot all be true. Some may be spare.
    pub fn core(&self) -> &[Lit] {
        &self.core
    }

    /// Leaves in the buffer true literals that cannot all be. Matching is too dear to try after every decision.
    fn find_conflict(&mut self, by_matching_too: bool) -> bool {
        if let Some(broken) = self.constraints.propagate(&mut self.trail) {
            self.buffer.clear();
            return self.constraints.all_causes(broken, u32::MAX, &self.trail, |cause| {
                self.buffer.push(cause);
                true
            });
        }
        let mut placements = self.placements.iter_mut().take_while(|_| by_matching_too);
        placements
            .find_map(|one| one.crowding(&self.trail, &mut self.order))
            .map(|blamed| self.buffer = blamed)
            .is_some()
    }

    fn learn(&mut self) {
        let level = self.buffer.iter().map(|&cause| self.trail.of(cause).level).max().unwrap_or(0);
        if level == 0 {
            self.is_refuted = true;
            return;
        }
        self.backtrack(level as usize);
        self.analysis.learn(&self.buffer, &self.constraints, &self.trail);
        self.order.bump(&mut self.analysis.involved);
        let mut levels = self.analysis.clause[1..].iter().map(|&literal| self.trail.of(literal).level as usize).dedup();
        let back_to = levels.next();
        let glue = 1 + levels.filter(|&level| level > self.assumed.len()).count() as u32;
        self.backtrack(back_to.unwrap_or(0));
        let clause = &self.analysis.clause;
        let reason = back_to.map_or(Reason::Decided, |_| self.constraints.add_clause(clause, glue));
        self.trail.push(clause[0], reason);
        self.learned_since_tidying += 1;
    }

    fn backtrack(&mut self, level: usize) {
        self.constraints.backtrack(&mut self.trail, level, |literal| self.order.reopen(literal));
    }
}

/// 1, 1, 2, 1, 1, 2, 4, and so on, by Knuth's reluctant doubling.
#[derive(Default)]
struct Luby {
    round: usize,
    length: usize,
}

impl Luby {
    fn next(&mut self) -> usize {
        let ends_round = self.round & self.round.wrapping_neg() == self.length;
        (self.round, self.length) = if ends_round { (self.round + 1, 1) } else { (self.round, 2 * self.length) };
        self.length
    }
}
