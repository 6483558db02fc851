//! Mistakes in a Whitehall record that leave Jack no route: the answer, a digit, the kind of move.

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::Whitehall;
use super::event::{By, Event};
use super::map::{Place, Spot};
use super::routes::{Lattice, TIGHT};
use super::tracker::Tracker;
use crate::deadline::Deadline;
use crate::game::set::Member;
use crate::game::slips::{EventSlip, Slips, sharing};
use crate::record::Testimony;

/// The chance of each kind of slip.
const KIND: f64 = 0.5;

impl Slips<Tracker> for Whitehall {
    fn event_slips<'a>(_: &'a Testimony<'a, Self>, _: usize, noted: &'a Event) -> Vec<EventSlip<'a, Event>> {
        match *noted {
            Event::Search { place, found } => misheard(place, found, |place, found| Event::Search { place, found }),
            Event::Arrest { place, found } => misheard(place, found, |place, found| Event::Arrest { place, found }),
            Event::Discovery(place) => misnumbered(place, Event::Discovery).collect(),
            Event::Jack(by) => {
                // A special move already allows an alley and a boat.
                let is_other = |other: &By| *other != by && !(by == By::Special && By::SPECIALS.contains(other));
                let kinds = sharing(KIND, By::ALL.into_iter().filter(is_other)).map(|(meant, chance)| {
                    let clause = move || format!("Jack may have gone by {}, not by {}", meant.means(), by.means());
                    EventSlip::new(Event::Jack(meant), chance * likelihood(meant) / likelihood(by), clause)
                });
                kinds.collect()
            }
            Event::Investigators(_) => Vec::new(),
        }
    }

    fn shapes_worlds(event: &Event) -> bool {
        matches!(event, Event::Jack(_) | Event::Discovery(_))
    }

    fn log_worlds(tracker: &Tracker, deadline: &Deadline) -> f64 {
        let course = &tracker.course;
        let facts = course.said.iter().flat_map(|said| said.facts.iter().copied()).collect_vec();
        let counts =
            Lattice::keeping(course, &facts, TIGHT, deadline).and_then(|all| all.count(course.last(), deadline));
        counts.map_or(0.0, |counts| {
            let excess = counts.total.bits().saturating_sub(u64::BITS.into());
            (counts.total >> excess).to_f64().unwrap_or(1.0).max(1.0).ln() + excess as f64 * std::f64::consts::LN_2
        })
    }
}

/// Of one route of this kind: how often Jack moves so, shared among about as many ways as he then has.
fn likelihood(by: By) -> f64 {
    match by {
        By::Street => 0.85 / 7.0,
        By::Coach => 0.05 / 40.0,
        By::Alley => 0.05 / 8.0,
        By::Boat => 0.05 / 4.0,
        By::Special => 0.1 / 9.0,
    }
}

fn misheard<'a>(place: Place, found: bool, event: fn(Place, bool) -> Event) -> Vec<EventSlip<'a, Event>> {
    let answers = if found { "no, not yes" } else { "yes, not no" };
    let clause = move || format!("the answer for {place} may have been {answers}");
    let other_answer = EventSlip::new(event(place, !found), KIND, clause);
    [other_answer].into_iter().chain(misnumbered(place, |place| event(place, found))).collect()
}

fn misnumbered<'a>(noted: Place, event: impl Fn(Place) -> Event) -> impl Iterator<Item = EventSlip<'a, Event>> {
    let near = Place::all().filter(move |&other| is_a_digit_off(noted.index(), other.index()));
    sharing(KIND, near).map(move |(meant, chance)| {
        EventSlip::new(event(meant), chance, move || format!("the location may have been {meant}, not {noted}"))
    })
}

/// One digit wrong, dropped or added, or two side by side exchanged.
fn is_a_digit_off(one: usize, other: usize) -> bool {
    let padded = |number: usize| [number / 100, number / 10 % 10, number % 10];
    let wrong = padded(one).into_iter().zip(padded(other)).filter(|(one, other)| one != other).count();
    wrong == 1 || strsim::osa_distance(&one.to_string(), &other.to_string()) == 1
}
