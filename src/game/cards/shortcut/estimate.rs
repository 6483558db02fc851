//! Roughly how many worlds a record leaves, in microseconds and whatever its size.
//!
//! Each card picks its bin on its own, with the bins weighted until they fill evenly (Sinkhorn's scaling). The count is
//! the entropy of those picks, less the chance that the hands come out the right size and each statement is met.

use std::f64::consts::TAU;

use super::across_moves::puzzles;
use super::puzzle::Puzzle;
use crate::game::cards::theory::ClueTheory;
use crate::game::set::ones;
use crate::reason::Believed;

const ROUNDS: usize = 12;
/// Keeps a logarithm finite where the scaling has starved a bin or a need.
const TINY: f64 = 1e-6;

/// The natural logarithm, for a theory that has a world. 0 if the table is too large for a puzzle.
pub(in crate::game::cards) fn log_worlds(theory: &ClueTheory) -> f64 {
    if !Puzzle::fits(theory) {
        return 0.0;
    }
    let all = Believed::from_iter(0..theory.statements.len());
    let segments = puzzles(theory, &all, None);
    // The segments are much the same deal over again, but each has needs of its own.
    let share = 1.0 / segments.len() as f64;
    let estimate = |mut puzzle: Puzzle<'_>| {
        puzzle.simplify();
        let picks = Picks::balanced(&puzzle);
        share * picks.log_deals() + picks.log_chance_of_needs(&puzzle) + picks.log_chance_of_quotas(&puzzle)
    };
    segments.into_iter().map(estimate).sum()
}

/// For each card, its chance of picking each bin.
struct Picks {
    bins: usize,
    chances: Vec<f64>,
}

impl Picks {
    fn balanced(puzzle: &Puzzle<'_>) -> Self {
        let bins = puzzle.sizes.len();
        let (mut chances, mut room) = (vec![0.0; puzzle.allowed.len() * bins], Vec::new());
        room.extend(puzzle.sizes.iter().map(|&(least, most)| (least + most) as f64 / 2.0));
        let mut open = Vec::new();
        for (card, &allowed) in puzzle.allowed.iter().enumerate() {
            if allowed.is_power_of_two() {
                chances[card * bins + allowed.ilog2() as usize] = 1.0;
                room[allowed.ilog2() as usize] -= 1.0;
            } else {
                open.push((card, allowed));
            }
        }
        let (mut weights, mut loads) = (Vec::from_iter(room.iter().map(|room| room.max(TINY))), vec![0.0; bins]);
        for _ in 0..ROUNDS {
            loads.fill(0.0);
            for &(card, allowed) in &open {
                let scale = 1.0 / ones(allowed).map(|bin| weights[bin]).sum::<f64>();
                for bin in ones(allowed) {
                    chances[card * bins + bin] = weights[bin] * scale;
                    loads[bin] += weights[bin] * scale;
                }
            }
            (0..bins).for_each(|bin| weights[bin] *= room[bin].max(TINY) / loads[bin].max(TINY));
        }
        Self { bins, chances }
    }

    fn log_deals(&self) -> f64 {
        let of_bin = |bin: usize| {
            let chances = self.chances[bin..].iter().step_by(self.bins).filter(|&&chance| chance > TINY);
            let (entropy, variance) =
                chances.fold((0.0, 0.0), |(entropy, variance), &p| (entropy - p * p.ln(), variance + p * (1.0 - p)));
            entropy - 0.5 * (TAU * variance).ln_1p()
        };
        (0..self.bins).map(of_bin).sum()
    }

    fn log_chance_of_quotas(&self, puzzle: &Puzzle<'_>) -> f64 {
        let chances = puzzle.quotas.iter().map(|quota| {
            // The chance of each number of its cards being in its bins.
            let mut spread = vec![0.0; quota.most + 1];
            spread[0] = 1.0;
            for &card in &quota.cards {
                let inside: f64 =
                    ones(puzzle.allowed[card] & quota.bins).map(|bin| self.chances[card * self.bins + bin]).sum();
                for number in (0..=quota.most).rev() {
                    let one_fewer = number.checked_sub(1).map_or(0.0, |fewer| spread[fewer]);
                    spread[number] = spread[number] * (1.0 - inside) + one_fewer * inside;
                }
            }
            spread.iter().skip(quota.least).sum::<f64>()
        });
        chances.map(|chance| chance.max(TINY).ln()).sum()
    }

    fn log_chance_of_needs(&self, puzzle: &Puzzle<'_>) -> f64 {
        let chances = puzzle.needs.iter().map(|need| {
            let misses = puzzle.placings[need.clone()].iter().map(|way| {
                ones(puzzle.allowed[way.card] & !way.bins)
                    .map(|bin| self.chances[way.card * self.bins + bin])
                    .sum::<f64>()
            });
            1.0 - misses.product::<f64>()
        });
        chances.map(|chance| chance.max(TINY).ln()).sum()
    }
}
