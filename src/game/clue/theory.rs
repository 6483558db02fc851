//! A Clue record compiled into plain data: its time segments, and what each statement says.

use std::sync::{Arc, OnceLock};

use super::Clue;
use super::event::{Event, Move};
use super::setup::{Setup, Size};
use super::shift::Shift;
use super::variables::Variables;
use super::world::World;
use crate::reason::{Shape, Statement};
use crate::record::{Doubt, Heard, Holder, Item, Testimony};

#[derive(Clone, Debug)]
pub(crate) struct ClueTheory {
    pub setup: Arc<Setup>,
    pub shape: Shape,
    /// Shift `s` leads from segment `s` to segment `s + 1`.
    pub shifts: Vec<Shift>,
    pub statements: Vec<Statement>,
    /// One for each statement.
    pub contents: Vec<Content>,
    pub doubt: Doubt,
    /// Numbered on first use, once the shifts are all there.
    variables: OnceLock<Variables>,
}

/// What a statement says of one holder in one segment.
#[derive(Clone, Debug)]
pub(crate) struct Content {
    pub segment: usize,
    pub holder: Holder,
    pub says: Says,
    pub cards: Vec<Item>,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Says {
    HasAll,
    HasNone,
    HasSome,
    /// These and no others.
    HasExactly,
    /// A wrong accusation, of the envelope.
    LacksSome,
    /// The one card named is the one that the holder gave in the shift that ends the segment.
    Gave {
        to: Holder,
    },
}

/// How a statement came about. It changes the words, not the meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    Noted,
    Reply { asker: Holder },
    Accusation,
}

impl Content {
    pub fn is_true(&self, world: &World) -> bool {
        let deal = world.deal(self.segment);
        let held = |card: &Item| deal[card.index()] == self.holder;
        match self.says {
            Says::HasAll => self.cards.iter().all(held),
            Says::HasNone => !self.cards.iter().any(held),
            Says::HasSome => self.cards.iter().any(held),
            Says::LacksSome => !self.cards.iter().all(held),
            Says::HasExactly => {
                self.cards.iter().all(held) && deal.iter().filter(|&&h| h == self.holder).count() == self.cards.len()
            }
            Says::Gave { to } => {
                self.cards.iter().all(|card| held(card) && world.holder(*card, self.segment + 1) == to)
            }
        }
    }
}

impl ClueTheory {
    /// The rules alone.
    pub fn new(setup: Arc<Setup>) -> Self {
        let shape = Shape::new(vec![0..setup.deck.len(); setup.holders.len()]);
        Self {
            setup,
            shape,
            shifts: Vec::new(),
            statements: Vec::new(),
            contents: Vec::new(),
            doubt: Doubt::Statements,
            variables: OnceLock::new(),
        }
    }

    pub fn compile(testimony: &Testimony<'_, Clue>) -> Self {
        let mut theory = Self { doubt: testimony.doubt, ..Self::new(Arc::clone(testimony.setup)) };
        testimony.heard.iter().for_each(|heard| theory.hear(heard));
        theory
    }

    /// Statements are added in the order of their events.
    pub fn state(&mut self, statement: Statement, content: Content) {
        self.statements.push(statement);
        self.contents.push(content);
    }

    pub(super) fn variables(&self) -> &Variables {
        self.variables.get_or_init(|| Variables::new(&self.setup, &self.shifts))
    }

    pub fn segment_at(&self, at: usize) -> usize {
        self.shifts.partition_point(|shift| shift.event <= at)
    }

    /// How many cards each holder has, segment by segment.
    pub fn sizes_by_segment(&self) -> Vec<Vec<Size>> {
        let mut balance = vec![0isize; self.setup.sizes.len()];
        let mut all = vec![self.setup.sizes.clone()];
        for shift in &self.shifts {
            for &(from, to) in &shift.moves {
                balance[from.index()] -= 1;
                balance[to.index()] += 1;
            }
            let moved = |(size, &by): (&Size, &isize)| Size {
                least: size.least.saturating_add_signed(by),
                most: size.most.saturating_add_signed(by),
                ..*size
            };
            all.push(self.setup.sizes.iter().zip(&balance).map(moved).collect());
        }
        all
    }

    fn hear(&mut self, heard: &Heard<'_, Event>) {
        let setup = Arc::clone(&self.setup);
        let segment = self.shifts.len();
        let mut say = |speaker: Holder, holder: Holder, says: Says, cards: &[Item], manner: Manner| {
            if heard.stands(speaker) {
                self.state(
                    Statement { event: heard.number, speaker: Some(speaker), trusted: heard.trusted },
                    Content { segment, holder, says, cards: cards.to_vec(), manner },
                );
            }
        };
        match heard.event {
            Event::Hand { holder, cards } => say(*holder, *holder, Says::HasExactly, cards, Manner::Noted),
            Event::Has { holder, card } => say(*holder, *holder, Says::HasAll, &[*card], Manner::Noted),
            Event::Lacks { holder, card } => say(*holder, *holder, Says::HasNone, &[*card], Manner::Noted),
            Event::HasOneOf { holder, cards } => say(*holder, *holder, Says::HasSome, cards, Manner::Noted),
            Event::Suggest(suggestion) => {
                let reply = Manner::Reply { asker: suggestion.asker };
                for player in suggestion.passes(&setup) {
                    say(player, player, Says::HasNone, &suggestion.cards, reply);
                }
                for shown in &suggestion.shown {
                    match shown.card {
                        Some(card) => say(shown.player, shown.player, Says::HasAll, &[card], reply),
                        None => say(shown.player, shown.player, Says::HasSome, &suggestion.cards, reply),
                    }
                }
            }
            Event::Accuse { player, cards, correct } => {
                let says = if *correct { Says::HasAll } else { Says::LacksSome };
                say(*player, setup.envelope(), says, cards, Manner::Accusation);
            }
            Event::Move(_) | Event::Swap(_) => {
                let moves = heard.event.moves();
                for &Move { from, to, card } in moves {
                    if let Some(card) = card {
                        say(from, from, Says::Gave { to }, &[card], Manner::Noted);
                    }
                }
                self.shifts.push(Shift { event: heard.number, moves: moves.iter().map(|m| (m.from, m.to)).collect() });
            }
        }
    }
}
