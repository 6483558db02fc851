//! The best Jack: he works out what the investigators believe, forecasts their hunt, and takes the route of
//! least risk through the moves that he has left. Feints and doubling back are not rules of his; they fall out.

use itertools::Itertools;
use rand::RngExt;

use super::forecast::{Forecast, Imagination};
use super::plain::progress;
use super::profile::Profile;
use super::risk::{self, LOST};
use super::{Choice, Flight, Stride};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::event::By;
use crate::game::whitehall::hunt::Suspects;
use crate::game::whitehall::map::{Crossings, PerPlace, Place, Places, SLOTS, Spot, board};
use crate::game::whitehall::routes::Lattice;
use crate::play::Rng;
use crate::text;

/// How well a Jack plans.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wits {
    imagination: Imagination,
    /// The size of the crowd from which each imagined hunt draws its own.
    crowd: usize,
    /// Choices this close are left to chance.
    whim: f32,
    /// Whether he knows that the investigators may think as he does.
    is_wise: bool,
}

impl Wits {
    /// The best Jack of the first release, who is kept as he was so that investigators can be measured against him.
    pub const CLASSIC: Self = Self {
        imagination: Imagination { hunts: 12, turns: 9, suspects: 128, fear: 1.0 },
        crowd: 1000,
        whim: risk::WHIM,
        is_wise: false,
    };

    pub const BEGINNER: Self = Self::limited(1, 1, 2);
    pub const CASUAL: Self = Self::limited(1, 12, 50);
    pub const KEEN: Self = Self::limited(2, 24, 100);

    /// With two kinds of hunt to fear there is danger everywhere, and he does better to press on than to wait.
    pub const EXPERT: Self = Self {
        imagination: Imagination { hunts: 20, fear: 0.5, ..Self::CLASSIC.imagination },
        is_wise: true,
        ..Self::CLASSIC
    };

    /// He imagines `depth` hunts, each for as many turns.
    const fn limited(depth: usize, suspects: usize, crowd: usize) -> Self {
        let imagination = Imagination { hunts: depth, turns: depth, suspects, fear: 1.0 };
        Self { imagination, crowd, whim: 3.0 * risk::WHIM, is_wise: false }
    }
}

