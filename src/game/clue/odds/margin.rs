//! How far sampled shares may be from the truth, judged by how far independent walks disagree.

use std::f64::consts::FRAC_2_PI;

/// How often one walk fitted the record, and how often each cell was true when it did.
pub(super) struct WalkCounts {
    pub fitted: u32,
    pub cells: Vec<u32>,
}

/// The fewest thousandths such that the chances of each `unknown` cell being out by more add up to less than `risk`.
pub(super) fn margin(by_walk: &[&WalkCounts], shares: &[f64], unknown: &[usize], risk: f64) -> f64 {
    let fitted: f64 = by_walk.iter().map(|counts| f64::from(counts.fitted)).sum();
    // A walk that seldom fitted the record adds little, so it counts as less than a whole witness.
    let witnesses = fitted.powi(2) / by_walk.iter().map(|counts| f64::from(counts.fitted).powi(2)).sum::<f64>();
    if fitted == 0.0 || witnesses < 8.0 {
        return 1.0;
    }
    let variance = |&slot: &usize| {
        let surplus = |counts: &&WalkCounts| f64::from(counts.cells[slot]) - shares[slot] * f64::from(counts.fitted);
        by_walk.iter().map(|counts| surplus(counts).powi(2)).sum::<f64>() / fitted.powi(2) * witnesses
            / (witnesses - 1.0)
    };
    // However well the walks agree, the margin is no narrower than independent tosses of a coin would give.
    let errors: Vec<f64> = unknown.iter().map(variance).chain([0.25 / fitted]).map(f64::sqrt).collect();
    let too_narrow =
        |margin: &f64| errors.iter().map(|error| tail(margin / error, witnesses - 1.0)).sum::<f64>() > risk;
    let margins: Vec<f64> = (1..=1000).map(|thousandths| f64::from(thousandths) / 1000.0).collect();
    margins.get(margins.partition_point(too_narrow)).copied().unwrap_or(1.0)
}

/// No less than the chance that Student's t is further from zero than `t`. Wallace's inequality gives a normal
/// deviate that is no further out, and Mills's ratio bounds its tails.
fn tail(t: f64, freedom: f64) -> f64 {
    let squared = (freedom - 0.5) * (t * t / freedom).ln_1p();
    (FRAC_2_PI / squared).sqrt() * (-squared / 2.0).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tail_bound_is_just_above_the_tables_of_t() {
        // Two-sided critical values at 0.001.
        for (t, freedom) in [(4.587, 10.0), (3.646, 30.0), (3.460, 60.0)] {
            assert!((0.001..0.0012).contains(&tail(t, freedom)), "{}", tail(t, freedom));
        }
    }

    #[test]
    fn walks_that_are_walled_apart_never_earn_a_narrow_margin() {
        let by_walk: Vec<WalkCounts> =
            (0..64).map(|walk| WalkCounts { fitted: 1 << 20, cells: vec![(walk % 2) << 20] }).collect();
        assert!(margin(&by_walk.iter().collect::<Vec<_>>(), &[0.5], &[0], 0.001) > 0.2);
    }
}
