//! The odds that weigh how a Jack with a target moves: the very picture that the advice is worked out on.

use itertools::Itertools;

use super::seeded;
use crate::game::set::Member;
use crate::game::whitehall::jack::Profile;
use crate::game::whitehall::map::{Place, Spot};
use crate::game::whitehall::routes::{Lattice, TIGHT};
use crate::game::whitehall::status::Status;
use crate::game::whitehall::{JACK, Whitehall, events_until};
use crate::game::{Case, Odds, Precision};
use crate::order::Ordered;
use crate::reason::Answer;
use crate::record::RequestError;

const LIKELIEST: usize = 5;

/// Two pictures that happen to agree are still only so good.
const MOST_SAMPLES: f64 = 2000.0;

pub(crate) fn behaviour_odds(case: &Case<'_, Whitehall>) -> Result<Odds, RequestError> {
    let course = &case.theory.course;
    if course.stage_at(case.at) != course.last() {
        let why = "the behaviour odds have no hindsight: ask for them as of that event, or for the even ones";
        return Err(RequestError::Invalid(why.to_owned()));
    }
    let status = Status::after(&events_until(case.testimony, case.testimony.events_read));
    let (lattice, _) = Lattice::nearest(course, case.tolerance, TIGHT, case.deadline)?;
    let mut profile = Profile::default();
    let mut picture = |salt: Option<usize>| {
        let picture = profile.picture(&lattice, case.tolerance, &status, &mut seeded(course, salt), case.deadline);
        picture.map(|picture| Place::all().map(|place| f64::from(picture.now[place.index()])).collect_vec())
    };
    let (shares, again) = (picture(None)?, picture(Some(1))?);

    // The imagined Jacks are largely copies of each other, so their worth is measured by how far a second crowd differs.
    let spread: f64 = shares.iter().chain(&again).map(|share| share * (1.0 - share)).sum();
    let gap: f64 = shares.iter().zip(&again).map(|(one, other)| (one - other).powi(2)).sum();
    let samples = (!case.grid.is_settled(JACK)).then(|| (spread / gap.max(1e-9)).clamp(1.0, MOST_SAMPLES) as usize);

    let places = Place::all().map(Place::item).zip(shares.iter().copied());
    let possible = places.filter(|&(place, share)| share > 0.0 && case.grid.get(JACK, place) != Answer::No);
    let ranked = possible.ordered_by(|one, other| other.1.total_cmp(&one.1));
    let likeliest = ranked.take(LIKELIEST).map(|(place, share)| (vec![place], share)).collect();
    Ok(Odds { shares, precision: Precision::Estimated { samples }, likeliest })
}
