//! Jack's four locations: choosing them, and which to reveal first.

use rand::RngExt;

use super::risk;
use crate::game::whitehall::event::Posts;
use crate::order::Order;

use crate::game::whitehall::map::{Place, Places, Quadrant, board};
use crate::play::Rng;
use crate::record::InputError;
use crate::text;

/// Four white locations, one in each quadrant, or else what is wrong with them.
pub(crate) fn check_targets(targets: &[Place]) -> Result<[Place; 4], InputError> {
    let wrong = |how: String| InputError::new(format!("{how}: Jack has four white locations, one in each quadrant"));
    let four = targets.try_into().map_err(|_| wrong(format!("that is {}", text::count(targets.len(), "location"))))?;
    for (index, &place) in targets.iter().enumerate() {
        let quadrant = board().quadrant_of(place).ok_or_else(|| wrong(format!("{place} is not white")))?;
        if let Some(other) = targets[..index].iter().find(|&&other| board().quadrant_of(other) == Some(quadrant)) {
            return Err(wrong(format!("{other} and {place} are both in the {}", quadrant.initials())));
        }
    }
    Ok(four)
}

pub(crate) fn random_targets(rng: &mut Rng) -> [Place; 4] {
    Quadrant::ALL.map(|quadrant| {
        let whites = board().whites_of(quadrant);
        whites[rng.random_range(0..whites.len())]
    })
}

/// The shortest tour of a few drawn at random: good for Jack, yet no use to those who know his ways.
pub(crate) fn shrewd_targets(rng: &mut Rng) -> [Place; 4] {
    let cost = |targets: &[Place; 4]| {
        let all: Places = targets.iter().copied().collect();
        targets.iter().map(|&start| risk::tour(start, all.without(start))).fold(f32::MAX, f32::min)
    };
    let first = random_targets(rng);
    (0..3).map(|_| random_targets(rng)).fold(first, |best, other| if cost(&other) < cost(&best) { other } else { best })
}

/// The location to reveal first.
pub(crate) fn opening(targets: [Place; 4], posts: Posts, rng: &mut Rng) -> Place {
    openings(targets, posts, rng)[0].0
}

/// Each target with the risk of starting there, the least first.
pub(crate) fn openings(targets: [Place; 4], posts: Posts, rng: &mut Rng) -> [(Place, f32); 4] {
    let all: Places = targets.into_iter().collect();
    let mut costs = targets.map(|start| {
        (
            start,
            risk::exposure(start, posts)
                + risk::tour(start, all.without(start))
                + 5.0 * risk::WHIM * rng.random::<f32>(),
        )
    });
    costs.order_by(|a, b| a.1.total_cmp(&b.1));
    costs
}
