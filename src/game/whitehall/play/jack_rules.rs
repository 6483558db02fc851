//! What Jack may do.

use super::referee::{Outcome, Patrol, Phase, WhitehallReferee};
use super::saved::Thought;
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::jack::{Flight, Stride};
use crate::game::whitehall::map::{Place, Places, board};
use crate::game::whitehall::tracker::a_move;
use crate::record::InputError;
use crate::text;

impl WhitehallReferee {
    pub(super) fn reveal(&mut self, start: Place) -> Result<(), InputError> {
        let targets = self.targets.into_iter().flatten();
        if !targets.clone().any(|target| target == start) {
            return Err(InputError::new(format!(
                "Jack starts at one of his own locations: {}",
                text::list(targets, "or")
            )));
        }
        self.go(None, &[start], None);
        self.announce(Event::Discovery(start));
        self.hand_over_to_jack();
        Ok(())
    }

    pub(super) fn move_jack(&mut self, by: By, path: &[Place], thought: Option<Thought>) -> Result<(), InputError> {
        let stride = match (by, path) {
            (By::Special, _) => return Err(InputError::new("Jack himself must say which it is: an alley or a boat")),
            (By::Coach, &[middle, to]) => Stride { by, through: Some(middle), to },
            (By::Coach, _) => {
                return Err(InputError::new("a coach ride takes two locations: the middle one, then the last"));
            }
            (_, &[to]) => Stride { by, through: None, to },
            _ => return Err(InputError::new(format!("{} takes one location", a_move(by)))),
        };
        self.flight().map_or(Ok(()), |flight| check(&flight, &stride)).map_err(InputError::new)?;
        self.go(Some(by), path, thought);
        self.announce(Event::Jack(by));
        self.patrol = Patrol { from: self.status.posts, in_order: self.patrol.in_order, ..Patrol::default() };
        self.phase = Phase::Patrol;
        Ok(())
    }

    pub(super) fn regain(&mut self, by: By) -> Result<(), InputError> {
        let spent = self.status.spent_specials();
        if !spent.contains(&by) {
            let spent = text::list(spent.into_iter().map(By::name), "or");
            return Err(InputError::new(format!("Jack can take back only a used {spent}")));
        }
        self.status.take_back(by);
        self.hand_over_to_jack();
        Ok(())
    }

    pub(super) fn hand_over_to_jack(&mut self) {
        match self.status.moves_left() {
            0 => self.end(Outcome::OutOfMoves),
            _ if self.legal_strides().is_empty() => self.end(Outcome::Cornered),
            _ => self.phase = Phase::Jack,
        }
    }

    /// Every move that the rules allow Jack from where he is.
    pub(super) fn legal_strides(&self) -> Vec<Stride> {
        let Some(flight) = self.flight() else { return Vec::new() };
        let streets = |from| board().location(from).streets.iter();
        let location = board().location(flight.here);
        let single = [(By::Street, location.streets), (By::Alley, location.alleys), (By::Boat, location.boats)];
        let single =
            single.into_iter().flat_map(|(by, ends)| ends.iter().map(move |to| Stride { by, through: None, to }));
        let rides = streets(flight.here)
            .flat_map(|middle| streets(middle).map(move |to| Stride { by: By::Coach, through: Some(middle), to }));
        single.chain(rides).filter(|stride| check(&flight, stride).is_ok()).collect()
    }
}

/// The rule that a move breaks.
fn check(flight: &Flight<'_>, &Stride { by, through, to }: &Stride) -> Result<(), String> {
    let (status, here) = (flight.status, flight.here);
    let joined = |how: &str, from: Place, ends: Places, to: Place| match ends.is_empty() {
        _ if ends.contains(to) => Ok(()),
        true => Err(format!("no {how} leads from {from}")),
        false => Err(format!("no {how} leads from {from} to {to}, only to {}", text::list(ends, "or"))),
    };
    let street = |from: Place, to: Place| joined("street", from, board().location(from).streets, to);
    if by != By::Street && status.tiles_left(by) == 0 {
        return Err(format!("Jack has used both of his {} tiles", by.name()));
    } else if !status.allows(by) {
        return Err(format!("{} takes two moves, and Jack has only one left", a_move(by)));
    }
    match (by, through) {
        (By::Coach, Some(_)) if to == here => return Err("a coach may not come back to where it set out".to_owned()),
        (By::Coach, Some(middle)) => street(here, middle).and_then(|()| street(middle, to))?,
        (By::Alley, _) => joined("alley", here, board().location(here).alleys, to)?,
        (By::Boat, _) => joined("boat", here, board().location(here).boats, to)?,
        _ => street(here, to)?,
    }
    if by == By::Street && !board().streets(here, status.blocked()).contains(to) {
        Err(format!("an investigator blocks the street from {here} to {to}"))
    } else if by != By::Street && flight.unreached().contains(to) {
        Err(format!("{to} is a target, and only a street move may end on one"))
    } else {
        Ok(())
    }
}
