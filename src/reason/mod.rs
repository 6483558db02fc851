//! Queries, grids, cores, repairs and steps, for any game that can be put as a [`Theory`].

mod grid;
mod step;
mod survey;
mod theory;

pub(crate) use grid::{Answer, Grid, Shape};
pub(crate) use step::{Conclusion, Step};
pub(crate) use survey::Survey;
pub(crate) use theory::{Believed, Cell, Claim, Encoding, Search, Statement, Theory};
