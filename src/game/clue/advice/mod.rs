//! What to ask, what to show, when to accuse, and what the others know.
//!
//! A [`position`] gathers the [`history`] of the table. From it comes a [`hunch`]: worlds drawn by the odds, and
//! weighted by a [`reading`] of the others' questions. [`ask`], [`show`] and [`race`] decide on that hunch. [`report`]
//! and [`alert`] tell a person, and [`seat`] a computer player.
//! Only [`view`] is exact, and it uses none of the guesswork.

mod alert;
mod ask;
mod history;
mod hunch;
mod judge;
mod pad;
mod position;
mod race;
mod reading;
mod reasons;
mod report;
mod request;
mod rightmost;
mod seat;
mod show;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use alert::alert;
pub(crate) use report::advise;
pub(crate) use request::FLAGS;
pub(crate) use seat::{choose_accusation, choose_card, choose_suggestion};
pub(crate) use view::view;

/// How to choose a suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    Best,
    Rightmost,
}
