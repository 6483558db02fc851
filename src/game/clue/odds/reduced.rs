//! A record reduced to where each card may be, and the statements that tie several cards together.

use super::Scope;
use crate::deadline::GaveUp;
use crate::game::clue::theory::{ClueTheory, Content, Form};
use crate::reason::{Answer, Grid, Reasoner};
use crate::record::{Doubt, Holder, Item};

/// A set of holders, a bit each.
pub(crate) type Places = u32;

pub(crate) fn place(holder: Holder) -> Places {
    1 << holder.index()
}

pub(super) struct Reduced<'a> {
    pub theory: &'a ClueTheory,
    pub cards: usize,
    pub segments: usize,
    /// Card after card, each with an entry for every segment.
    places: Vec<Places>,
    /// For each move of each shift, the card that it is known to carry.
    carried: Vec<Vec<Option<Item>>>,
    pub watches: Vec<Watch>,
    /// How many of the [`units`](Self::units) that are not firm may be false.
    pub tolerance: usize,
}

/// A statement, as a wire that any one of its marks trips.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Watch {
    /// It must be true.
    pub firm: bool,
    /// Where whole events are doubted: its event, which costs the same however many of its watches are false.
    pub event: Option<usize>,
    /// It is true if it is tripped. Otherwise it is true unless it is tripped.
    pub wanted: bool,
    /// Whose cards it speaks of.
    pub holder: Holder,
    pub marks: Vec<Mark>,
}

/// Hit when the card is in one of these places in this segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub card: Item,
    pub segment: usize,
    pub places: Places,
}

impl<'a> Reduced<'a> {
    pub fn new(scope: &Scope<'a>) -> Result<Self, GaveUp> {
        Self::with_grids(scope, &[])
    }

    /// Slower to make but tighter, because it solves the record in every segment.
    pub fn with_hindsight(scope: &Scope<'a>) -> Result<Self, GaveUp> {
        let mut reasoner = Reasoner::new(scope.theory, scope.deadline);
        let moments = [0].into_iter().chain(scope.theory.shifts.iter().map(|shift| shift.event));
        let grids = moments.filter_map(|at| reasoner.grid(at, scope.tolerance).transpose());
        Self::with_grids(scope, &grids.collect::<Result<Vec<_>, _>>()?)
    }

    /// `grids` are those of the first segments.
    fn with_grids(scope: &Scope<'a>, grids: &[Grid]) -> Result<Self, GaveUp> {
        let theory = scope.theory;
        let setup = &theory.setup;
        let (cards, segments) = (setup.deck.len(), theory.shifts.len() + 1);
        let anywhere = setup.all_holders().map(place).sum();
        let places = vec![anywhere; cards * segments];
        let mut reduced = Self {
            theory,
            cards,
            segments,
            places,
            carried: Vec::new(),
            watches: Vec::new(),
            tolerance: scope.tolerance,
        };

        for card in setup.deck.items() {
            for (segment, grid) in grids.iter().enumerate().chain([(scope.segment(), scope.grid)]) {
                let possible = setup.all_holders().filter(|&holder| grid.get(holder, card) != Answer::No);
                reduced.confine(card, segment, possible.map(place).sum());
            }
            if let Some(pile) = setup.face_up_pile() {
                reduced.confine(card, 0, if setup.face_up.contains(&card) { place(pile) } else { !place(pile) });
            }
        }
        let mut watches = Vec::new();
        for (index, (statement, content)) in theory.statements.iter().zip(&theory.contents).enumerate() {
            if index % 1024 == 1023 {
                scope.deadline.check()?;
            }
            let firm = statement.trusted || scope.tolerance == 0;
            let event = (!firm && theory.doubt == Doubt::Events).then_some(statement.event);
            let watch = Watch::new(content, firm, event, theory);
            if watch.firm && !watch.wanted {
                watch.marks.iter().for_each(|mark| reduced.confine(mark.card, mark.segment, !mark.places));
            } else {
                watches.push(watch);
            }
        }
        reduced.follow_the_moves();
        watches.chunk_by_mut(Watch::falls_with).for_each(|unit| reduced.keep_if_open(unit));
        reduced.drop_idle_watches();
        Ok(reduced)
    }

    /// The watches in order, with those together that stand or fall together.
    pub fn units(&self) -> impl Iterator<Item = &[Watch]> {
        self.watches.chunk_by(Watch::falls_with)
    }

