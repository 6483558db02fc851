//! All that one seat knows, and so all that a computer player is given.

use std::sync::Arc;

use super::referee::{ClueReferee, Phase};
use crate::game::clue::Clue;
use crate::game::clue::event::{Event, Suggestion};
use crate::play::{Next, Referee, Seat};
use crate::record::{Holder, Item, Log};

/// It owns what it holds, so there is no way from it to the deal.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(super) log: Log<Clue>,
    pub(super) hand: Vec<Item>,
    pub(super) task: Task,
}

/// What a seat has to decide.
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
    /// Accuse or pass.
    Conclude,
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
            Phase::Conclude => Task::Conclude,
            Phase::Roll | Phase::Over { .. } => Task::Wait,
        }
    }

    /// The hand, and then the history less the cards that were shown between others.
    pub(super) fn record_of(&self, seat: Seat) -> Log<Clue> {
        let me = Holder::new(seat);
        let mut log = Log::new(Arc::clone(&self.dealt.seen_from[seat]));
        log.push(Event::Hand { holder: me, cards: self.dealt.hand(me) });
        for deed in &self.history {
            let mut event = deed.event.clone();
            if let Event::Suggest(Suggestion { asker, shown, .. }) = &mut event {
                shown.iter_mut().filter(|shown| me != *asker && me != shown.player).for_each(|shown| shown.card = None);
            }
            log.push(event);
        }
        log
    }
}
