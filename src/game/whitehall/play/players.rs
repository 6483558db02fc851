//! The computer as Jack and as the investigators, at three levels each.

use super::referee::{Patrol, Phase, WhitehallReferee};
use super::saved::{Investigator, SavedMove, Thought};
use super::{INVESTIGATORS_SEAT, JACK_SEAT};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::event::{Event, Posts};
use crate::game::whitehall::hunt::{Act, Action, Picture, Tactics, chase, close_in, opening_posts};
use crate::game::whitehall::jack::{Choice, Flight, careless, cunning, opening, random_targets, shrewd_targets, wary};
use crate::game::whitehall::map::Place;
use crate::game::whitehall::routes::{Course, Lattice, TIGHT};
use crate::game::whitehall::status::Status;
use crate::play::{BuiltIn, Computers, Player, Rng, Seat};

/// What one side knows.
pub(crate) struct View<'a> {
    phase: Phase,
    events: &'a [Event],
    status: Status,
    patrol: &'a Patrol,
    /// For Jack alone.
    targets: Option<[Place; 4]>,
    flight: Option<Flight<'a>>,
}

impl Computers for WhitehallReferee {
    type View<'a> = View<'a>;

    const BUILT_IN: &'static [BuiltIn<Self>] = BUILT_IN;

    fn view(&self, seat: Seat) -> View<'_> {
        let (targets, flight) = if seat == JACK_SEAT { (self.targets, self.flight()) } else { (None, None) };
        let status = if seat == JACK_SEAT { self.status.clone() } else { self.status.in_public() };
        View { phase: self.phase, events: &self.events, status, patrol: &self.patrol, targets, flight }
    }
}

const BUILT_IN: &[BuiltIn<WhitehallReferee>] = &[
    BuiltIn {
        name: "easy",
        about: "Jack drifts toward his nearest target, and hardly minds the investigators",
        only: Some(JACK_SEAT),
        make: || Box::new(Jack(Level::Easy)),
    },
    BuiltIn {
        name: "medium",
        about: "Jack takes the shortest route that keeps out of the investigators' reach",
        only: Some(JACK_SEAT),
        make: || Box::new(Jack(Level::Medium)),
    },
    BuiltIn {
        name: "hard",
        about: "Jack works out what the investigators can know, and plans round where they will look",
        only: Some(JACK_SEAT),
        make: || Box::new(Jack(Level::Hard)),
    },
    BuiltIn {
        name: "easy",
        about: "the investigators chase the odds, every route counting alike",
        only: Some(INVESTIGATORS_SEAT),
        make: || Box::new(Investigators { level: Level::Easy, plan: None }),
    },
    BuiltIn {
        name: "medium",
        about: "the investigators each head for where Jack is likely going, and arrest on modest odds",
        only: Some(INVESTIGATORS_SEAT),
        make: || Box::new(Investigators { level: Level::Medium, plan: None }),
    },
    BuiltIn {
        name: "hard",
        about: "the investigators follow the advice, and surround him as a team",
        only: Some(INVESTIGATORS_SEAT),
        make: || Box::new(Investigators { level: Level::Hard, plan: None }),
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Easy,
    Medium,
    Hard,
}

struct Jack(Level);

impl Player<WhitehallReferee> for Jack {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let Some(targets) = view.targets else {
            let locations = if self.0 == Level::Hard { shrewd_targets(rng) } else { random_targets(rng) };
            return Ok(SavedMove::Targets { locations });
        };
        let Some(flight) = view.flight else {
            return Ok(SavedMove::Reveal {
                location: opening(targets, view.status.posts.unwrap_or_else(opening_posts), rng),
            });
        };
        // An alley comes first, being of use in more places than a boat.
        if let (Phase::Regain, &[by, ..]) = (view.phase, &view.status.spent_specials()[..]) {
            return Ok(SavedMove::Regain { by });
        }
        let choice = match self.0 {
            Level::Easy => careless(&flight, rng),
            Level::Medium => wary(&flight, rng),
            Level::Hard => {
                cunning(&flight, &Lattice::nearest(&Course::of(view.events), 0, TIGHT, deadline)?.0, rng, deadline)?
            }
        };
        Ok(choice.map_or(SavedMove::Forfeit, |Choice { stride, target, reason, .. }| SavedMove::Jack {
            by: stride.by,
            path: stride.path().collect(),
            thought: Some(Thought { target, reason }),
        }))
    }
}

struct Investigators {
    level: Level,
    /// The actions chosen along with this turn's move. Like advice, they do not hang on each other's answers.
    plan: Option<Vec<Action>>,
}

impl Investigators {
    /// Where to stand, having come from `from`, and what to do there. With `settled`, they have already moved.
    fn think(
        &self,
        view: &View<'_>,
        from: Posts,
        settled: bool,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<(Posts, Vec<Action>), GaveUp> {
        let course = Course::of(view.events);
        let (lattice, _) = Lattice::nearest(&course, 0, TIGHT, deadline)?;
        let tactics = if self.level == Level::Hard { Tactics::BEST } else { Tactics::NEXT_TWO_MOVES };
        let picture = match self.level {
            Level::Easy => {
                let mut picture = Picture::BLANK;
                let counts = lattice.count(course.last(), deadline)?;
                counts.shares().for_each(|(place, share)| picture.now[place.index()] = share as f32);
                Picture { ahead: picture.now, ..picture }
            }
            _ => tactics.picture(&lattice, &view.status, rng, deadline)?,
        };
        let posts = match self.level {
            _ if settled => from,
            Level::Hard => tactics.advance(&picture, from),
            _ => close_in(&picture.now, &picture.ahead, from),
        };
        let actions = match self.level {
            Level::Easy => chase(&picture.now, 0.5, posts, view.status.clues),
            Level::Medium => chase(&picture.now, 0.15, posts, view.status.clues),
            Level::Hard => tactics.act(&picture, posts, Investigator::ALL.map(|who| view.patrol.may_act(who))),
        };
        Ok((posts, actions))
    }
}

impl Player<WhitehallReferee> for Investigators {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let Some(posts) = view.status.posts.filter(|_| view.phase == Phase::Patrol) else {
            return Ok(SavedMove::Walk { to: opening_posts().map(Some) });
        };
        let settled = view.patrol.noted.is_some();
        if !settled || self.plan.is_none() {
            let (to, actions) = self.think(view, posts, settled, rng, deadline)?;
            self.plan = Some(actions);
            if !settled {
                return Ok(SavedMove::Walk { to: to.map(Some) });
            }
        }
        let next =
            self.plan.iter().flatten().find(|action| view.patrol.may_act(Investigator::ALL[action.investigator]));
        Ok(next.map_or(SavedMove::Done, |action| {
            let investigator = Investigator::ALL[action.investigator];
            match &action.act {
                Act::Search(places) => SavedMove::Search { investigator, locations: places.clone() },
                &Act::Arrest(location) => SavedMove::Arrest { investigator, location },
            }
        }))
    }
}
