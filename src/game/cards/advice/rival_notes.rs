//! A quick model of somebody else's notepad, cheap enough to fill in for many worlds.
//!
//! It applies the everyday rules and misses the deeper deductions. It feeds estimates only.

use super::history::History;
use crate::deadline::GaveUp;
use crate::game::cards::deck::Category;
use crate::game::cards::odds::{Places, Scope, place};
use crate::game::cards::setup::{Setup, Size};
use crate::game::set::ones;
use crate::record::{Holder, Item};

/// How many replies a rival is taken to keep in mind.
const LATEST_ONE_OFS: usize = 16;

#[derive(Clone)]
pub(super) struct RivalNotes<'a> {
    setup: &'a Setup,
    sizes: &'a [Size],
    /// By card, where it may be. Never empty: what would contradict the notes is left out of it.
    places: Vec<Places>,
    /// Of these cards, one at least is in these places.
    one_ofs: Vec<(&'a [Item], Places)>,
}

/// What everybody at the table knows.
pub(super) struct PublicNotes<'a> {
    pub notes: RivalNotes<'a>,
    /// Before each question, and after the last.
    pub moments: Vec<PublicMoment<'a>>,
}

/// The public notes as they once stood, with only the latest of their "one of these".
pub(super) struct PublicMoment<'a> {
    pub places: Vec<Places>,
    pub one_ofs: Vec<(&'a [Item], Places)>,
}

impl<'a> PublicNotes<'a> {
    /// `sizes` has the size of each hand in each segment.
    pub fn new(scope: &Scope<'a>, history: &History<'a>, sizes: &'a [Vec<Size>]) -> Result<Self, GaveUp> {
        let setup = &*scope.theory.setup;
        let mut notes = RivalNotes::blank(setup, &sizes[0]);
        let mut moments = Vec::new();
        let mut wrong_guesses = history.wrong_guesses.iter().peekable();
        let mut reveals = history.reveals.iter().filter(|reveal| reveal.is_public).peekable();
        let mut segment = 0;
        let mut go_on_to = |notes: &mut RivalNotes<'a>, later: usize| {
            while segment < later {
                notes.shift(&scope.theory.shifts[segment].moves, &sizes[segment + 1]);
                segment += 1;
            }
        };
        for asked in 0..=history.questions.len() {
            scope.deadline.check()?;
            while let Some((_, cards)) = wrong_guesses.next_if(|(before, _)| *before <= asked) {
                notes.one_ofs.push((cards, !place(setup.envelope())));
            }
            while let Some(reveal) = reveals.next_if(|reveal| reveal.after <= asked) {
                go_on_to(&mut notes, reveal.segment);
                reveal.card.into_iter().for_each(|card| notes.confine(card, place(reveal.holder)));
            }
            notes.settle();
            let question = history.questions.get(asked);
            go_on_to(&mut notes, question.map_or(scope.segment(), |question| question.segment));
            let one_ofs = notes.one_ofs[notes.one_ofs.len().saturating_sub(LATEST_ONE_OFS)..].to_vec();
            moments.push(PublicMoment { places: notes.places.clone(), one_ofs });
            if let Some(question) = question {
                question.passed.iter().for_each(|&player| notes.hear_pass(player, question.cards));
                question.shown.iter().for_each(|shown| notes.hear_show(shown.player, question.cards));
            }
        }
        Ok(Self { notes, moments })
    }
}

impl<'a> RivalNotes<'a> {
    /// Before anybody has looked at their hand.
    pub fn blank(setup: &'a Setup, sizes: &'a [Size]) -> Self {
        let anywhere = setup.all_holders().map(place).sum();
        let mut notes = Self { setup, sizes, places: vec![anywhere; setup.deck.len()], one_ofs: Vec::new() };
        if let Some(pile) = setup.face_up_pile() {
            setup.face_up.iter().for_each(|&card| notes.confine(card, place(pile)));
        }
        notes
    }

