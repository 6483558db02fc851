//! A game of questions in the arena: its audit, and the false answers that can be planted.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::deal::{Deal, GameOptions};
use super::referee::AskingReferee;
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags};
use crate::game::cards::event::{Event, Told};
use crate::game::cards::play::notes::audit_notepads;
use crate::game::cards::play::rules::RULES;
use crate::play::{Contest, Referee, Rng};
use crate::record::{Holder, InputError, RequestError};

impl Contest for AskingReferee {
    type GameOptions = GameOptions;

    const ARENA_FLAGS: &'static [Flag] = &[RULES];
    const LINEUP: &'static [&'static str] = &["hard", "medium", "medium", "easy"];
    const ROTATES: bool = true;

    fn options(flags: &Flags, seats: usize) -> Result<GameOptions, InputError> {
        GameOptions::new(flags, &vec![None; seats])
    }

    fn deal(options: &GameOptions, rng: &mut Rng) -> Deal {
        options.deal(rng)
    }

    /// A false reply would contradict the deal in some notepad, so the turns are all that is left to check.
    fn audit(&self, deadline: &Deadline) -> Result<(), RequestError> {
        let mut waiting: std::collections::VecDeque<Holder> = self.dealt.setup.players().collect();
        for (event, turn) in self.history.iter().zip(1..) {
            match (event, waiting.pop_front()) {
                (Event::Ask(ask), Some(next)) if ask.asker == next => waiting.push_back(next),
                (Event::Accuse { player, correct: true, .. }, Some(next)) if *player == next => waiting.clear(),
                (Event::Accuse { player, .. }, Some(next)) if *player == next => {}
                _ => return Err(RequestError::Invalid(format!("turn {turn} broke the rule that players take turns"))),
            }
        }
        let records = (0..self.seats()).map(|seat| self.record(seat));
        audit_notepads(records, |holder, card| !self.dealt.held(holder, &[card]).is_empty(), deadline)
    }

    /// A number is one out, a yes is a no, or a card is kept back or claimed.
    fn falsify(&self, event: &Event, rng: &mut Rng) -> Option<(Event, Option<Holder>)> {
        let Event::Ask(mut ask) = event.clone() else { return None };
        let reply = ask.replies.choose_mut(rng)?;
        match &mut reply.told {
            Told::Any(any) => *any = !*any,
            Told::Count(number) if *number == 0 || *number < ask.set.cards.len() && rng.random() => *number += 1,
            Told::Count(number) => *number -= 1,
            Told::Cards(shown) => {
                let wrong = ask.set.cards.choose(rng)?;
                *shown = ask.set.cards.iter().copied().filter(|card| shown.contains(card) != (card == wrong)).collect();
            }
        }
        let liar = reply.player;
        Some((Event::Ask(ask), Some(liar)))
    }
}
