//! The computer as Jack and as the investigators.

use super::referee::{Patrol, Phase, WhitehallReferee};
use super::saved::{Investigator, SavedMove, Thought};
use super::{INVESTIGATORS_SEAT, JACK_SEAT};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::event::{Event, Posts};
use crate::game::whitehall::hunt::{Act, Action, Picture, Tactics, chase, close_in, opening_posts};
use crate::game::whitehall::jack::{
    Choice, Flight, Profile, SUSPECTS, Wits, careless, cunning, opening, random_targets, shrewd_targets, wary,
};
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

type Strategy = BuiltIn<WhitehallReferee>;
type Make = fn() -> Box<dyn Player<WhitehallReferee>>;

const fn jack(name: &'static str, about: &'static str, make: Make) -> Strategy {
    BuiltIn { name, about, only: Some(JACK_SEAT), make }
}

const fn investigators(name: &'static str, about: &'static str, make: Make) -> Strategy {
    BuiltIn { name, about, only: Some(INVESTIGATORS_SEAT), make }
}

const BUILT_IN: &[Strategy] = &[
    jack("beginner", "looks one move ahead, and hardly thinks of what the investigators suspect", || {
        Jack::boxed(Manner::Plans(Wits::BEGINNER))
    }),
    jack("casual", "looks one move ahead, with a rough idea of what the investigators suspect", || {
        Jack::boxed(Manner::Plans(Wits::CASUAL))
    }),
    jack("keen", "looks two moves ahead, and imagines the hunt going two ways", || {
        Jack::boxed(Manner::Plans(Wits::KEEN))
    }),
    jack("expert", "follows the advice, and expects investigators who think as he does", || {
        Jack::boxed(Manner::Plans(Wits::EXPERT))
    }),
    jack("easy", "drifts toward the nearest target, and hardly minds the investigators", || {
        Jack::boxed(Manner::Careless)
    }),
    jack("medium", "takes the shortest route that keeps out of the investigators' reach", || Jack::boxed(Manner::Wary)),
    jack("hard", "is another name for expert", || Jack::boxed(Manner::Plans(Wits::EXPERT))),
    jack("classic", "plans round investigators who expect a direct route, and never changes", || {
        Jack::boxed(Manner::Plans(Wits::CLASSIC))
    }),
    investigators(
        "beginner",
        "keeps ten of Jack's routes in mind, and sends each investigator after him alone",
        || Investigators::boxed(Method::Chase(10)),
    ),
    investigators("casual", "keeps thirty of Jack's routes in mind, and surrounds him", || {
        Investigators::boxed(Method::Surround(30))
    }),
    investigators("keen", "overlooks no likely route, but expects a fairly direct one", || {
        Investigators::boxed(Method::Surround(SUSPECTS))
    }),
    investigators("expert", "follows the advice, and also looks where a clever Jack would go", || {
        Investigators::boxed(Method::Profile)
    }),
    investigators("easy", "chases the odds, every route counting alike", || Investigators::boxed(Method::EvenOdds)),
    investigators("medium", "sends each investigator where Jack is likely going, and arrests on modest odds", || {
        Investigators::boxed(Method::Chase(SUSPECTS))
    }),
    investigators("hard", "is another name for expert", || Investigators::boxed(Method::Profile)),
];

enum Manner {
    Careless,
    Wary,
    Plans(Wits),
}

struct Jack {
    manner: Manner,
    profile: Profile,
}

impl Jack {
    fn boxed(manner: Manner) -> Box<dyn Player<WhitehallReferee>> {
        Box::new(Self { manner, profile: Profile::default() })
    }
}

impl Player<WhitehallReferee> for Jack {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let Some(targets) = view.targets else {
            let locations =
                if matches!(self.manner, Manner::Plans(_)) { shrewd_targets(rng) } else { random_targets(rng) };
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
        let choice = match &self.manner {
            Manner::Careless => careless(&flight, rng),
            Manner::Wary => wary(&flight, rng),
            Manner::Plans(wits) => {
                let course = Course::of(view.events);
                let (lattice, _) = Lattice::nearest(&course, 0, TIGHT, deadline)?;
                cunning(&flight, (&lattice, 0), wits, &mut self.profile, rng, deadline)?
            }
        };
        Ok(choice.map_or(SavedMove::Forfeit, |Choice { stride, target, reason, .. }| SavedMove::Jack {
            by: stride.by,
            path: stride.path().collect(),
            thought: Some(Thought { target, reason }),
        }))
    }
}

/// How the investigators think. A number is of the routes that they keep in mind.
#[derive(Clone, Copy)]
enum Method {
    EvenOdds,
    /// Each heads for him alone.
    Chase(usize),
    Surround(usize),
    Profile,
}

struct Investigators {
    method: Method,
    profile: Profile,
    /// The actions chosen along with this turn's move. Like advice, they do not hang on each other's answers.
    plan: Option<Vec<Action>>,
}

impl Investigators {
    fn boxed(method: Method) -> Box<dyn Player<WhitehallReferee>> {
        Box::new(Self { method, profile: Profile::default(), plan: None })
    }

    /// Where to stand, having come from `from`, and what to do there. With `settled`, they have already moved.
    fn think(
        &mut self,
        view: &View<'_>,
        from: Posts,
        settled: bool,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<(Posts, Vec<Action>), GaveUp> {
        let course = Course::of(view.events);
        let (lattice, _) = Lattice::nearest(&course, 0, TIGHT, deadline)?;
        let tactics = match self.method {
            Method::EvenOdds | Method::Chase(_) => Tactics::NEXT_TWO_MOVES,
            Method::Surround(_) | Method::Profile => Tactics::BEST,
        };
        let picture = match self.method {
            Method::EvenOdds => {
                let mut picture = Picture::BLANK;
                let counts = lattice.count(course.last(), deadline)?;
                counts.shares().for_each(|(place, share)| picture.now[place.index()] = share as f32);
                Picture { ahead: picture.now, ..picture }
            }
            Method::Chase(routes) | Method::Surround(routes) => {
                tactics.picture(&lattice, &view.status, routes, rng, deadline)?
            }
            Method::Profile => self.profile.picture(&lattice, 0, &view.status, rng, deadline)?,
        };
        let posts = match self.method {
            _ if settled => from,
            Method::EvenOdds | Method::Chase(_) => close_in(&picture.now, &picture.ahead, from),
            Method::Surround(_) | Method::Profile => tactics.advance(&picture, from),
        };
        let actions = match self.method {
            Method::EvenOdds => chase(&picture.now, 0.5, posts, view.status.clues),
            Method::Chase(_) => chase(&picture.now, 0.15, posts, view.status.clues),
            _ => tactics.act(&picture, posts, Investigator::ALL.map(|who| view.patrol.may_act(who))),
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
