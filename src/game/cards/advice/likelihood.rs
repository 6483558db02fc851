//! What the others' choices of question suggest about a world. It is a guess, and never reaches the grid or the odds.
//!
//! Nobody's habits are known beforehand, so each rival is taken to have one of three styles, and their own questions
//! decide which fits. A rival who bluffs, or asks at random, soon counts for nothing.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::history::{History, Question, Reveal};
use super::rival_notes::{PublicNotes, RivalNotes};
use crate::game::cards::deck::Category;
use crate::game::cards::odds::Scope;
use crate::game::cards::setup::Setup;
use crate::game::cards::world::World;
use crate::record::{Holder, Item};

/// The share of players who mix their own cards into questions, and of those whose questions mean nothing.
/// The rest ask only about cards that could be in the envelope as far as they know.
const BLUFFERS: f64 = 0.4;
const CARELESS: f64 = 0.2;

/// How often a bluffer names one of their own cards in a category.
const BLUFFING: f64 = 0.35;

/// How often anybody names a card for no reason.
const WHIM: f64 = 0.02;

/// How often a rival names the envelope's card through deductions that this model does not follow.
const INSIGHT: f64 = 0.08;

/// How often a player who knows the solution fails to accuse.
const HESITATION: f64 = 0.05;

/// Draws lean away from a rival's holding a card that they asked about, and toward its being in the envelope.
const LEAN_ASKER: f64 = 0.2;
const LEAN_ENVELOPE: f64 = 1.2;

/// How a rival picks a card from a category.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Earnest,
    Bluffer,
    Careless,
}

/// A number for each style, in that order.
pub(super) type ByStyle = [f64; 3];

impl Style {
    pub fn draw([earnest, bluffer, _]: ByStyle, rng: &mut Pcg64Mcg) -> Self {
        match rng.random::<f64>() {
            roll if roll < earnest => Self::Earnest,
            roll if roll < earnest + bluffer => Self::Bluffer,
            _ => Self::Careless,
        }
    }

    pub fn pick(self, player: Holder, notes: &RivalNotes<'_>, category: &Category, rng: &mut Pcg64Mcg) -> Option<Item> {
        let whim = match self {
            Self::Bluffer if rng.random_bool(BLUFFING) => {
                category.items().filter(|&card| notes.may_have(player, card)).choose(rng)
            }
            Self::Careless => category.items().choose(rng),
            _ => None,
        };
        whim.or_else(|| notes.suspects(category).choose(rng))
    }
}

pub(super) struct Likelihood<'a> {
    setup: &'a Setup,
    me: Holder,
    history: &'a History<'a>,
    cleared_after: &'a [usize],
    /// By card, its category.
    categories: Vec<usize>,
    /// By player, the numbers of their questions.
    turns: Vec<Vec<usize>>,
    /// By player and card, 1 more than the number of the last question in which they named it, or 0.
    last_named: Vec<Vec<usize>>,
}

impl<'a> Likelihood<'a> {
    pub fn new(scope: &Scope<'a>, me: Holder, history: &'a History<'a>, public: &'a PublicNotes<'a>) -> Self {
        let setup = &*scope.theory.setup;
        let mut turns = vec![Vec::new(); setup.holders.len()];
        let mut last_named = vec![vec![0; setup.deck.len()]; setup.holders.len()];
        for (number, question) in history.questions.iter().enumerate().filter(|(_, question)| question.asker != me) {
            turns[question.asker.index()].push(number);
            question.cards.iter().for_each(|card| last_named[question.asker.index()][card.index()] = number + 1);
        }
        let categories = setup.deck.items().map(|card| setup.deck.category_of(card)).collect();
        Self { setup, me, history, cleared_after: &public.cleared_after, categories, turns, last_named }
    }

    /// A rough likelihood for one card's route, so that draws fall where the exact one will give them weight.
    pub fn lean(&self, card: Item, route: &[Holder]) -> f64 {
        let named_by = |holder: Holder| self.last_named[holder.index()][card.index()] > 0;
        if route[0] == self.setup.envelope() {
            self.setup.players().filter(|&player| named_by(player)).fold(1.0, |lean, _| lean * LEAN_ENVELOPE)
        } else if route.iter().all(|&holder| named_by(holder)) {
            LEAN_ASKER
        } else {
            1.0
        }
    }

    /// The card that an asker most likely saw in a world: one that they never asked about again, if there is one.
    pub fn card_seen(&self, question: &Question<'_>, shower: Holder, world: &World) -> Option<Item> {
        let held = question.cards.iter().copied().filter(|&card| world.holder(card, question.segment) == shower);
        held.min_by_key(|card| self.last_named[question.asker.index()][card.index()])
    }

    /// The card that a rival most likely saw at a reveal: a new one, and one that they never asked about again.
    pub fn card_glimpsed(
        &self,
        reveal: &Reveal,
        rival: Holder,
        world: &World,
        is_old: impl Fn(Item) -> bool,
    ) -> Option<Item> {
        reveal.card.or_else(|| {
            let held = self.setup.deck.items().filter(|&card| world.holder(card, reveal.segment) == reveal.holder);
            held.min_by_key(|&card| (is_old(card), self.last_named[rival.index()][card.index()]))
        })
    }

