//! Randomness that a seed repeats on every machine.

use rand::{RngExt, SeedableRng};

pub(crate) type Rng = rand_pcg::Pcg64;

/// One of a seed's independent streams. Each move and each arena game has its own, so none depends on
/// how much another drew, or on whether the game was saved in between.
pub(crate) fn stream(seed: u64, number: u64) -> Rng {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    Rng::seed_from_u64(Rng::seed_from_u64(seed).random::<u64>() ^ number.wrapping_mul(GOLDEN_RATIO))
}
