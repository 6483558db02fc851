//! The rules of Clue and the statements of a record, as named constraints and as a formula.

use itertools::Itertools;

use super::content::Count;
use super::inspect::{check_deal, check_moves};
use super::theory::{ClueTheory, Form};
use super::world::World;
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Cell, Constraint, Encoding, Shape, Source, Statement, Theory};
use crate::record::{Doubt, Holder, Item};
use crate::sat::{Cnf, Lit, Model};

/// A formula of this many literals takes the solver some 400 MB.
const MOST_LITERALS: usize = 10_000_000;
/// Past this many variables, what the first deal implies of later segments is not spelled out.
const MOST_VARIABLES_SPELLED_OUT: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    /// A card is with exactly one holder.
    OnePlace { card: Item, segment: usize },
    /// A holder has so many cards.
    HandSize { holder: Holder, segment: usize },
    /// The envelope has its quota of a category.
    Hidden { category: usize },
    /// The face-up pile has the cards that the setup names, and no others.
    FaceUp,
    /// A move carries exactly one card.
    OneMoved { shift: usize, which: usize },
    /// A card that a move carried went from its giver to its receiver, and any other stayed.
    Passage { shift: usize, card: Item },
}

type Sink<'s> = dyn FnMut(Constraint<Rule>) -> Result<(), GaveUp> + 's;

impl Theory for ClueTheory {
    type World = World;

    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn statements(&self) -> &[Statement] {
        &self.statements
    }

    fn doubt(&self) -> Doubt {
        self.doubt
    }

    fn segment(&self, at: usize) -> usize {
        self.segment_at(at)
    }

    fn encode(&self, deadline: &Deadline) -> Result<Encoding, GaveUp> {
        let mut cnf = Cnf::with_variables(self.variables().count());
        let selectors = self.statements.iter().map(|_| cnf.fresh()).collect_vec();
        self.constraints(0..selectors.len(), deadline, &mut |constraint| {
            constraint.encode(&mut cnf, &selectors);
            if cnf.literal_count() > MOST_LITERALS { Err(GaveUp::TooLarge) } else { Ok(()) }
        })?;
        Ok(Encoding { cnf, selectors })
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

    fn obeys_rules(&self, world: &World) -> bool {
        let mut shifts = self.shifts.iter().enumerate();
        check_deal(&self.setup, world.deal(0)).is_ok()
            && shifts
                .all(|(s, shift)| check_moves(world.deal(s), world.deal(s + 1), shift.moves.iter().copied()).is_ok())
    }
}

impl ClueTheory {
    /// Gives `sink` every rule, and then what `statements` say.
    pub(super) fn constraints(
        &self,
        statements: impl IntoIterator<Item = usize>,
        deadline: &Deadline,
        sink: &mut Sink<'_>,
    ) -> Result<(), GaveUp> {
        let (setup, variables) = (&self.setup, self.variables());
        for (index, category) in setup.deck.categories.iter().enumerate().filter(|_| setup.has_envelope()) {
            let candidates = category.items().map(|card| variables.has(setup.envelope(), card, 0));
            sink(Constraint::count(Rule::Hidden { category: index }, candidates, category.hidden, category.hidden))?;
        }
        if let Some(pile) = setup.face_up_pile() {
            for card in setup.deck.items() {
                let seen = variables.has(pile, card, 0).is(setup.face_up.contains(&card));
                sink(Constraint::clause(Source::Rule(Rule::FaceUp), [seen]))?;
            }
        }

        for (segment, sizes) in self.sizes_by_segment().iter().enumerate() {
            deadline.check()?;
            let changed = match segment.checked_sub(1) {
                None => setup.all_holders().filter(|&holder| holder != setup.envelope()).collect(),
                Some(shift) => {
                    self.shift_rules(shift, sink)?;
                    self.shifts[shift].touched()
                }
            };
            if segment > 0 && variables.count() > MOST_VARIABLES_SPELLED_OUT {
                continue;
            }
            for card in setup.deck.items() {
                let places = setup.all_holders().map(|holder| variables.has(holder, card, segment));
                sink(Constraint::count(Rule::OnePlace { card, segment }, places, 1, 1))?;
            }
            for holder in changed {
                let (size, hand) =
                    (sizes[holder.index()], setup.deck.items().map(|c| variables.has(holder, c, segment)));
                sink(Constraint::count(Rule::HandSize { holder, segment }, hand, size.least, size.most))?;
            }
        }

        for statement in statements {
            self.constraints_of(statement).into_iter().try_for_each(&mut *sink)?;
        }
        Ok(())
    }

