//! Steps for Clue.

use super::theory::ClueTheory;
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Believed, Claim, Conclusion, Step, Theory};

pub(super) fn easy_route(_: &ClueTheory, _: &Believed, _: Option<Claim>, _: &Deadline) -> Option<Vec<usize>> {
    None
}

pub(super) fn steps(
    theory: &ClueTheory,
    core: &[usize],
    goal: Option<Claim>,
    _: &Deadline,
) -> Result<Vec<Step>, GaveUp> {
    let text = crate::text::list(core.iter().map(|&statement| theory.tell(statement)), "and");
    let concludes = goal.map(Conclusion::Cell).into_iter().collect();
    Ok(vec![Step { text, statements: core.to_vec(), uses: Vec::new(), concludes }])
}
