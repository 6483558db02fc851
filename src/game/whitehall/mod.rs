//! Whitehall Mystery: a tracker for Jack's hidden route, advice for both sides, and the game itself.

pub(crate) mod advice;
mod event;
mod hunt;
mod inspect;
mod jack;
mod map;
mod notation;
pub(crate) mod play;
mod review;
mod routes;
mod slips;
mod status;
#[cfg(test)]
mod tests;
mod tracker;

use super::{Case, Game, Odds, OddsMethod};
use crate::deadline::GaveUp;
use crate::record::{Holder, Testimony};
use crate::text::Text;
pub use event::By;
use event::Event;
pub(crate) use notation::named;
pub(crate) use play::WhitehallReferee;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Whitehall;

/// The only holder.
const JACK: Holder = Holder(0);

impl Game for Whitehall {
    type Scene = tracker::WhitehallScene;
    type Theory = tracker::Tracker;

    const WORLD: &'static str = "route";

    fn quarry((): &()) -> Option<Holder> {
        Some(JACK)
    }

    fn compile(testimony: &Testimony<'_, Self>) -> Self::Theory {
        let events = testimony.heard.iter().map(|heard| (heard.number, *heard.event, heard.trusted));
        tracker::Tracker::new(routes::Course::new(events))
    }

    /// A record may start Jack where the rules would not have.
    fn reshapes_the_past((): &(), event: &Event) -> bool {
        matches!(*event, Event::Discovery(place) if !map::board().whites.contains(place))
    }

    fn denials(_setup: &std::sync::Arc<()>, event: &Event) -> Result<Vec<Event>, &'static str> {
        match *event {
            Event::Search { place, found } => Ok(vec![Event::Search { place, found: !found }]),
            Event::Arrest { place, found } => Ok(vec![Event::Arrest { place, found: !found }]),
            _ => Err("this is a move, not a statement: ask about a search or an arrest, such as \"search 78 yes\""),
        }
    }

    fn odds(case: &Case<'_, Self>) -> Result<Odds, GaveUp> {
        tracker::odds(&case.theory.course, case.at, case.tolerance, case.deadline)
    }

    fn behaviour_odds((): &()) -> Result<OddsMethod<Self>, &'static str> {
        Ok(advice::behaviour_odds)
    }

    fn sheet(case: &Case<'_, Self>, odds: Option<&Odds>) -> Text {
        tracker::sheet(case, odds)
    }

    fn scene(testimony: &Testimony<'_, Self>, at: usize) -> Self::Scene {
        tracker::scene(&events_until(testimony, at))
    }
}

/// The events that stand, up to the moment after event `at`.
fn events_until(testimony: &Testimony<'_, Whitehall>, at: usize) -> Vec<Event> {
    testimony.heard.iter().take_while(|heard| heard.number <= at).map(|heard| *heard.event).collect()
}
