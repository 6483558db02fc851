//! What the benchmarks need that the public API does not offer.

use super::{Options, Record};
use crate::reason::Answer;

/// The baseline of every speed ratio: builds the formula, and calls the solver twice for each cell.
/// `None` if the record is inconsistent or time ran out.
#[cfg(feature = "verify")]
pub fn two_call_grid(record: &Record, options: &Options) -> Option<Vec<Answer>> {
    let grid = record.game.two_call_grid(&options.deadline)?;
    Some(grid.shape().cells().map(|(holder, item)| grid.get(holder, item)).collect())
}

/// Options under which replies are not also drawn for people, as with `--json`.
pub fn data_only() -> Options {
    Options { data_only: true, ..Options::new() }
}
