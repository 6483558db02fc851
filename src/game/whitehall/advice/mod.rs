//! `advise`: the investigators' next moves or actions from the record alone, or Jack's from his secrets too.

mod behaviour_odds;
mod for_investigators;
mod for_jack;
mod reply;
mod request;

pub(super) use self::behaviour_odds::behaviour_odds;
pub use self::reply::{Action, Advice, Step};
pub use self::request::AdviceRequest;
use super::Whitehall;
use super::routes::{Course, Fact};
use crate::flags::{Flag, Flags};
use crate::game::set::Member;
use crate::game::{Advised, Adviser, Case};
use crate::play::{Rng, stream};
use crate::record::RequestError;

impl Adviser for Whitehall {
    type Request = AdviceRequest;
    type Advice = Advice;

    const FLAGS: &'static [Flag] = request::FLAGS;

    fn request(flags: &Flags) -> Result<AdviceRequest, RequestError> {
        request::from_flags(flags)
    }

    fn advise(case: &Case<'_, Self>, request: &AdviceRequest) -> Result<Advised<Advice>, RequestError> {
        let events = super::events_until(case.testimony, case.testimony.events_read);
        match request {
            AdviceRequest::Investigators => Ok(for_investigators::advise(case, &events)?),
            AdviceRequest::Jack { targets, route, in_hand } => {
                for_jack::advise(case, &events, targets, route, *in_hand)
            }
        }
    }
}

/// Chance that repeats for the same record and `secrets`, and that nobody without them can foresee.
fn seeded(course: &Course, secrets: impl IntoIterator<Item = usize>) -> Rng {
    let said = course.said.iter().map(|said| match said.facts[0] {
        Fact::Trail { place, .. } => place.index(),
        fact => fact.stage(),
    });
    stream(said.chain(secrets).fold(0, |hash: u64, number| hash.wrapping_mul(1_000_003) ^ number as u64), 0)
}
