//! The board: its locations and crossings, and how Jack and the investigators get about on it.

mod board;
mod drawing;
mod geometry;
mod naming;
mod spot;

pub(super) use board::{Colour, Quadrant, board};
pub(super) use drawing::{Drawing, EXTENT};
pub(super) use geometry::{Geometry, geometry};
pub(super) use spot::{Crossing, Crossings, PerPlace, Place, Places, SLOTS, Spot};
