//! The map, read once from its embedded text, with every distance worked out ahead.

use std::sync::LazyLock;

use super::spot::Spots;
use super::{Crossing, Crossings, PerPlace, Place, Places, SLOTS, Spot};
use crate::game::set::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quadrant {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

impl Quadrant {
    pub const ALL: [Self; 4] = [Self::NorthWest, Self::NorthEast, Self::SouthWest, Self::SouthEast];

    pub fn initials(self) -> &'static str {
        ["NW", "NE", "SW", "SE"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colour {
    White(Quadrant),
    #[default]
    Black,
    Blue,
}

#[derive(Clone, Default)]
pub(crate) struct Location {
    pub colour: Colour,
    pub point: [usize; 2],
    pub corners: Crossings,
    /// One street move away, with no investigator about.
    pub streets: Places,
    pub alleys: Places,
    pub boats: Places,
    /// Every crossing that a street move from here might pass.
    pub passed: Crossings,
}

#[derive(Clone, Default)]
pub(crate) struct Junction {
    pub point: [usize; 2],
    pub beside: Places,
    /// The crossings joined to this one with no location between.
    pub joined: Crossings,
    /// Where an investigator standing here can move, staying put included.
    pub strolls: Crossings,
    /// What an investigator standing here can search after moving.
    pub reach: Places,
}

pub(crate) struct Board {
    locations: Vec<Location>,
    junctions: Vec<Junction>,
    pub starts: Crossings,
    pub blocks: Vec<Places>,
    pub waters: Vec<Places>,
    pub whites: Places,
    pub blues: Places,
    quadrants: [Vec<Place>; 4],
    distances: Vec<PerPlace<u8>>,
    paces: Vec<PerPlace<u8>>,
}

pub(crate) fn board() -> &'static Board {
    static BOARD: LazyLock<Board> = LazyLock::new(|| Board::read(include_str!("board.txt")).surveyed());
    &BOARD
}

impl Board {
    pub fn location(&self, place: Place) -> &Location {
        &self.locations[place.index()]
    }

    pub fn junction(&self, crossing: Crossing) -> &Junction {
        &self.junctions[crossing.index()]
    }

    pub fn quadrant_of(&self, place: Place) -> Option<Quadrant> {
        if let Colour::White(quadrant) = self.location(place).colour { Some(quadrant) } else { None }
    }

    pub fn whites_of(&self, quadrant: Quadrant) -> &[Place] {
        &self.quadrants[quadrant as usize]
    }

    /// One street move away, by crossings that are not `blocked`.
    pub fn streets(&self, from: Place, blocked: Crossings) -> Places {
        let location = self.location(from);
        if !location.passed.meets(blocked) {
            return location.streets;
        }
        self.passable(from, blocked).spread(|crossing| self.junction(crossing).beside).without(from)
    }

    /// The fewest street moves between `place` and every location.
    pub fn distances(&self, place: Place) -> &PerPlace<u8> {
        &self.distances[place.index()]
    }

    pub fn distance(&self, from: Place, to: Place) -> usize {
        usize::from(self.distances(from)[to.index()])
    }

    /// How many crossings an investigator must walk from `crossing` to stand beside each location.
    pub fn paces(&self, crossing: Crossing) -> &PerPlace<u8> {
        &self.paces[crossing.index()]
    }

    /// How many crossings an investigator must walk between two of them.
    pub fn walk(&self, from: Crossing, to: Crossing) -> usize {
        usize::from(hops(Crossings::of(from), |crossing| self.next_crossings(crossing))[to.index()])
    }

    /// Every location that investigators at `posts` can search after their next move.
    pub fn reach(&self, posts: Crossings) -> Places {
        posts.spread(|post| self.junction(post).reach)
    }

    fn passable(&self, from: Place, blocked: Crossings) -> Crossings {
        let mut frontier = self.location(from).corners - blocked;
        let mut passed = frontier;
        while !frontier.is_empty() {
            frontier = frontier.spread(|crossing| self.junction(crossing).joined) - blocked - passed;
            passed |= frontier;
        }
        passed
    }

    /// Investigators count crossings only, and walk straight through a location.
    fn next_crossings(&self, crossing: Crossing) -> Crossings {
        let junction = self.junction(crossing);
        junction.joined | junction.beside.spread(|place| self.location(place).corners)
    }

    fn read(text: &str) -> Self {
        let mut board = Self {
            locations: vec![Location::default()],
            junctions: vec![Junction::default()],
            starts: Crossings::EMPTY,
            blocks: Vec::new(),
            waters: Vec::new(),
            whites: Places::EMPTY,
            blues: Places::EMPTY,
            quadrants: Default::default(),
            distances: Vec::new(),
            paces: Vec::new(),
        };
        for (kind, rest) in text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')) {
            let numbers: Vec<usize> = rest.split(' ').map(|word| word.parse().expect("the map is numbers")).collect();
            let (point, crossings) = ([numbers[0], numbers[1]], numbers[2..].iter().copied().map(Crossing::at));
            match kind {
                "block" => board.blocks.push(numbers.iter().copied().map(Place::at).collect()),
                "water" => board.waters.push(numbers.iter().copied().map(Place::at).collect()),
                "start" | "crossing" => {
                    if kind == "start" {
                        board.starts.insert(Crossing::at(board.junctions.len()));
                    }
                    board.junctions.push(Junction { point, joined: crossings.collect(), ..Junction::default() });
                }
                _ => {
                    let white = Quadrant::ALL.into_iter().find(|quadrant| quadrant.initials() == kind);
                    let colour = white.map_or(if kind == "blue" { Colour::Blue } else { Colour::Black }, Colour::White);
                    board.locations.push(Location {
                        colour,
                        point,
                        corners: crossings.collect(),
                        ..Location::default()
                    });
                }
            }
        }
        board
    }

    fn surveyed(mut self) -> Self {
        for place in Place::all() {
            for corner in self.location(place).corners {
                self.junctions[corner.index()].beside.insert(place);
            }
            match self.location(place).colour {
                Colour::White(quadrant) => {
                    self.whites.insert(place);
                    self.quadrants[quadrant as usize].push(place);
                }
                Colour::Blue => self.blues.insert(place),
                Colour::Black => {}
            }
        }
        for place in Place::all() {
            let sharing = |groups: &[Places]| {
                let own = groups.iter().filter(|group| group.contains(place));
                own.fold(Places::EMPTY, |all, &group| all | group).without(place)
            };
            let passed = self.passable(place, Crossings::EMPTY);
            let streets = passed.spread(|crossing| self.junction(crossing).beside).without(place);
            let (alleys, boats) = (sharing(&self.blocks), sharing(&self.waters));
            self.locations[place.index()] = Location { streets, alleys, boats, passed, ..*self.location(place) };
        }
        self.distances = vec![[0; SLOTS]];
        self.paces = vec![[0; SLOTS]];
        for place in Place::all() {
            self.distances.push(hops(Places::of(place), |place| self.location(place).streets));
        }
        for crossing in Crossing::all() {
            let walks = hops(Crossings::of(crossing), |crossing| self.next_crossings(crossing));
            let strolls = Crossings::ALL.filter(|other| walks[other.index()] <= 2);
            let reach = strolls.spread(|other| self.junction(other).beside);
            self.junctions[crossing.index()] = Junction { strolls, reach, ..*self.junction(crossing) };
            let mut paces = [u8::MAX; SLOTS];
            for place in Place::all() {
                let corners = self.location(place).corners.iter();
                paces[place.index()] = corners.map(|corner| walks[corner.index()]).fold(u8::MAX, u8::min);
            }
            self.paces.push(paces);
        }
        self
    }
}

/// Breadth-first distances from `start`.
fn hops<T: Spot>(start: Spots<T>, neighbours: impl Fn(T) -> Spots<T>) -> [u8; SLOTS] {
    let (mut hops, mut frontier, mut seen, mut far) = ([u8::MAX; SLOTS], start, start, 0);
    while !frontier.is_empty() {
        frontier.iter().for_each(|spot| hops[spot.index()] = far);
        frontier = frontier.spread(&neighbours) - seen;
        seen |= frontier;
        far += 1;
    }
    hops
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_map_is_whole() {
        let board = board();
        assert_eq!((board.locations.len() - 1, board.junctions.len() - 1), (Place::COUNT, Crossing::COUNT));
        assert_eq!((Places::ALL.len(), Crossings::ALL.len()), (Place::COUNT, Crossing::COUNT));
        assert_eq!((board.whites.len(), board.blues.len(), board.starts.len()), (105, 20, 6));
        assert!(Place::all().all(|place| board.distance(Place::at(1), place) < 20));
    }

    #[test]
    fn every_move_can_be_made_backwards() {
        let (board, blocked) = (board(), Crossing::all().step_by(5).collect());
        for from in Place::all() {
            assert!(board.streets(from, blocked).iter().all(|to| board.streets(to, blocked).contains(from)));
            assert!(board.location(from).alleys.iter().all(|to| board.location(to).alleys.contains(from)));
            assert!(board.location(from).boats.iter().all(|to| board.location(to).boats.contains(from)));
        }
    }
}
