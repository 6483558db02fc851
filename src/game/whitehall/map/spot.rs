//! The two kinds of spot on the board: Jack's numbered locations and the investigators' crossings.

use std::fmt;

use crate::game::set::{Member, Set};

/// Room for a table indexed by a spot's own number.
pub(crate) const SLOTS: usize = 192;

pub(crate) type PerPlace<T> = [T; SLOTS];

pub(crate) type Spots<T> = Set<T, { SLOTS / 64 }>;
pub(crate) type Places = Spots<Place>;
pub(crate) type Crossings = Spots<Crossing>;

impl<T: Spot> Spots<T> {
    pub const ALL: Self = Self::numbered(1..T::COUNT + 1);
}

/// Numbered from 1 to `COUNT`.
pub(crate) trait Spot: Member {
    const COUNT: usize;

    fn numbered(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self::at(number))
    }

    fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self::at)
    }
}

/// A numbered location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Place(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
pub(crate) struct Crossing(u8);

impl Spot for Place {
    const COUNT: usize = 189;
}

impl Member for Place {
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Spot for Crossing {
    const COUNT: usize = 174;
}

impl Member for Crossing {
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Crossing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "c{}", self.0)
    }
}
