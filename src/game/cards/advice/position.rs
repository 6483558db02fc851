//! Everything that one piece of advice is drawn from.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::history::History;
use super::likelihood::Likelihood;
use super::rival_notes::{PublicNotes, RivalNotes};
use super::weighted_worlds::WeightedWorlds;
use crate::deadline::GaveUp;
use crate::game::cards::odds::{Scope, place};
use crate::game::cards::setup::Setup;
use crate::game::cards::world::World;
use crate::reason::Answer;
use crate::record::{Holder, Item};

pub(super) struct Position<'a> {
    pub scope: &'a Scope<'a>,
    pub me: Holder,
    pub history: &'a History<'a>,
    pub public: &'a PublicNotes<'a>,
    pub likelihood: Likelihood<'a>,
}

/// The cards in the envelope, if all of them are certain.
pub(super) fn solution(scope: &Scope<'_>) -> Option<Vec<Item>> {
    let envelope = scope.theory.setup.envelope();
    scope.grid.is_settled(envelope).then(|| scope.grid.items(envelope, Answer::Yes).collect())
}

impl<'a> Position<'a> {
    /// Its parts borrow from each other, so a position is lent rather than returned.
    pub fn with<T>(
        scope: &Scope<'_>,
        history: &History<'_>,
        me: Holder,
        decide: impl FnOnce(&Position<'_>) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let sizes = scope.theory.sizes_by_segment();
        let public = &PublicNotes::new(scope, history, &sizes)?;
        decide(&Position { scope, me, history, public, likelihood: Likelihood::new(scope, me, history, public) })
    }

    pub fn setup(&self) -> &'a Setup {
        &self.scope.theory.setup
    }

    /// The other players who still take turns, starting with the next.
    pub fn rivals(&self) -> impl Iterator<Item = Holder> + use<> {
        let out = self.history.out;
        self.setup().after(self.me).filter(move |&player| out & place(player) == 0)
    }

    pub fn sample(&self) -> Result<WeightedWorlds, GaveUp> {
        WeightedWorlds::new(self.scope, &self.likelihood, &mut self.rng())
    }

    /// The notepad that a rival would have by now, were this the true world.
    pub fn notes_of(&self, rival: Holder, world: &World) -> RivalNotes<'a> {
        let (setup, now) = (self.setup(), self.scope.segment());
        let elsewhere = !place(setup.envelope());
        let mut notes = self.public.notes.clone();
        for card in setup.deck.items() {
            notes.confine(card, if world.holder(card, now) == rival { place(rival) } else { !place(rival) });
            if (0..now).any(|segment| world.holder(card, segment) == rival) {
                notes.confine(card, elsewhere);
            }
        }
        for question in self.history.questions.iter().filter(|question| question.asker == rival) {
            for shown in &question.shown {
                if let Some(card) = shown.card.or_else(|| self.likelihood.card_seen(question, shown.player, world)) {
                    notes.confine(card, if question.segment == now { place(shown.player) } else { elsewhere });
                }
            }
        }
        let mut glimpsed = Vec::new();
        for reveal in self.history.glimpses(rival) {
            if let Some(card) = self.likelihood.card_glimpsed(reveal, rival, world, |card| glimpsed.contains(&card)) {
                let is_still_there = reveal.segment == now || reveal.holder == setup.envelope();
                notes.confine(card, if is_still_there { place(reveal.holder) } else { elsewhere });
                glimpsed.push(card);
            }
        }
        notes.settle();
        notes
    }

    /// The same record always gets the same advice, and each turn gets its own draw.
    pub fn rng(&self) -> Pcg64Mcg {
        Pcg64Mcg::seed_from_u64(self.history.questions.len() as u64)
    }
}