    /// The logarithm of how likely the others were to act as they did, in a world, up to a constant.
    pub fn evidence(&self, world: &World, seen: &mut Vec<bool>) -> f64 {
        let mut likelihood = Product::new();
        for rival in self.setup.after(self.me) {
            self.read_questions(rival, world, seen, &mut likelihood);
        }
        // A player who showed me this card is the less likely to have had another to show.
        for question in self.history.questions.iter().filter(|question| question.asker == self.me) {
            for shown in question.shown.iter().filter(|shown| shown.card.is_some()) {
                let choices =
                    question.cards.iter().filter(|&&card| world.holder(card, question.segment) == shown.player);
                likelihood.times(1.0 / choices.count().max(1) as f64);
            }
        }
        likelihood.scale + likelihood.rest.ln()
    }

    /// How likely a rival is to have each style, were this the true world.
    pub fn styles(&self, rival: Holder, world: &World) -> ByStyle {
        self.read_questions(rival, world, &mut Vec::new(), &mut Product::new())
    }

    /// Weighs a rival's questions into `likelihood`, and returns what they say of the rival's style.
    fn read_questions(&self, rival: Holder, world: &World, seen: &mut Vec<bool>, likelihood: &mut Product) -> ByStyle {
        let mut styles = [1.0 - BLUFFERS - CARELESS, BLUFFERS, CARELESS];
        seen.clear();
        seen.resize(self.categories.len(), false);
        let mut glimpses = self.history.glimpses(rival).peekable();
        for &number in &self.turns[rival.index()] {
            while let Some(reveal) = glimpses.next_if(|reveal| reveal.after <= number) {
                match self.card_glimpsed(reveal, rival, world, |card| seen[card.index()]) {
                    Some(card) if reveal.holder == self.setup.envelope() => self.rule_out_all_but(card, seen),
                    card => card.into_iter().for_each(|card| seen[card.index()] = true),
                }
            }
            let question = &self.history.questions[number];
            let deal = world.deal(question.segment);
            for card in question.cards {
                let fits = self.fits(rival, card.index(), number, deal, seen);
                styles = std::array::from_fn(|style| styles[style] * fits[style]);
                let total: f64 = styles.iter().sum();
                styles = styles.map(|style| style / total);
                likelihood.times(total);
            }
            for shown in &question.shown {
                let card = shown.card.or_else(|| self.card_seen(question, shown.player, world));
                card.into_iter().for_each(|card| seen[card.index()] = true);
            }
            // Silence tells an asker what is in the envelope, unless the cards could be lying in a pile.
            if question.passed.len() + 1 == self.setup.player_count && self.setup.hidden_piles().next().is_none() {
                let unclaimed = || question.cards.iter().filter(|card| deal[card.index()] == self.setup.envelope());
                unclaimed().for_each(|&card| self.rule_out_all_but(card, seen));
                if unclaimed().count() == self.setup.deck.categories.len() {
                    likelihood.times(HESITATION);
                }
            }
        }
        styles
    }

    fn rule_out_all_but(&self, card: Item, seen: &mut [bool]) {
        let category = self.setup.deck.categories[self.categories[card.index()]].cards.clone();
        category.for_each(|other| seen[other] = other != card.index());
    }

    /// For each style, the chance of naming this card out of its category.
    fn fits(&self, rival: Holder, card: usize, number: usize, deal: &[Holder], seen: &[bool]) -> ByStyle {
        let category = self.setup.deck.categories[self.categories[card]].cards.clone();
        let is_open = |card: usize| (deal[card] != rival) & !seen[card] & (self.cleared_after[card] > number);
        let count = |(own, open), card| (own + u32::from(deal[card] == rival), open + u32::from(is_open(card)));
        let (own, open) = category.clone().fold((0, 0), count);
        let at_random = 1.0 / category.len() as f64;
        let insight = if deal[card] == self.setup.envelope() { INSIGHT } else { 0.0 };
        let earnest = if is_open(card) { (1.0 - INSIGHT) / f64::from(open) + insight } else { 0.0 };
        let bluffing = match (own, deal[card] == rival) {
            (0, _) => earnest,
            (_, true) => BLUFFING / f64::from(own),
            (_, false) => (1.0 - BLUFFING) * earnest,
        };
        [earnest, bluffing, at_random].map(|chance| (1.0 - WHIM) * chance + WHIM * at_random)
    }
}

/// A product of many chances, as e^`scale` × `rest`, which takes a logarithm only when it must.
struct Product {
    scale: f64,
    rest: f64,
}

impl Product {
    fn new() -> Self {
        Self { scale: 0.0, rest: 1.0 }
    }

    fn times(&mut self, chance: f64) {
        self.rest *= chance;
        if self.rest < 1e-100 {
            *self = Self { scale: self.scale + self.rest.ln(), rest: 1.0 };
        }
    }
}
