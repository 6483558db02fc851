//! Sets of spaces or of clues, each in one machine word or two.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

/// Something numbered from 0 to 127.
pub(crate) trait Member: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Iterates in the order of its members' numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u128, PhantomData<T>);

#[derive(Clone, Debug)]
pub(crate) struct Members<T>(Set<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Self(0, PhantomData);

    /// The members numbered below `count`.
    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1, PhantomData)
    }

    pub fn of(member: T) -> Self {
        Self(1 << member.index(), PhantomData)
    }

    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    pub fn insert(&mut self, member: T) {
        self.0 |= 1 << member.index();
    }

    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The member of a set of one.
    pub fn only(self) -> Option<T> {
        if self.has_several() { None } else { self.iter().next() }
    }

    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().filter(|&member| keep(member)).collect()
    }
}

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let bits = self.0.0;
        self.0.0 &= bits.wrapping_sub(1);
        (bits != 0).then(|| T::at(bits.trailing_zeros() as usize))
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}
