//! Proofs that a formula cannot be satisfied: checked here, or written as DRAT for others to check.
//!
//! Each takes a fresh solver and no assumptions, because varisat's account of failed assumptions can be wrong.

use std::io;

use varisat::{CnfFormula, ExtendFormula, ProofFormat};
use varisat_checker::{CheckedProofStep, Checker, CheckerData, CheckerError, ProofProcessor};

use super::solver::{model_of, varisat_literal};
use super::{Cnf, Model};
use crate::deadline::{Deadline, GaveUp};

/// A proof is held in memory until it is checked.
const MOST_PROOF_BYTES: usize = 1 << 28;

pub(crate) enum Decision {
    Satisfiable(Model),
    /// The checker followed the proof to the empty clause.
    Refuted,
    /// The solver said unsatisfiable, and the checker did not accept its proof.
    ProofRejected,
}

impl Cnf {
    /// Solves the formula, and has varisat-checker check the proof if there is no model.
    pub fn decide(&self, deadline: &Deadline) -> Result<Decision, GaveUp> {
        let formula = self.for_varisat();
        let mut proof = Vec::new();
        if let Some(model) = self.solve_writing(&formula, ProofFormat::Varisat, &mut proof, deadline)? {
            return Ok(Decision::Satisfiable(model));
        }
        Ok(if refutes(&proof, &formula, deadline)? { Decision::Refuted } else { Decision::ProofRejected })
    }

    /// A proof in DRAT's text form, or `None` if the formula has a model.
    pub fn drat_proof(&self, deadline: &Deadline) -> Result<Option<String>, GaveUp> {
        let mut proof = Vec::new();
        if self.solve_writing(&self.for_varisat(), ProofFormat::Drat, &mut proof, deadline)?.is_some() {
            return Ok(None);
        }
        let mut proof = String::from_utf8(proof).expect("DRAT is ASCII");
        // varisat leaves the empty clause out where two unit clauses clash.
        if proof.lines().next_back() != Some("0") {
            proof.push_str("0\n");
        }
        Ok(Some(proof))
    }

    fn for_varisat(&self) -> CnfFormula {
        let (mut formula, mut literals) = (CnfFormula::new(), Vec::new());
        for clause in self.clauses() {
            literals.clear();
            literals.extend(clause.iter().copied().map(varisat_literal));
            formula.add_clause(&literals);
        }
        formula
    }

    fn solve_writing(
        &self,
        formula: &CnfFormula,
        format: ProofFormat,
        proof: &mut Vec<u8>,
        deadline: &Deadline,
    ) -> Result<Option<Model>, GaveUp> {
        deadline.check()?;
        let mut solver = varisat::Solver::new();
        solver.write_proof(Timed { stream: proof, deadline }, format);
        solver.add_formula(formula);
        let stopped = |_| deadline.check().err().unwrap_or(GaveUp::TooLarge);
        let is_satisfiable = solver.solve().map_err(stopped)?;
        solver.close_proof().map_err(stopped)?;
        Ok(is_satisfiable.then(|| model_of(&solver, self.variables())))
    }
}

/// Whether `proof`, in varisat's own format, derives the empty clause from `formula` alone.
fn refutes(proof: &[u8], formula: &CnfFormula, deadline: &Deadline) -> Result<bool, GaveUp> {
    let mut seen = Seen::default();
    let checked = {
        let mut checker = Checker::new();
        checker.add_processor(&mut seen);
        checker.add_formula(formula).and_then(|()| checker.check_proof(Timed { stream: proof, deadline }))
    };
    match checked {
        Err(CheckerError::IoError { .. }) => Err(GaveUp::OutOfTime),
        checked => Ok(checked.is_ok() && seen.empty_clause && seen.given_clauses <= formula.len()),
    }
}

/// The checker accepts any run of sound steps, so what they start from and end in is watched here.
#[derive(Default)]
struct Seen {
    given_clauses: usize,
    empty_clause: bool,
}

impl ProofProcessor for Seen {
    fn process_step(&mut self, step: &CheckedProofStep, _: CheckerData) -> anyhow::Result<()> {
        use CheckedProofStep::{AddClause, AtClause, DuplicatedClause, TautologicalClause};
        if let AddClause { .. } | DuplicatedClause { .. } | TautologicalClause { .. } = step {
            self.given_clauses += 1;
        }
        self.empty_clause |= matches!(step, AddClause { clause: [], .. } | AtClause { clause: [], .. });
        Ok(())
    }
}

/// Neither the solver nor the checker has a time limit, but each stops when its proof stream fails.
struct Timed<'a, S> {
    stream: S,
    deadline: &'a Deadline,
}

impl io::Write for Timed<'_, &mut Vec<u8>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.deadline.check().is_err() || self.stream.len() + bytes.len() > MOST_PROOF_BYTES {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl io::Read for Timed<'_, &[u8]> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.deadline.check().map_err(|_| io::ErrorKind::TimedOut)?;
        self.stream.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::super::Lit;
    use super::*;

    #[test]
    fn every_decision_is_that_of_trying_all_assignments() {
        let (mut rng, mut refuted) = (rand_pcg::Pcg64::seed_from_u64(2), 0);
        for round in 0..1500 {
            let mut cnf = Cnf::with_variables(6);
            for _ in 0..round % 40 {
                let roll = rng.random_range(0..300);
                let length = [1, 30, 120].partition_point(|&bound| bound <= roll);
                cnf.add((0..length).map(|_| Lit::positive(rng.random_range(0..6)).is(rng.random())));
            }
            let fits = |model: &Model| cnf.clauses().all(|clause| clause.iter().any(|&literal| model.holds(literal)));
            match cnf.decide(&Deadline::never()).unwrap() {
                Decision::Satisfiable(model) => assert!(fits(&model)),
                Decision::Refuted => {
                    assert!(!(0..64).any(|bits| fits(&Model((0..6).map(|bit| bits >> bit & 1 == 1).collect()))));
                    refuted += 1;
                }
                Decision::ProofRejected => panic!("{cnf:?}"),
            }
        }
        assert!((300..1200).contains(&refuted), "{refuted}");
    }

    #[test]
    fn a_proof_is_refused_if_it_is_cut_short_or_is_of_another_formula() {
        let never = Deadline::never();
        let proof_of = |cnf: &Cnf| {
            let mut proof = Vec::new();
            cnf.solve_writing(&cnf.for_varisat(), ProofFormat::Varisat, &mut proof, &never).unwrap();
            proof
        };
        let (crowded, roomy) = (Cnf::pigeonhole(5, 4), Cnf::pigeonhole(4, 4));
        let proof = proof_of(&crowded);
        assert_eq!(refutes(&proof, &crowded.for_varisat(), &never), Ok(true));
        assert_eq!(refutes(&proof[..proof.len() / 2], &crowded.for_varisat(), &never), Ok(false));
        assert_eq!(refutes(&proof, &roomy.for_varisat(), &never), Ok(false));
        assert_eq!(refutes(&proof_of(&roomy), &roomy.for_varisat(), &never), Ok(false));
        assert_eq!(refutes(&proof, &crowded.for_varisat(), &Deadline::when(|| true)), Err(GaveUp::OutOfTime));
    }
}
