//! Two plainer ways to hunt, for the lower levels: each investigator simply heads for Jack.

use super::{Act, Action};
use crate::game::set::Member;
use crate::game::whitehall::event::Posts;
use crate::game::whitehall::map::{Crossing, PerPlace, Place, Places, Spot, board};

/// How many paces out of the way they would go to stand beside him for sure.
const PACES_FOR_A_CATCH: f32 = 9.0;

/// Each investigator in turn goes where the walk to Jack is shortest on average, `bound` giving his chances.
/// Standing beside a location where he may be `now` counts for a lot, but for one investigator only.
pub(crate) fn close_in(now: &PerPlace<f32>, bound: &PerPlace<f32>, from: Posts) -> Posts {
    let (mut posts, mut taken) = (from, Places::EMPTY);
    for mover in 0..3 {
        let cost = |post: Crossing| {
            let walk: f32 = Place::all().map(|to| bound[to.index()] * f32::from(board().paces(post)[to.index()])).sum();
            let beside: f32 = (board().junction(post).beside - taken).iter().map(|place| now[place.index()]).sum();
            walk - PACES_FOR_A_CATCH * beside
        };
        let free =
            board().junction(from[mover]).strolls.without(posts[(mover + 1) % 3]).without(posts[(mover + 2) % 3]);
        let costed = free.iter().map(|post| (cost(post), post));
        posts[mover] = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from[mover], |(_, post)| post);
        taken |= board().junction(posts[mover]).beside;
    }
    posts
}

/// Each investigator arrests where Jack's chance is at least `enough`, and otherwise searches all but the known `clues`.
pub(crate) fn chase(now: &PerPlace<f32>, enough: f32, posts: Posts, clues: Places) -> Vec<Action> {
    let mut tried = Places::EMPTY;
    let choose = |(investigator, post): (usize, Crossing)| {
        let beside = board().junction(post).beside - tried;
        let likeliest = beside.iter().max_by(|a, b| now[a.index()].total_cmp(&now[b.index()]))?;
        if now[likeliest.index()] >= enough {
            tried.insert(likeliest);
            return Some(Action { investigator, act: Act::Arrest(likeliest) });
        }
        let unknown: Vec<Place> = (beside - clues).iter().collect();
        (!unknown.is_empty()).then_some(Action { investigator, act: Act::Search(unknown) })
    };
    posts.into_iter().enumerate().filter_map(choose).collect()
}