    fn shift_rules(&self, shift: usize, sink: &mut Sink<'_>) -> Result<(), GaveUp> {
        let (deck, variables, moves) = (&self.setup.deck, self.variables(), &self.shifts[shift].moves);
        for which in 0..moves.len() {
            let carried = deck.items().map(|card| variables.moved(shift, which, card));
            sink(Constraint::count(Rule::OneMoved { shift, which }, carried, 1, 1))?;
        }
        for (card, holder) in deck.items().cartesian_product(self.shifts[shift].touched()) {
            let mut clause = |literals: &[Lit]| {
                sink(Constraint::clause(Source::Rule(Rule::Passage { shift, card }), literals.iter().copied()))
            };
            let (before, after) = (variables.has(holder, card, shift), variables.has(holder, card, shift + 1));
            let moved = |which| variables.moved(shift, which, card);
            let received = moves.iter().positions(|&(_, to)| to == holder).map(moved).collect_vec();
            match moves.iter().position(|&(from, _)| from == holder).map(moved) {
                Some(given) => {
                    clause(&[!given, before])?;
                    clause(&[!given, !after])?;
                    clause(&[!before, given, after])?;
                }
                None => clause(&[!before, after])?,
            }
            received.iter().try_for_each(|&arrived| clause(&[!arrived, after]))?;
            clause(&[&[!after, before], &received[..]].concat())?;
        }
        Ok(())
    }

    fn constraints_of(&self, statement: usize) -> Vec<Constraint<Rule>> {
        let (content, variables) = (&self.contents[statement], self.variables());
        let has = |card: Item| variables.has(content.holder, card, content.segment);
        let named = content.cards.iter().copied();
        let source = Source::Statement(statement);
        let clauses: Vec<Vec<Lit>> = match content.form() {
            Form::Other => {
                let mut constraints = Vec::new();
                for Count { cards, least, most } in content.counts(&self.setup.deck) {
                    let (all, literals) = (cards.len(), cards.into_iter().map(has));
                    if least == all || most == 0 {
                        constraints.extend(literals.map(|literal| Constraint::clause(source, [literal.is(least > 0)])));
                    } else if least > 0 || most < all {
                        constraints.push(Constraint { source, literals: literals.collect(), least, most });
                    }
                }
                return constraints;
            }
            Form::HasAll => named.map(|card| vec![has(card)]).collect(),
            Form::HasNone => named.map(|card| vec![!has(card)]).collect(),
            Form::HasSome => vec![named.map(has).collect()],
            Form::LacksSome => vec![named.map(|card| !has(card)).collect()],
            Form::HasExactly => {
                self.setup.deck.items().map(|card| vec![has(card).is(content.cards.contains(&card))]).collect()
            }
            Form::Gave { to } => {
                let (shift, moves) = (content.segment, &self.shifts[content.segment].moves);
                let which = moves.iter().positions(|&(from, _)| from == content.holder);
                let facts = |(which, card)| {
                    [variables.moved(shift, which, card), has(card), variables.has(to, card, shift + 1)]
                };
                which.cartesian_product(named).flat_map(facts).map(|fact| vec![fact]).collect()
            }
        };
        clauses.into_iter().map(|literals| Constraint { source, least: 1, most: literals.len(), literals }).collect()
    }
}
