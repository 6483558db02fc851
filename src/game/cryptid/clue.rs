//! The 48 clues, the spaces that each allows on a map, and the kinds that a hint can name.

use std::fmt;

use super::map::{Animal, Colour, Map, Mode, Shape, Terrain};
use super::space::{EVERYWHERE, Spaces, widen};
use crate::game::set::{Member, Set};

/// The 24 conditions in order, then their negations. Normal mode has the first 23.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Clue(u8);

pub(crate) type Clues = Set<Clue, 1>;

pub(crate) const EVERY_CLUE: Clues = Clues::numbered(0..CLUES);

pub(crate) const CLUES: usize = 2 * CONDITIONS.len();

/// What a clue says of the cryptid's space, before any `not`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    On(Terrain, Terrain),
    Near(Landmark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Terrain(Terrain),
    AnyAnimal,
    Shape(Shape),
    Animal(Animal),
    Colour(Colour),
}

/// A kind of clue that a hint says nobody has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Within(usize),
    TerrainPair,
    AnyTerrain,
    Animal,
    Terrain(Terrain),
}

const CONDITIONS: [Condition; 24] = {
    use Condition::{Near, On};
    use Terrain::{Desert, Forest, Mountain, Swamp, Water};
    [
        On(Forest, Desert),
        On(Forest, Water),
        On(Forest, Swamp),
        On(Forest, Mountain),
        On(Desert, Water),
        On(Desert, Swamp),
        On(Desert, Mountain),
        On(Water, Swamp),
        On(Water, Mountain),
        On(Swamp, Mountain),
        Near(Landmark::Terrain(Forest)),
        Near(Landmark::Terrain(Desert)),
        Near(Landmark::Terrain(Water)),
        Near(Landmark::Terrain(Swamp)),
        Near(Landmark::Terrain(Mountain)),
        Near(Landmark::AnyAnimal),
        Near(Landmark::Shape(Shape::Stone)),
        Near(Landmark::Shape(Shape::Shack)),
        Near(Landmark::Animal(Animal::Bear)),
        Near(Landmark::Animal(Animal::Cougar)),
        Near(Landmark::Colour(Colour::White)),
        Near(Landmark::Colour(Colour::Green)),
        Near(Landmark::Colour(Colour::Blue)),
        Near(Landmark::Colour(Colour::Black)),
    ]
};

impl Member for Clue {
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Clue {
    pub fn all(mode: Mode) -> Clues {
        if mode == Mode::Advanced { EVERY_CLUE } else { const { Clues::numbered(0..CONDITIONS.len() - 1) } }
    }

    pub fn condition(self) -> Condition {
        CONDITIONS[self.index() % CONDITIONS.len()]
    }

    pub fn is_negated(self) -> bool {
        self.index() >= CONDITIONS.len()
    }

    pub fn spaces(self, map: &Map) -> Spaces {
        let met = match self.condition() {
            Condition::On(one, other) => EVERYWHERE.filter(|space| [one, other].contains(&map.terrain(space))),
            Condition::Near(landmark) => (0..landmark.reach()).fold(landmark.spaces(map), |near, _| widen(near)),
        };
        if self.is_negated() { EVERYWHERE - met } else { met }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = if self.is_negated() { "not " } else { "" };
        match self.condition() {
            Condition::On(one, other) => write!(f, "{not}{} or {}", one.name(), other.name()),
            Condition::Near(landmark) => write!(f, "{not}within {} of {}", landmark.reach(), landmark.name()),
        }
    }
}

impl Landmark {
    pub fn reach(self) -> usize {
        match self {
            Self::Terrain(_) | Self::AnyAnimal => 1,
            Self::Shape(_) | Self::Animal(_) => 2,
            Self::Colour(_) => 3,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Terrain(terrain) => terrain.name(),
            Self::AnyAnimal => "animal",
            Self::Shape(shape) => shape.name(),
            Self::Animal(animal) => animal.name(),
            Self::Colour(colour) => colour.name(),
        }
    }

    pub fn spaces(self, map: &Map) -> Spaces {
        let structures = map.structures.iter();
        match self {
            Self::Terrain(terrain) => EVERYWHERE.filter(|space| map.terrain(space) == terrain),
            Self::AnyAnimal => EVERYWHERE.filter(|space| map.animal(space).is_some()),
            Self::Animal(animal) => EVERYWHERE.filter(|space| map.animal(space) == Some(animal)),
            Self::Shape(shape) => structures.filter(|one| one.shape == shape).map(|one| one.space).collect(),
            Self::Colour(colour) => structures.filter(|one| one.colour == colour).map(|one| one.space).collect(),
        }
    }
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        let general = [Self::TerrainPair, Self::AnyTerrain, Self::Animal];
        (1..=3).map(Self::Within).chain(general).chain(Terrain::ALL.map(Self::Terrain))
    }

    /// The clues of this kind, negated or not.
    pub fn clues(self) -> Clues {
        EVERY_CLUE.filter(|clue| match (self, clue.condition()) {
            (Self::Within(reach), Condition::Near(landmark)) => landmark.reach() == reach,
            (Self::TerrainPair | Self::AnyTerrain, Condition::On(..))
            | (Self::AnyTerrain, Condition::Near(Landmark::Terrain(_)))
            | (Self::Animal, Condition::Near(Landmark::AnyAnimal | Landmark::Animal(_))) => true,
            (Self::Terrain(terrain), Condition::On(one, other)) => terrain == one || terrain == other,
            (Self::Terrain(terrain), Condition::Near(Landmark::Terrain(near))) => terrain == near,
            _ => false,
        })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Within(reach) => write!(f, "within {reach}"),
            Self::TerrainPair => f.write_str("terrain pair"),
            Self::AnyTerrain => f.write_str("terrain"),
            Self::Animal => f.write_str("animal"),
            Self::Terrain(terrain) => f.write_str(terrain.name()),
        }
    }
}
