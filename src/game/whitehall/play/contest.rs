//! Whitehall in the arena: targets at random, and the tracker held against Jack's true route.

use super::JACK_SEAT;
use super::options::{HIDE_SPECIALS, REGAIN_TILE, new_deal};
use super::referee::WhitehallReferee;
use super::saved::Deal;
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags};
use crate::game::whitehall::JACK;
use crate::game::whitehall::event::Event;
use crate::game::whitehall::jack::random_targets;
use crate::game::whitehall::routes::Course;
use crate::game::whitehall::tracker::Tracker;
use crate::play::{Contest, Rng, Seat, check_seats};
use crate::reason::{Answer, Reasoner};
use crate::record::{Holder, InputError, RequestError};

impl Contest for WhitehallReferee {
    type GameOptions = Deal;

    const ARENA_FLAGS: &'static [Flag] = &[HIDE_SPECIALS, REGAIN_TILE];
    const LINEUP: &'static [&'static str] = &["hard", "hard"];
    const ROTATES: bool = false;

    fn options(flags: &Flags, seats: usize) -> Result<Deal, InputError> {
        let mend = |_| {
            InputError::new("the players are two strategies, Jack's and then the investigators', as in medium,hard")
                .about("players")
        };
        check_seats(seats, 2..=2).map_err(mend)?;
        Ok(new_deal(flags))
    }

    fn deal(rules: &Deal, rng: &mut Rng) -> Deal {
        Deal { targets: Some(random_targets(rng)), ..rules.clone() }
    }

    fn leave_to_bot(deal: &mut Deal, seat: Seat) {
        deal.targets.take_if(|_| seat == JACK_SEAT);
    }

    fn audit(&self, deadline: &Deadline) -> Result<(), RequestError> {
        let course = Course::of(&self.events);
        let route = course.staged(&self.route().collect::<Vec<_>>());
        let route = route.map_err(|_| RequestError::Invalid("Jack's route is not as long as his moves".to_owned()))?;
        if let Some(said) = course.said.iter().find(|said| !course.is_true(said, &route)) {
            return Err(RequestError::Invalid(format!("Jack's route does not fit event {}", said.number)));
        }
        // Most is known just before each of his moves, and at the end.
        let before_moves = self.events.iter().enumerate().filter(|(_, event)| matches!(event, Event::Jack(_)));
        for known in before_moves.map(|(index, _)| index).chain([self.events.len()]) {
            let tracker = Tracker::new(Course::of(&self.events[..known]));
            let truth = route[tracker.course.last()];
            let grid = Reasoner::new(&tracker, deadline).grid(known, 0)?;
            if grid.is_none_or(|grid| grid.get(JACK, truth.item()) == Answer::No) {
                return Err(RequestError::Invalid(format!(
                    "after event {known} the tracker ruled out {truth}, where Jack was"
                )));
            }
        }
        Ok(())
    }

    fn falsify(&self, event: &Event, _rng: &mut Rng) -> Option<(Event, Option<Holder>)> {
        match *event {
            Event::Search { place, found } => Some((Event::Search { place, found: !found }, None)),
            _ => None,
        }
    }
}
