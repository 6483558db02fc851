//! Jack's thinking, at three levels.

mod flight;
mod forecast;
mod plain;
mod plan;
mod risk;
mod targets;

pub(super) use flight::{Choice, Flight, Stride};
pub(super) use plain::{careless, wary};
pub(super) use plan::cunning;
pub(super) use targets::{check_targets, opening, openings, random_targets, shrewd_targets};
