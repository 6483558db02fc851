//! A record reduced to where each card may be, and the statements that tie several cards together.

use super::Scope;
use super::watch::{Mark, Places, Watch, place};
use crate::deadline::GaveUp;
use crate::game::cards::theory::ClueTheory;
use crate::reason::{Answer, Grid, Reasoner};
use crate::record::{Doubt, Holder, Item};

#[derive(Clone)]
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
            let watch = Watch { firm, event, ..Watch::new(content, &setup.deck) };
            if watch.firm && watch.most == 0 {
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

    /// How many units are false in a world. `holder` tells where a card is in a segment of it.
    pub fn lies(&self, holder: impl Fn(Item, usize) -> Holder) -> usize {
        self.units().filter(|unit| !unit.iter().all(|watch| watch.is_true(&holder))).count()
    }

    /// With only the watches that speak of one holder.
    pub fn only_of(&self, holder: Holder) -> Self {
        let mut own = self.clone();
        own.watches.retain(|watch| watch.holder == holder);
        own
    }

    /// The cards that could have been dealt to more than one holder.
    pub fn doubtful(&self) -> Vec<Item> {
        self.theory.setup.deck.items().filter(|&card| !self.places(card)[0].is_power_of_two()).collect()
    }

    /// Where the card of a mark may be.
    pub fn places_of(&self, mark: &Mark) -> Places {
        self.places(mark.card)[mark.segment]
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
            match watch.narrow(|mark| self.places_of(mark)) {
                None => self.watches.push(Watch { marks: std::mem::take(&mut watch.marks), ..*watch }),
                Some(true) => {}
                Some(false) => {
                    self.tolerance = self.tolerance.saturating_sub(1);
                    return self.watches.truncate(kept_before);
                }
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
