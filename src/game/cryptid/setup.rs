//! The table before the first piece: the map, who plays, and how they are numbered in a grid.

use super::clue::Clue;
use super::rules::{Rules, Seat};
use super::space::{SPACES, Space};
use crate::game::set::Member;
use crate::reason::Shape;
use crate::record::{Holder, Item, Names};

/// The holder of the habitat. It comes after the players.
pub(crate) const CRYPTID: &str = "cryptid";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub holders: Names,
    pub me: Option<Seat>,
    /// Whether the map was given by its code, and is to be written that way.
    pub by_code: bool,
}

/// What a cell of the grid asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    Clue(Seat, Clue),
    Habitat(Space),
}

impl Setup {
    pub fn new(rules: Rules, players: Vec<String>) -> Self {
        let holders = Names::new("player", players.into_iter().chain([CRYPTID.to_owned()]).collect());
        Self { holders: holders.with_people(rules.players), rules, me: None, by_code: false }
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.holders.name(seat)
    }

    pub fn players(&self) -> &[String] {
        &self.holders.spellings()[self.rules.seats()]
    }

    pub fn cryptid(&self) -> Holder {
        Holder::new(self.rules.players)
    }

    pub fn shape(&self) -> Shape {
        let clues = self.rules.clues().len();
        Shape::new(self.rules.seats().map(|_| 0..clues).chain(std::iter::once(clues..clues + SPACES)).collect())
    }

    pub fn cell(&self, holding: Holding) -> (Holder, Item) {
        match holding {
            Holding::Clue(seat, clue) => (Holder::new(seat), Item::new(clue.index())),
            Holding::Habitat(space) => (self.cryptid(), Item::new(self.rules.clues().len() + space.index())),
        }
    }

    pub fn holding(&self, holder: Holder, item: Item) -> Holding {
        if holder == self.cryptid() {
            Holding::Habitat(Space::at(item.index() - self.rules.clues().len()))
        } else {
            Holding::Clue(holder.index(), Clue::at(item.index()))
        }
    }
}
