//! The rooms, numbered in order, and where the dice let a player go.

use std::ops::Range;

use crate::game::cards::deck::Deck;
use crate::record::{InputError, Item};

/// With fewer, some room could never be reached.
const FEWEST_ROOMS: usize = 4;

pub(super) type Dice = [u8; 2];

#[derive(Clone, Debug)]
pub(super) struct Board {
    cards: Range<usize>,
}

/// The rule that keeps a player out of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Barred {
    SameRoom,
    NextDoor,
    Parity,
}

pub(super) fn is_even(dice: Dice) -> bool {
    (dice[0] + dice[1]).is_multiple_of(2)
}

impl Board {
    /// The rooms are the category that is named so, or else the last.
    pub fn of(deck: &Deck) -> Result<Self, InputError> {
        let rooms = deck.rooms().unwrap_or(deck.categories.len() - 1);
        let cards = deck.categories[rooms].cards.clone();
        if cards.len() < FEWEST_ROOMS {
            let advice = "add rooms to the deck, or play without dice";
            return Err(
                InputError::new(format!("the dice need at least {FEWEST_ROOMS} rooms: {advice}")).about("no-dice")
            );
        }
        Ok(Self { cards })
    }

    pub fn rooms(&self) -> impl Iterator<Item = Item> + use<> {
        self.cards.clone().map(Item::new)
    }

    /// The corners, were the rooms laid out in rows: 1, 3, 7 and 9 of nine.
    pub fn corners(&self) -> [Item; 4] {
        let (Range { start, end }, row) = (self.cards.clone(), self.cards.len().isqrt());
        [start, start + row - 1, end - row, end - 1].map(Item::new)
    }

    pub fn has(&self, card: Item) -> bool {
        self.cards.contains(&card.index())
    }

    /// Counted from 1.
    pub fn number(&self, room: Item) -> usize {
        room.index() - self.cards.start + 1
    }

    pub fn barred(&self, from: Item, to: Item, dice: Dice) -> Option<Barred> {
        match self.number(from).abs_diff(self.number(to)) {
            0 => Some(Barred::SameRoom),
            1 => Some(Barred::NextDoor),
            _ => (self.number(to).is_multiple_of(2) != is_even(dice)).then_some(Barred::Parity),
        }
    }

    /// Never empty: on a board so small that the roll allows no room, the player stays.
    pub fn reach(&self, from: Item, dice: Dice) -> Vec<Item> {
        let rooms: Vec<Item> = self.rooms().filter(|&to| self.barred(from, to, dice).is_none()).collect();
        if rooms.is_empty() { vec![from] } else { rooms }
    }

    /// The rooms in reach of an even roll and of an odd one, which are as likely.
    pub fn rolls(&self, from: Item) -> [Vec<Item>; 2] {
        [[1, 1], [1, 2]].map(|dice| self.reach(from, dice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reach(rooms: usize, from: usize, dice: Dice) -> Vec<usize> {
        let board = Board::of(&Deck::numbered(&[3, rooms])).unwrap();
        board.reach(Item::new(2 + from), dice).into_iter().map(|room| board.number(room)).collect()
    }

    #[test]
    fn a_roll_allows_rooms_of_its_parity_that_are_not_next_door() {
        assert_eq!(reach(9, 5, [3, 4]), [1, 3, 7, 9]);
        assert_eq!(reach(9, 5, [6, 6]), [2, 8]);
        assert_eq!(reach(9, 2, [1, 2]), [5, 7, 9]);
    }

    #[test]
    fn the_first_and_last_rooms_are_not_neighbours() {
        assert_eq!(reach(9, 1, [1, 2]), [3, 5, 7, 9]);
        assert_eq!(reach(9, 9, [1, 2]), [1, 3, 5, 7]);
    }

    #[test]
    fn a_player_whom_the_roll_allows_no_room_stays() {
        assert_eq!(reach(5, 3, [1, 1]), [3]);
        assert!(Board::of(&Deck::numbered(&[3, 3])).is_err());
    }
}
