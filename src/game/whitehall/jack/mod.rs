//! Jack's thinking, and what anybody can work out of it.

mod flight;
mod forecast;
mod plain;
mod plan;
mod profile;
mod risk;
mod targets;

pub(super) use flight::{Choice, Flight, Stride};
pub(super) use plain::{careless, wary};
pub(super) use plan::{Wits, cunning};
pub(super) use profile::{Profile, SUSPECTS};
pub(super) use targets::{check_targets, opening, openings, random_targets, shrewd_targets};
