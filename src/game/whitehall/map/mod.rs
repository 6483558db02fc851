//! The board: its locations and crossings, and how Jack and the investigators get about on it.

mod board;
mod drawing;
mod naming;
mod set;
mod spot;

pub(super) use board::{Colour, Quadrant, board};
pub(super) use drawing::{Drawing, geometry};
pub(super) use set::{Crossings, Places};
pub(super) use spot::{Crossing, PerPlace, Place, SLOTS, Spot};
