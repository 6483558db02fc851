//! What is usual in one record: who asks after whom, and when the card shown is noted.
//!
//! A turn that breaks the record's habits is the likelier to be a slip, and a correction that keeps them to be right.

use itertools::Itertools;

use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Shown, Suggestion};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, Testimony};

pub(super) fn turns<'a>(testimony: &'a Testimony<'a, Clue>) -> impl Iterator<Item = (usize, &'a Suggestion)> {
    testimony.heard.iter().filter_map(|heard| match heard.event {
        Event::Suggest(turn) => Some((heard.number, turn)),
        _ => None,
    })
}

/// The habits of the turns round one turn.
pub(super) struct Habits<'a> {
    setup: &'a Setup,
    asker_before: Option<Holder>,
    asker_after: Option<Holder>,
    /// How often the next to ask is the next in the seating.
    in_turn: f64,
    /// How often the card is noted, by `Part`.
    noted: [f64; 3],
}

/// The note-taker's part in a card being shown.
#[derive(Clone, Copy)]
enum Part {
    Asks,
    Shows,
    Watches,
}

impl Part {
    fn of(setup: &Setup, turn: &Suggestion, shown: &Shown) -> Self {
        match setup.me {
            Some(me) if me == turn.asker => Self::Asks,
            Some(me) if me == shown.player => Self::Shows,
            _ => Self::Watches,
        }
    }
}

impl<'a> Habits<'a> {
    pub fn round(testimony: &'a Testimony<'a, Clue>, number: usize) -> Self {
        let setup = &**testimony.setup;
        // Each tally starts from what is usual at any table, worth one turn.
        let mut in_turn = (0.5, 1.0);
        for ((_, one), (_, next)) in turns(testimony).tuple_windows() {
            in_turn = (in_turn.0 + f64::from(is_next(setup, one.asker, next.asker)), in_turn.1 + 1.0);
        }
        let mut noted = [(0.9, 1.0), (0.8, 1.0), (0.02, 1.0)];
        for (_, turn) in turns(testimony).filter(|&(other, _)| other != number) {
            for shown in &turn.shown {
                let tally = &mut noted[Part::of(setup, turn, shown) as usize];
                *tally = (tally.0 + f64::from(shown.card.is_some()), tally.1 + 1.0);
            }
        }
        Self {
            setup,
            asker_before: turns(testimony).take_while(|&(other, _)| other < number).last().map(|(_, turn)| turn.asker),
            asker_after: turns(testimony).find(|&(other, _)| other > number).map(|(_, turn)| turn.asker),
            in_turn: in_turn.0 / in_turn.1,
            noted: noted.map(|(times, of)| times / of),
        }
    }

    /// How likely the turn is to have this asker, and its cards noted or not as they are.
    pub fn likelihood(&self, turn: &Suggestion) -> f64 {
        let follows = |one, next| match is_next(self.setup, one, next) {
            true => self.in_turn,
            false => (1.0 - self.in_turn) / (self.setup.player_count - 1).max(1) as f64,
        };
        let noting = turn.shown.iter().map(|shown| {
            let share = self.noted[Part::of(self.setup, turn, shown) as usize];
            if shown.card.is_some() { share } else { 1.0 - share }
        });
        self.asker_before.map_or(1.0, |before| follows(before, turn.asker))
            * self.asker_after.map_or(1.0, |after| follows(turn.asker, after))
            * noting.product::<f64>()
    }
}

fn is_next(setup: &Setup, one: Holder, next: Holder) -> bool {
    setup.after(one).next() == Some(next)
}
