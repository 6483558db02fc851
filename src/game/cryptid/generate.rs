//! Random maps, and random valid deals on them.

use std::ops::ControlFlow;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::clue::Clue;
use super::count::Evidence;
use super::map::{Map, Mode, Structure, Tile};
use super::rules::{Deal, MOST_SEATS, Rules};
use super::space::{EVERYWHERE, Space};
use crate::deadline::Deadline;
use crate::game::set::Member;

pub(crate) fn random_map(mode: Mode, rng: &mut impl Rng) -> Map {
    let mut tiles = [1, 2, 3, 4, 5, 6].map(|number| Tile { number, turned: rng.next_u32() & 1 == 1 });
    tiles.shuffle(rng);
    let mut spaces: Vec<Space> = EVERYWHERE.iter().collect();
    spaces.shuffle(rng);
    let structures = mode.structures().zip(spaces).map(|((colour, shape), space)| Structure { colour, shape, space });
    Map { mode, tiles, structures: structures.collect() }
}

/// One of the valid deals, each as likely as any other. Some maps have none.
pub(crate) fn random_deal(rules: &Rules, rng: &mut impl Rng) -> Option<Deal> {
    let mut sets = Vec::new();
    let listed = Evidence::new(rules, 0).each_valid_set(&Deadline::never(), |clues, habitat| {
        sets.push((clues, habitat));
        ControlFlow::Continue(())
    });
    let &(set, habitat) = listed.ok().and(sets.choose(rng))?;
    let mut clues = [Clue::at(0); MOST_SEATS];
    clues.iter_mut().zip(set).for_each(|(held, clue)| *held = clue);
    clues[rules.seats()].shuffle(rng);
    Some(Deal { habitat, clues })
}

pub(crate) fn random_game(mode: Mode, players: usize, published: bool, rng: &mut impl Rng) -> (Rules, Deal) {
    loop {
        let rules = Rules::new(random_map(mode, rng), players, published);
        if let Some(deal) = random_deal(&rules, rng) {
            return (rules, deal);
        }
    }
}
