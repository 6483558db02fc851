//! Advice for Jack, once his targets and route have been checked against the record.

use itertools::Itertools;

use super::reply::{Action, Advice, Step, advised};
use super::request::{IN_HAND, ROUTE, TARGETS};
use super::seeded;
use crate::flags::Flag;
use crate::game::set::Member;
use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::hunt::opening_posts;
use crate::game::whitehall::jack::{Flight, Profile, Stride, Wits, check_targets, cunning, openings};
use crate::game::whitehall::map::{Place, Places, Spot};
use crate::game::whitehall::routes::{Course, Lattice, Stage, TIGHT, Way};
use crate::game::whitehall::status::{Status, TILES_OF_A_KIND};
use crate::game::{Advised, Case, Scored};
use crate::order::Ordered;
use crate::reason::Wording;
use crate::record::{InputError, RequestError};
use crate::text;

pub(super) fn advise(
    case: &Case<'_, Whitehall>,
    events: &[Event],
    targets: &[usize],
    route: &[usize],
    in_hand: Option<[usize; 2]>,
) -> Result<Advised<Advice>, RequestError> {
    let (course, status) = (&case.theory.course, Status::after(events));
    let (targets, given) = (places(targets, TARGETS)?, places(route, ROUTE)?);
    let targets = check_targets(&targets).map_err(|error| error.about(TARGETS.name))?;
    if in_hand.into_iter().flatten().any(|held| held > TILES_OF_A_KIND) {
        return Err(RequestError::about(IN_HAND.name, format!("Jack holds at most {TILES_OF_A_KIND} tiles of a kind")));
    }
    let mut rng = seeded(course, targets.iter().chain(&given).map(|place| place.index()));
    if status.discoveries.is_empty() && course.last() == 0 && given.is_empty() {
        let ranked = openings(targets, status.posts.unwrap_or_else(opening_posts), &mut rng);
        let options = ranked.map(|(start, risk)| Scored::new(Step::Start { start: start.index() }, -risk));
        let start = ranked[0].0.index();
        let order = format!("Reveal {start} as the first discovery.");
        let reason = "It is clear of the investigators, and leaves a short tour of the other three.";
        return Ok(advised(Action::Start { start }, options.into(), &[order], reason));
    }
    if let Some(stray) = status.discoveries.iter().find(|place| !targets.contains(place)) {
        return Err(RequestError::about(
            TARGETS.name,
            format!("the discovery at {stray} is not among the targets: give all four locations"),
        ));
    }
    let route = course.staged(&given).map_err(|wanted| {
        let given = text::count(given.len(), "location");
        RequestError::about(ROUTE.name, format!(
            "the route gives {given}, and this record needs {wanted}: the start, one for each move and two for a coach"
        ))
    })?;
    let false_ones = course.said.iter().positions(|said| !course.is_true(said, &route)).enumerate();
    if let Some((_, broken)) =
        false_ones.into_iter().find(|&(before, index)| before >= case.tolerance || course.said[index].trusted)
    {
        let (number, told) = (course.said[broken].number, case.theory.tell(broken));
        return Err(RequestError::about(
            ROUTE.name,
            format!("the route does not fit event {number}, where {told}: mend one or the other"),
        ));
    }

    let here = route[course.last()];
    let mut status = status;
    status.hides_specials = events.contains(&Event::Jack(By::Special));
    status.hold(in_hand.unwrap_or_else(|| left_in_hand(course, &route)));
    if targets.contains(&here) && !status.discoveries.contains(&here) {
        // The record has yet to say so, but his next move begins a new round.
        status.note(&Event::Discovery(here));
    }
    let trail: Places = route.iter().rev().take(status.moves + 1).copied().collect();
    let flight = Flight { status: &status, targets: targets.into_iter().collect(), here, trail };
    let over = |reason: &str| Ok(advised(Action::Stop, Vec::new(), &[], reason));
    if events.iter().any(|event| matches!(event, Event::Arrest { found: true, .. })) {
        return over("Jack has been arrested.");
    } else if flight.unreached().is_empty() {
        return over("Jack has reached all of his targets, and has no move left to make.");
    }
    let announced = Course::of(&[events, &[Event::Discovery(here)]].concat());
    let course = if status.moves < course.stages[course.last()].moves { &announced } else { course };
    let (lattice, _) = Lattice::nearest(course, case.tolerance, TIGHT, case.deadline)?;
    let Some(choice) =
        cunning(&flight, (&lattice, case.tolerance), &Wits::EXPERT, &mut Profile::default(), &mut rng, case.deadline)?
    else {
        return over("Jack has lost: no move leaves a target in reach.");
    };
    let stride = choice.stride;
    let order = match (stride.by, stride.through) {
        (By::Coach, Some(middle)) => format!("Take a coach through {middle} to {}.", stride.to),
        (by, _) => format!("Go by {} to {}.", by.name(), stride.to),
    };
    let path = |stride: Stride| stride.path().map(Place::index).collect();
    let ranked = choice.risks.into_iter().ordered_by(|one, other| one.1.total_cmp(&other.1));
    let options = ranked.map(|(stride, risk)| Scored::new(Step::Go { by: stride.by, path: path(stride) }, -risk));
    Ok(advised(Action::Go { by: stride.by, path: path(stride) }, options.collect(), &[order], &choice.reason))
}

/// Jack's alleys and boats. His route shows which each special move was.
fn left_in_hand(course: &Course, route: &[Place]) -> [usize; 2] {
    [Way::Alley, Way::Boat].map(|way| {
        let went_so = |(stage, step): &(&Stage, &[Place])| {
            stage.way == way || stage.way == Way::Special && Stage { way, ..**stage }.reach(step[0]).contains(step[1])
        };
        TILES_OF_A_KIND.saturating_sub(course.stages[1..].iter().zip(route.windows(2)).filter(went_so).count())
    })
}

fn places(numbers: &[usize], option: Flag) -> Result<Vec<Place>, InputError> {
    let unknown = |number| format!("there is no location {number}: locations are numbered 1 to {}", Place::COUNT);
    let place = |&number| Place::numbered(number).ok_or_else(|| InputError::new(unknown(number)).about(option.name));
    numbers.iter().map(place).collect()
}
