//! A game of Cryptid looked back on. A record has only pieces, so [`turns`] first works out who asked what.

mod chart;
mod questions;
mod turns;

use serde_json::Value;

use self::turns::{Cause, Turns};
use super::Cryptid;
use super::board::Board;
use super::clue::Clue;
use super::event::{Event, Piece};
use super::notation::names;
use super::setup::Setup;
use super::theory::CryptidTheory;
use super::words;
use crate::deadline::GaveUp;
use crate::game::{Case, Ending, Hindsight, Leak, RatedQuestion, Reviewer};
use crate::record::{Holder, Testimony};
use crate::text::{Element, count};

impl Reviewer for Cryptid {
    const SOLUTION: &'static str = "habitat";

    fn ending(testimony: &Testimony<'_, Self>) -> Option<Ending> {
        Turns::of(testimony).ending
    }

    fn dealt(setup: &Setup, meta: &Value) -> Option<Vec<Event>> {
        let clues = meta["deal"]["clues"].as_array().filter(|clues| clues.len() == setup.rules.players)?;
        let clue = |name: &Value| names::clue(setup.rules.map.mode, name.as_str()?).ok();
        Some(
            clues.iter().enumerate().filter_map(|(seat, name)| Some(Event::Clue { seat, clue: clue(name)? })).collect(),
        )
    }

    fn questions(testimony: &Testimony<'_, Self>) -> Vec<usize> {
        let Some(me) = testimony.setup.me else { return Vec::new() };
        let pieces = Turns::of(testimony).pieces;
        pieces.iter().filter(|piece| piece.cause == Some(Cause::AskedBy(me))).map(|piece| piece.event).collect()
    }

    fn rate(before: &Case<'_, Self>, event: &Event) -> Result<Option<RatedQuestion>, GaveUp> {
        let question = before.theory.setup.me.zip(event.placed());
        question.map_or(Ok(None), |(me, answer)| questions::rate(before, me, answer))
    }

    /// By the clues that fit my pieces, which is what the others count.
    fn leaks(hindsight: &Hindsight<'_, Self>) -> Result<Vec<Leak>, GaveUp> {
        let setup = hindsight.testimony.setup;
        let (rules, Some(me)) = (&setup.rules, setup.me) else { return Ok(Vec::new()) };
        let (mut board, mut open, mut leaks) = (Board::with([]), rules.usable, Vec::new());
        for turns::Played { event, placed, cause } in Turns::of(hindsight.testimony).pieces {
            if placed.seat == me {
                let left_by = |space| (open & Piece::clues(placed.piece, rules, space)).len();
                let (before, left) = (open.len(), left_by(placed.space));
                let own = known_clue(hindsight, me).filter(|_| cause == Some(Cause::Owed));
                let places = own.into_iter().flat_map(|clue| board.places(rules, me, clue, placed.piece));
                let better = places.max_by_key(|&space| left_by(space)).filter(|&space| left_by(space) > left);
                let advice = better.map(|space| format!(" One on {space} would have left {}.", left_by(space)));
                let (piece, space, clues) = (placed.piece.name(), placed.space, count(before, "clue"));
                let text = format!("Your {piece} on {space} left {left} of the {clues} that fitted your pieces.");
                let text = text + &advice.unwrap_or_default();
                leaks.push(Leak { event, to: None, settled: before - left, avoidable: better.is_some(), text });
                open &= placed.piece.clues(rules, placed.space);
            }
            board.put(placed);
        }
        Ok(leaks)
    }

    fn notes_of(hindsight: &Hindsight<'_, Self>, player: Holder) -> Result<Option<(CryptidTheory, bool)>, GaveUp> {
        let seat = player.index();
        let notes = |clue| CryptidTheory::compile(&hindsight.testimony.supposing(0, &[Event::Clue { seat, clue }]));
        Ok(known_clue(hindsight, seat).map(|clue| (notes(clue).seen_by(player), true)))
    }

    fn chart(hindsight: &Hindsight<'_, Self>) -> Result<Option<Element>, GaveUp> {
        Ok(Some(chart::chart(hindsight)))
    }
}

fn known_clue(hindsight: &Hindsight<'_, Cryptid>, seat: usize) -> Option<Clue> {
    words::clues_left(hindsight.testimony.setup, hindsight.known?.1, seat).sole()
}
