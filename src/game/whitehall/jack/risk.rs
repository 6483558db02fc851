//! What the best Jack fears, and how much. All is on one scale, on which 1 is about a certain arrest.
//!
//! The figures were set by play in the arena, against all three levels of investigators.

use crate::game::set::Member;
use crate::game::whitehall::event::{By, Posts};
use crate::game::whitehall::hunt::nearness;
pub(super) use crate::game::whitehall::hunt::tour;
use crate::game::whitehall::map::Place;

/// Of a route that reaches no target.
pub(super) const LOST: f32 = 50.0;
/// Of standing where an imagined hunt makes an arrest.
pub(super) const ARREST: f32 = 1.3;
/// Of a clue found on the turn that it is left, and what remains of that with each turn that it lies unfound.
pub(super) const FRESH_CLUE: f32 = 0.35;
pub(super) const CLUE_FADING: f32 = 0.6;
/// Of any move at all.
pub(super) const MOVE: f32 = 0.01;
/// Of relying on a tile for later, when he may need it sooner.
pub(super) const PLANNED_TILE: f32 = 0.1;
/// The most that a blocked street can cost, because a coach or a change of plan usually gets round it.
pub(super) const BLOCKADE: f32 = 1.3;
/// Choices this close are left to chance.
pub(super) const WHIM: f32 = 0.01;

/// Of standing where an investigator could arrest, though this imagined hunt may not, at these `odds`.
pub(super) fn within_reach(odds: f32) -> f32 {
    (0.03 + 2.0 * odds).min(1.5)
}

/// Of a trail where an investigator could search, though this imagined hunt may not, at these `odds` of a clue.
pub(super) fn worth_a_search(odds: f32) -> f32 {
    0.3 * odds * (1.0 - odds)
}

/// Of being hemmed in by investigators whose nearness adds up to `crowding`, and who give him these `odds`.
pub(super) fn pressure(crowding: f32, odds: f32) -> f32 {
    0.05 * crowding + 0.1 * crowding * crowding + 0.2 * odds
}

/// Of having only this many moves to spare.
pub(super) fn haste(spare: usize) -> f32 {
    [0.2, 0.14, 0.04, 0.02].get(spare).copied().unwrap_or(0.0)
}

/// Of no longer having a tile. That falls as the game runs out.
pub(super) fn spending(by: By, tiles_left: usize, rounds_left: usize) -> f32 {
    let worth = match by {
        By::Street => 0.0,
        By::Coach => 0.4,
        By::Alley | By::Special => 0.2,
        By::Boat => 0.1,
    };
    worth * [0.0, 0.3, 0.75].get(rounds_left).unwrap_or(&1.0) * if tiles_left == 1 { 1.3 } else { 1.0 }
}

/// Of beginning a round at `place`, for all to see, with the investigators at `posts`.
pub(super) fn exposure(place: Place, posts: Posts) -> f32 {
    0.7 * posts.iter().map(|&post| nearness(post)[place.index()]).sum::<f32>()
}
