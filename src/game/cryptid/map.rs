//! The map: six tiles of terrain and territory, and the structures that stand on them.
//!
//! The tiles are those of Cryptid, by Hal Duncan and Ruth Veevers (Osprey Games).

use std::fmt;

use super::space::Space;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Terrain {
    Forest,
    Desert,
    Water,
    Swamp,
    Mountain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Animal {
    Bear,
    Cougar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    White,
    Green,
    Blue,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Stone,
    Shack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Normal,
    Advanced,
}

/// One of the six tiles, numbered from 1, perhaps turned half round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    pub number: usize,
    pub turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Structure {
    pub colour: Colour,
    pub shape: Shape,
    pub space: Space,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub mode: Mode,
    /// Left to right, then top to bottom.
    pub tiles: [Tile; TILES],
    pub structures: Vec<Structure>,
}

pub(crate) const TILES: usize = 6;
const TILE_COLUMNS: usize = 6;
const TILE_ROWS: usize = 3;

/// Each tile upright, row by row: a terrain's initial, then `b` or `c` in bear or cougar territory.
const FACES: [&[u8; 54]; TILES] = [
    b"W. W. W. W. F. F. S. S. W. D. F. F. S. S. D. Db Db Fb ",
    b"Sc Fc Fc F. F. F. S. S. F. D. D. D. S. M. M. M. M. D. ",
    b"S. S. F. F. F. W. Sc Sc F. M. W. W. Mc M. M. M. W. W. ",
    b"D. D. M. M. M. M. D. D. M. W. W. Wc D. D. D. F. F. Fc ",
    b"S. S. S. M. M. M. S. D. D. W. M. Mb D. D. W. W. Wb Wb ",
    b"Db D. S. S. S. F. Mb M. S. S. F. F. M. W. W. W. W. F. ",
];

impl Terrain {
    pub const ALL: [Self; 5] = [Self::Forest, Self::Desert, Self::Water, Self::Swamp, Self::Mountain];

    pub fn name(self) -> &'static str {
        ["forest", "desert", "water", "swamp", "mountain"][self as usize]
    }
}

impl Animal {
    pub fn name(self) -> &'static str {
        ["bear", "cougar"][self as usize]
    }
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::White, Self::Green, Self::Blue, Self::Black];

    pub fn name(self) -> &'static str {
        ["white", "green", "blue", "black"][self as usize]
    }
}

impl Shape {
    pub const ALL: [Self; 2] = [Self::Stone, Self::Shack];

    pub fn name(self) -> &'static str {
        ["stone", "shack"][self as usize]
    }
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Normal, Self::Advanced];

    pub fn name(self) -> &'static str {
        ["normal", "advanced"][self as usize]
    }

    pub fn colours(self) -> &'static [Colour] {
        &Colour::ALL[..3 + self as usize]
    }

    /// Every structure of this mode, in the order of a map code.
    pub fn structures(self) -> impl Iterator<Item = (Colour, Shape)> {
        Shape::ALL.into_iter().flat_map(move |shape| self.colours().iter().map(move |&colour| (colour, shape)))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.turned { "r" } else { "" })
    }
}

impl Structure {
    pub fn name(self) -> String {
        format!("{} {}", self.colour.name(), self.shape.name())
    }
}

impl Map {
    fn face(&self, space: Space) -> &'static [u8] {
        let tile = self.tiles[space.row() / TILE_ROWS * 2 + space.column() / TILE_COLUMNS];
        let upright = space.row() % TILE_ROWS * TILE_COLUMNS + space.column() % TILE_COLUMNS;
        let place = if tile.turned { TILE_ROWS * TILE_COLUMNS - 1 - upright } else { upright };
        &FACES[tile.number - 1][3 * place..]
    }

    pub fn terrain(&self, space: Space) -> Terrain {
        match self.face(space)[0] {
            b'F' => Terrain::Forest,
            b'D' => Terrain::Desert,
            b'W' => Terrain::Water,
            b'S' => Terrain::Swamp,
            _ => Terrain::Mountain,
        }
    }

    pub fn animal(&self, space: Space) -> Option<Animal> {
        match self.face(space)[1] {
            b'b' => Some(Animal::Bear),
            b'c' => Some(Animal::Cougar),
            _ => None,
        }
    }

    pub fn structure(&self, space: Space) -> Option<Structure> {
        self.structures.iter().copied().find(|structure| structure.space == space)
    }

    pub fn place_of(&self, colour: Colour, shape: Shape) -> Option<Space> {
        self.structures.iter().find(|one| (one.colour, one.shape) == (colour, shape)).map(|one| one.space)
    }

    /// "green stone or blue shack", if the map lacks any.
    pub fn absent_structures(&self) -> Option<String> {
        let absent = self.mode.structures().filter(|&(colour, shape)| self.place_of(colour, shape).is_none());
        let names: Vec<String> = absent.map(|(colour, shape)| format!("{} {}", colour.name(), shape.name())).collect();
        (!names.is_empty()).then(|| crate::text::list(names, "or"))
    }

    /// The map code, which only a map with all of its structures has.
    pub fn code(&self) -> Option<String> {
        let tiles = self.tiles.iter().map(|tile| Some(format!("{:X}", tile.number + TILES * usize::from(tile.turned))));
        let places = self.mode.structures().map(|(colour, shape)| self.place_of(colour, shape));
        tiles.chain(places.map(|place| place.map(|space| format!("{:X}{:X}", space.row(), space.column())))).collect()
    }
}
