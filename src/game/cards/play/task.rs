//! What a seat has to decide.

use super::referee::{ClueReferee, Phase};
use crate::game::cards::event::Suggestion;
use crate::play::{Next, Referee, Seat};
use crate::record::{Holder, Item};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// With no `rooms`, any may be named.
    Suggest {
        rooms: Vec<Item>,
        may_accuse: bool,
    },
    Show {
        asker: Holder,
        cards: Vec<Item>,
        choices: Vec<Item>,
    },
    /// Accuse or pass. `rolls` are the sets of rooms that the next turn may have in reach, each as likely.
    Conclude {
        rolls: Vec<Vec<Item>>,
    },
    Wait,
}

impl ClueReferee {
    pub(super) fn task(&self, seat: Seat) -> Task {
        match &self.phase {
            _ if self.next() != Next::Seat(seat) => Task::Wait,
            Phase::Suggest { rooms, .. } => Task::Suggest { rooms: rooms.clone(), may_accuse: self.dice.is_none() },
            Phase::Answer { suggestion: Suggestion { asker, cards, .. }, by } => {
                Task::Show { asker: *asker, cards: cards.clone(), choices: self.matching(*by, cards) }
            }
            Phase::Conclude => Task::Conclude {
                rolls: match &self.dealt.board {
                    Some(board) => board.rolls(self.rooms[seat]).into(),
                    None => vec![Vec::new()],
                },
            },
            Phase::Roll | Phase::Over { .. } => Task::Wait,
        }
    }
}
