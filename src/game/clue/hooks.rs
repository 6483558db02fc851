//! Clue as the reasoning layer sees it.

use super::theory::ClueTheory;
use super::world::World;
use super::{explain, shortcut, words};
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Believed, Cell, Claim, Encoding, Grid, Search, Shape, Statement, Step, Survey, Theory};
use crate::record::{Holder, Item};
use crate::sat::{Lit, Model};

impl Theory for ClueTheory {
    type World = World;

    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn statements(&self) -> &[Statement] {
        &self.statements
    }

    fn segment(&self, at: usize) -> usize {
        self.segment_at(at)
    }

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp> {
        self.formula(deadline)
    }

    fn literal(&self, cell: Cell) -> Lit {
        self.variables().has(cell.holder, cell.item, self.segment_at(cell.at))
    }

    fn world_of(&self, model: &Model) -> World {
        let (setup, variables) = (&self.setup, self.variables());
        let holder_of = |segment, card| {
            let mut holders = setup.all_holders();
            holders.find(|&holder| model.holds(variables.has(holder, card, segment))).unwrap_or(setup.envelope())
        };
        let deals =
            (0..=self.shifts.len()).flat_map(|segment| setup.deck.items().map(move |card| holder_of(segment, card)));
        World::new(setup.deck.len(), deals.collect())
    }

    fn holdings(&self, world: &World, at: usize, mut visit: impl FnMut(Holder, Item)) {
        world.deal(self.segment_at(at)).iter().enumerate().for_each(|(card, &holder)| visit(holder, Item::new(card)));
    }

    fn is_true(&self, statement: usize, world: &World) -> bool {
        self.contents[statement].is_true(world)
    }

    fn search(&self, believed: &Believed, claim: Option<Claim>, deadline: &Deadline) -> Search<World> {
        shortcut::search(self, believed, claim, deadline)
    }

    fn blame(&self, believed: &Believed, claim: Option<Claim>) -> Option<Vec<usize>> {
        shortcut::blame(self, believed, claim)
    }

    fn survey(&self, survey: &mut Survey<'_, Self>, deadline: &Deadline) {
        shortcut::survey(self, survey, deadline);
    }

    fn nudge(&self, world: &World, claim: Claim, accept: &mut dyn FnMut(&World) -> bool) {
        shortcut::nudge(self, world, claim, accept);
    }

    fn tell(&self, statement: usize) -> String {
        words::tell(self, statement)
    }

    fn assert(&self, claim: Claim) -> String {
        words::assert(&self.setup, claim.cell.holder, &[claim.cell.item], claim.has)
    }

    fn assert_together(&self, holder: Holder, items: &[Item]) -> Option<String> {
        Some(words::assert(&self.setup, holder, items, true))
    }

    fn sketch(&self, world: &World) -> Option<String> {
        words::moves(self, world)
    }

    fn instead(&self, statement: usize, mended: &Grid) -> String {
        words::instead(self, statement, mended)
    }

    fn easy_route(&self, believed: &Believed, goal: Option<Claim>, deadline: &Deadline) -> Option<Vec<usize>> {
        explain::easy_route(self, believed, goal, deadline)
    }

    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp> {
        explain::steps(self, core, goal, deadline)
    }
}
