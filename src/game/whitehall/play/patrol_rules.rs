//! What the investigators may do.

use itertools::Itertools;

use super::referee::{Outcome, Patrol, Phase, WhitehallReferee};
use super::saved::Investigator;
use crate::game::whitehall::event::Event;
use crate::game::whitehall::map::{Crossing, Crossings, Place, Places, board};
use crate::record::InputError;
use crate::text;

impl Patrol {
    /// Where an investigator stands now.
    pub fn post(&self, who: Investigator) -> Option<Crossing> {
        self.to[who.index()].or(self.from.map(|from| from[who.index()]))
    }

    pub fn beside(&self, who: Investigator) -> Places {
        self.post(who).map_or(Places::EMPTY, |post| board().junction(post).beside)
    }

    /// Where an investigator can go this turn, were the others not there.
    pub fn range(&self, who: Investigator) -> Crossings {
        self.from.map_or(board().starts, |from| board().junction(from[who.index()]).strolls)
    }

    /// Where an investigator can be moved now, on their own.
    pub fn open_to(&self, who: Investigator) -> Crossings {
        let others = Investigator::ALL.into_iter().filter(|&other| other != who).filter_map(|other| self.post(other));
        if self.has_begun_acting() { Crossings::EMPTY } else { self.range_in_turn(who) - others.collect() }
    }

    /// Their range, less the crossings of those who move after them.
    pub fn range_in_turn(&self, who: Investigator) -> Crossings {
        self.range(who) - self.still_standing(who).map(|(_, post)| post).collect()
    }

    /// Those who move after `who`, and where they are until then.
    fn still_standing(&self, who: Investigator) -> impl Iterator<Item = (Investigator, Crossing)> {
        let from = self.from.filter(|_| self.in_order).into_iter().flatten();
        Investigator::ALL.into_iter().zip(from).skip(who.index() + 1)
    }

    /// Who has yet to move, and must before `who` does. They take their first places in any order.
    pub fn waits_for(&self, who: Investigator) -> Option<Investigator> {
        let mut earlier = Investigator::ALL.into_iter().take(who.index());
        earlier.find(|other| self.in_order && self.from.is_some() && self.to[other.index()].is_none())
    }

    /// To act is to let the turn of those before go by.
    pub fn may_act(&self, who: Investigator) -> bool {
        let is_too_late = self.in_order && self.acted[who.index()..].contains(&true);
        !self.acted[who.index()] && !is_too_late
    }

    pub fn has_begun_acting(&self) -> bool {
        self.acted.contains(&true)
    }

    pub fn has_moved_all(&self) -> bool {
        !self.to.contains(&None)
    }

    pub fn yet_to_act(&self) -> impl Iterator<Item = Investigator> + '_ {
        Investigator::ALL.into_iter().filter(|&who| self.may_act(who))
    }

    fn check_order(&self, who: Investigator, to: Crossing) -> Result<(), InputError> {
        let fault = if let Some(first) = self.waits_for(who) {
            format!("{} must first move or stay", first.name())
        } else if let Some((later, _)) = self.still_standing(who).find(|&(_, post)| post == to) {
            format!("{} is still on {} when {} moves", later.name(), to.name(), who.name())
        } else {
            return Ok(());
        };
        Err(InputError::new(format!("{fault}: they move in the order yellow, blue, red")))
    }

    fn out_of_range(&self, who: Investigator, to: Crossing) -> InputError {
        InputError::new(match self.from.map(|from| from[who.index()]) {
            None => {
                let starts = text::list(board().starts.iter().map(Crossing::name), "or");
                format!("crossing {} is not a start: choose from {starts}", to.name())
            }
            Some(from) => format!(
                "crossing {} is {} away from {}, where {name} began the turn, and the limit is 2",
                to.name(),
                board().walk(from, to),
                from.name(),
                name = who.name(),
            ),
        })
    }
}

