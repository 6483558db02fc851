//! A Clue record compiled into plain data: its time segments, and what each statement says.

use std::sync::{Arc, OnceLock};

use super::Clue;
pub(crate) use super::content::{Content, Form, Manner, Says};
use super::deck::CardSet;
use super::event::{Event, Move, Told};
use super::setup::{Setup, Size};
use super::shift::Shift;
use super::variables::Variables;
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
    is_plain: bool,
    /// Numbered on first use, once the shifts are all there.
    variables: OnceLock<Variables>,
}

impl ClueTheory {
    /// The rules alone.
    pub fn new(setup: Arc<Setup>) -> Self {
        let shape = Shape::new(vec![0..setup.deck.len(); setup.holders.len()]);
        Self {
            is_plain: setup.deck.is_one_of_each(),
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
        self.is_plain &= content.form() != Form::Other;
        self.contents.push(content);
    }

    /// Whether one card of each category is hidden, and no statement needs counting.
    pub fn is_plain(&self) -> bool {
        self.is_plain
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
        let about: Option<&CardSet> = match heard.event {
            Event::Count { set, .. } => Some(set),
            Event::Ask(ask) => Some(&ask.set),
            _ => None,
        };
        let mut say = |speaker: Holder, holder: Holder, says: Says, cards: &[Item], manner: Manner| {
            if heard.stands(speaker) {
                self.state(
                    Statement { event: heard.number, speaker: Some(speaker), trusted: heard.trusted },
                    Content { segment, holder, says, cards: cards.to_vec(), manner, about: about.cloned() },
                );
            }
        };
        match heard.event {
            Event::Hand { holder, cards } => say(*holder, *holder, Says::HasExactly, cards, Manner::Noted),
            Event::Has { holder, card } => say(*holder, *holder, Says::exactly(1), &[*card], Manner::Noted),
            Event::Lacks { holder, card } => say(*holder, *holder, Says::exactly(0), &[*card], Manner::Noted),
            Event::HasOneOf { holder, cards } => say(*holder, *holder, Says::SOME, cards, Manner::Noted),
            Event::Suggest(suggestion) => {
                let reply = Manner::Reply { asker: suggestion.asker };
                for player in suggestion.passes(&setup) {
                    say(player, player, Says::exactly(0), &suggestion.cards, reply);
                }
                for shown in &suggestion.shown {
                    match shown.card {
                        Some(card) => say(shown.player, shown.player, Says::exactly(1), &[card], reply),
                        None => say(shown.player, shown.player, Says::SOME, &suggestion.cards, reply),
                    }
                }
            }
            Event::Accuse { player, cards, correct } => {
                let says =
                    if *correct { Says::exactly(cards.len()) } else { Says::Count { least: 0, most: cards.len() - 1 } };
                say(*player, setup.envelope(), says, cards, Manner::Accusation);
            }
            &Event::Count { holder, ref set, least, most } => {
                say(holder, holder, Says::Count { least, most }, &set.cards, Manner::Counted);
            }
            Event::Ask(ask) => {
                for reply in &ask.replies {
                    let (says, cards) = match &reply.told {
                        Told::Count(number) => (Says::exactly(*number), &ask.set.cards),
                        Told::Any(true) => (Says::SOME, &ask.set.cards),
                        Told::Any(false) => (Says::exactly(0), &ask.set.cards),
                        Told::Cards(cards) => (Says::HasExactly, cards),
                    };
                    say(reply.player, reply.player, says, cards, Manner::Asked { asker: ask.asker });
                }
            }
            Event::Reveal { card: None, .. } => {}
            &Event::Reveal { holder, card: Some(card), .. } => {
                say(holder, holder, Says::exactly(1), &[card], Manner::Revealed)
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
