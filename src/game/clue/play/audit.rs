//! A second look at a finished game: were the rules kept, and did every notepad agree with the deal?
//!
//! It uses none of the referee's own checks, so that each holds the other to the rules.

use super::notes::audit_notepads;
use super::referee::{ClueReferee, Deed};
use crate::deadline::Deadline;
use crate::game::clue::event::{Event, Suggestion};
use crate::play::Referee;
use crate::record::{Holder, Item, RequestError};

impl ClueReferee {
    pub(super) fn audit_rules(&self) -> Result<(), RequestError> {
        let seats = self.seats();
        let (mut rooms, mut playing) = (self.dealt.starts.clone(), vec![true; seats]);
        let (mut turn, mut seat) = (0, seats - 1);
        for Deed { turn: when, dice, event } in &self.history {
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
        Ok(())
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
