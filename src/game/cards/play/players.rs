//! The computer players. Each decides from a [`View`] alone.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::attention::follows;
use super::habits::Habit;
use super::notes::notepad;
use super::referee::{ClueReferee, SavedMove};
use super::task::Task;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::advice::{self, Accusation, Method};
use crate::game::cards::event::Event;
use crate::play::{BuiltIn, Computers, Hunch, Player, Referee, Rng, Seat, stream};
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

    fn would_win(&self, guess: &SavedMove) -> bool {
        let solution = self.dealt.hand(self.dealt.setup.envelope());
        matches!(guess, SavedMove::Accuse(cards) if *cards == self.dealt.card_names(&solution))
    }
}

const BUILT_IN: &[BuiltIn<ClueReferee>] = &[
    BuiltIn {
        name: "beginner",
        about: "takes notes on its own turns and few of the others', and asks about any card in doubt",
        only: None,
        make: || computer(Notes::Paper { attention: 0.1 }, Asks::Habit(&[Habit::PLAIN])),
    },
    BuiltIn {
        name: "casual",
        about: "follows about half of the others' turns",
        only: None,
        make: || computer(Notes::Paper { attention: 0.55 }, Asks::Habit(&[Habit::PLAIN])),
    },
    BuiltIn {
        name: "keen",
        about: "notes every turn, makes the everyday deductions, and goes after cards that many have passed on",
        only: None,
        make: || computer(Notes::Paper { attention: 1.0 }, Asks::Habit(&[Habit::SHARP])),
    },
    BuiltIn {
        name: "expert",
        about: "follows the full advice: what to ask, what to show, and when to risk an accusation",
        only: None,
        make: || computer(Notes::Perfect, Asks::Advice(Method::Best)),
    },
    BuiltIn {
        name: "easy",
        about: "notes only the cards shown to it",
        only: None,
        make: || computer(Notes::Shown, Asks::Suspicions),
    },
    BuiltIn {
        name: "medium",
        about: "deduces perfectly, and asks about cards that could still be in the envelope",
        only: None,
        make: || computer(Notes::Perfect, Asks::Suspicions),
    },
    BuiltIn {
        name: "hard",
        about: "is another name for expert",
        only: None,
        make: || computer(Notes::Perfect, Asks::Advice(Method::Best)),
    },
    BuiltIn {
        name: "rightmost",
        about: "deduces perfectly, and asks by the rightmost rule",
        only: None,
        make: || computer(Notes::Perfect, Asks::Advice(Method::Rightmost)),
    },
    BuiltIn {
        name: "bluffer",
        about: "like medium, but one time in three it names a card of its own",
        only: None,
        make: || computer(Notes::Perfect, Asks::Bluffs),
    },
    BuiltIn {
        name: "random",
        about: "deduces perfectly, and asks about any cards at all",
        only: None,
        make: || computer(Notes::Perfect, Asks::Anything),
    },
    BuiltIn {
        name: "regular",
        about: "deduces perfectly, and asks by one of seven habits, another in each game",
        only: None,
        make: || computer(Notes::Perfect, Asks::Habit(Habit::REGULARS)),
    },
    BuiltIn {
        name: "stranger",
        about: "like regular, with seven other habits that the advice was not tuned on",
        only: None,
        make: || computer(Notes::Perfect, Asks::Habit(Habit::STRANGERS)),
    },
];

struct Computer {
    notes: Notes,
    asks: Asks,
    hunches: Vec<Hunch<SavedMove>>,
}

#[derive(Clone, Copy)]
enum Notes {
    Shown,
    /// `attention` is the share of the others' turns that it notes.
    Paper {
        attention: f64,
    },
    Perfect,
}

#[derive(Clone, Copy)]
enum Asks {
    Suspicions,
    Bluffs,
    Anything,
    /// By one of these, the same for a whole game.
    Habit(&'static [Habit]),
    Advice(Method),
}

fn computer(notes: Notes, asks: Asks) -> Box<dyn Player<ClueReferee>> {
    Box::new(Computer { notes, asks, hunches: Vec::new() })
}

impl View {
    fn names(&self, cards: &[Item]) -> Vec<String> {
        cards.iter().map(|&card| self.log.setup.deck.name(card).to_owned()).collect()
    }

