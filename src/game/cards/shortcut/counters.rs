//! Lets the solver reason about how many cards of a set each holder has, and not only about which.
//!
//! That four hands cannot hold 14 spades takes clause learning a case for each way of dealing them. So each large set
//! gets a unary counter for each holder, tied to the cards, to the other holders' counters and to the hand's size.
//! All of it follows from the rules and the statements, so it changes no answer.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::game::cards::theory::{ClueTheory, Form, Says};
use crate::order::Ordered;
use crate::record::{Holder, Item};
use crate::sat::{CountingSolver, Lit};

/// The ways of dealing a smaller set are few enough to try.
const SMALLEST_SET: usize = 6;
/// The sets counted most often are taken first.
const MOST_SETS: usize = 16;
/// Past this many cards in the sets, over every hand of every segment, counters cost more than they save.
const MOST_CELLS: usize = 200_000;

/// Literal `k` says that there are more than `k`.
type Counter = Vec<Lit>;

pub(super) fn add(theory: &ClueTheory, solver: &mut CountingSolver, selectors: &[Lit]) {
    let sets = Sets::counted_in(theory);
    let hands = theory.variables().count() / theory.setup.deck.len();
    if sets.cards.is_empty() || hands * sets.cards.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
        return;
    }
    let (setup, mut loader) = (&theory.setup, Loader { theory, solver, sets: &sets });
    let mut counters: Vec<Vec<Counter>> = vec![Vec::new(); setup.holders.len()];
    for (segment, sizes) in theory.sizes_by_segment().iter().enumerate() {
        let shift = segment.checked_sub(1);
        for holder in shift.map_or_else(|| setup.all_holders().collect(), |shift| theory.shifts[shift].touched()) {
            let size = sizes[holder.index()];
            let own = loader.count_hand(holder, segment, size.least, size.most);
            if let Some(shift) = shift {
                loader.carry(holder, shift, &counters[holder.index()], &own);
            }
            counters[holder.index()] = own;
        }
        for (set, cards) in sets.cards.iter().enumerate() {
            let everywhere = counters.iter().flat_map(|own| &own[set]).copied().collect_vec();
            loader.solver.between(&everywhere, cards.len(), cards.len(), None);
        }
        for (content, &selector) in theory.contents.iter().zip(selectors).filter(|(one, _)| one.segment == segment) {
            if let Says::Count { least, most } = content.says {
                loader.bound(
                    &counters[content.holder.index()],
                    content.holder,
                    segment,
                    &content.cards,
                    (least, most),
                    selector,
                );
            }
        }
    }
}

struct Sets {
    /// Each in the deck's order.
    cards: Vec<Vec<Item>>,
    /// Groups of sets that share no card. Every set is in one at least.
    families: Vec<Vec<usize>>,
}

impl Sets {
    fn counted_in(theory: &ClueTheory) -> Self {
        let counted = theory.contents.iter().filter(|content| {
            content.cards.len() >= SMALLEST_SET && content.says != Says::HasExactly && content.form() == Form::Other
        });
        let counted = counted.map(|content| content.cards.iter().copied().ordered().collect_vec()).ordered();
        let counted = counted.dedup_with_count().ordered_by_key(|&(times, _)| Reverse(times));
        let counted = counted.map(|(_, cards)| cards).take(MOST_SETS).collect_vec();
        if counted.is_empty() {
            return Self { cards: counted, families: Vec::new() };
        }

        // Where sets overlap, it is the cards that none of them tells apart that can be dealt in too many ways.
        let deck = &theory.setup.deck;
        let kind = |&card: &Item| (deck.category_of(card), counted.iter().map(|set| set.contains(&card)).collect_vec());
        let kinds = deck.items().sorted_by_cached_key(kind).chunk_by(kind);
        let alike =
            kinds.into_iter().map(|(_, cards)| cards.collect_vec()).filter(|cards| cards.len() >= SMALLEST_SET / 2);
        let alike = alike.ordered_by_key(|cards| Reverse(cards.len())).take(2 * MOST_SETS);
        let cards = alike.chain(counted.iter().cloned()).unique().collect_vec();

        let mut families: Vec<Vec<usize>> = Vec::new();
        for first in 0..cards.len() {
            if families.iter().all(|family| !family.contains(&first)) {
                let mut family = vec![first];
                for other in (first..cards.len()).chain(0..first) {
                    let is_apart = |&member: &usize| cards[member].iter().all(|card| !cards[other].contains(card));
                    if family.iter().all(is_apart) {
                        family.push(other);
                    }
                }
                families.push(family);
            }
        }
        Self { cards, families }
    }

