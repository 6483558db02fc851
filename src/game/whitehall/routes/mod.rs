//! Jack's possible routes: a record as facts about them, and all of them at once as a lattice.

mod count;
mod course;
mod demands;
mod lattice;

pub(super) use count::Sampler;
pub(super) use course::{Course, Fact, Route, Said, Stage, Way};
pub(super) use lattice::{Lattice, ROOMY, TIGHT};
