//! Clauses and limits, and what they force.

use super::trail::{Reason, Run, Trail};
use crate::order::Order;
use crate::sat::Lit;

#[derive(Clone, Copy)]
struct Watch {
    clause: Run,
    /// Another of its literals. While that is true the clause need not be looked at.
    blocker: Lit,
}

/// At most so many of some literals are true, if the guard is.
#[derive(Clone, Copy)]
struct Limit {
    literals: Run,
    guard: Option<Lit>,
    /// What a true guard takes from `room`: the number of literals beyond the most.
    guard_weight: i32,
    /// How many more literals may be true.
    room: i32,
}

#[derive(Clone, Default)]
pub(super) struct Constraints {
    literals: Vec<Lit>,
    /// Each clause with its glue, the number of levels that it tied together when it was learned. 0 if it was given.
    clauses: Vec<(Run, u32)>,
    limits: Vec<Limit>,
    /// By literal, the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// By literal, the limits that lose room when it becomes true, and how much.
    uses: Vec<Vec<(u32, i32)>>,
    /// How much of the trail has been followed up, and is counted in the limits.
    propagated: usize,
}

impl Constraints {
    pub fn grow(&mut self, variables: usize) {
        self.watches.resize_with(2 * variables, Vec::new);
        self.uses.resize_with(2 * variables, Vec::new);
    }

    fn store(&mut self, literals: &[Lit]) -> Run {
        let start = self.literals.len() as u32;
        self.literals.extend_from_slice(literals);
        Run { start, len: literals.len() as u32 }
    }

    /// It has two literals or more, and the first two are the last that would become false.
    pub fn add_clause(&mut self, literals: &[Lit], glue: u32) -> Reason {
        let clause = self.store(literals);
        self.clauses.push((clause, glue));
        self.watches[literals[0].code()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].code()].push(Watch { clause, blocker: literals[0] });
        Reason::Clause(clause)
    }

    /// The literals and the guard are all open, and `most` is above 0 and below their number.
    pub fn add_limit(&mut self, literals: &[Lit], most: usize, guard: Option<Lit>) {
        let (index, guard_weight) = (self.limits.len() as u32, guard.map_or(0, |_| (literals.len() - most) as i32));
        literals.iter().for_each(|literal| self.uses[literal.code()].push((index, 1)));
        guard.iter().for_each(|guard| self.uses[guard.code()].push((index, guard_weight)));
        let literals = self.store(literals);
        self.limits.push(Limit { literals, guard, guard_weight, room: most as i32 + guard_weight });
    }

    /// Draws every consequence of the trail. Returns the constraint that it breaks, if any.
    pub fn propagate(&mut self, trail: &mut Trail) -> Option<Reason> {
        while let Some(&literal) = trail.literals.get(self.propagated) {
            self.propagated += 1;
            if let Some(broken) = self.count(literal, trail).or_else(|| self.visit_watches(!literal, trail)) {
                return Some(broken);
            }
        }
        None
    }

    fn count(&mut self, literal: Lit, trail: &mut Trail) -> Option<Reason> {
        let mut broken = None;
        for &(index, weight) in &self.uses[literal.code()] {
            let limit = &mut self.limits[index as usize];
            limit.room -= weight;
            if limit.room < 0 {
                broken = Some(Reason::Limit(index));
            } else if let Some(guard) = limit.guard.filter(|&guard| !trail.is_true(guard)) {
                if limit.room < limit.guard_weight && !trail.is_false(guard) {
                    trail.push(!guard, Reason::Limit(index));
                }
            } else if limit.room == 0 {
                for &other in &self.literals[limit.literals.range()] {
                    if trail.is_open(other) {
                        trail.push(!other, Reason::Limit(index));
                    }
                }
            }
        }
        broken
    }

    fn visit_watches(&mut self, fallen: Lit, trail: &mut Trail) -> Option<Reason> {
        let mut watches = std::mem::take(&mut self.watches[fallen.code()]);
        let (mut index, mut broken) = (0, None);
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            let clause = &mut self.literals[watch.clause.range()];
            if clause[0] == fallen {
                clause.swap(0, 1);
            }
            watch.blocker = clause[0];
            if trail.is_true(clause[0]) {
                continue;
            }
            if let Some(spare) = (2..clause.len()).find(|&spare| !trail.is_false(clause[spare])) {
                clause.swap(1, spare);
                index -= 1;
                self.watches[clause[1].code()].push(watches.swap_remove(index));
            } else if trail.is_false(clause[0]) {
                broken = Some(Reason::Clause(watch.clause));
                break;
            } else {
                trail.push(clause[0], Reason::Clause(watch.clause));
            }
        }
        self.watches[fallen.code()] = watches;
        broken
    }

    pub fn backtrack(&mut self, trail: &mut Trail, level: usize, mut undone: impl FnMut(Lit)) {
        trail.cut(level, |position, literal| {
            if position < self.propagated {
                self.uses[literal.code()]
                    .iter()
                    .for_each(|&(index, weight)| self.limits[index as usize].room += weight);
            }
            undone(literal);
        });
        self.propagated = self.propagated.min(trail.literals.len());
    }

    /// Whether `test` holds of every true literal by which a constraint forced the one at position `before`.
    #[inline]
    pub fn all_causes(&self, reason: Reason, before: u32, trail: &Trail, mut test: impl FnMut(Lit) -> bool) -> bool {
        let mut passes = |cause: Lit| !trail.is_true(cause) || trail.of(cause).position >= before || test(cause);
        match reason {
            Reason::Decided => false,
            Reason::Clause(clause) => self.literals[clause.range()].iter().all(|&literal| passes(!literal)),
            Reason::Limit(index) => {
                let Limit { literals, guard, .. } = self.limits[index as usize];
                self.literals[literals.range()].iter().copied().chain(guard).all(passes)
            }
        }
    }

    /// With level 0 followed up and nothing above it: drops what that decides, and all but the best learned clauses.
    pub fn tidy(&mut self, trail: &Trail, learned_kept: usize) {
        let (old, mut clauses) = (std::mem::take(&mut self.literals), std::mem::take(&mut self.clauses));
        self.watches.iter_mut().for_each(Vec::clear);
        let open = |run: Run| old[run.range()].iter().copied().filter(|&literal| trail.is_open(literal));
        for limit in &mut self.limits {
            let start = self.literals.len() as u32;
            self.literals.extend(open(limit.literals));
            limit.literals = Run { start, len: self.literals.len() as u32 - start };
        }
        clauses.retain(|(clause, _)| !old[clause.range()].iter().any(|&literal| trail.is_true(literal)));
        clauses.order_by_key(|&(clause, glue)| (glue, if glue == 0 { 0 } else { clause.len }));
        clauses.truncate(clauses.partition_point(|&(_, glue)| glue == 0) + learned_kept);
        let mut literals = Vec::new();
        for (clause, glue) in clauses {
            literals.clear();
            literals.extend(open(clause));
            self.add_clause(&literals, glue);
        }
    }
}
