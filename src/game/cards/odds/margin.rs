//! How far sampled shares may be from the truth, judged by how far independent witnesses disagree.

use std::f64::consts::FRAC_2_PI;

/// What one walk, or one series of draws, has seen.
#[derive(Clone)]
pub(super) struct Witness {
    pub worlds: f64,
    /// Of all those worlds, and of those in which each cell is true.
    pub weight: f64,
    pub cells: Vec<f64>,
}

/// The fewest thousandths such that the chances of each `unknown` cell being out by more add up to less than `risk`.
pub(super) fn margin(all: &[Witness], shares: &[f64], unknown: &[usize], risk: f64) -> f64 {
    let (worlds, weight) = all.iter().fold((0.0, 0.0), |sums, one| (sums.0 + one.worlds, sums.1 + one.weight));
    // One that saw little adds little, so it counts as less than a whole witness.
    let witnesses = all.iter().map(|one| (one.weight / weight).powi(2)).sum::<f64>().recip();
    if witnesses.is_nan() || witnesses < 8.0 {
        return 1.0;
    }
    let variance = |&slot: &usize| {
        let surplus = |one: &Witness| (one.cells[slot] - shares[slot] * one.weight) / weight;
        all.iter().map(|one| surplus(one).powi(2)).sum::<f64>() * witnesses / (witnesses - 1.0)
    };
    // However well they agree, the margin is no narrower than independent tosses of a coin would give.
    let errors: Vec<f64> = unknown.iter().map(variance).chain([0.25 / worlds]).map(f64::sqrt).collect();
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
        let walk = |side: u32| Witness { worlds: 1e6, weight: 1e6, cells: vec![f64::from(side % 2) * 1e6] };
        assert!(margin(&Vec::from_iter((0..64).map(walk)), &[0.5], &[0], 0.001) > 0.2);
    }
}
