//! The next deduction for somebody who does their own.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;

use super::{Answer, Cell, Claim, Conclusion, Grid, Reasoner, Shortcuts, Step, Why, Wording};
use crate::deadline::GaveUp;
use crate::order::Order;
use crate::record::{Holder, Item, Marks};

/// A player's sheet, beside all that follows.
pub(crate) struct Pupil<'a> {
    pub marks: &'a Marks,
    pub grid: &'a Grid,
    /// The grid before the last event.
    pub earlier: Option<&'a Grid>,
    pub quarry: Option<Holder>,
    /// The items by kind, if they have kinds.
    pub kinds: Vec<Range<usize>>,
    pub at: usize,
}

/// One step that the player has yet to take.
#[derive(Default)]
pub(crate) struct NextStep {
    pub statements: BTreeSet<usize>,
    /// Each is marked already, or is said outright.
    pub claims: Vec<Claim>,
    /// Every statement that it rests on.
    pub behind: BTreeSet<usize>,
}

impl Pupil<'_> {
    /// The first step toward the most valuable cell that is unmarked. What one statement says outright is no deduction.
    pub fn next<T: Wording + Shortcuts>(
        &self,
        reasoner: &mut Reasoner<'_, T>,
    ) -> Result<Option<(Claim, NextStep)>, GaveUp> {
        for goal in self.goals() {
            let Some(steps) = deduction(reasoner, goal)? else { continue };
            let is_new = |claim: &Claim| claim.cell.at == self.at && !self.has_marked(claim);
            for step in steps.iter().take(steps.len().saturating_sub(1)) {
                for claim in claims(step).filter(is_new) {
                    if let Some(steps) = deduction(reasoner, claim)? {
                        return Ok(Some((claim, self.last_step(&steps, claim))));
                    }
                }
            }
            return Ok(Some((goal, self.last_step(&steps, goal))));
        }
        Ok(None)
    }

    /// What is had before what is not, the solution before the rest, and the last event's news before older news.
    fn goals(&self) -> Vec<Claim> {
        let settled = self.grid.shape().cells().filter_map(|(holder, item)| match self.grid.get(holder, item) {
            Answer::No if self.goes_without_saying(holder, item) => None,
            Answer::Unknown => None,
            answer => Some(Cell { holder, item, at: self.at }.is(answer == Answer::Yes)),
        });
        let mut goals = settled.filter(|claim| !self.has_marked(claim)).collect_vec();
        goals.order_by_key(|&Claim { cell: Cell { holder, item, .. }, has }| {
            let is_old = self.earlier.is_some_and(|earlier| earlier.get(holder, item) == self.grid.get(holder, item));
            (!has, Some(holder) != self.quarry, is_old)
        });
        goals
    }

    /// Of a NO: the item is placed elsewhere, or it is just the rest of a full hand or of a solved category.
    fn goes_without_saying(&self, holder: Holder, item: Item) -> bool {
        let (grid, shape) = (self.grid, self.grid.shape());
        let kind = self.kinds.iter().find(|kind| Some(holder) == self.quarry && kind.contains(&item.index()));
        let peers = shape.row(holder).filter(|peer| kind.is_none_or(|kind| kind.contains(&peer.index())));
        let answers = peers.map(|peer| grid.get(holder, peer)).collect_vec();
        shape.holders().any(|other| shape.contains(other, item) && grid.get(other, item) == Answer::Yes)
            || answers.contains(&Answer::Yes) && !answers.contains(&Answer::Unknown)
    }

    fn has_marked(&self, claim: &Claim) -> bool {
        self.marks.get(&(claim.cell.holder, claim.cell.item)) == Some(&claim.has)
    }

    fn last_step(&self, steps: &[Step], claim: Claim) -> NextStep {
        let mut next = NextStep::default();
        let mut open = Vec::from_iter(steps.last());
        while let Some(step) = open.pop() {
            next.statements.extend(&step.statements);
            for &used in &step.uses {
                // What cannot be marked is given as the statements that it comes from.
                if claims(&steps[used]).any(|claim| claim.cell.at == self.at) {
                    next.claims.extend(claims(&steps[used]));
                } else {
                    open.push(&steps[used]);
                }
            }
        }
        next.claims.retain(|premise| *premise != claim);
        next.behind = steps.iter().flat_map(|step| &step.statements).copied().collect();
        next
    }
}

fn claims(step: &Step) -> impl Iterator<Item = Claim> + '_ {
    step.concludes.iter().filter_map(|it| if let &Conclusion::Cell(claim) = it { Some(claim) } else { None })
}

/// The steps to a claim, unless one statement says it outright.
fn deduction<T: Wording + Shortcuts>(
    reasoner: &mut Reasoner<'_, T>,
    claim: Claim,
) -> Result<Option<Vec<Step>>, GaveUp> {
    let Some(Why::Forced { arguments, .. }) = reasoner.why(claim.cell, 0)? else { return Ok(None) };
    let argument = arguments.into_iter().next().map(|(_, argument)| argument);
    Ok(argument.filter(|argument| argument.statements.len() > 1).map(|argument| argument.steps))
}
