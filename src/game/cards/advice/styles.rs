//! The ways in which people choose the cards of a suggestion, and how far a board lets them choose the room.
//!
//! Nobody's way is known beforehand, so each rival gets a chance for every one, which their own questions then shift.

use std::array;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64Mcg;

use super::rival_notes::RivalNotes;
use crate::game::cards::deck::Category;
use crate::record::{Holder, Item};

const STYLES: usize = 8;

/// A number for each style: plain, tidy, persistent, bluffer, great bluffer, misleading, forgetful and careless.
type ByStyle = [f32; STYLES];

/// The share of players who have it.
const SHARE: ByStyle = [0.17, 0.15, 0.15, 0.17, 0.13, 0.10, 0.07, 0.06];

/// How often they name a card of their own while the category is in doubt, and once it is not.
const OWN: ByStyle = [0.02, 0.03, 0.08, 0.30, 0.55, 0.22, 0.05, 0.0];
const OWN_ONCE_SOLVED: ByStyle = [0.05, 0.90, 0.80, 0.45, 0.90, 0.40, 0.30, 0.0];

/// Failing that, how often they name a card that they could know to be somebody else's.
const DECOY: ByStyle = [0.0, 0.0, 0.0, 0.0, 0.0, 0.25, 0.25, 0.0];

/// How often they come back to the suspect card that they named last.
const PERSISTENCE: ByStyle = [0.0, 0.1, 0.85, 0.1, 0.3, 0.0, 0.2, 0.0];

/// How often they name a card for no reason.
const WHIM: ByStyle = [0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.05, 1.0];

/// The chance that any one room is in reach: with no board, with dice, and for one who goes wherever the dice lead.
const REACH: [f32; 3] = [1.0, 0.35, 0.0];
const REACH_SHARE: [f32; 3] = [0.25, 0.5, 0.25];

/// What a card is to the player who names it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Own,
    /// It could be in the envelope, as far as they know.
    Suspect,
    Cleared,
}

/// One card of a suggestion, among those of its category.
pub(super) struct Naming {
    pub standing: Standing,
    /// How many cards of the category have each standing.
    pub counts: [u16; 3],
    /// If they have named any of the suspects before: whether this is the one that they named last.
    pub is_repeat: Option<bool>,
    pub is_room: bool,
}

impl Naming {
    /// For each style, the chance of naming this card.
    fn chances(&self, reach: f32) -> ByStyle {
        let [own, suspects, cleared] = self.counts.map(f32::from);
        let at_random = 1.0 / (own + suspects + cleared);
        if reach == 0.0 {
            return [at_random; STYLES];
        }
        let in_reach = |cards: u16| 1.0 - (0..cards).fold(1.0, |none, _| none * (1.0 - reach));
        let [has_own, has_suspect, has_cleared] = self.counts.map(in_reach);
        let own_rate = if suspects > 1.0 { &OWN } else { &OWN_ONCE_SOLVED };
        let bluff: ByStyle = array::from_fn(|style| own_rate[style] * has_own);
        let decoy: ByStyle = array::from_fn(|style| (1.0 - bluff[style]) * DECOY[style] * has_cleared);
        let earnest = |style: usize| 1.0 - bluff[style] - decoy[style];
        // With no suspect in reach, a room of their own is the next best.
        let retreat = |style: usize| OWN_ONCE_SOLVED[style] * has_own;
        let missed = if own + cleared > 0.0 { 1.0 - has_suspect } else { 0.0 };
        let stranded = |style: usize| earnest(style) * missed;
        let anywhere = |style: usize| stranded(style) * (1.0 - retreat(style)) / (own + cleared);
        let meant: ByStyle = match self.standing {
            Standing::Own => array::from_fn(|it| (bluff[it] + stranded(it) * retreat(it)) / own + anywhere(it)),
            Standing::Cleared => array::from_fn(|it| decoy[it] / cleared + anywhere(it)),
            Standing::Suspect => {
                let pull = self.is_repeat.map_or(0.0, |is_it| reach * (f32::from(u8::from(is_it)) - 1.0 / suspects));
                array::from_fn(|it| earnest(it) * (1.0 - missed) * (1.0 / suspects + PERSISTENCE[it] * pull))
            }
        };
        array::from_fn(|style| (1.0 - WHIM[style]) * meant[style] + WHIM[style] * at_random)
    }
}

