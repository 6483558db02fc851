//! The computer players. Each decides from a [`View`] alone.

use rand::seq::IndexedRandom;

use super::referee::{AskingReferee, SavedMove};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::advice::asking::{Inquiry, Menu, Turn, choose_turn};
use crate::game::cards::advice::solved;
use crate::game::cards::deck::{CardSet, ReplyKind};
use crate::game::cards::event::{Event, Told};
use crate::game::cards::play::attention::follows;
use crate::game::cards::setup::Setup;
use crate::play::{BuiltIn, Computers, Hunch, Player, Referee, Rng, Seat};
use crate::reason::Answer;
use crate::record::{Body, Holder, Log};

/// Some rules can never tell two cards apart. After so many turns of its own for each card, a player guesses.
const PATIENCE: usize = 4;

/// How many questions a player that asks at random looks at.
const CONSIDERED: usize = 200;

/// It owns what it holds, so there is no way from it to the deal.
pub(crate) struct View {
    log: Log<Clue>,
    /// Empty where the rules set no limit.
    drawn: Vec<CardSet>,
}

/// Deduces all that follows from its own questions and the `attention` share of the others', and asks at random.
struct Amateur {
    attention: f64,
}

/// Follows the advice.
#[derive(Default)]
struct Expert {
    hunches: Vec<Hunch<SavedMove>>,
}

impl Computers for AskingReferee {
    type View<'a> = View;

    const BUILT_IN: &'static [BuiltIn<Self>] = &[
        BuiltIn {
            name: "beginner",
            about: "keeps up with about half of the others' questions",
            only: None,
            make: || Box::new(Amateur { attention: 0.55 }),
        },
        BuiltIn {
            name: "casual",
            about: "keeps up with most of the others' questions",
            only: None,
            make: || Box::new(Amateur { attention: 0.76 }),
        },
        BuiltIn { name: "keen", about: "misses nothing", only: None, make: || Box::new(Amateur { attention: 1.0 }) },
        BuiltIn {
            name: "expert",
            about: "follows the advice: what to ask, and when to risk an accusation",
            only: None,
            make: || Box::<Expert>::default(),
        },
        BuiltIn {
            name: "easy",
            about: "notes only the replies to its own questions",
            only: None,
            make: || Box::new(Amateur { attention: 0.0 }),
        },
        BuiltIn {
            name: "medium",
            about: "deduces perfectly, and asks at random about cards in doubt",
            only: None,
            make: || Box::new(Amateur { attention: 1.0 }),
        },
        BuiltIn { name: "hard", about: "is another name for expert", only: None, make: || Box::<Expert>::default() },
    ];

    fn view(&self, seat: Seat) -> View {
        View { log: self.record(seat), drawn: self.drawn.clone() }
    }

    fn would_win(&self, guess: &SavedMove) -> bool {
        let setup = &self.dealt.setup;
        let solution = self.dealt.held(setup.envelope(), &Vec::from_iter(setup.deck.items()));
        *guess == saved(setup, Turn::Accuse(solution))
    }
}

impl View {
    /// The record, less the others' questions that `follows` is false of.
    fn noted(&self, follows: impl Fn(usize) -> bool) -> Log<Clue> {
        let (mut noted, mut entries) = (self.log.clone(), 0..);
        noted.entries.retain(|entry| {
            entries.next().is_some_and(|index| !self.is_asked_by_another(&entry.body) || follows(index))
        });
        noted
    }

    fn is_asked_by_another(&self, body: &Body<Event>) -> bool {
        matches!(body, Body::Event(Event::Ask(ask)) if Some(ask.asker) != self.log.setup.me)
    }

    fn must_guess(&self) -> bool {
        let rest = self.log.entries.iter().filter(|entry| !self.is_asked_by_another(&entry.body));
        rest.count() > PATIENCE * self.log.setup.deck.len()
    }
}

impl Player<AskingReferee> for Amateur {
    fn choose(&mut self, view: &View, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let me = view.log.setup.me.map_or(0, Holder::index) as u64;
        let noted = view.noted(|entry| follows(self.attention, me, entry));
        Ok(saved(&view.log.setup, at_random(&noted, &view.drawn, view.must_guess(), rng, deadline)?))
    }
}

impl Player<AskingReferee> for Expert {
    fn choose(&mut self, view: &View, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let View { log, drawn } = view;
        if view.must_guess() {
            return Ok(saved(&log.setup, at_random(log, drawn, true, rng, deadline)?));
        }
        let (turn, guess) = choose_turn(log, drawn, deadline)?;
        let was_risked = matches!(turn, Turn::Accuse(_));
        let hunch = |(cards, chance)| Hunch { guess: saved(&log.setup, Turn::Accuse(cards)), chance, was_risked };
        self.hunches.extend(guess.map(hunch));
        Ok(saved(&log.setup, turn))
    }

    fn hunches(&self) -> &[Hunch<SavedMove>] {
        &self.hunches
    }
}

fn saved(setup: &Setup, turn: Turn) -> SavedMove {
    match turn {
        Turn::Ask(inquiry) => SavedMove::ask(setup, &inquiry),
        Turn::Accuse(cards) => SavedMove::Accuse(cards.iter().map(|&card| setup.deck.name(card).to_owned()).collect()),
    }
}

/// Accuses when certain. Until then, asks something new about a card that the player asked may or may not have.
fn at_random(
    log: &Log<Clue>,
    drawn: &[CardSet],
    must_guess: bool,
    rng: &mut Rng,
    deadline: &Deadline,
) -> Result<Turn, GaveUp> {
    solved(log, deadline, |scope, testimony, me| {
        let (setup, menu) = (&*log.setup, Menu::of(&log.setup.deck, drawn));
        if must_guess || scope.grid.is_settled(setup.envelope()) {
            let world = scope.worlds.choose(rng).unwrap_or(&scope.worlds[0]);
            return Ok(Turn::Accuse(
                setup.deck.items().filter(|&it| world.holder(it, 0) == setup.envelope()).collect(),
            ));
        }
        let has_told = |player: Holder, inquiry: &Inquiry| {
            testimony.heard.iter().any(|heard| {
                let Event::Ask(ask) = heard.event else { return false };
                ask.set == inquiry.set
                    && ask.replies.iter().any(|it| it.player == player && kind_of(&it.told) == inquiry.reply)
            })
        };
        let is_useful = |inquiry: &Inquiry| {
            setup.after(me).filter(|&player| inquiry.player.is_none_or(|one| one == player)).any(|player| {
                inquiry.set.cards.iter().any(|&card| scope.grid.get(player, card) == Answer::Unknown)
                    && !has_told(player, inquiry)
            })
        };
        let useful = (0..CONSIDERED).map(|_| menu.draw_inquiry(setup, me, rng)).find(is_useful);
        Ok(Turn::Ask(useful.unwrap_or_else(|| menu.draw_inquiry(setup, me, rng))))
    })
}

fn kind_of(told: &Told) -> ReplyKind {
    match told {
        Told::Count(_) => ReplyKind::Count,
        Told::Any(_) => ReplyKind::Any,
        Told::Cards(_) => ReplyKind::Cards,
    }
}