    /// A number that stays the same for a whole game, across saves, and that differs between games and seats.
    fn quirk(&self) -> u64 {
        let me = self.log.setup.me.map_or(0, Holder::index) as u64;
        self.hand.iter().fold(me, |hash, card| hash.wrapping_mul(1_000_003) ^ card.index() as u64)
    }
}

impl Player<ClueReferee> for Computer {
    fn choose(&mut self, view: &View, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        Ok(match &view.task {
            Task::Show { asker, cards, choices } => {
                let advised = match self.asks {
                    Asks::Advice(Method::Best) => advice::choose_card(&view.log, *asker, cards, deadline)?,
                    _ => None,
                };
                SavedMove::Show(view.log.setup.deck.name(advised.unwrap_or_else(|| any(choices, rng))).to_owned())
            }
            Task::Suggest { rooms, may_accuse } => match may_accuse.then(|| self.accusation(view, &[], deadline)) {
                None | Some(Ok(None)) => SavedMove::Suggest(view.names(&self.suggestion(view, rooms, rng, deadline)?)),
                Some(Ok(Some(accusation))) => accusation,
                Some(Err(cause)) => return Err(cause),
            },
            Task::Conclude { rolls } => self.accusation(view, rolls, deadline)?.unwrap_or(SavedMove::Pass),
            Task::Wait => SavedMove::Pass,
        })
    }

    fn hunches(&self) -> &[Hunch<SavedMove>] {
        &self.hunches
    }
}

impl Computer {
    /// The cards that this player thinks could be in the envelope.
    fn suspicions(&self, view: &View, deadline: &Deadline) -> Result<Vec<Item>, GaveUp> {
        let View { log, hand, .. } = view;
        let cards = log.setup.deck.items();
        if let Notes::Paper { attention } = self.notes {
            return Ok(advice::suspects_on_paper(log, |entry| follows(attention, view.quirk(), entry)));
        } else if let Notes::Perfect = self.notes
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

    fn accusation(
        &mut self,
        view: &View,
        rolls: &[Vec<Item>],
        deadline: &Deadline,
    ) -> Result<Option<SavedMove>, GaveUp> {
        let accuse = |cards: &[Item]| SavedMove::Accuse(view.names(cards));
        let Asks::Advice(Method::Best) = self.asks else {
            let suspicions = self.suspicions(view, deadline)?;
            return Ok((suspicions.len() == view.log.setup.deck.categories.len()).then(|| accuse(&suspicions)));
        };
        let Some(Accusation { cards, chance, is_worth_risking }) = advice::best_guess(&view.log, rolls, deadline)?
        else {
            return Ok(None);
        };
        self.hunches.extend(chance.map(|chance| Hunch { guess: accuse(&cards), chance, was_risked: is_worth_risking }));
        Ok(is_worth_risking.then(|| accuse(&cards)))
    }

    fn suggestion(&self, view: &View, rooms: &[Item], rng: &mut Rng, deadline: &Deadline) -> Result<Vec<Item>, GaveUp> {
        let rooms = if view.rooms_with_news.is_empty() { rooms } else { &view.rooms_with_news };
        let suspicions = match self.asks {
            Asks::Advice(strategy) => return advice::choose_suggestion(&view.log, strategy, rooms, deadline),
            Asks::Anything => Vec::new(),
            Asks::Suspicions | Asks::Bluffs | Asks::Habit(_) => self.suspicions(view, deadline)?,
        };
        if let Asks::Habit(habits) = self.asks {
            let habit = &habits[stream(view.quirk(), 0).random_range(0..habits.len() as u32) as usize];
            return Ok(habit.suggestion(&view.log, &view.hand, &suspicions, rooms, rng));
        }
        let mut cards = Vec::new();
        for category in &view.log.setup.deck.categories {
            let limited = rooms.first().is_some_and(|room| category.cards.contains(&room.index()));
            let allowed: Vec<Item> = if limited { rooms.to_vec() } else { category.items().collect() };
            let among = |cards: &[Item]| allowed.iter().copied().filter(|card| cards.contains(card)).collect();
            let bluff = matches!(self.asks, Asks::Bluffs) && rng.random_ratio(1, 3);
            let preferred: [Vec<Item>; 2] = [among(if bluff { &view.hand } else { &[] }), among(&suspicions)];
            cards.push(any(preferred.iter().find(|cards| !cards.is_empty()).unwrap_or(&allowed), rng));
        }
        Ok(cards)
    }
}

fn any(cards: &[Item], rng: &mut Rng) -> Item {
    *cards.choose(rng).expect("the referee offers no empty choice")
}
