//! Sets of a game's spaces, clues or locations, a bit for each and small enough to copy.

use std::array;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Range, Sub};

use serde::{Serialize, Serializer};

/// Something with a small number of its own.
pub(crate) trait Member: Copy {
    /// `index` is known to be a member's.
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Has room for the numbers below 64 times `WORDS`, and iterates in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set<T, const WORDS: usize>([u64; WORDS], PhantomData<T>);

#[derive(Clone, Debug)]
pub(crate) struct Members<T, const WORDS: usize>(Set<T, WORDS>);

/// The positions of the bits that are set, lowest first.
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || take_lowest(&mut bits))
}

#[inline]
fn take_lowest(bits: &mut u64) -> Option<usize> {
    let lowest = (*bits != 0).then(|| bits.trailing_zeros() as usize)?;
    *bits &= *bits - 1;
    Some(lowest)
}

impl<T: Member, const WORDS: usize> Set<T, WORDS> {
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    pub const fn numbered(mut indices: Range<usize>) -> Self {
        let mut words = [0; WORDS];
        while indices.start < indices.end {
            words[indices.start / 64] |= 1 << (indices.start % 64);
            indices.start += 1;
        }
        Self(words, PhantomData)
    }

    pub fn of(member: T) -> Self {
        Self::EMPTY.with(member)
    }

    pub fn with(mut self, member: T) -> Self {
        self.insert(member);
        self
    }

    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    pub fn insert(&mut self, member: T) {
        self.0[member.index() / 64] |= 1 << (member.index() % 64);
    }

    pub fn contains(&self, member: T) -> bool {
        self.0[member.index() / 64] >> (member.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Cheaper than `len`, which needs an instruction that not every target is built for.
    pub fn has_several(&self) -> bool {
        let (mut earlier, mut several) = (false, false);
        for word in self.0 {
            several |= (word & word.wrapping_sub(1) != 0) | (earlier & (word != 0));
            earlier |= word != 0;
        }
        several
    }

    /// How many members come before `member`.
    pub fn rank(&self, member: T) -> usize {
        let (word, bit) = (member.index() / 64, member.index() % 64);
        let below = self.0[..word].iter().map(|word| word.count_ones()).sum::<u32>();
        (below + (self.0[word] & ((1 << bit) - 1)).count_ones()) as usize
    }

    pub fn iter(self) -> Members<T, WORDS> {
        Members(self)
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The member, if there is just one.
    pub fn sole(self) -> Option<T> {
        if self.has_several() { None } else { self.first() }
    }

    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }

    /// Everything that `neighbours` gives for any member.
    pub fn spread<U: Member>(self, mut neighbours: impl FnMut(T) -> Set<U, WORDS>) -> Set<U, WORDS> {
        self.iter().fold(Set::EMPTY, |all, member| all | neighbours(member))
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|index| words(self.0[index], other.0[index])), PhantomData)
    }
}

impl<T: Member, const WORDS: usize> Iterator for Members<T, WORDS> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.0.iter_mut().enumerate().find_map(|(index, word)| Some(T::at(64 * index + take_lowest(word)?)))
    }
}

impl<T: Member, const WORDS: usize> IntoIterator for Set<T, WORDS> {
    type Item = T;
    type IntoIter = Members<T, WORDS>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Member, const WORDS: usize> FromIterator<T> for Set<T, WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T: Member, const WORDS: usize> Default for Set<T, WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member + Serialize, const WORDS: usize> Serialize for Set<T, WORDS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
impl<T: schemars::JsonSchema, const WORDS: usize> schemars::JsonSchema for Set<T, WORDS> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Vec::<T>::json_schema(generator)
    }
}

impl<T: Member, const WORDS: usize> BitOr for Set<T, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine | theirs)
    }
}

impl<T: Member, const WORDS: usize> BitAnd for Set<T, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & theirs)
    }
}

impl<T: Member, const WORDS: usize> Sub for Set<T, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & !theirs)
    }
}

impl<T: Member, const WORDS: usize> BitOrAssign for Set<T, WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Member, const WORDS: usize> BitAndAssign for Set<T, WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use itertools::Itertools;

    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Number(usize);

    impl Member for Number {
        fn at(index: usize) -> Self {
            Self(index)
        }

        fn index(self) -> usize {
            self.0
        }
    }

    #[test]
    fn sets_agree_with_the_standard_ones_at_the_edges_of_their_words() {
        let all = [0, 63, 64, 127, 191].map(Number).into_iter().powerset().map(BTreeSet::from_iter).collect_vec();
        let packed = |plain: &BTreeSet<Number>| Set::<Number, 3>::from_iter(plain.iter().copied());
        for (one, other) in all.iter().cartesian_product(&all) {
            let (a, b) = (packed(one), packed(other));
            assert_eq!([a | b, a & b, a - b].map(BTreeSet::from_iter), [one | other, one & other, one - other]);
            assert_eq!((a.len(), a.is_empty(), a.has_several()), (one.len(), one.is_empty(), one.len() > 1));
            assert_eq!(a.sole(), one.iter().copied().exactly_one().ok());
            for &member in other {
                assert_eq!((a.contains(member), a.rank(member)), (one.contains(&member), one.range(..member).count()));
            }
        }
        assert!(Set::<Number, 3>::numbered(1..130).iter().eq((1..130).map(Number)));
    }
}
