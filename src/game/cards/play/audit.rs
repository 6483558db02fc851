//! A second look at a finished game: were the rules kept, and did every notepad agree with the deal?
//!
//! It uses none of the referee's own checks, so that each holds the other to the rules.

use super::notes::audit_notepads;
use super::referee::{ClueReferee, Deed};
use crate::deadline::Deadline;
use crate::game::cards::event::{Event, Suggestion};
use crate::play::Referee;
use crate::record::{Holder, Item, RequestError};

impl ClueReferee {
    pub(super) fn audit_rules(&self) -> Result<(), RequestError> {
        let seats = self.seats();
        let (mut rooms, mut playing) = (self.dealt.starts.clone(), vec![true; seats]);
        let (mut turn, mut seat) = (0, seats - 1);
        for Deed { turn: when, dice, event } in self.history.iter().filter(|deed| !is_look(deed)) {
            let require = |kept: bool, rule: &str| match kept {
                true => Ok(()),
                false => Err(RequestError::Invalid(format!("turn {when} broke the rule that {rule}"))),
            };
            let opens_turn = *when != turn;
            if opens_turn {
                turn += 1;
                seat = (1..=seats).map(|step| (seat + step) % seats).find(|&next| playing[next]).unwrap_or(seat);
            }
            let (Event::Suggest(Suggestion { asker: player, cards, .. }) | Event::Accuse { player, cards, .. }) = event
            else {
                return require(false, "a player suggests or accuses");
            };
            require(*when == turn && player.index() == seat && playing[seat], "players take turns")?;
            let deck = &self.dealt.setup.deck;
            let categories = cards.iter().map(|&card| deck.category_of(card));
            require(categories.eq(0..deck.categories.len()), "one card of each category is named")?;
            match event {
                Event::Suggest(suggestion) => {
                    require(opens_turn, "a turn has one suggestion")?;
                    require(self.was_answered_truly(suggestion), "players answer truly and in order")?;
                    if let Some(board) = &self.dealt.board {
                        let room = cards.iter().copied().find(|&card| board.has(card)).unwrap_or(rooms[seat]);
                        let (from, sum) = (board.number(rooms[seat]), dice.map_or(0, |[one, other]| one + other));
                        let open = |to: usize| to % 2 == usize::from(sum % 2) && to.abs_diff(from) > 1;
                        let stuck = !(1..=board.rooms().count()).any(open) && room == rooms[seat];
                        require(sum >= 2 && (open(board.number(room)) || stuck), "the dice decide the room")?;
                        rooms[seat] = room;
                    }
                }
                _ => {
                    require(!opens_turn || self.dealt.board.is_none(), "an accusation follows a suggestion")?;
                    let right = cards.iter().all(|&card| self.holds(self.dealt.setup.envelope(), card));
                    require(
                        matches!(event, Event::Accuse { correct, .. } if *correct == right),
                        "the envelope decides",
                    )?;
                    playing[seat] = false;
                    if right {
                        playing.fill(false);
                    }
                }
            }
        }
        if playing.contains(&true) {
            return Err(RequestError::Invalid("the game ended with players still in it".to_owned()));
        }
        self.audit_looks()
    }

    /// A player's first suggestion in a room with a side card comes just after a look at it, and there is no other look.
    fn audit_looks(&self) -> Result<(), RequestError> {
        let (mut due, mut seen) = (Vec::new(), Vec::new());
        for (at, deed) in self.history.iter().enumerate() {
            let Event::Suggest(Suggestion { asker, cards, .. }) = &deed.event else { continue };
            if let Some(side) = self.dealt.side_cards.iter().find(|side| cards.contains(&side.room))
                && !seen.contains(&(*asker, side.room))
            {
                seen.push((*asker, side.room));
                let holder = self.dealt.holder_of[side.card.index()];
                due.push((at, Event::Reveal { holder, card: Some(side.card), to: Some(vec![*asker]) }));
            }
        }
        let taken = self.history.iter().zip(1..).filter(|(deed, _)| is_look(deed));
        match taken.map(|(deed, next)| (next, deed.event.clone())).eq(due) {
            true => Ok(()),
            false => {
                Err(RequestError::Invalid("the game broke the rule that a side card is seen in its room".to_owned()))
            }
        }
    }

    pub(super) fn audit_notepads(&self, deadline: &Deadline) -> Result<(), RequestError> {
        audit_notepads(
            (0..self.seats()).map(|seat| self.record(seat)),
            |holder, card| self.holds(holder, card),
            deadline,
        )
    }

    fn holds(&self, holder: Holder, card: Item) -> bool {
        self.dealt.holder_of[card.index()] == holder
    }

    fn was_answered_truly(&self, suggestion: &Suggestion) -> bool {
        let Suggestion { asker, cards, shown, .. } = suggestion;
        let setup = &self.dealt.setup;
        let passes = suggestion.passes(setup);
        passes.iter().all(|&player| cards.iter().all(|&card| !self.holds(player, card)))
            && (shown.len() <= 1 || setup.everyone_answers)
            && shown.iter().all(|shown| {
                shown.player != *asker
                    && shown.card.is_some_and(|card| cards.contains(&card) && self.holds(shown.player, card))
            })
    }
}

fn is_look(deed: &Deed) -> bool {
    matches!(deed.event, Event::Reveal { .. })
}
