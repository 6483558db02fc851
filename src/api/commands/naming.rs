//! From names to cells, and from statements and steps to what a reply shows of them.

use crate::api::replies::{Concluded, Roster};
use crate::api::{Error, Statement, Step};
use crate::reason::{self, Answer, Cell, Claim, Conclusion, Grid, Wording};
use crate::record::Holder;

pub(in crate::api) struct Naming<'a, T> {
    pub roster: &'a Roster,
    pub theory: &'a T,
}

impl<T: Wording> Naming<'_, T> {
    pub fn cell(&self, holder: &str, item: &str, at: usize) -> Result<Cell, Error> {
        let (holder, item) = self.roster.find(holder, item).map_err(|error| Error::usage(error.message))?;
        let shape = self.theory.shape();
        if shape.contains(holder, item) {
            return Ok(Cell { holder, item, at });
        }
        let example = shape.row(holder).next().map_or("", |item| self.roster.item(item));
        let (holder, item) = (self.roster.holder(holder), self.roster.item(item));
        Err(Error::usage(format!("\"{item}\" is not a thing that {holder} can have: ask about one like \"{example}\"")))
    }

    pub fn statements(&self, indices: &[usize]) -> Vec<Statement> {
        let named = |&index: &usize| {
            let reason::Statement { event, speaker, .. } = self.theory.statements()[index];
            let player = speaker.map(|speaker| self.roster.holder(speaker).to_owned());
            Statement { event, player, text: self.theory.tell(index), retract: None, instead: None }
        };
        indices.iter().map(named).collect()
    }

    pub fn steps(&self, steps: Vec<reason::Step>) -> Vec<Step> {
        let named = |step: reason::Step| Step {
            statements: self.statements(&step.statements),
            uses: step.uses.iter().map(|index| index + 1).collect(),
            concludes: step.concludes.iter().map(|conclusion| self.conclusion(conclusion)).collect(),
            text: step.text,
        };
        steps.into_iter().map(named).collect()
    }

    fn conclusion(&self, conclusion: &Conclusion) -> Concluded {
        let roster = self.roster;
        match *conclusion {
            Conclusion::Cell(Claim { cell: Cell { holder, item, at }, has }) => Concluded::Cell {
                holder: roster.holder(holder).to_owned(),
                item: roster.item(item).to_owned(),
                at,
                answer: Answer::from_possible(has, !has),
            },
            Conclusion::OneOf { holder, ref items, at } => Concluded::OneOf {
                holder: roster.holder(holder).to_owned(),
                one_of: items.iter().map(|&item| roster.item(item).to_owned()).collect(),
                at,
            },
        }
    }
}

/// What a holder certainly has.
pub(super) fn certain(roster: &Roster, grid: Option<&Grid>, quarry: Option<Holder>) -> Vec<String> {
    grid.iter().flat_map(|grid| grid.solution(quarry)).map(|item| roster.item(item).to_owned()).collect()
}
