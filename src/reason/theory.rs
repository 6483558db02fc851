//! What a game compiles a record into, and the hooks by which it lends what only it knows.

use fixedbitset::FixedBitSet;

use super::{Grid, Shape, Step, Survey};
use crate::deadline::{Deadline, GaveUp};
use crate::record::{Holder, Item};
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

/// What a shortcut made of a question.
pub(crate) enum Search<W> {
    Found(W),
    Impossible,
    /// Ask the solver.
    Unsure,
}

/// A compiled record. Making one is cheap: the formula is built only when `encode` is called.
pub(crate) trait Theory {
    /// One complete way that the game could have gone. It obeys the rules, if not every statement.
    type World: Clone;

    /// Whether `survey` can also be called where false statements are tolerated.
    const SURVEYS_UNDER_TOLERANCE: bool = false;

    fn shape(&self) -> &Shape;

    /// In the order of their events.
    fn statements(&self) -> &[Statement];

    /// Moments with the same segment have the same holdings in every world.
    fn segment(&self, at: usize) -> usize;

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp>;

    /// The literal that `encode` uses for a cell of the shape.
    fn literal(&self, cell: Cell) -> Lit;

    fn world_of(&self, model: &Model) -> Self::World;

    /// Calls `visit` for everything held at a moment.
    fn holdings(&self, world: &Self::World, at: usize, visit: impl FnMut(Holder, Item));

    fn is_true(&self, statement: usize, world: &Self::World) -> bool;

    /// Shortcut: looks without the solver for a world that fits `believed` and `claim`.
    fn search(&self, _believed: &Believed, _claim: Option<Claim>, _deadline: &Deadline) -> Search<Self::World> {
        Search::Unsure
    }

    /// Shortcut: where `search` found no world, a few of the statements that may be enough to see why. It is verified.
    fn blame(&self, _believed: &Believed, _claim: Option<Claim>) -> Option<Vec<usize>> {
        None
    }

    /// Shortcut: settles many cells at once.
    fn survey(&self, _survey: &mut Survey<'_, Self>, _deadline: &Deadline) {}

    /// Shortcut: offers worlds near `world` in which `claim` holds, until `accept` takes one.
    /// They obey the rules; `accept` checks the statements.
    fn nudge(&self, _world: &Self::World, _claim: Claim, _accept: &mut dyn FnMut(&Self::World) -> bool) {}

    /// A statement as a clause of a sentence: "Bob could not answer Plum, Rope, Hall".
    fn tell(&self, statement: usize) -> String;

    /// A claim as a clause of a sentence: "the Rope is in the envelope".
    fn assert(&self, claim: Claim) -> String;

    /// That a holder has several items, as one clause. `None` to assert them one by one.
    fn assert_together(&self, _holder: Holder, _items: &[Item]) -> Option<String> {
        None
    }

    /// For a game in which the answer keeps moving, and so is never solved for good: where it can be now, as a
    /// sentence. It is told in place of the cells that changed.
    fn whereabouts(&self, _grid: &Grid) -> Option<String> {
        None
    }

    /// What tells a world apart beyond one moment's holdings, as a sentence: the cards that moved, a whole route.
    fn sketch(&self, _world: &Self::World) -> Option<String> {
        None
    }

    /// What must be so if a statement is false: "Bob passed at event 9 but must hold the Rope".
    /// `mended` is the grid at its event, without the repair that it belongs to.
    fn instead(&self, statement: usize, mended: &Grid) -> String;

    /// Believed statements that give an easy route to `goal`, or to a clash if there is none.
    /// Only a hint of where to start shrinking: it is verified.
    fn easy_route(&self, _believed: &Believed, _goal: Option<Claim>, _deadline: &Deadline) -> Option<Vec<usize>> {
        None
    }

    /// The steps from `core`, which has none spare, to `goal`, or to a clash if there is none.
    fn explain(&self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<Vec<Step>, GaveUp>;
}

/// Whether at most `tolerance` believed statements are false in a world, none of them trusted.
pub(super) fn admits<T: Theory + ?Sized>(theory: &T, believed: &Believed, tolerance: usize, world: &T::World) -> bool {
    let statements = theory.statements();
    let false_ones = believed.ones().filter(|&statement| !theory.is_true(statement, world));
    false_ones.enumerate().all(|(before, statement)| before < tolerance && !statements[statement].trusted)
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
