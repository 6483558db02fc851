//! The 108 hexagons, their names and the distances between them.

use std::fmt;
use std::sync::LazyLock;

use crate::game::set::{Member, Set};

pub(crate) const COLUMNS: usize = 12;
pub(crate) const ROWS: usize = 9;
pub(crate) const SPACES: usize = COLUMNS * ROWS;

/// Numbered down each column, so that spaces sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Space(u8);

pub(crate) type Spaces = Set<Space, 2>;

pub(crate) const EVERYWHERE: Spaces = Spaces::numbered(0..SPACES);

impl Member for Space {
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Space {
    /// Both count from 0.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then(|| Self::at(column * ROWS + row))
    }

    pub fn column(self) -> usize {
        self.index() / ROWS
    }

    pub fn row(self) -> usize {
        self.index() % ROWS
    }

    pub fn distance(self, other: Self) -> usize {
        // Height in half hexes: every second column sits half a hex lower.
        let height = |space: Self| 2 * space.row() + space.column() % 2;
        let across = self.column().abs_diff(other.column());
        across + height(self).abs_diff(height(other)).saturating_sub(across) / 2
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column()), self.row() + 1)
    }
}

pub(crate) fn column_letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

/// `spaces` and all that touch them.
pub(crate) fn widen(spaces: Spaces) -> Spaces {
    static AROUND: LazyLock<Vec<Spaces>> = LazyLock::new(|| {
        EVERYWHERE.iter().map(|centre| EVERYWHERE.filter(|space| centre.distance(space) <= 1)).collect()
    });
    spaces.iter().fold(Spaces::EMPTY, |all, space| all | AROUND[space.index()])
}
