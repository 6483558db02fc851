//! What the others' choices of question suggest about a world. It is a guess, and never reaches the grid or the even odds.
//!
//! In each world, a rival's knowledge is followed from turn to turn. That says what each card that they named was to
//! them, and [`styles`](super::styles) says how likely they were to name such a card.

use super::history::{History, Question, Reveal};
use super::rival_notes::{PublicMoment, PublicNotes};
use super::styles::{Naming, Profile, Standing};
use crate::game::cards::odds::{Scope, place};
use crate::game::cards::setup::Setup;
use crate::game::cards::world::World;
use crate::record::{Holder, Item};

/// How often a player who could know the solution has not accused.
const HESITATION: f64 = 0.1;

/// Draws lean away from a rival's holding a card that they asked about, and toward its being in the envelope.
const LEAN_ASKER: f64 = 0.2;
const LEAN_ENVELOPE: f64 = 1.2;

pub(super) struct Likelihood<'a> {
    setup: &'a Setup,
    me: Holder,
    history: &'a History<'a>,
    moments: &'a [PublicMoment<'a>],
    rooms: Option<usize>,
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
        Self { setup, me, history, moments: &public.moments, rooms: setup.deck.rooms(), categories, turns, last_named }
    }

    pub fn questions(&self) -> usize {
        self.history.questions.len()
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
    pub fn evidence(&self, world: &World, recall: &mut Vec<Recall>) -> f64 {
        let mut likelihood = Product::new();
        for rival in self.setup.after(self.me) {
            self.read_questions(rival, world, recall, &mut likelihood);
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

    /// What a rival's questions say of their style, were this the true world.
    pub fn profile(&self, rival: Holder, world: &World) -> Profile {
        self.read_questions(rival, world, &mut Vec::new(), &mut Product::new())
    }

    /// Weighs a rival's questions into `likelihood`.
    fn read_questions(
        &self,
        rival: Holder,
        world: &World,
        recall: &mut Vec<Recall>,
        likelihood: &mut Product,
    ) -> Profile {
        let mut profile = Profile::of_a_stranger();
        recall.clear();
        recall.resize(self.categories.len(), Recall::default());
        let (turns, mut glimpses) = (&self.turns[rival.index()], self.history.glimpses(rival).peekable());
        for &number in turns {
            while let Some(reveal) = glimpses.next_if(|reveal| reveal.after <= number) {
                let card = self.card_glimpsed(reveal, rival, world, |card| recall[card.index()].is_placed);
                card.into_iter().for_each(|card| recall[card.index()].is_placed = true);
            }
            let question = &self.history.questions[number];
            let deal = world.deal(question.segment);
            self.deduce(rival, &self.moments[number], deal, recall);
            for card in question.cards {
                let naming = self.naming(rival, card.index(), &self.moments[number], deal, recall);
                likelihood.times(profile.observe(&naming));
                recall[card.index()].named = number + 1;
            }
            for shown in &question.shown {
                let card = shown.card.or_else(|| self.card_seen(question, shown.player, world));
                card.into_iter().for_each(|card| recall[card.index()].is_placed = true);
                if shown.card.is_none() {
                    likelihood.times(self.chance_of_seeing(number, shown.player, deal));
                }
            }
        }
        if let Some(&last) = turns.last().filter(|_| self.history.winner.is_none()) {
            let (moment, deal) = (&self.moments[last + 1], world.deal(self.history.questions[last].segment));
            self.deduce(rival, moment, deal, recall);
            let knows =
                |cards: &std::ops::Range<usize>| self.naming(rival, cards.start, moment, deal, recall).counts[1] <= 1;
            if self.setup.deck.categories.iter().all(|category| knows(&category.cards)) {
                likelihood.times(HESITATION);
            }
        }
        profile
    }

    /// The card seen is taken to be one that the asker never named again, though the shower could have picked any.
    fn chance_of_seeing(&self, number: usize, shower: Holder, deal: &[Holder]) -> f64 {
        let question = &self.history.questions[number];
        let held = question.cards.iter().filter(|card| deal[card.index()] == shower);
        let dropped = held.clone().filter(|card| self.last_named[question.asker.index()][card.index()] == number + 1);
        match dropped.count() {
            0 => 1.0,
            dropped => dropped as f64 / held.count() as f64,
        }
    }

    /// Places the cards that a rival could place from their own hand, what they have seen, and what the table knows.
    fn deduce(&self, rival: Holder, moment: &PublicMoment<'_>, deal: &[Holder], recall: &mut [Recall]) {
        for ((card, &holder), places) in recall.iter_mut().zip(deal).zip(&moment.places) {
            card.is_placed |= (holder == rival) | (places & !place(rival) == place(holder));
        }
        for &(cards, places) in &moment.one_ofs {
            let mut possible = cards.iter().map(|card| card.index()).filter(|&card| {
                places & if recall[card].is_placed { place(deal[card]) } else { moment.places[card] & !place(rival) }
                    != 0
            });
            if let (Some(only), None) = (possible.next(), possible.next()) {
                recall[only].is_placed = true;
            }
        }
    }

    /// What a card was to the rival who named it.
    fn naming(
        &self,
        rival: Holder,
        card: usize,
        moment: &PublicMoment<'_>,
        deal: &[Holder],
        recall: &[Recall],
    ) -> Naming {
        let (category, envelope) = (self.categories[card], self.setup.envelope());
        let cards = self.setup.deck.categories[category].cards.clone();
        let is_solved = cards.clone().any(|card| deal[card] == envelope && recall[card].is_placed);
        let standing = |card: usize| match deal[card] {
            holder if holder == rival => Standing::Own,
            holder if holder == envelope => Standing::Suspect,
            _ if is_solved || recall[card].is_placed || moment.places[card] & place(envelope) == 0 => Standing::Cleared,
            _ => Standing::Suspect,
        };
        let (mut counts, mut latest) = ([0; 3], 0);
        for other in cards {
            let standing = standing(other);
            counts[standing as usize] += 1;
            latest = latest.max(if standing == Standing::Suspect { recall[other].named } else { 0 });
        }
        let is_repeat = (latest > 0).then_some(recall[card].named == latest);
        Naming { standing: standing(card), counts, is_repeat, is_room: self.rooms == Some(category) }
    }
}

/// What one rival has of one card, so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Recall {
    /// They know where it is.
    is_placed: bool,
    /// 1 more than the number of the last question in which they named it, or 0.
    named: usize,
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
