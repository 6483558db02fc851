//! A record compiled for the reasoner.

mod encode;
mod explain;
mod one_space;
mod shortcut;

use std::sync::Arc;

use super::Cryptid;
use super::clue::{Clue, Clues};
use super::count::Evidence;
use super::event::Event;
use super::rules::Deal;
use super::setup::{Holding, Setup};
use super::space::{EVERYWHERE, Space, Spaces};
use super::words;
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::reason::{Cell, Claim, Encoding, Grid, Shape, Statement, Step, Theory, Wording};
use crate::record::{Holder, Item, Testimony};
use crate::sat::{Lit, Model};

pub(crate) struct CryptidTheory {
    pub setup: Arc<Setup>,
    shape: Shape,
    statements: Vec<Statement>,
    /// What each statement says.
    events: Vec<Event>,
}

impl CryptidTheory {
    pub fn compile(testimony: &Testimony<'_, Cryptid>) -> Self {
        let standing = testimony
            .heard
            .iter()
            .filter(|heard| heard.event.speaker().is_none_or(|seat| heard.stands(Holder::new(seat))));
        let (statements, events) = standing
            .map(|heard| {
                let speaker = heard.event.speaker().map(Holder::new);
                (Statement { event: heard.number, speaker, trusted: heard.trusted }, *heard.event)
            })
            .unzip();
        Self { setup: Arc::clone(testimony.setup), shape: testimony.setup.shape(), statements, events }
    }

    /// Each event, with whether it is trusted.
    pub fn said(&self) -> impl Iterator<Item = (Event, bool)> {
        self.events.iter().zip(&self.statements).map(|(&event, statement)| (event, statement.trusted))
    }

    /// The events up to a moment.
    pub fn until(&self, at: usize) -> &[Event] {
        &self.events[..self.statements.partition_point(|statement| statement.event <= at)]
    }

    pub fn evidence(&self, statements: impl IntoIterator<Item = usize>, tolerance: usize) -> Evidence<'_> {
        let said = statements.into_iter().map(|index| (self.events[index], self.statements[index].trusted));
        Evidence::new(&self.setup.rules, tolerance).hearing(said)
    }

    /// The deals in which the statements and the claim are all true.
    fn supposing(&self, statements: impl IntoIterator<Item = usize>, claim: Option<Claim>) -> Evidence<'_> {
        let mut evidence = self.evidence(statements, 0);
        match claim.map(|claim| (self.holding(claim), claim.has)) {
            Some((Holding::Clue(seat, clue), true)) => evidence.forbid(seat, evidence.open(seat).without(clue)),
            Some((Holding::Clue(seat, clue), false)) => evidence.forbid(seat, Clues::of(clue)),
            Some((Holding::Habitat(space), true)) => evidence.confine(Spaces::of(space)),
            Some((Holding::Habitat(space), false)) => evidence.confine(EVERYWHERE.without(space)),
            None => {}
        }
        evidence
    }

    /// The theory without the clues of all seats but one.
    pub fn seen_by(mut self, viewer: Holder) -> Self {
        let is_seen = |(statement, event): &(Statement, Event)| {
            !matches!(event, Event::Clue { .. }) || statement.speaker == Some(viewer)
        };
        (self.statements, self.events) = self.statements.into_iter().zip(self.events).filter(is_seen).unzip();
        self
    }

    fn holding(&self, claim: Claim) -> Holding {
        self.setup.holding(claim.cell.holder, claim.cell.item)
    }

    fn variable(&self, holding: Holding) -> Lit {
        let (holder, item) = self.setup.cell(holding);
        self.literal(Cell { holder, item, at: 0 })
    }
}

impl Theory for CryptidTheory {
    type World = Deal;

    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn statements(&self) -> &[Statement] {
        &self.statements
    }

    fn segment(&self, _at: usize) -> usize {
        0
    }

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp> {
        encode::encode(self, deadline)
    }

    /// The players' rows, then the cryptid's, whose items are numbered after the clues.
    fn literal(&self, cell: Cell) -> Lit {
        let rows_before = cell.holder.index() - usize::from(cell.holder == self.setup.cryptid());
        Lit::positive(rows_before * self.setup.rules.clues().len() + cell.item.index())
    }

    fn world_of(&self, model: &Model) -> Deal {
        let rules = &self.setup.rules;
        let holds = |holding| model.holds(self.variable(holding));
        let clues = std::array::from_fn(|seat| {
            let held = rules.clues().iter().find(|&clue| seat < rules.players && holds(Holding::Clue(seat, clue)));
            held.unwrap_or(Clue::at(0))
        });
        Deal { habitat: EVERYWHERE.iter().find(|&space| holds(Holding::Habitat(space))).unwrap_or(Space::at(0)), clues }
    }

    fn holdings(&self, deal: &Deal, _at: usize, mut visit: impl FnMut(Holder, Item)) {
        let clues = self.setup.rules.seats().map(|seat| Holding::Clue(seat, deal.clues[seat]));
        for (holder, item) in clues.chain([Holding::Habitat(deal.habitat)]).map(|holding| self.setup.cell(holding)) {
            visit(holder, item);
        }
    }

    fn is_true(&self, statement: usize, deal: &Deal) -> bool {
        self.events[statement].is_true(&self.setup.rules, deal)
    }

    fn obeys_rules(&self, deal: &Deal) -> bool {
        self.setup.rules.is_valid(deal)
    }
}

impl Wording for CryptidTheory {
    fn tell(&self, statement: usize) -> String {
        words::tell(&self.setup, self.events[statement])
    }

    fn assert(&self, claim: Claim) -> String {
        words::assert(&self.setup, self.holding(claim), claim.has)
    }

    fn instead(&self, statement: usize, mended: &Grid) -> String {
        words::instead(&self.setup, self.events[statement], self.statements[statement].event, mended)
    }

    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp> {
        explain::explain(self, core, goal, deadline)
    }
}
