//! The notepad as data: an answer for each holder and item.

use std::ops::Range;

use serde::Serialize;

use super::{Cell, Claim};
use crate::record::{Holder, Item};

/// Whether a holder has an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// True in every world that fits the statements.
    Yes,
    /// True in none.
    No,
    /// True in some and not in others. Never "the engine could not tell".
    Unknown,
}

impl Answer {
    /// From whether some world has the cell true, and whether some has it false. One of them does.
    pub(crate) fn from_possible(can_have: bool, can_lack: bool) -> Self {
        match (can_have, can_lack) {
            (true, true) => Self::Unknown,
            (true, false) => Self::Yes,
            (false, _) => Self::No,
        }
    }
}

/// Which cells there are: a row of items for each holder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    rows: Vec<Range<usize>>,
    items: usize,
}

impl Shape {
    /// Holder `h` can be asked about the items `rows[h]`.
    pub fn new(rows: Vec<Range<usize>>) -> Self {
        let items = rows.iter().map(|row| row.end).max().unwrap_or(0);
        Self { rows, items }
    }

    pub fn holders(&self) -> impl Iterator<Item = Holder> + use<> {
        (0..self.rows.len()).map(Holder::new)
    }

    pub fn row(&self, holder: Holder) -> impl Iterator<Item = Item> + use<> {
        self.rows[holder.index()].clone().map(Item::new)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Holder, Item)> + '_ {
        self.holders().flat_map(|holder| self.row(holder).map(move |item| (holder, item)))
    }

    pub fn contains(&self, holder: Holder, item: Item) -> bool {
        self.rows[holder.index()].contains(&item.index())
    }

    /// A cell's place in a table of `slots()` entries.
    pub fn slot(&self, holder: Holder, item: Item) -> usize {
        holder.index() * self.items + item.index()
    }

    pub fn slots(&self) -> usize {
        self.rows.len() * self.items
    }
}

/// Every answer at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    shape: Shape,
    answers: Vec<Answer>,
}

impl Grid {
    pub fn from_fn(shape: &Shape, mut answer: impl FnMut(Holder, Item) -> Answer) -> Self {
        let mut answers = vec![Answer::No; shape.slots()];
        shape.cells().for_each(|(holder, item)| answers[shape.slot(holder, item)] = answer(holder, item));
        Self { shape: shape.clone(), answers }
    }

    pub fn unknown(shape: &Shape) -> Self {
        Self::from_fn(shape, |_, _| Answer::Unknown)
    }

    /// The cells whose answer differs from that in a grid of the same shape, with their answers here.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = (Holder, Item, Answer)> + 'a {
        let (items, slots) = (self.shape.items, self.answers.iter().zip(&earlier.answers).enumerate());
        slots
            .filter(|(_, (now, before))| now != before)
            .map(move |(slot, (&now, _))| (Holder::new(slot / items), Item::new(slot % items), now))
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn get(&self, holder: Holder, item: Item) -> Answer {
        self.answers[self.shape.slot(holder, item)]
    }

    pub(super) fn by_slot(&self) -> &[Answer] {
        &self.answers
    }

    /// The items of a holder's row that have this answer.
    pub fn items(&self, holder: Holder, answer: Answer) -> impl Iterator<Item = Item> + '_ {
        self.shape.row(holder).filter(move |&item| self.get(holder, item) == answer)
    }

    /// Whether a holder's row has no unknown.
    pub fn is_settled(&self, holder: Holder) -> bool {
        self.items(holder, Answer::Unknown).next().is_none()
    }

    /// Whether the quarry's row is settled, or without a quarry every row.
    pub fn is_solved(&self, quarry: Option<Holder>) -> bool {
        quarry.map_or_else(|| self.shape().holders().all(|holder| self.is_settled(holder)), |row| self.is_settled(row))
    }

    /// In a grid that is solved, the YES cells from which the rest of the solution follows.
    pub fn solving_claims(&self, quarry: Option<Holder>, at: usize) -> Vec<Claim> {
        let holders = self.shape.holders().filter(|&holder| quarry.is_none_or(|quarry| holder == quarry));
        let held = |holder| self.items(holder, Answer::Yes).map(move |item| Cell { holder, item, at }.is(true));
        holders.flat_map(held).collect()
    }

    /// What the quarry certainly has.
    pub fn solution(&self, quarry: Option<Holder>) -> impl Iterator<Item = Item> {
        quarry.into_iter().flat_map(|quarry| self.items(quarry, Answer::Yes))
    }
}
