//! Counts the deals of a small deck by inclusion and exclusion (Björklund, Husfeldt and Koivisto, "Set partitioning
//! via inclusion-exclusion", 2009).
//!
//! Hands whose sizes add up to the deck make a deal just when they cover it. The ways to choose hands within a set of
//! cards are a plain product, and adding those products with alternating signs leaves only the choices that cover
//! every card. The sums wrap around, which does no harm so long as the answer fits in a word.

use std::collections::BTreeMap;

use super::hands::{Cards, Hand, Hands, Worlds};
use crate::deadline::{Deadline, GaveUp};

/// The sets are taken in blocks that differ only in the first so many cards, so that the tables stay in the cache.
const BLOCK_CARDS: usize = 11;

/// A number of cards, and a number of lies.
type Grade = (u32, usize);

/// For each grade, a number for each set of a block.
type Tables = BTreeMap<Grade, Vec<u64>>;

pub(super) fn can_count(hands: &Hands) -> bool {
    !hands.shares_lies && hands.most_deals() < 0.99 * u64::MAX as f64
}

/// About how many steps of counting hand by hand would take as long.
pub(super) fn steps(hands: &Hands) -> f64 {
    let grades: usize = hands.choices.iter().map(|choices| choices.sizes.clone().count() * (hands.tolerance + 1)).sum();
    (grades << hands.doubtful.len()) as f64 / 8.0
}

pub(super) fn count(hands: &Hands, deadline: &Deadline) -> Result<Worlds, GaveUp> {
    let (cards, choices) = (hands.doubtful.len(), &hands.choices);
    let low = cards.min(BLOCK_CARDS);
    let sets = 1usize << low;
    let cell = |hand: &Hand| ((hand.cards.count_ones(), hand.lies.count()), hand.cards as usize & (sets - 1));
    let runs: Vec<Vec<(Cards, std::ops::Range<usize>)>> = (choices.iter())
        .map(|choices| {
            let runs = choices.hands.chunk_by(|one, other| one.cards >> low == other.cards >> low);
            runs.scan(0, |end, run| Some((run[0].cards >> low, std::mem::replace(end, *end + run.len())..*end)))
                .collect()
        })
        .collect();
    let signs = |odd: u32| Vec::from_iter((0..sets).map(|set| if set.count_ones() % 2 == odd { 1 } else { u64::MAX }));
    let signs = [signs(0), signs(1)];

    let mut worlds: Vec<Vec<u64>> = choices.iter().map(|choices| vec![0; choices.hands.len()]).collect();
    for block in 0..1u64 << (cards - low) {
        deadline.check()?;
        let inside = |turn: usize| runs[turn].iter().filter(|run| run.0 & !block == 0).flat_map(|run| run.1.clone());
        if (0..choices.len()).any(|turn| inside(turn).next().is_none()) {
            continue;
        }
        let mut within = vec![Tables::new(); choices.len()];
        let mut before = vec![Tables::from([((0, 0), vec![1; sets])])];
        for (turn, within) in within.iter_mut().enumerate() {
            for (grade, set) in inside(turn).map(|hand| cell(&choices[turn].hands[hand])) {
                table(within, grade, sets)[set] += 1;
            }
            within.values_mut().for_each(|table| spread::<true>(table));
            let later = choices[turn + 1..].iter().map(|later| &later.sizes);
            let (least, most) = later.fold((0, 0), |(least, most), sizes| (least + sizes.start(), most + sizes.end()));
            let mut onward = Tables::new();
            for (grade, ways, own) in pairs(&before[turn], within).map(|(a, ways, b, own)| (sum(a, b), ways, own)) {
                let can_finish = (grade.0 + least..=grade.0 + most).contains(&(cards as u32));
                if can_finish && grade.1 <= hands.tolerance && turn + 1 < choices.len() {
                    add_product(&mut onward, grade, ways, own);
                }
            }
            before.push(onward);
        }

        let sign = &signs[(cards + block.count_ones() as usize) % 2];
        let mut after: Tables = (0..=hands.tolerance).map(|lies| ((cards as u32, lies), sign.clone())).collect();
        for turn in (0..choices.len()).rev() {
            let (mut earlier, mut others) = (Tables::new(), Tables::new());
            for (so_far, ways, grade, own) in pairs(&before[turn], &within[turn]) {
                let Some(endings) = after.get(&sum(so_far, grade)) else { continue };
                add_product(&mut others, grade, ways, endings);
                add_product(&mut earlier, so_far, own, endings);
            }
            others.values_mut().for_each(|table| spread::<false>(table));
            for hand in inside(turn) {
                let (grade, set) = cell(&choices[turn].hands[hand]);
                worlds[turn][hand] = worlds[turn][hand].wrapping_add(others.get(&grade).map_or(0, |table| table[set]));
            }
            after = earlier;
        }
    }
    Ok(worlds.into_iter().map(|worlds| worlds.into_iter().map(u128::from).collect()).collect())
}

fn sum(one: Grade, other: Grade) -> Grade {
    (one.0 + other.0, one.1 + other.1)
}

fn table(tables: &mut Tables, grade: Grade, sets: usize) -> &mut [u64] {
    tables.entry(grade).or_insert_with(|| vec![0; sets])
}

fn pairs<'t>(one: &'t Tables, other: &'t Tables) -> impl Iterator<Item = (Grade, &'t [u64], Grade, &'t [u64])> {
    one.iter().flat_map(move |(&a, first)| other.iter().map(move |(&b, second)| (a, &first[..], b, &second[..])))
}

fn add_product(tables: &mut Tables, grade: Grade, one: &[u64], other: &[u64]) {
    for ((sum, one), other) in table(tables, grade, one.len()).iter_mut().zip(one).zip(other) {
        *sum = sum.wrapping_add(one.wrapping_mul(*other));
    }
}

/// Adds each set's number to those of all the sets that contain it, or else to those of all that it contains.
fn spread<const UPWARD: bool>(table: &mut [u64]) {
    #[inline(always)]
    fn across<const UPWARD: bool>(table: &mut [u64], bit: usize) {
        for pair in table.chunks_exact_mut(2 * bit) {
            let (without, with) = pair.split_at_mut(bit);
            let (from, to) = if UPWARD { (without, with) } else { (with, without) };
            to.iter_mut().zip(from).for_each(|(to, from)| *to = to.wrapping_add(*from));
        }
    }
    // Spelt out, the shortest strides are unrolled.
    across::<UPWARD>(table, 1);
    across::<UPWARD>(table, 2);
    across::<UPWARD>(table, 4);
    across::<UPWARD>(table, 8);
    (4..table.len().ilog2()).for_each(|card| across::<UPWARD>(table, 1 << card));
}