/// How likely a rival is to have each reach with each style. It adds up to 1.
pub(super) struct Profile([ByStyle; REACH.len()]);

impl Profile {
    pub fn of_a_stranger() -> Self {
        Self(REACH_SHARE.map(|reach| SHARE.map(|style| reach * style)))
    }

    /// Takes in one card of a suggestion, and returns how likely it was.
    pub fn observe(&mut self, naming: &Naming) -> f64 {
        let free = naming.chances(1.0);
        let mut sums = [0.0; STYLES];
        for (styles, reach) in self.0.iter_mut().zip(REACH) {
            let chances = if naming.is_room && reach < 1.0 { naming.chances(reach) } else { free };
            // No style is ever quite ruled out, so a long game cannot underflow.
            *styles = array::from_fn(|style| styles[style] * chances[style] + 1e-12);
            sums = array::from_fn(|style| sums[style] + styles[style]);
        }
        let total: f32 = sums.iter().sum();
        self.0.as_flattened_mut().iter_mut().for_each(|share| *share /= total);
        total.into()
    }

    pub fn draw(&self, rng: &mut Pcg64Mcg) -> Style {
        let mut left: f32 = rng.random();
        let is_it = |share: &f32| {
            left -= share;
            left < 0.0
        };
        let place = self.0.as_flattened().iter().position(is_it).unwrap_or(0);
        Style { index: place % STYLES, reach: REACH[place / STYLES] }
    }
}

/// One style, with one reach.
#[derive(Clone, Copy)]
pub(super) struct Style {
    index: usize,
    reach: f32,
}

impl Style {
    pub fn pick(
        self,
        player: Holder,
        notes: &RivalNotes<'_>,
        category: &Category,
        is_room: bool,
        rng: &mut Pcg64Mcg,
    ) -> Option<Item> {
        let allowed = Vec::from_iter(category.items().filter(|_| !is_room || rng.random::<f32>() < self.reach));
        let suspects = notes.suspects(category);
        let own_rate = if suspects.clone().nth(1).is_some() { OWN } else { OWN_ONCE_SOLVED };
        let [bluffs, strays, retreats] =
            [own_rate[self.index], WHIM[self.index] + DECOY[self.index], OWN_ONCE_SOLVED[self.index]]
                .map(|rate| rng.random::<f32>() < rate);
        let own = allowed.iter().copied().filter(|&card| notes.may_have(player, card)).choose(rng);
        let suspect = suspects.filter(|card| !strays && allowed.contains(card)).choose(rng);
        let meant = own.filter(|_| bluffs).or(suspect).or(own.filter(|_| retreats));
        meant.or_else(|| allowed.choose(rng).copied()).or_else(|| category.items().choose(rng))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_names_some_card_whatever_the_reach() {
        let standings = [Standing::Own, Standing::Suspect, Standing::Cleared];
        for (own, suspects, cleared, reach) in itertools::iproduct!(0..3, 1..4, 0..3, [1.0, 0.35, 0.0]) {
            let counts = [own, suspects, cleared];
            let cards = standings.into_iter().zip(counts).flat_map(|(it, count)| (0..count).map(move |n| (it, n)));
            let chances = cards.map(|(standing, number)| {
                Naming { standing, counts, is_repeat: Some(number == 0), is_room: true }.chances(reach)
            });
            let totals = chances.fold([0.0; STYLES], |sums, it| array::from_fn(|style| sums[style] + it[style]));
            assert!(totals.iter().all(|total| (total - 1.0).abs() < 1e-4), "{counts:?} at {reach}: {totals:?}");
        }
    }
}
