//! Whether to accuse on less than certainty, or to wait for another turn.

use super::position::Position;
use super::race::Race;
use super::suggest::{self, InRoom};
use super::weighted_worlds::WeightedWorlds;
use crate::deadline::GaveUp;
use crate::order::Ordered;
use crate::record::Item;

/// How much of the doubt that my next question leaves is made up for: by what I overhear, and by later turns.
const CATCHING_UP: f64 = 0.35;

/// An accusation less likely than this to be right is never advised, however close a rival seems.
const LONGEST_SHOT: f64 = 0.3;

/// The chance that a room is in reach of my next turn, where I have not been told.
const USUAL_REACH: f64 = 0.4;

pub(super) struct Gamble {
    pub cards: Vec<Item>,
    pub chance: f64,
    /// The chance that my best guess is right after one more question, from a room in reach.
    pub next_turn: f64,
    /// My chance of winning if I wait instead.
    pub waiting: f64,
}

impl Gamble {
    /// `rolls` are the sets of rooms that my next turn may have in reach, each as likely. An empty set is every room,
    /// and with no sets the reach is not known.
    pub fn new(sample: &WeightedWorlds, race: &Race, rooms: &[InRoom], rolls: &[Vec<Item>]) -> Self {
        let (cards, chance) = sample.favourite();
        let best_among = |roll: &Vec<Item>| {
            let in_reach =
                rooms.iter().filter(|it| roll.is_empty() || it.room.is_some_and(|room| roll.contains(&room)));
            in_reach.map(|it| it.certainty).fold(0.0, f64::max)
        };
        let next_turn = if rolls.is_empty() {
            let worst_first = rooms.iter().map(|it| it.certainty).ordered_by(f64::total_cmp);
            worst_first.reduce(|otherwise, it| USUAL_REACH * it + (1.0 - USUAL_REACH) * otherwise).unwrap_or(0.0)
        } else {
            rolls.iter().map(best_among).sum::<f64>() / rolls.len() as f64
        };
        let next_turn = next_turn.max(chance);
        let waiting = (1.0 - race.danger) * (next_turn + (1.0 - next_turn) * CATCHING_UP);
        Self { cards: cards.to_vec(), chance, next_turn, waiting }
    }

    /// The same, where nothing else needs the rooms.
    pub fn weigh(
        position: &Position<'_>,
        sample: &WeightedWorlds,
        race: &Race,
        rolls: &[Vec<Item>],
    ) -> Result<Self, GaveUp> {
        let rooms = suggest::by_room(position, sample, rolls.iter().flatten().next().copied())?;
        Ok(Self::new(sample, race, &rooms, rolls))
    }

    /// Spares the work where the guess is too long a shot.
    pub fn is_worth_taking(
        position: &Position<'_>,
        sample: &WeightedWorlds,
        rolls: &[Vec<Item>],
    ) -> Result<bool, GaveUp> {
        Ok(sample.favourite().1 >= LONGEST_SHOT
            && Self::weigh(position, sample, &Race::new(position, sample)?, rolls)?.pays())
    }

    pub fn pays(&self) -> bool {
        self.chance >= LONGEST_SHOT && self.chance > self.waiting
    }
}
