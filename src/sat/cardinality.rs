//! "So many of these are true", as clauses. Counting is by rustsat's totalizer.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;
use rustsat::encodings::card::{BoundLower, BoundLowerIncremental, BoundUpper, BoundUpperIncremental, Totalizer};
use rustsat::instances::{BasicVarManager, ManageVars};
use rustsat::types::Var;

use super::{Cnf, Lit};

/// Up to here, a clause for each pair is smaller than a counter.
const PAIRWISE_LIMIT: usize = 9;

/// Counters already built, by inputs and bounds. A formula uses a few shapes many times over.
pub(super) type Patterns = HashMap<(usize, usize, usize), Rc<Cnf>>;

impl Cnf {
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        self.between(literals, 0, 1);
    }

    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.between(literals, 1, 1);
    }

    /// At least `least` and at most `most` of `literals` are true.
    pub fn between(&mut self, literals: &[Lit], least: usize, most: usize) {
        self.between_unless(None, literals, least, most);
    }

    /// As `between`, but only if `selector` is true.
    pub fn between_if(&mut self, selector: Lit, literals: &[Lit], least: usize, most: usize) {
        self.between_unless(Some(!selector), literals, least, most);
    }

    fn between_unless(&mut self, excuse: Option<Lit>, literals: &[Lit], mut least: usize, most: usize) {
        let all = literals.len();
        let mut most = most.min(all);
        if least > most {
            return self.add(excuse);
        }
        if most == 0 || least == all {
            return literals.iter().for_each(|literal| self.add([literal.is(least == all)].into_iter().chain(excuse)));
        }
        if least == 1 {
            self.add(literals.iter().copied().chain(excuse));
            least = 0;
        }
        if most == 1 && all <= PAIRWISE_LIMIT {
            literals
                .iter()
                .array_combinations()
                .for_each(|[&one, &other]| self.add([!one, !other].into_iter().chain(excuse)));
            most = all;
        }
        if least > 0 || most < all {
            let pattern =
                self.patterns.entry((all, least, most)).or_insert_with(|| Rc::new(totalizer(all, least, most)));
            let pattern = Rc::clone(pattern);
            let mut variables = literals.to_vec();
            variables.resize_with(pattern.variables(), || self.fresh());
            for clause in pattern.clauses() {
                // The unit clauses are the bounds. The others only count, which rules nothing out.
                let excuse = excuse.filter(|_| clause.len() <= 1);
                self.add(
                    clause.iter().map(|literal| variables[literal.variable()].is(literal.is_positive())).chain(excuse),
                );
            }
        }
    }
}

/// The bounds on variables `0..inputs`, where `least <= most <= inputs`.
fn totalizer(inputs: usize, least: usize, most: usize) -> Cnf {
    const FITS: &str = "the bounds lie within the inputs, and a Vec never reports lack of memory";
    let mut counter: Totalizer = (0..inputs as u32).map(|index| Var::new(index).pos_lit()).collect();
    let mut variables = BasicVarManager::from_next_free(Var::new(inputs as u32));
    let mut clauses = rustsat::instances::Cnf::new();
    counter.encode_ub_change(most..=most, &mut clauses, &mut variables).expect(FITS);
    counter.encode_lb_change(least..=least, &mut clauses, &mut variables).expect(FITS);
    let bounds = counter.enforce_ub(most).expect(FITS).into_iter().chain(counter.enforce_lb(least).expect(FITS));

    let ours = |literal: rustsat::types::Lit| Lit::positive(literal.vidx()).is(literal.is_pos());
    let mut pattern = Cnf::with_variables(variables.n_used() as usize);
    clauses.into_iter().for_each(|clause| pattern.add(clause.into_iter().map(ours)));
    bounds.for_each(|bound| pattern.add([ours(bound)]));
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deadline::Deadline;
    use crate::sat::Solver;

    #[test]
    fn bounds_admit_exactly_the_assignments_within_them() {
        for all in [0, 1, 2, 5, 10] {
            for (least, most) in (0..=all + 1).cartesian_product(0..=all + 1) {
                let literals: Vec<Lit> = (0..all).map(|index| Lit::positive(index).is(index % 3 > 0)).collect();
                let mut cnf = Cnf::with_variables(all);
                cnf.between(&literals, least, most);
                let (mut selected, selector) = (Cnf::with_variables(all + 1), Lit::positive(all));
                selected.between_if(selector, &literals, least, most);
                let mut selected = Solver::new(&selected, &Deadline::never()).unwrap();
                let mut solver = Solver::new(&cnf, &Deadline::never()).unwrap();
                for bits in (0u32..1 << all).step_by(if all > 5 { 11 } else { 1 }) {
                    let assumed: Vec<Lit> = (0..all).map(|index| literals[index].is(bits >> index & 1 == 1)).collect();
                    let within = (least..=most).contains(&(bits.count_ones() as usize));
                    assert_eq!(solver.solve(&assumed), Ok(within), "{least}..={most} of {all}: {bits:b}");
                    for chosen in [true, false] {
                        let assumed = [&assumed[..], &[selector.is(chosen)]].concat();
                        assert_eq!(selected.solve(&assumed), Ok(within || !chosen), "{least}..={most} of {all}");
                    }
                }
            }
        }
    }
}
