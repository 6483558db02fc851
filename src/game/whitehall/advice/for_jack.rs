//! Advice for Jack, once his targets and route have been checked against the record.

use itertools::Itertools;
use serde_json::json;

use super::{ROUTE, TARGETS, advice, chance};
use crate::flags::{Flag, Flags};
use crate::game::set::Member;
use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::hunt::opening_posts;
use crate::game::whitehall::jack::{Choice, Flight, check_targets, cunning, opening};
use crate::game::whitehall::map::{Place, Places};
use crate::game::whitehall::routes::{Course, Lattice, TIGHT};
use crate::game::whitehall::status::Status;
use crate::game::{Advice, Case};
use crate::play::listed;
use crate::reason::Wording;
use crate::record::RequestError;
use crate::text;

pub(super) fn advise(case: &Case<'_, Whitehall>, events: &[Event], flags: &Flags) -> Result<Advice, RequestError> {
    let (course, status) = (&case.theory.course, Status::after(events));
    if !flags.has(TARGETS.name) {
        return Err(RequestError::Invalid("--route needs --targets, with Jack's four locations".to_owned()));
    }
    let (targets, given) = (places(flags, &TARGETS)?, places(flags, &ROUTE)?);
    let targets =
        check_targets(&targets).map_err(|error| RequestError::Invalid(format!("--targets: {}", error.message)))?;
    let mut rng = chance(course, targets.iter().chain(&given).map(|place| place.index()));
    if status.discoveries.is_empty() && course.last() == 0 && given.is_empty() {
        let start = opening(targets, status.posts.unwrap_or_else(opening_posts), &mut rng);
        let reason = "It is clear of the investigators, and leaves a short tour of the other three.".to_owned();
        return Ok(advice(json!({"start": start}), &[format!("Reveal {start} as the first discovery.")], reason));
    }
    if let Some(stray) = status.discoveries.iter().find(|place| !targets.contains(place)) {
        return Err(RequestError::Invalid(format!(
            "the discovery at {stray} is not among --targets: give all four locations"
        )));
    }
    let route = course.staged(&given).map_err(|wanted| {
        let given = text::count(given.len(), "location");
        RequestError::Invalid(format!(
            "--route gives {given}, and this record needs {wanted}: the start, one for each move and two for a coach"
        ))
    })?;
    let false_ones = course.said.iter().positions(|said| !course.is_true(said, &route)).enumerate();
    if let Some((_, broken)) =
        false_ones.into_iter().find(|&(before, index)| before >= case.tolerance || course.said[index].trusted)
    {
        let (number, told) = (course.said[broken].number, case.theory.tell(broken));
        return Err(RequestError::Invalid(format!(
            "--route does not fit event {number}, where {told}: mend one or the other"
        )));
    }

    let here = route[course.last()];
    let mut status = status;
    if targets.contains(&here) && !status.discoveries.contains(&here) {
        // The record has yet to say so, but his next move begins a new round.
        status.note(&Event::Discovery(here));
    }
    let trail: Places = route.iter().rev().take(status.moves + 1).copied().collect();
    let flight = Flight { status: &status, targets: targets.into_iter().collect(), here, trail };
    let over = |reason: &str| Ok(advice(json!({"by": null}), &[], reason.to_owned()));
    if events.iter().any(|event| matches!(event, Event::Arrest { found: true, .. })) {
        return over("Jack has been arrested.");
    } else if flight.unreached().is_empty() {
        return over("Jack has reached all of his targets, and has no move left to make.");
    }
    let announced = Course::of(&[events, &[Event::Discovery(here)]].concat());
    let course = if status.moves < course.stages[course.last()].moves { &announced } else { course };
    let (lattice, _) = Lattice::nearest(course, case.tolerance, TIGHT, case.deadline)?;
    let Some(Choice { stride, reason, .. }) = cunning(&flight, &lattice, &mut rng, case.deadline)? else {
        return over("Jack has lost: no move leaves a target in reach.");
    };
    let order = match (stride.by, stride.through) {
        (By::Coach, Some(middle)) => format!("Take a coach through {middle} to {}.", stride.to),
        (by, _) => format!("Go by {} to {}.", by.name(), stride.to),
    };
    Ok(advice(json!({"by": stride.by, "path": stride.path().collect_vec()}), &[order], reason))
}

fn places(flags: &Flags, flag: &Flag) -> Result<Vec<Place>, RequestError> {
    let typed = listed(flags, flag.name).into_iter().flat_map(str::split_whitespace);
    typed
        .map(Place::named)
        .try_collect()
        .map_err(|error| RequestError::Invalid(format!("--{}: {}", flag.name, error.message)))
}
