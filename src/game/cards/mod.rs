//! Clue: one card of each category is in the envelope, and the rest are in hands and piles.

pub(crate) mod advice;
mod amounts;
mod content;
#[cfg(test)]
mod counting_tests;
mod counts_given;
mod deck;
mod deck_scene;
mod event;
mod explain;
mod inspect;
mod notation;
mod odds;
pub(crate) mod play;
mod review;
mod rules;
mod rules_scene;
mod scene;
mod setup;
mod sheet;
mod shift;
mod shortcut;
mod slips;
mod statements;
#[cfg(test)]
mod tests;
mod theory;
mod variables;
mod wording;
mod words;
mod world;

use std::sync::Arc;

use self::event::Event;
pub(crate) use self::notation::{BuiltIn, RulesFile, named};
pub(crate) use self::play::ClueReferee;
pub(crate) use self::rules_scene::{RulesFiles, RulesScene};
use self::setup::Setup;
use self::theory::ClueTheory;
use super::{Case, Chance, Game, Odds, OddsMethod};
use crate::deadline::GaveUp;
use crate::reason::Grid;
use crate::record::{Holder, RequestError, Testimony};
use crate::text::Text;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue;

impl Game for Clue {
    type Scene = scene::ClueScene;
    type Theory = ClueTheory;

    const WORLD: &'static str = "deal";

    fn quarry(setup: &Setup) -> Option<Holder> {
        setup.has_envelope().then(|| setup.envelope())
    }

    fn compile(testimony: &Testimony<'_, Self>) -> ClueTheory {
        ClueTheory::compile(testimony)
    }

    /// Giving a card away can show who was dealt an extra one.
    fn reshapes_the_past(setup: &Setup, event: &Event) -> bool {
        event.moves().iter().map(|one| setup.sizes[one.from.index()]).any(|size| size.least < size.most)
    }

    fn gives_it_away(event: &Event) -> bool {
        matches!(event, Event::Accuse { correct: true, .. })
    }

    fn view(
        testimony: &Testimony<'_, Self>,
        viewer: Holder,
        grid_at: &mut dyn FnMut(usize) -> Result<Grid, GaveUp>,
    ) -> Result<ClueTheory, RequestError> {
        advice::view(testimony, viewer, grid_at)
    }

    fn denials(setup: &Arc<Setup>, event: &Event) -> Result<Vec<Event>, &'static str> {
        statements::denials(setup, event)
    }

    fn odds(case: &Case<'_, Self>) -> Result<Odds, GaveUp> {
        odds::odds(case)
    }

    fn behaviour_odds(setup: &Setup) -> Result<OddsMethod<Self>, &'static str> {
        advice::behaviour_odds(setup)
    }

    fn chance(case: &Case<'_, Self>, events: &[Event]) -> Result<Option<Chance>, GaveUp> {
        statements::chance(case, events).map(Some)
    }

    fn alert(case: &Case<'_, Self>) -> Result<Option<String>, GaveUp> {
        advice::alert(case)
    }

    fn sheet(case: &Case<'_, Self>, odds: Option<&Odds>) -> Text {
        sheet::sheet(case, odds)
    }

    fn scene(testimony: &Testimony<'_, Self>, at: usize) -> Self::Scene {
        scene::scene(testimony, at)
    }
}
