//! Jack's position as he knows it, the moves that he would consider, and whether a target is still in reach.

use std::sync::OnceLock;

use crate::game::set::Member;
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::{PerPlace, Place, Places, SLOTS, Spot, board};
use crate::game::whitehall::status::Status;

/// One move of Jack's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride {
    pub by: By,
    /// The middle of a coach ride.
    pub through: Option<Place>,
    pub to: Place,
}

impl Stride {
    pub fn path(&self) -> impl Iterator<Item = Place> + use<> {
        self.through.into_iter().chain([self.to])
    }
}

/// A move, with what Jack had in mind.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub stride: Stride,
    pub target: Place,
    pub reason: String,
    /// Each move that he weighed, with the risk that he saw in it.
    pub risks: Vec<(Stride, f32)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight<'a> {
    pub status: &'a Status,
    /// All four.
    pub targets: Places,
    pub here: Place,
    /// This round's.
    pub trail: Places,
}

impl Flight<'_> {
    pub fn unreached(&self) -> Places {
        self.targets - self.status.discoveries.iter().copied().collect()
    }

    /// The legal moves after which a target is still in reach. With none, he has lost.
    ///
    /// Editions differ on coaches, so he takes none that touches a blue location or passes through a target.
    pub fn strides(&self) -> Vec<Stride> {
        let (board, mut strides) = (board(), Vec::new());
        let (location, unreached) = (board.location(self.here), self.unreached());
        let mut add = |by, through, ends: Places| strides.extend(ends.iter().map(|to| Stride { by, through, to }));
        add(By::Street, None, board.streets(self.here, self.status.blocked()));
        add(By::Alley, None, location.alleys - unreached);
        add(By::Boat, None, location.boats - unreached);
        if !board.blues.contains(self.here) {
            for middle in location.streets - board.blues - self.targets {
                add(
                    By::Coach,
                    Some(middle),
                    board.location(middle).streets.without(self.here) - board.blues - unreached,
                );
            }
        }
        strides.retain(|stride| self.status.allows(stride.by) && !self.in_reach(stride).is_empty());
        strides
    }

    /// The targets that he could still reach in time after a move, were nobody in the way.
    pub fn in_reach(&self, stride: &Stride) -> Places {
        let left = self.status.moves_left() - stride.by.length();
        self.unreached().iter().filter(|&target| self.moves_needed(stride, target) <= left).collect()
    }

    /// The fewest moves from the end of `stride` to `target`, with the tiles that he then has.
    pub fn moves_needed(&self, stride: &Stride, target: Place) -> usize {
        let tiles = |by: By| self.status.tiles_left(by) - usize::from(stride.by == by);
        usize::from(shortcuts(target)[tiles(By::Alley)][tiles(By::Boat)][stride.to.index()])
    }
}

/// The fewest moves to `target`, by the alleys and boats in hand. A coach saves none.
fn shortcuts(target: Place) -> &'static [[PerPlace<u8>; 3]; 3] {
    static TABLES: [OnceLock<[[PerPlace<u8>; 3]; 3]>; SLOTS] = [const { OnceLock::new() }; SLOTS];
    TABLES[target.index()].get_or_init(|| {
        let mut tables = [[*board().distances(target); 3]; 3];
        for (alleys, boats) in (0..9).map(|both| (both / 3, both % 3)) {
            // Walk to some location, spend a tile there, and go on with one fewer.
            for jump in Place::all() {
                let landing = |ends: Places, table: &PerPlace<u8>| {
                    ends.without(target).iter().map(|end| table[end.index()] + 1).min()
                };
                let location = board().location(jump);
                let by_alley = (alleys > 0).then(|| landing(location.alleys, &tables[alleys - 1][boats])).flatten();
                let by_boat = (boats > 0).then(|| landing(location.boats, &tables[alleys][boats - 1])).flatten();
                let Some(rest) = by_alley.into_iter().chain(by_boat).min() else { continue };
                for (best, walk) in tables[alleys][boats].iter_mut().zip(board().distances(jump)) {
                    *best = (*best).min(walk.saturating_add(rest));
                }
            }
        }
        tables
    })
}
