//! Sets of locations or crossings, small enough to copy.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use super::{Crossing, Place, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Set<T>([u64; 3], PhantomData<T>);

pub(crate) type Places = Set<Place>;
pub(crate) type Crossings = Set<Crossing>;

impl<T: Spot> Set<T> {
    pub const NONE: Self = Self([0; 3], PhantomData);
    pub const ALL: Self = Self([!1, !0, (1 << (T::COUNT - 127)) - 1], PhantomData);

    pub fn only(spot: T) -> Self {
        Self::NONE.with(spot)
    }

    pub fn with(mut self, spot: T) -> Self {
        self.insert(spot);
        self
    }

    pub fn without(self, spot: T) -> Self {
        self - Self::only(spot)
    }

    pub fn insert(&mut self, spot: T) {
        self.0[spot.index() / 64] |= 1 << (spot.index() % 64);
    }

    pub fn contains(&self, spot: T) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// How many members come before `spot`.
    pub fn rank(&self, spot: T) -> usize {
        let (word, bit) = (spot.index() / 64, spot.index() % 64);
        let below = self.0[..word].iter().map(|word| word.count_ones()).sum::<u32>();
        (below + (self.0[word] & ((1 << bit) - 1)).count_ones()) as usize
    }

    /// In rising order.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The member, if there is just one.
    pub fn sole(self) -> Option<T> {
        self.first().filter(|_| self.len() == 1)
    }

    /// Everything that `neighbours` gives for any member.
    pub fn spread<U: Spot>(self, mut neighbours: impl FnMut(T) -> Set<U>) -> Set<U> {
        self.iter().fold(Set::NONE, |all, spot| all | neighbours(spot))
    }
}

pub(crate) struct Members<T>(Set<T>);

impl<T: Spot> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let [low, middle, high] = &mut self.0.0;
        let (word, base) = match (*low, *middle, *high) {
            (1.., _, _) => (low, 0),
            (_, 1.., _) => (middle, 64),
            (_, _, 1..) => (high, 128),
            _ => return None,
        };
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(T::at(base + bit))
    }
}

impl<T: Spot> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Spot> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<T: Spot> Default for Set<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, Self(other, _): Self) -> Self {
        Self([self.0[0] | other[0], self.0[1] | other[1], self.0[2] | other[2]], PhantomData)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, Self(other, _): Self) -> Self {
        Self([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]], PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, Self(other, _): Self) -> Self {
        Self([self.0[0] & !other[0], self.0[1] & !other[1], self.0[2] & !other[2]], PhantomData)
    }
}

impl<T: Copy> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Copy> BitAndAssign for Set<T> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}
