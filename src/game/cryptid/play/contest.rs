//! Cryptid in the arena.

use super::flow::Duty;
use super::options;
use super::referee::CryptidReferee;
use super::saved::SavedDeal;
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags};
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::generate::random_game;
use crate::game::cryptid::map::Mode;
use crate::game::cryptid::rules::{FEWEST_SEATS, MOST_SEATS};
use crate::game::cryptid::theory::CryptidTheory;
use crate::game::cryptid::words;
use crate::play::{Contest, Referee, Rng, check_seats};
use crate::reason::Reasoner;
use crate::record::{Holder, InputError, RequestError};

pub(crate) struct GameOptions {
    mode: Mode,
    published: bool,
    seats: usize,
}

impl Contest for CryptidReferee {
    type GameOptions = GameOptions;

    const ARENA_FLAGS: &'static [Flag] = &[options::MODE, options::SETUP];
    const LINEUP: &'static [&'static str] = &["hard", "medium", "medium", "medium"];
    const ROTATES: bool = true;

    fn options(flags: &Flags, seats: usize) -> Result<GameOptions, InputError> {
        check_seats(seats, FEWEST_SEATS..=MOST_SEATS)?;
        Ok(GameOptions {
            mode: options::mode(flags)?.unwrap_or(Mode::Normal),
            published: options::is_published(flags)?,
            seats,
        })
    }

    fn deal(options: &GameOptions, rng: &mut Rng) -> SavedDeal {
        let (rules, deal) = random_game(options.mode, options.seats, options.published, rng);
        SavedDeal::new(&rules, options::seat_names(vec![None; options.seats]), deal.clues.map(Some))
    }

    /// Each row of a grid has one true cell, so a wrong YES comes with a wrong NO.
    fn audit(&self, deadline: &Deadline) -> Result<(), RequestError> {
        let (setup, Duty::Won(habitat)) = (&self.setup, self.flow.duty) else { return Ok(()) };
        for seat in setup.rules.seats() {
            let log = self.record(seat);
            let theory = CryptidTheory::compile(&log.testimony());
            let mut reasoner = Reasoner::new(&theory, deadline);
            for event in 1..=log.entries.len() {
                reasoner.believe_up_to(event);
                let keeps_the_truth = reasoner.grid(event, 0)?.is_some_and(|grid| {
                    let keeps = |other: usize| {
                        self.flow.clues[other].is_none_or(|clue| words::clues_left(setup, &grid, other).contains(clue))
                    };
                    words::spaces_left(setup, &grid).contains(habitat) && setup.rules.seats().all(keeps)
                });
                if !keeps_the_truth {
                    return Err(RequestError::Invalid(format!(
                        "{}'s notepad rules out the truth at event {event}",
                        setup.name(seat)
                    )));
                }
            }
        }
        Ok(())
    }

    fn falsify(&self, event: &Event, _rng: &mut Rng) -> Option<(Event, Option<Holder>)> {
        let placed = event.placed()?;
        let piece = if placed.piece == Piece::Cube { Piece::Disc } else { Piece::Cube };
        Some((Event::Placed(Placed { piece, ..placed }), Some(Holder::new(placed.seat))))
    }
}
