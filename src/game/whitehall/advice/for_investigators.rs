//! Advice for the investigators: where to move, or whom to have search and arrest.

use itertools::Itertools;

use super::reply::{self, Advice, Step, advised};
use super::seeded;
use crate::deadline::GaveUp;
use crate::game::set::Member;
use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::{Event, INVESTIGATORS, Posts};
use crate::game::whitehall::hunt::{Act, Action, Picture, Tactics, opening_posts};
use crate::game::whitehall::jack::Profile;
use crate::game::whitehall::map::{PerPlace, Place, Places, Quadrant, Spot, board};
use crate::game::whitehall::routes::{Lattice, TIGHT};
use crate::game::whitehall::status::{ROUNDS, Status};
use crate::game::{Advised, Case, Scored};
use crate::order::{Order, Ordered};
use crate::text;

pub(super) fn advise(case: &Case<'_, Whitehall>, events: &[Event]) -> Result<Advised<Advice>, GaveUp> {
    let status = Status::after(events);
    let wait = |reason: &str| Ok(advised(reply::Action::Act { actions: Vec::new() }, Vec::new(), &[], reason));
    let Some(posts) = status.posts else {
        let reason = match status.moves {
            0 => "These starting crossings cover the map best.",
            _ => {
                "These are only the best crossings to start from. Note where the investigators stand, to be told where to move and search."
            }
        };
        return Ok(moving(None, opening_posts(), Vec::new(), reason));
    };
    let has_moved = matches!(events.last(), Some(Event::Jack(_)));
    if !has_moved && events.iter().any(|event| matches!(event, Event::Arrest { found: true, .. })) {
        return wait("Jack has been arrested.");
    } else if status.moves == 0 {
        return wait(match status.discoveries.len() {
            0 => "There is nothing to do until Jack reveals where he starts, and moves.",
            1..=ROUNDS => "There is nothing to do until Jack moves.",
            _ => "Jack has reached all of his targets.",
        });
    }

    let course = &case.theory.course;
    let (lattice, _) = Lattice::nearest(course, case.tolerance, TIGHT, case.deadline)?;
    let tactics = Tactics::BEST;
    let picture =
        Profile::default().picture(&lattice, case.tolerance, &status, &mut seeded(course, []), case.deadline)?;
    if has_moved {
        let mut weighed = Vec::new();
        let to = tactics.advance_noting(&picture, posts, |mover, post, worth| weighed.push((mover, post, worth)));
        weighed.order_by(|one, other| one.0.cmp(&other.0).then(other.2.total_cmp(&one.2)));
        let options = (weighed.into_iter())
            .map(|(investigator, post, worth)| Scored::new(Step::Move { investigator, to: post.to_string() }, worth));
        let beside = to.iter().flat_map(|&post| board().junction(post).beside).collect::<Places>();
        let covered = odds(beside.iter().map(|place| picture.now[place.index()]).sum());
        let reason = format!(
            "{} These crossings are beside him with odds of {covered}, and close on his way.",
            whereabouts(&picture)
        );
        return Ok(moving(Some(posts), to, options.collect(), &reason));
    }
    let mut options = Vec::new();
    let actions = tactics.act_noting(&picture, posts, yet_to_act(events, posts), |investigator, act, worth| {
        options.push(Scored::new(step(investigator, act), worth));
    });
    if actions.is_empty() {
        return wait("Nobody who is sure to have an action left can learn anything by it. Jack moves next.");
    }
    let orders = actions.iter().map(|action| order(action, &picture)).collect_vec();
    let reason = format!("{} A search stops at its first clue, so the likeliest is asked last.", whereabouts(&picture));
    let actions = actions.iter().map(|action| step(action.investigator, &action.act)).collect();
    Ok(advised(reply::Action::Act { actions }, options, &orders, &reason))
}

fn step(investigator: usize, act: &Act) -> Step {
    match act {
        Act::Search(places) => Step::Search { investigator, locations: places.iter().map(|it| it.index()).collect() },
        Act::Arrest(place) => Step::Arrest { investigator, location: place.index() },
    }
}

/// The record does not say who acted, so anyone beside a location that was asked about may have, and
/// then the turn of those before them is over too.
fn yet_to_act(events: &[Event], posts: Posts) -> [bool; 3] {
    let this_turn = events.iter().rev().take_while(|event| !matches!(event, Event::Jack(_) | Event::Investigators(_)));
    let asked = this_turn.filter_map(|event| match *event {
        Event::Search { place, .. } | Event::Arrest { place, .. } => Some(place),
        _ => None,
    });
    let asked: Places = asked.collect();
    let latest = posts.iter().rposition(|&post| board().junction(post).beside.meets(asked));
    [0, 1, 2].map(|investigator| Some(investigator) > latest)
}

fn moving(from: Option<Posts>, to: Posts, options: Vec<Scored<Step>>, reason: &str) -> Advised<Advice> {
    let order = |index: usize| {
        let verb = from.map_or("starts at", |from| if from[index] == to[index] { "stays at" } else { "moves to" });
        format!("{} {verb} {}.", text::capital(INVESTIGATORS[index]), to[index].name())
    };
    advised(reply::Action::Move { to: to.map(|post| post.to_string()) }, options, &[0, 1, 2].map(order), reason)
}

fn order(Action { investigator, act }: &Action, picture: &Picture) -> String {
    let name = text::capital(INVESTIGATORS[*investigator]);
    match act {
        Act::Arrest(place) => format!("{name} arrests at {place} ({}).", odds(picture.now[place.index()])),
        Act::Search(places) => {
            let places = places.iter().map(|place| format!("{place} ({})", odds(picture.trail[place.index()])));
            format!("{name} searches {}.", places.format(", then "))
        }
    }
}

fn odds(share: f32) -> String {
    text::percent(f64::from(share))
}

/// Where he is likeliest to be, and to be going.
fn whereabouts(picture: &Picture) -> String {
    let now: &PerPlace<f32> = &picture.now;
    let likeliest = Place::all()
        .filter(|place| now[place.index()] > 0.0)
        .ordered_by(|a, b| now[b.index()].total_cmp(&now[a.index()]));
    let likeliest = text::list(likeliest.take(3).map(|place| format!("{place} ({})", odds(now[place.index()]))), "or");
    let bound = |quadrant| board().whites_of(quadrant).iter().map(|place| picture.target[place.index()]).sum::<f32>();
    let quadrant =
        Quadrant::ALL.into_iter().max_by(|&a, &b| bound(a).total_cmp(&bound(b))).unwrap_or(Quadrant::NorthWest);
    let heading = format!("heading for the {} quadrant ({})", quadrant.initials(), odds(bound(quadrant)));
    format!("Judging by how a Jack with a target moves, he is likeliest at {likeliest}, {heading}.")
}
