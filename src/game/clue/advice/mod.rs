//! What to ask, what to show, when to accuse, and what the others know.
//!
//! A [`position`] gathers the [`history`] of the table. From it come the [`weighted_worlds`]: a sample drawn by the odds, and
//! weighted by the [`likelihood`] of the others' questions. [`ask`], [`show`] and [`race`] decide on that sample. [`report`]
//! and [`alert`] tell a person, and [`seat`] a computer player.
//! Only [`view`] is exact, and it uses none of the guesswork.

mod alert;
mod ask;
mod history;
mod judge;
mod likelihood;
mod position;
mod race;
mod reasons;
mod report;
mod request;
mod rightmost;
mod rival_notes;
mod seat;
mod show;
#[cfg(test)]
mod tests;
mod view;
mod weighted_worlds;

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
