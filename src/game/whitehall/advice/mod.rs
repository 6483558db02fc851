//! `advise`: the investigators' next moves or actions from the record alone, or Jack's from his secrets too.

mod for_investigators;
mod for_jack;

use serde_json::Value;

use super::Whitehall;
use super::routes::{Course, Fact};
use crate::flags::{Flag, Flags, Takes};
use crate::game::set::Member;
use crate::game::{Advice, Case};
use crate::play::{Rng, stream};
use crate::record::RequestError;
use crate::text::{Style, Text};

pub(super) const TARGETS: Flag = Flag {
    name: "targets",
    takes: Takes::One("LOCATIONS"),
    help: "Advise Jack, whose four locations these are: 148,5,12,120",
};
pub(super) const ROUTE: Flag = Flag {
    name: "route",
    takes: Takes::One("LOCATIONS"),
    help: "With --targets, every location that Jack has been on since the start: 148,147",
};
pub(super) const FLAGS: &[Flag] = &[TARGETS, ROUTE];

pub(super) fn advise(case: &Case<'_, Whitehall>, flags: &Flags) -> Result<Advice, RequestError> {
    let events = super::events_until(case.testimony, case.testimony.events_read);
    match flags.has(TARGETS.name) || flags.has(ROUTE.name) {
        true => for_jack::advise(case, &events, flags),
        false => Ok(for_investigators::advise(case, &events)?),
    }
}

/// Chance that repeats for the same record and `secrets`, and that nobody without them can foresee.
fn chance(course: &Course, secrets: impl IntoIterator<Item = usize>) -> Rng {
    let said = course.said.iter().map(|said| match said.facts[0] {
        Fact::Trail { place, .. } => place.index(),
        fact => fact.stage(),
    });
    stream(said.chain(secrets).fold(0, |hash: u64, number| hash.wrapping_mul(1_000_003) ^ number as u64), 0)
}

/// `fields` is an object. `orders` are the advice in words, a line each.
fn advice(fields: Value, orders: &[String], reason: String) -> Advice {
    let mut text = Text::new();
    orders.iter().for_each(|order| text.say(Style::Bold, order));
    text.say(Style::Plain, &reason);
    let mut fields = if let Value::Object(fields) = fields { fields } else { serde_json::Map::new() };
    fields.insert("reason".to_owned(), reason.into());
    Advice { fields, text }
}
