//! Puts each command to the reasoning layer, for any game, and turns indices back into names.

mod check;
mod coach;
mod corrections;
mod naming;
mod replay;
mod solve;
mod summary;
mod that;
mod why;

pub(super) use check::check;
pub(super) use coach::coach;
pub(super) use naming::Naming;
pub(super) use replay::{news, replay};
pub(super) use solve::{advise, alert, query, solve};
pub(super) use summary::{Reading, meta, summary, suspects};
pub(super) use that::{Proposition, that};
pub(super) use why::why;