    pub fn may_have(&self, holder: Holder, card: Item) -> bool {
        self.places[card.index()] & place(holder) != 0
    }

    /// The cards of a category that may be in the envelope.
    pub fn suspects(&self, category: &Category) -> impl Iterator<Item = Item> + Clone {
        category.items().filter(|&card| self.may_have(self.setup.envelope(), card))
    }

    /// How many contents of the envelope are left, taking the categories one by one.
    pub fn solutions(&self) -> f64 {
        self.setup.deck.categories.iter().map(|category| self.suspects(category).count().max(1) as f64).product()
    }

    pub fn confine(&mut self, card: Item, places: Places) {
        self.narrow(card.index(), places);
    }

    pub fn hear_pass(&mut self, player: Holder, cards: &[Item]) {
        cards.iter().for_each(|&card| self.confine(card, !place(player)));
    }

    pub fn hear_show(&mut self, player: Holder, cards: &'a [Item]) {
        self.one_ofs.push((cards, place(player)));
    }

    /// Applies the rules until they have nothing to add.
    pub fn settle(&mut self) {
        while self.apply_one_ofs() | self.apply_envelope() | self.apply_hand_sizes() {}
    }

    fn shift(&mut self, moves: &[(Holder, Holder)], sizes: &'a [Size]) {
        self.sizes = sizes;
        let onward = |places: Places| {
            let arrivals = moves.iter().filter(|(from, _)| places & place(*from) != 0);
            arrivals.fold(places, |places, &(_, to)| places | place(to))
        };
        self.places.iter_mut().for_each(|places| *places = onward(*places));
        self.one_ofs.iter_mut().for_each(|(_, places)| *places = onward(*places));
    }

    /// Returns whether that was news.
    fn narrow(&mut self, card: usize, places: Places) -> bool {
        let narrowed = self.places[card] & places;
        narrowed != 0 && std::mem::replace(&mut self.places[card], narrowed) != narrowed
    }

    fn apply_one_ofs(&mut self) -> bool {
        let mut news = false;
        let mut one_ofs = std::mem::take(&mut self.one_ofs);
        one_ofs.retain(|&(cards, places)| {
            let mut possible = cards.iter().filter(|card| self.places[card.index()] & places != 0);
            match (possible.next(), possible.next()) {
                (Some(only), None) => news |= self.narrow(only.index(), places),
                (Some(_), Some(_)) => return cards.iter().all(|card| self.places[card.index()] & !places != 0),
                _ => {}
            }
            false
        });
        self.one_ofs = one_ofs;
        news
    }

    fn apply_envelope(&mut self) -> bool {
        let (setup, mut news) = (self.setup, false);
        let envelope = place(setup.envelope());
        for cards in setup.deck.categories.iter().map(|category| category.cards.clone()) {
            let mut possible = cards.clone().filter(|&card| self.places[card] & envelope != 0);
            if let (Some(only), None) = (possible.next(), possible.next()) {
                news |= self.narrow(only, envelope);
            } else if cards.clone().any(|card| self.places[card] == envelope) {
                cards.for_each(|card| news |= self.narrow(card, !envelope));
            }
        }
        news
    }

    fn apply_hand_sizes(&mut self) -> bool {
        let (mut certain, mut possible) = ([0u16; Places::BITS as usize], [0u16; Places::BITS as usize]);
        for &places in &self.places {
            let tally = if places.is_power_of_two() { &mut certain } else { &mut possible };
            ones(places).for_each(|holder| tally[holder] += 1);
        }
        let (mut full, mut needy) = (0, 0);
        for (holder, size) in self.sizes.iter().enumerate().filter(|(holder, _)| possible[*holder] > 0) {
            full |= Places::from(usize::from(certain[holder]) >= size.most) << holder;
            needy |= Places::from(usize::from(certain[holder] + possible[holder]) <= size.least) << holder;
        }
        full | needy != 0
            && (0..self.places.len())
                .fold(false, |news, card| news | self.narrow(card, !full) | self.narrow(card, needy))
    }
}
