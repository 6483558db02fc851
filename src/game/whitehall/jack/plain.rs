//! The two lower levels of Jack, who look no further than the investigators' next move.

use rand::RngExt;

use super::{Choice, Flight, Stride};
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::{Place, board};
use crate::play::Rng;
use crate::text;

/// Drifts toward his nearest target, and only shies from standing right beside an investigator.
pub(crate) fn careless(flight: &Flight<'_>, rng: &mut Rng) -> Option<Choice> {
    let beside = flight.status.blocked().spread(|post| board().junction(post).beside);
    let cost = |stride: &Stride, far: usize| {
        let tile = if stride.by == By::Street { 0.0 } else { 6.0 };
        far as f32 + tile + if beside.contains(stride.to) { 1.0 } else { 0.0 } + 1.5 * rng.random::<f32>()
    };
    let (stride, target, risks) = cheapest(flight, cost)?;
    Some(Choice { stride, target, risks, reason: format!("{}.", progress(&stride, target)) })
}

/// Takes the shortest route that keeps out of the investigators' reach, for as long as time allows.
/// A tile is spent only where no street is safe.
pub(crate) fn wary(flight: &Flight<'_>, rng: &mut Rng) -> Option<Choice> {
    let danger = board().reach(flight.status.blocked());
    let cost = |stride: &Stride, far: usize| {
        let tile = if stride.by == By::Street { 0.0 } else { 10.0 };
        far as f32 + tile + if danger.contains(stride.to) { 30.0 } else { 0.0 } + 0.9 * rng.random::<f32>()
    };
    let (stride, target, risks) = cheapest(flight, cost)?;
    let safety = match (danger.contains(stride.to), stride.by) {
        (true, _) => "No move that leaves time enough is out of the investigators' reach",
        (false, By::Street) => "No investigator can get beside it this turn",
        (false, _) => "No street that leaves time enough is safe, and no investigator can get beside it this turn",
    };
    Some(Choice { stride, target, risks, reason: format!("{}. {safety}.", progress(&stride, target)) })
}

/// The cheapest move, its target, and what every move costs.
/// Each move that was weighed.
type Costs = Vec<(Stride, f32)>;

/// `cost` is given a move and the street moves from there to the nearest target in reach.
fn cheapest(flight: &Flight<'_>, mut cost: impl FnMut(&Stride, usize) -> f32) -> Option<(Stride, Place, Costs)> {
    let costed = flight.strides().into_iter().filter_map(|stride| {
        let target = flight.in_reach(&stride).iter().min_by_key(|&target| board().distance(stride.to, target))?;
        let far = board().distance(stride.to, target);
        // He does not plan on shortcuts, so a move that relies on one is a last resort.
        let late = if far + stride.by.length() > flight.status.moves_left() { 100.0 } else { 0.0 };
        Some((cost(&stride, far) + late, stride, target))
    });
    let costed: Vec<_> = costed.collect();
    let &(_, stride, target) = costed.iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((stride, target, costed.into_iter().map(|(cost, stride, _)| (stride, cost)).collect()))
}

/// "147 is 3 street moves from the target, 120"
pub(super) fn progress(stride: &Stride, target: Place) -> String {
    match board().distance(stride.to, target) {
        0 => format!("{target} is a target"),
        far => format!("{} is {} from the target, {target}", stride.to, text::count(far, "street move")),
    }
}