    /// The sets of a family that lie within `whole`.
    fn within(&self, family: &[usize], whole: &[Item]) -> Vec<usize> {
        family.iter().copied().filter(|&set| self.cards[set].iter().all(|card| whole.contains(card))).collect()
    }
}

struct Loader<'a> {
    theory: &'a ClueTheory,
    solver: &'a mut CountingSolver,
    sets: &'a Sets,
}

impl Loader<'_> {
    /// A counter for each set, for a hand of `least` to `most` cards.
    fn count_hand(&mut self, holder: Holder, segment: usize, least: usize, most: usize) -> Vec<Counter> {
        let (sets, deck) = (self.sets, &self.theory.setup.deck);
        let own = sets.cards.iter().map(|cards| self.counter(cards.len().min(most))).collect_vec();
        for (set, cards) in sets.cards.iter().enumerate() {
            self.equate(self.terms(&own, holder, segment, cards, &[]), &own[set]);
            for parts in sets.families.iter().map(|family| sets.within(family, cards)) {
                if !parts.is_empty() && !parts.contains(&set) {
                    self.equate(self.terms(&own, holder, segment, cards, &parts), &own[set]);
                    // The sum says this too, but does not see that a counter's literals are in order.
                    for (&of_part, &of_whole) in parts.iter().flat_map(|&part| own[part].iter().zip(&own[set])) {
                        self.solver.add([!of_part, of_whole]);
                    }
                }
            }
        }
        let quotas = match holder == self.theory.setup.envelope() {
            true => deck.categories.iter().map(|one| (one.items().collect_vec(), one.hidden, one.hidden)).collect(),
            false => vec![(deck.items().collect_vec(), least, most)],
        };
        for ((cards, least, most), family) in quotas.iter().cartesian_product(&sets.families) {
            let terms = self.terms(&own, holder, segment, cards, &sets.within(family, cards));
            self.solver.between(&terms, *least, *most, None);
        }
        own
    }

    /// What a hand had of each set and got is what it has and gave.
    fn carry(&mut self, holder: Holder, shift: usize, before: &[Counter], after: &[Counter]) {
        let (variables, moves) = (self.theory.variables(), &self.theory.shifts[shift].moves);
        for (set, cards) in self.sets.cards.iter().enumerate() {
            let (mut had, mut has) = (before[set].clone(), after[set].clone());
            for (which, &(from, to)) in moves.iter().enumerate() {
                let carried = cards.iter().map(|&card| variables.moved(shift, which, card));
                if from == holder {
                    has.extend(carried);
                } else if to == holder {
                    had.extend(carried);
                }
            }
            self.equate(had, &has);
        }
    }

    /// Says again, of the counters, what a statement says of the cards.
    fn bound(
        &mut self,
        own: &[Counter],
        holder: Holder,
        segment: usize,
        cards: &[Item],
        (least, most): (usize, usize),
        selector: Lit,
    ) {
        let parts = self.sets.families.iter().map(|family| self.sets.within(family, cards));
        for parts in parts.filter(|parts| !parts.is_empty()).collect_vec() {
            match parts[..] {
                [set] if self.sets.cards[set].len() == cards.len() => {
                    if let Some(below) = least.checked_sub(1) {
                        self.solver.add(own[set].get(below).copied().into_iter().chain([!selector]));
                    }
                    if let Some(&too_many) = own[set].get(most) {
                        self.solver.add([!too_many, !selector]);
                    }
                }
                _ => self.solver.between(&self.terms(own, holder, segment, cards, &parts), least, most, Some(selector)),
            }
        }
    }

    /// Literals of which as many are true as the holder has of `cards`: the counters of `parts`, and the other cards.
    fn terms(&self, own: &[Counter], holder: Holder, segment: usize, cards: &[Item], parts: &[usize]) -> Vec<Lit> {
        let others = cards.iter().filter(|card| parts.iter().all(|&set| !self.sets.cards[set].contains(card)));
        let others = others.map(|&card| self.theory.variables().has(holder, card, segment));
        parts.iter().flat_map(|&set| &own[set]).copied().chain(others).collect()
    }

    fn counter(&mut self, most: usize) -> Counter {
        let counter = (0..most).map(|_| self.solver.fresh()).collect_vec();
        counter.windows(2).for_each(|pair| self.solver.add([pair[0], !pair[1]]));
        counter
    }

    /// As many of one list are true as of the other.
    fn equate(&mut self, mut one: Vec<Lit>, other: &[Lit]) {
        one.extend(other.iter().map(|&literal| !literal));
        self.solver.between(&one, other.len(), other.len(), None);
    }
}
