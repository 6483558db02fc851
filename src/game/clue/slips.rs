//! Mistakes in the setup that make honest testimony clash.

use itertools::Itertools;

use super::setup::Setup;
use super::words::hand_size;

/// Each way of swapping two players' hand sizes.
pub(super) fn swapped_hand_sizes(setup: &Setup) -> Vec<(String, Setup)> {
    let swapped = |[one, other]: [crate::record::Holder; 2]| {
        let (first, second) = (setup.sizes[one.index()], setup.sizes[other.index()]);
        ((first.least, first.most) != (second.least, second.most)).then(|| {
            let mut mended = setup.clone();
            mended.sizes.swap(one.index(), other.index());
            let (one, other) = (setup.name(one), setup.name(other));
            let sentence = format!(
                "swapping the hand sizes of {one} and {other}, so that {one} has {} and {other} has {}",
                hand_size(second.least, second.most),
                hand_size(first.least, first.most),
            );
            (sentence, mended)
        })
    };
    setup.players().array_combinations().filter_map(swapped).collect()
}
