//! Where Jack can be: a record as a theory, with its odds, its explanations and its views.

mod encode;
mod explain;
mod odds;
mod scene;
mod sheet;
mod shortcut;
mod slips;
mod theory;
mod wording;
mod words;

pub(super) use odds::odds;
#[cfg(test)]
pub(super) use odds::odds_within;
pub(super) use scene::{Hunt, WhitehallScene, scene, scene_with};
pub(super) use sheet::{investigators_line, sheet, status_line};
pub(super) use slips::slips;
pub(crate) use theory::Tracker;
pub(super) use words::a_move;