impl WhitehallReferee {
    pub(super) fn walk(&mut self, to: [Option<Crossing>; 3]) -> Result<(), InputError> {
        if self.patrol.has_begun_acting() {
            return Err(InputError::new("nobody may move once an investigator has searched or arrested"));
        }
        for (who, to) in Investigator::ALL.into_iter().zip(to).filter_map(|(who, to)| Some((who, to?))) {
            if !self.patrol.range(who).contains(to) {
                return Err(self.patrol.out_of_range(who, to));
            }
            self.patrol.check_order(who, to)?;
            self.patrol.to[who.index()] = Some(to);
        }
        let standing = Investigator::ALL.into_iter().filter_map(|who| Some((who, self.patrol.post(who)?)));
        if let Some([(one, post), (other, _)]) = standing.array_combinations().find(|[one, other]| one.1 == other.1) {
            let (one, other, post) = (one.name(), other.name(), post.name());
            return Err(InputError::new(format!(
                "{one} and {other} would both be on {post}: move one elsewhere, or all three at once"
            )));
        }
        if self.patrol.has_moved_all() {
            self.note_posts();
            if self.phase == Phase::Placing {
                self.phase = Phase::Reveal;
            }
        }
        Ok(())
    }

    pub(super) fn search(&mut self, who: Investigator, places: &[Place]) -> Result<(), InputError> {
        if places.is_empty() {
            return Err(InputError::new("a search names at least one location"));
        } else if let Some(twice) = places.iter().duplicates_by(|place| place.item()).next() {
            return Err(InputError::new(format!("this search names {twice} twice")));
        }
        self.spend_action(who, places)?;
        for &place in places {
            let found = self.trail.contains(place);
            self.announce(Event::Search { place, found });
            if found {
                break;
            }
        }
        self.end_patrol_if_all_have_acted();
        Ok(())
    }

    pub(super) fn arrest(&mut self, who: Investigator, place: Place) -> Result<(), InputError> {
        self.spend_action(who, &[place])?;
        let found = self.here() == Some(place);
        self.announce(Event::Arrest { place, found });
        if found {
            self.end(Outcome::Arrested)
        } else {
            self.end_patrol_if_all_have_acted()
        }
        Ok(())
    }

    /// Jack now announces a target that he is standing on.
    pub(super) fn end_patrol(&mut self) {
        self.note_posts();
        if let Some((here, unreached)) = self.flight().map(|flight| (flight.here, flight.unreached()))
            && unreached.contains(here)
        {
            self.announce(Event::Discovery(here));
            self.trail = Places::of(here);
            if unreached.len() == 1 {
                return self.end(Outcome::Escaped);
            } else if self.regains_a_tile && !self.status.spent_specials().is_empty() {
                self.phase = Phase::Regain;
                return;
            }
        }
        self.hand_over_to_jack();
    }

    fn end_patrol_if_all_have_acted(&mut self) {
        if !self.patrol.acted.contains(&false) {
            self.end_patrol();
        }
    }

    fn spend_action(&mut self, who: Investigator, places: &[Place]) -> Result<(), InputError> {
        let (name, beside) = (who.name(), self.patrol.beside(who));
        if self.patrol.acted[who.index()] {
            return Err(InputError::new(format!("{name} has already acted this turn")));
        } else if !self.patrol.may_act(who) {
            return Err(InputError::new(format!("{name}'s turn has gone by: they act in the order yellow, blue, red")));
        } else if let Some(far) = places.iter().find(|&&place| !beside.contains(place)) {
            return Err(InputError::new(format!(
                "{name} is not beside {far}, only beside {}",
                text::list(beside, "and")
            )));
        }
        self.patrol.acted[who.index()] = true;
        self.note_posts();
        Ok(())
    }

    /// Puts where they stand in the record, once a turn.
    fn note_posts(&mut self) {
        let [Some(yellow), Some(blue), Some(red)] = Investigator::ALL.map(|who| self.patrol.post(who)) else { return };
        let event = Event::Investigators([yellow, blue, red]);
        self.status.note(&event);
        match self.patrol.noted {
            Some(index) => self.events[index] = event,
            None => {
                self.patrol.noted = Some(self.events.len());
                self.events.push(event);
            }
        }
    }
}
