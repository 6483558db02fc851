//! Cryptid: each player has a secret clue, and exactly one space of the map fits them all.

pub(crate) mod advice;
mod board;
mod clue;
mod count;
mod draw;
mod event;
mod generate;
mod inspect;
mod map;
mod notation;
mod odds;
pub(crate) mod play;
mod review;
mod rules;
mod scene;
mod setup;
mod sheet;
mod slips;
mod space;
#[cfg(test)]
mod tests;
mod theory;
mod words;

use std::sync::Arc;

use self::event::Event;
pub(crate) use self::notation::named;
pub(crate) use self::play::CryptidReferee;
use self::setup::Setup;
use self::theory::CryptidTheory;
use super::{Case, Game, Odds, OddsMethod};
use crate::deadline::GaveUp;
use crate::reason::Grid;
use crate::record::{Holder, RequestError, Testimony};
use crate::text::Text;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cryptid;

impl Game for Cryptid {
    type Scene = scene::CryptidScene;
    type Theory = CryptidTheory;

    const WORLD: &'static str = "deal";

    fn quarry(setup: &Setup) -> Option<Holder> {
        Some(setup.cryptid())
    }

    fn compile(testimony: &Testimony<'_, Self>) -> CryptidTheory {
        CryptidTheory::compile(testimony)
    }

    fn caveat(setup: &Setup) -> Option<String> {
        let absent = setup.rules.map.absent_structures()?;
        Some(format!("The setup has no {absent}. If your map has, the answers may be wrong."))
    }

    /// Pieces and hints are public, so a player is sure to know all but the others' clues.
    fn view(
        testimony: &Testimony<'_, Self>,
        viewer: Holder,
        _grid_at: &mut dyn FnMut(usize) -> Result<Grid, GaveUp>,
    ) -> Result<CryptidTheory, RequestError> {
        if viewer == testimony.setup.cryptid() {
            return Err(RequestError::Invalid("the cryptid has no view: name a player".to_owned()));
        }
        Ok(CryptidTheory::compile(testimony).seen_by(viewer))
    }

    fn denials(setup: &Arc<Setup>, event: &Event) -> Result<Vec<Event>, &'static str> {
        Ok(event.denials(&setup.rules))
    }

    fn odds(case: &Case<'_, Self>) -> Result<Odds, GaveUp> {
        odds::odds(case)
    }

    fn behaviour_odds(setup: &Setup) -> Result<OddsMethod<Self>, &'static str> {
        advice::behaviour_odds(setup)
    }

    fn sheet(case: &Case<'_, Self>, odds: Option<&Odds>) -> Text {
        sheet::sheet(case, odds)
    }

    fn scene(testimony: &Testimony<'_, Self>, at: usize) -> Self::Scene {
        scene::scene(testimony.setup, CryptidTheory::compile(testimony).until(at))
    }
}