    /// Where a card may be, segment by segment.
    pub fn places(&self, card: Item) -> &[Places] {
        &self.places[card.index() * self.segments..][..self.segments]
    }

    /// Where a card can be just after a shift, if it was in one of these places just before.
    pub fn onward(&self, card: Item, shift: usize, before: Places) -> Places {
        self.moves_open_to(card, shift).filter(|(from, _)| before & from != 0).fold(before, |after, (_, to)| after | to)
    }

    fn moves_open_to(&self, card: Item, shift: usize) -> impl Iterator<Item = (Places, Places)> {
        let moves = self.theory.shifts[shift].moves.iter().zip(&self.carried[shift]);
        let open = moves.filter(move |(_, carried)| carried.is_none_or(|carried| carried == card));
        open.map(|(&(from, to), _)| (place(from), place(to)))
    }

    /// Keeps only the places that lie on some route from the first segment to the last.
    fn follow_the_moves(&mut self) {
        let deck = &self.theory.setup.deck;
        let carried = |shift: usize, &(from, to): &(Holder, Holder)| {
            deck.items().find(|&card| self.places(card)[shift..][..2] == [place(from), place(to)])
        };
        let shifts = self.theory.shifts.iter().enumerate();
        self.carried = shifts.map(|(index, shift)| shift.moves.iter().map(|m| carried(index, m)).collect()).collect();
        for card in deck.items() {
            for shift in 0..self.segments - 1 {
                self.confine(card, shift + 1, self.onward(card, shift, self.places(card)[shift]));
            }
            for shift in (0..self.segments - 1).rev() {
                let after = self.places(card)[shift + 1];
                let arriving = self.moves_open_to(card, shift).filter(|(_, to)| after & to != 0);
                self.confine(card, shift, arriving.fold(after, |before, (from, _)| before | from));
            }
        }
    }

    fn confine(&mut self, card: Item, segment: usize, places: Places) {
        self.places[card.index() * self.segments + segment] &= places;
    }

    /// A watch that the places already decide is dropped. If it is false, its whole unit is dropped and paid for.
    fn keep_if_open(&mut self, unit: &mut [Watch]) {
        let kept_before = self.watches.len();
        for watch in unit {
            let (mut marks, mut always_tripped) = (std::mem::take(&mut watch.marks), false);
            marks.retain_mut(|mark| {
                let possible = self.places(mark.card)[mark.segment];
                mark.places &= possible;
                always_tripped |= mark.places == possible;
                mark.places != 0
            });
            if !always_tripped && !marks.is_empty() {
                marks.sort_unstable();
                self.watches.push(Watch { marks, ..*watch });
            } else if always_tripped != watch.wanted {
                self.tolerance = self.tolerance.saturating_sub(1);
                return self.watches.truncate(kept_before);
            }
        }
    }

    fn drop_idle_watches(&mut self) {
        if self.tolerance >= self.units().filter(|unit| !unit[0].firm).count() {
            self.watches.retain(|watch| watch.firm);
            self.tolerance = 0;
        }
        if self.tolerance == 0 {
            self.watches.iter_mut().for_each(|watch| (watch.firm, watch.event) = (true, None));
        }
        // Said twice, a doubtful statement costs twice. A firm one says no more than it did.
        self.watches.sort_unstable();
        self.watches.dedup_by(|one, other| one.firm && one == other);
    }
}

impl Watch {
    fn falls_with(&self, other: &Self) -> bool {
        self.event.is_some() && self.event == other.event
    }

    fn new(content: &Content, firm: bool, event: Option<usize>, theory: &ClueTheory) -> Self {
        let &Content { segment, holder, ref cards, .. } = content;
        let here = place(holder);
        let named = |segment: usize, places: Places| cards.iter().map(move |&card| Mark { card, segment, places });
        let (wanted, marks) = match content.form() {
            Form::Other => unreachable!("the odds are refused where the theory is not plain"),
            Form::HasSome => (true, named(segment, here).collect()),
            Form::LacksSome => (true, named(segment, !here).collect()),
            Form::HasNone => (false, named(segment, here).collect()),
            Form::HasAll => (false, named(segment, !here).collect()),
            Form::Gave { to } => (false, named(segment, !here).chain(named(segment + 1, !place(to))).collect()),
            Form::HasExactly => {
                let astray = |card| Mark { card, segment, places: if cards.contains(&card) { !here } else { here } };
                (false, theory.setup.deck.items().map(astray).collect())
            }
        };
        Self { firm, event, wanted, holder, marks }
    }
}
