//! A deduction engine for board games.
#![allow(dead_code, unused_imports)]

mod deadline;
mod flags;
mod game;
mod play;
mod reason;
mod record;
mod sat;
mod text;
