//! What a game compiles a record into: statements, worlds and a formula.

use fixedbitset::FixedBitSet;

use super::Shape;
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Doubt, Holder, Item};
use crate::sat::{Cnf, Lit, Model};

/// Whether `holder` has `item` at the moment after event `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub holder: Holder,
    pub item: Item,
    pub at: usize,
}

/// A cell with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Claim {
    pub cell: Cell,
    pub has: bool,
}

impl Cell {
    pub fn is(self, has: bool) -> Claim {
        Claim { cell: self, has }
    }
}

impl Claim {
    pub fn opposite(self) -> Self {
        self.cell.is(!self.has)
    }
}

/// What one speaker said in one event. It can be false on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub event: usize,
    pub speaker: Option<Holder>,
    pub trusted: bool,
}

/// The statements taken to be true, by index. Nothing is assumed of the others, either way.
pub(crate) type Believed = FixedBitSet;

/// The rules as plain clauses, and each statement's clauses behind its selector.
pub(crate) struct Encoding {
    pub cnf: Cnf,
    /// One for each statement. True forces the statement; false says nothing.
    pub selectors: Vec<Lit>,
}

/// A compiled record. Making one is cheap: the formula is built only when `encode` is called.
pub(crate) trait Theory {
    /// One complete way that the game could have gone. It obeys the rules, if not every statement.
    type World: Clone;

    fn shape(&self) -> &Shape;

    /// In the order of their events.
    fn statements(&self) -> &[Statement];

    /// What a tolerance counts. It makes no difference to a game whose events make one statement each.
    fn doubt(&self) -> Doubt {
        Doubt::Statements
    }

    /// Moments with the same segment have the same holdings in every world.
    fn segment(&self, at: usize) -> usize;

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp>;

    /// The literal that `encode` uses for a cell of the shape.
    fn literal(&self, cell: Cell) -> Lit;

    fn world_of(&self, model: &Model) -> Self::World;

    /// Calls `visit` for everything held at a moment.
    fn holdings(&self, world: &Self::World, at: usize, visit: impl FnMut(Holder, Item));

    fn is_true(&self, statement: usize, world: &Self::World) -> bool;

    /// Asked of each world that a shortcut offers, so it must be cheap.
    fn obeys_rules(&self, world: &Self::World) -> bool;
}

pub(super) fn has<T: Theory + ?Sized>(theory: &T, world: &T::World, cell: Cell) -> bool {
    let mut found = false;
    theory.holdings(world, cell.at, |holder, item| found |= (holder, item) == (cell.holder, cell.item));
    found
}

/// The set of just these statements.
pub(super) fn believing<T: Theory + ?Sized>(theory: &T, statements: impl IntoIterator<Item = usize>) -> Believed {
    let mut believed = Believed::with_capacity(theory.statements().len());
    statements.into_iter().for_each(|statement| believed.insert(statement));
    believed
}
