//! Puts each command to the reasoning layer, for any game, and turns indices back into names.

mod check;
mod corrections;
mod naming;
mod replay;
mod solve;
mod that;
mod why;

pub(super) use check::check;
pub(super) use replay::{news, replay, summary};
pub(super) use solve::{advise, alert, query, solve};
pub(super) use that::{Proposition, that};
pub(super) use why::why;