/// `lattice` holds the routes that the investigators cannot rule out at `tolerance`. `None` if he has lost.
/// With no investigators, or a record that god mode has made impossible, there is no hunt to forecast.
pub(crate) fn cunning(
    flight: &Flight<'_>,
    (lattice, tolerance): (&Lattice<'_>, usize),
    wits: &Wits,
    profile: &mut Profile,
    rng: &mut Rng,
    deadline: &Deadline,
) -> Result<Option<Choice>, GaveUp> {
    let Some(posts) = flight.status.posts.filter(|_| !lattice.is_empty()) else { return Ok(super::wary(flight, rng)) };
    let strides = flight.strides();
    let mut hunters = vec![Suspects::following(lattice, flight.status, wits.crowd, rng, deadline)?];
    if wits.is_wise {
        let public = flight.status.in_public();
        let suspects = profile.suspects(lattice, tolerance, &public, wits.crowd, rng, deadline)?;
        if let Some(outlook) = profile.outlook(lattice, &public, By::Street, deadline)? {
            hunters.push(suspects.expecting(outlook));
        }
    }
    let mut best: Option<(f32, Stride, RiskMap<'_>)> = None;
    let mut weighed = Vec::new();
    for by in By::ALL {
        let price = price(flight, by);
        if strides.iter().all(|stride| stride.by != by)
            || best.as_ref().is_some_and(|best| best.0 <= price + floor(flight))
        {
            continue;
        }
        deadline.check()?;
        let plan = RiskMap::new(flight, Forecast::new(&[*flight], posts, &hunters, by, wits.imagination, rng), by);
        let risks = (strides.iter().filter(|stride| stride.by == by))
            .map(|stride| (price + plan.risk_of(stride) + wits.whim * rng.random::<f32>(), *stride))
            .inspect(|&(risk, stride)| weighed.push((stride, risk)));
        if let Some((risk, stride)) = risks.min_by(|a, b| a.0.total_cmp(&b.0))
            && best.as_ref().is_none_or(|best| risk < best.0)
        {
            best = Some((risk, stride, plan));
        }
    }
    Ok(best.map(|(_, stride, plan)| plan.choice(stride, weighed)))
}

fn price(flight: &Flight<'_>, by: By) -> f32 {
    risk::spending(by, flight.status.tiles_left(by), flight.unreached().len())
}

/// No plan risks less than the rounds after this one.
fn floor(flight: &Flight<'_>) -> f32 {
    let unreached = flight.unreached();
    unreached.iter().map(|target| risk::tour(target, unreached.without(target))).fold(LOST, f32::min)
}

/// The least risk from every location at every turn to come.
struct RiskMap<'a> {
    flight: &'a Flight<'a>,
    forecast: Forecast,
    /// The price of an alley and of a boat later in the round, if he will have one.
    shortcuts: [Option<(By, f32)>; 2],
    /// By turn: the risk of ending that turn's move at a location and going on from there as well as can be.
    risks: Vec<PerPlace<f32>>,
}

impl<'a> RiskMap<'a> {
    fn new(flight: &'a Flight<'a>, forecast: Forecast, first: By) -> Self {
        let turns = flight.status.moves_left() + 1 - first.length();
        let shortcuts = [By::Alley, By::Boat].map(|by| {
            (flight.status.tiles_left(by) > usize::from(by == first))
                .then(|| (by, price(flight, by) + risk::PLANNED_TILE))
        });
        let mut plan = Self { flight, forecast, shortcuts, risks: vec![[LOST; SLOTS]; turns] };
        let unreached = flight.unreached();
        let nearest: PerPlace<u8> = std::array::from_fn(|place| {
            unreached.iter().map(|target| board().distances(target)[place]).fold(u8::MAX, u8::min)
        });
        for turn in (0..turns).rev() {
            let seen = plan.forecast.at(turn);
            let mut risks = [LOST; SLOTS];
            for place in Place::all() {
                let at = place.index();
                let onward = match unreached.contains(place) {
                    true if unreached.len() == 1 => 0.0,
                    true => seen.revealing[at] + risk::tour(place, unreached.without(place)),
                    false => {
                        let spare = (turns - 1 - turn).saturating_sub(usize::from(nearest[at]));
                        risk::MOVE + risk::haste(spare) + plan.expected_onward(turn, place)
                    }
                };
                let passing = if unreached.contains(place) { 0.0 } else { seen.passing[at] };
                risks[at] = seen.standing[at] + passing + onward;
            }
            plan.risks[turn] = risks;
        }
        plan
    }

    /// The best next location with `blocked` in the way, and the risk from there on.
    fn onward(&self, turn: usize, from: Place, blocked: Crossings) -> (f32, Place) {
        let (mut best, location) = ((LOST, from), board().location(from));
        let Some(next) = self.risks.get(turn + 1) else { return best };
        let mut consider = |ends: Places, price: f32| {
            for to in ends {
                if next[to.index()] + price < best.0 {
                    best = (next[to.index()] + price, to);
                }
            }
        };
        consider(board().streets(from, blocked), 0.0);
        for (by, price) in self.shortcuts.into_iter().flatten() {
            consider(if by == By::Alley { location.alleys } else { location.boats } - self.flight.targets, price);
        }
        best
    }

    /// He will see where the investigators stand before he chooses his next move, and go round them.
    fn expected_onward(&self, turn: usize, from: Place) -> f32 {
        let unhindered = self.onward(turn, from, Crossings::EMPTY).0;
        let Some(next) = self.forecast.turns.get(turn + 1).filter(|_| unhindered < LOST) else { return unhindered };
        let hindering = next.blockades.iter().filter(|blocked| blocked.meets(board().location(from).passed));
        let detours: f32 =
            hindering.map(|&blocked| (self.onward(turn, from, blocked).0 - unhindered).min(risk::BLOCKADE)).sum();
        unhindered + detours / next.blockades.len() as f32
    }

    fn risk_of(&self, stride: &Stride) -> f32 {
        let passing = stride.through.map_or(0.0, |middle| self.forecast.turns[0].passing[middle.index()]);
        self.risks[0][stride.to.index()] + passing
    }

    fn choice(&self, stride: Stride, risks: Vec<(Stride, f32)>) -> Choice {
        let flight = self.flight;
        let (mut route, mut end) = (Vec::new(), stride.to);
        while !flight.unreached().contains(end) && route.len() + 1 < self.risks.len() {
            end = self.onward(route.len(), end, Crossings::EMPTY).1;
            route.push(end);
        }
        let nearest = flight.in_reach(&stride).iter().min_by_key(|&target| board().distance(end, target));
        let target = nearest.unwrap_or(end);

        let mut reason = vec![progress(&stride, target)];
        if board().distance(stride.to, target) >= board().distance(flight.here, target) {
            reason.push("That is no nearer, but the direct way is where the hunt is expected".to_owned());
        }
        let odds = text::percent(f64::from(self.forecast.turns[0].suspected[stride.to.index()]));
        reason.push(match board().reach(flight.status.blocked()).contains(stride.to) {
            true => format!("An investigator can get beside it, and they will put its odds at {odds}"),
            false => format!("No investigator can get beside it this turn, and they will put its odds at {odds}"),
        });
        if stride.by != By::Street {
            reason.push(format!("The {} is worth spending: no street is as safe", stride.by.name()));
        }
        if !route.is_empty() {
            reason.push(format!("The plan goes on by {}", route.iter().join(", ")));
        }
        Choice { stride, target, risks, reason: reason.join(". ") + "." }
    }
}
