//! Each location's share of the routes: counted exactly, or drawn where a large tolerance leaves too many to count.

use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::map::{Place, SLOTS, Spot};
use crate::game::whitehall::routes::{Course, Lattice, ROOMY, Sampler};
use crate::game::{Odds, Precision};
use crate::order::Order;
use crate::play::stream;

/// By Hoeffding's bound, this many even draws put all 189 shares within `MARGIN` with 99.9% confidence.
const DRAWS: usize = 16_100;
const MARGIN: f64 = 0.02;
/// Where fewer than one draw in this many fits the record, sampling is hopeless.
const MOST_TRIES_A_DRAW: usize = 2_000;
const LIKELIEST: usize = 5;

pub(crate) fn odds(course: &Course, at: usize, tolerance: usize, deadline: &Deadline) -> Result<Odds, GaveUp> {
    odds_within(course, course.stage_at(at), tolerance, ROOMY, deadline)
}

pub(crate) fn odds_within(
    course: &Course,
    stage: usize,
    tolerance: usize,
    room: usize,
    deadline: &Deadline,
) -> Result<Odds, GaveUp> {
    let (mut by_place, precision): (Vec<(Place, f64)>, _) = match Lattice::nearest(course, tolerance, room, deadline)? {
        (lattice, true) => {
            let counts = lattice.count(stage, deadline)?;
            (counts.shares().collect(), Precision::Exact { worlds: counts.total })
        }
        (wider, false) => (sample(&wider, stage, tolerance, deadline)?, Precision::Sampled { margin: MARGIN }),
    };
    let mut shares = vec![0.0; Place::COUNT];
    by_place.iter().for_each(|&(place, share)| shares[place.item().index()] = share);
    by_place.order_by(|one, other| other.1.total_cmp(&one.1));
    let likeliest = by_place.into_iter().take(LIKELIEST).map(|(place, share)| (vec![place.item()], share)).collect();
    Ok(Odds { shares, precision, likeliest })
}

/// Draws evenly from a lattice that has too many routes, and keeps those that fit.
fn sample(
    wider: &Lattice<'_>,
    stage: usize,
    tolerance: usize,
    deadline: &Deadline,
) -> Result<Vec<(Place, f64)>, GaveUp> {
    let (course, sampler, mut rng) = (wider.course, Sampler::new(wider, deadline)?, stream(0, 0));
    let (mut hits, mut drawn, mut tries) = ([0_usize; SLOTS], 0, 0);
    while drawn < DRAWS {
        deadline.check()?;
        tries += 1;
        let route =
            sampler.draw(&mut rng).filter(|_| tries < (drawn + 10) * MOST_TRIES_A_DRAW).ok_or(GaveUp::TooLarge)?;
        let mut false_ones = course.said.iter().filter(|said| !course.is_true(said, &route)).enumerate();
        if false_ones.all(|(before, said)| before < tolerance && !said.trusted) {
            hits[route[stage].index()] += 1;
            drawn += 1;
        }
    }
    let seen = Place::all().filter(|place| hits[place.index()] > 0);
    Ok(seen.map(|place| (place, hits[place.index()] as f64 / DRAWS as f64)).collect())
}
