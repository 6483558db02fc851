//! The computer players. Each decides from a [`View`] alone.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::notes::notepad;
use super::referee::{ClueReferee, SavedMove};
use super::task::Task;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::event::Event;
use crate::game::cards::{Clue, advice};
use crate::play::{BuiltIn, Computers, Player, Referee, Rng, Seat};
use crate::reason::Answer;
use crate::record::{Body, Holder, Item, Log};

/// It owns what it holds, so there is no way from it to the deal.
pub(crate) struct View {
    log: Log<Clue>,
    hand: Vec<Item>,
    task: Task,
    /// The rooms in reach in which lies a card that this seat has not seen.
    rooms_with_news: Vec<Item>,
}

impl Computers for ClueReferee {
    type View<'a> = View;

    const BUILT_IN: &'static [BuiltIn<Self>] = BUILT_IN;

    fn view(&self, seat: Seat) -> View {
        let (me, task) = (Holder::new(seat), self.task(seat));
        let rooms_with_news =
            if let Task::Suggest { rooms, .. } = &task { self.rooms_with_news(me, rooms) } else { Vec::new() };
        View { log: self.record(seat), hand: self.dealt.hand(me), task, rooms_with_news }
    }
}

const BUILT_IN: &[BuiltIn<ClueReferee>] = &[
    BuiltIn {
        name: "easy",
        about: "notes only the cards shown to it",
        only: None,
        make: || Box::new(Computer { deduces: false, asks: Asks::Suspicions }),
    },
    BuiltIn {
        name: "medium",
        about: "deduces perfectly, and asks about cards that could still be in the envelope",
        only: None,
        make: || Box::new(Computer { deduces: true, asks: Asks::Suspicions }),
    },
    BuiltIn {
        name: "hard",
        about: "follows the full advice: what to ask, what to show, and when to risk an accusation",
        only: None,
        make: || Box::new(Computer { deduces: true, asks: Asks::Advice(advice::Method::Best) }),
    },
    BuiltIn {
        name: "rightmost",
        about: "deduces perfectly, and asks by the rightmost rule",
        only: None,
        make: || Box::new(Computer { deduces: true, asks: Asks::Advice(advice::Method::Rightmost) }),
    },
    BuiltIn {
        name: "bluffer",
        about: "like medium, but one time in three it names a card of its own",
        only: None,
        make: || Box::new(Computer { deduces: true, asks: Asks::Bluffs }),
    },
    BuiltIn {
        name: "random",
        about: "deduces perfectly, and asks about any cards at all",
        only: None,
        make: || Box::new(Computer { deduces: true, asks: Asks::Anything }),
    },
];

struct Computer {
    deduces: bool,
    asks: Asks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asks {
    Suspicions,
    Bluffs,
    Anything,
    Advice(advice::Method),
}

impl Player<ClueReferee> for Computer {
    fn choose(&mut self, view: &View, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let name = |card: Item| view.log.setup.deck.name(card).to_owned();
        let names = |cards: Vec<Item>| cards.into_iter().map(name).collect();
        Ok(match &view.task {
            Task::Show { asker, cards, choices } => {
                let advised = match self.asks {
                    Asks::Advice(advice::Method::Best) => advice::choose_card(&view.log, *asker, cards, deadline)?,
                    _ => None,
                };
                SavedMove::Show(name(advised.unwrap_or_else(|| any(choices, rng))))
            }
            Task::Suggest { rooms, may_accuse } => match may_accuse.then(|| self.accusation(view, deadline)) {
                None | Some(Ok(None)) => SavedMove::Suggest(names(self.suggestion(view, rooms, rng, deadline)?)),
                Some(Ok(Some(cards))) => SavedMove::Accuse(names(cards)),
                Some(Err(cause)) => return Err(cause),
            },
            Task::Conclude => {
                self.accusation(view, deadline)?.map_or(SavedMove::Pass, |cards| SavedMove::Accuse(names(cards)))
            }
            Task::Wait => SavedMove::Pass,
        })
    }
}

impl Computer {
    /// The cards that this player thinks could be in the envelope.
    fn suspicions(&self, view: &View, deadline: &Deadline) -> Result<Vec<Item>, GaveUp> {
        let View { log, hand, .. } = view;
        let cards = log.setup.deck.items();
        if self.deduces
            && let Some(grid) = notepad(log, log.entries.len(), deadline)?
        {
            return Ok(cards.filter(|&card| grid.get(log.setup.envelope(), card) != Answer::No).collect());
        }
        let mut seen = hand.clone();
        for entry in &log.entries {
            if let Body::Event(Event::Suggest(suggestion)) = &entry.body {
                seen.extend(suggestion.shown.iter().filter_map(|shown| shown.card));
            } else if let Body::Event(Event::Reveal { card, .. }) = &entry.body {
                seen.extend(card);
            }
        }
        Ok(cards.filter(|card| !seen.contains(card)).collect())
    }

    fn accusation(&self, view: &View, deadline: &Deadline) -> Result<Option<Vec<Item>>, GaveUp> {
        if let Asks::Advice(strategy) = self.asks {
            return advice::choose_accusation(&view.log, strategy, deadline);
        }
        let suspicions = self.suspicions(view, deadline)?;
        Ok((suspicions.len() == view.log.setup.deck.categories.len()).then_some(suspicions))
    }

    fn suggestion(&self, view: &View, rooms: &[Item], rng: &mut Rng, deadline: &Deadline) -> Result<Vec<Item>, GaveUp> {
        let rooms = if view.rooms_with_news.is_empty() { rooms } else { &view.rooms_with_news };
        let suspicions = match self.asks {
            Asks::Advice(strategy) => return advice::choose_suggestion(&view.log, strategy, rooms, deadline),
            Asks::Anything => Vec::new(),
            Asks::Suspicions | Asks::Bluffs => self.suspicions(view, deadline)?,
        };
        let mut cards = Vec::new();
        for category in &view.log.setup.deck.categories {
            let limited = rooms.first().is_some_and(|room| category.cards.contains(&room.index()));
            let allowed: Vec<Item> = if limited { rooms.to_vec() } else { category.items().collect() };
            let among = |cards: &[Item]| allowed.iter().copied().filter(|card| cards.contains(card)).collect();
            let bluff = self.asks == Asks::Bluffs && rng.random_ratio(1, 3);
            let preferred: [Vec<Item>; 2] = [among(if bluff { &view.hand } else { &[] }), among(&suspicions)];
            cards.push(any(preferred.iter().find(|cards| !cards.is_empty()).unwrap_or(&allowed), rng));
        }
        Ok(cards)
    }
}

fn any(cards: &[Item], rng: &mut Rng) -> Item {
    *cards.choose(rng).expect("the referee offers no empty choice")
}
