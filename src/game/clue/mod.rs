//! Clue: one card of each category is in the envelope, and the rest are in hands and piles.

mod advice;
mod deck;
mod event;
mod notation;
mod odds;
mod play;
mod setup;
mod theory;
mod world;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue;
