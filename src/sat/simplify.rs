//! Takes what unit clauses already decide out of a formula, because loading the solver costs more than solving.

use super::{Cnf, Lit};

/// Later sweeps find little, and the solver finds whatever is left.
const MOST_SWEEPS: usize = 4;

impl Cnf {
    /// A formula with the same variables and the same models.
    pub fn simplified(&self) -> Self {
        let mut is_true = vec![false; 2 * self.variables()];
        let mut simple = Self::with_variables(self.variables());
        let mut left: Vec<&[Lit]> = self.clauses().collect();
        for _ in 0..MOST_SWEEPS {
            left.retain(|clause| {
                if clause.iter().any(|literal| is_true[literal.code()]) {
                    return false;
                }
                let mut open = clause.iter().copied().filter(|&literal| !is_true[(!literal).code()]);
                let (Some(only), None) = (open.next(), open.next()) else { return true };
                is_true[only.code()] = true;
                simple.add([only]);
                false
            });
            // Facts flow both ways through the list of clauses.
            left.reverse();
        }
        for clause in left.into_iter().filter(|clause| !clause.iter().any(|literal| is_true[literal.code()])) {
            simple.add(clause.iter().copied().filter(|&literal| !is_true[(!literal).code()]));
        }
        simple
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn simplifying_keeps_exactly_the_same_models() {
        let models = |cnf: &Cnf| {
            let holds = |bits: usize, literal: &Lit| (bits >> literal.variable() & 1 == 1) == literal.is_positive();
            Vec::from_iter((0..64).filter(|&bits| cnf.clauses().all(|clause| clause.iter().any(|l| holds(bits, l)))))
        };
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for clauses in (0..500).map(|round| round % 12) {
            let mut cnf = Cnf::with_variables(6);
            for _ in 0..clauses {
                let length = rng.random_range(1..=3);
                cnf.add((0..length).map(|_| Lit::positive(rng.random_range(0..6)).is(rng.random())));
            }
            assert_eq!(models(&cnf), models(&cnf.simplified()));
        }
    }
}
