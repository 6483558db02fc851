//! Pieces that are accepted, but more likely mistyped than played.

use crate::game::cryptid::event::{Event, Piece};
use crate::game::cryptid::setup::Setup;
use crate::record::{Heard, Holder, brief};

/// A disc may follow a cube or another disc, since a map can be copied in any order and a search repeats a disc.
pub(super) fn second_cube(setup: &Setup, before: &[Heard<'_, Event>], event: Event) -> Option<String> {
    let cube = |event: Event| event.placed().filter(|placed| placed.piece == Piece::Cube);
    let space = cube(event)?.space;
    before.iter().find_map(|heard| {
        let first = cube(*heard.event).filter(|first| first.space == space && heard.stands(Holder::new(first.seat)))?;
        let (owner, number) = (brief(setup.name(first.seat)), heard.number);
        Some(format!(
            "{space} already has {owner}'s cube, from event {number}, and a space takes only one. Was it another space?"
        ))
    })
}
