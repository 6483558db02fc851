//! The investigators' thinking: where Jack is likely to be and to go, and what to do about it.

mod chase;
mod habit;
mod outlook;
mod picture;
mod suspects;
mod tactics;

pub(super) use chase::{chase, close_in};
pub(super) use outlook::{Outlook, RiskTable, tour};
pub(super) use picture::{Picture, nearness};
pub(super) use suspects::Suspects;
pub(super) use tactics::{Act, Action, Tactics, opening_posts};
