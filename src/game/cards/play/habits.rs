//! People's habits of asking, for computer players who choose by habit and not by calculation.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Suggestion};
use crate::play::Rng;
use crate::record::{Body, Item, Log};

#[derive(Clone, Copy)]
pub(super) struct Habit {
    /// How often a category gets a card of their own, while it is in doubt and once it is not.
    own: f64,
    own_once_solved: f64,
    /// How often it gets a card that they know to be somebody else's.
    decoy: f64,
    /// They test a single category, and fill the others from their hand.
    isolates: bool,
    prefers: Preference,
    /// They take whatever room the dice offer first.
    wanders: bool,
}

/// Which they name, of several cards that would do.
#[derive(Clone, Copy)]
enum Preference {
    Any,
    /// The one that they named last.
    Same,
    /// The one that they have left alone longest.
    Fresh,
    /// The first on the sheet.
    First,
    /// The one that somebody else named last.
    Overheard,
    /// The one that has been passed on most.
    Unclaimed,
}

impl Habit {
    pub const PLAIN: Self =
        Self { own: 0.0, own_once_solved: 0.0, decoy: 0.0, isolates: false, prefers: Preference::Any, wanders: false };
    pub const TIDY: Self = Self { own_once_solved: 1.0, ..Self::PLAIN };
    pub const SHARP: Self = Self { prefers: Preference::Unclaimed, ..Self::TIDY };

    /// The advice is tuned against these.
    pub const REGULARS: &[Self] = &[
        Self::PLAIN,
        Self::TIDY,
        Self { prefers: Preference::Same, ..Self::TIDY },
        Self { own: 0.33, own_once_solved: 0.33, ..Self::PLAIN },
        Self { own: 0.2, own_once_solved: 0.6, wanders: true, ..Self::PLAIN },
        Self { isolates: true, ..Self::TIDY },
        Self { own: 0.25, own_once_solved: 0.25, decoy: 0.25, wanders: true, ..Self::PLAIN },
    ];

    /// It is measured against these, and never tuned.
    pub const STRANGERS: &[Self] = &[
        Self { prefers: Preference::First, ..Self::TIDY },
        Self { prefers: Preference::Overheard, own: 0.1, ..Self::PLAIN },
        Self { prefers: Preference::Unclaimed, own: 0.15, own_once_solved: 0.5, ..Self::PLAIN },
        Self { prefers: Preference::Fresh, wanders: true, ..Self::PLAIN },
        Self { prefers: Preference::Same, own: 0.5, ..Self::TIDY },
        Self { prefers: Preference::Same, isolates: true, wanders: true, ..Self::TIDY },
        Self { decoy: 0.3, own: 0.1, ..Self::TIDY },
    ];

    /// A card of each category. `suspects` could be in the envelope, and `rooms` are in reach, or empty if all are.
    pub fn suggestion(
        &self,
        log: &Log<Clue>,
        hand: &[Item],
        suspects: &[Item],
        rooms: &[Item],
        rng: &mut Rng,
    ) -> Vec<Item> {
        let categories = &log.setup.deck.categories;
        let in_doubt = |index: usize| categories[index].items().filter(|card| suspects.contains(card)).count() > 1;
        let tested = Vec::from_iter((0..categories.len()).filter(|&index| in_doubt(index))).choose(rng).copied();
        let pick = |index: usize| {
            let mut allowed: Vec<Item> = categories[index].items().collect();
            if rooms.first().is_some_and(|room| allowed.contains(room)) {
                allowed = if self.wanders { rooms.choose(rng).copied().into_iter().collect() } else { rooms.to_vec() };
            }
            let among = |keep: &dyn Fn(&Item) -> bool| allowed.iter().copied().filter(keep).collect::<Vec<_>>();
            let (own, open) = (among(&|card| hand.contains(card)), among(&|card| suspects.contains(card)));
            let others = among(&|card| !hand.contains(card) && !suspects.contains(card));
            let is_filler = self.isolates && tested != Some(index);
            let bluffs = is_filler || rng.random_bool(if in_doubt(index) { self.own } else { self.own_once_solved });
            let wanted = [
                (bluffs, &own),
                (rng.random_bool(self.decoy), &others),
                (true, &open),
                (rng.random_bool(self.own_once_solved), &own),
            ];
            let cards = wanted.into_iter().find(|(is_wanted, cards)| *is_wanted && !cards.is_empty());
            self.prefers.among(cards.map_or(&allowed, |(_, cards)| cards), log, rng)
        };
        (0..categories.len()).map(pick).collect()
    }
}

impl Preference {
    fn among(self, cards: &[Item], log: &Log<Clue>, rng: &mut Rng) -> Item {
        let asked = log.entries.iter().filter_map(|entry| match &entry.body {
            Body::Event(Event::Suggest(suggestion)) => Some(suggestion),
            _ => None,
        });
        let is_mine = |suggestion: &Suggestion| Some(suggestion.asker) == log.setup.me;
        let appeal = |card: &Item| {
            let naming = asked.clone().zip(1..).filter(|(suggestion, _)| suggestion.cards.contains(card));
            let last_by = |me| naming.clone().filter(|(it, _)| is_mine(it) == me).last().map_or(0, |(_, turn)| turn);
            match self {
                Self::Any => 0,
                Self::Same => last_by(true),
                Self::Fresh => -last_by(true),
                Self::First => -(card.index() as isize),
                Self::Overheard => last_by(false),
                Self::Unclaimed => naming.map(|(it, _)| it.passes(&log.setup).len() as isize).sum(),
            }
        };
        let best = cards.iter().map(appeal).max();
        let liked: Vec<Item> = cards.iter().copied().filter(|card| Some(appeal(card)) == best).collect();
        *liked.choose(rng).expect("the referee offers no empty choice")
    }
}
