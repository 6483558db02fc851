//! The computer players. Each decides from a [`View`] alone.

use rand::seq::IndexedRandom;

use super::referee::{AskingReferee, SavedMove};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::advice::asking::{Inquiry, Menu, Turn, choose_turn};
use crate::game::cards::advice::solved;
use crate::game::cards::deck::{CardSet, ReplyKind};
use crate::game::cards::event::{Event, Told};
use crate::play::{BuiltIn, Computers, Player, Referee, Rng, Seat};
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Easy,
    Medium,
    Hard,
}

impl Computers for AskingReferee {
    type View<'a> = View;

    const BUILT_IN: &'static [BuiltIn<Self>] = &[
        BuiltIn {
            name: "easy",
            about: "notes only the replies to its own questions",
            only: None,
            make: || Box::new(Level::Easy),
        },
        BuiltIn {
            name: "medium",
            about: "deduces perfectly, and asks at random about cards in doubt",
            only: None,
            make: || Box::new(Level::Medium),
        },
        BuiltIn {
            name: "hard",
            about: "follows the advice: what to ask, and when to risk an accusation",
            only: None,
            make: || Box::new(Level::Hard),
        },
    ];

    fn view(&self, seat: Seat) -> View {
        View { log: self.record(seat), drawn: self.drawn.clone() }
    }
}

impl Player<AskingReferee> for Level {
    fn choose(&mut self, View { log, drawn }: &View, rng: &mut Rng, deadline: &Deadline) -> Result<SavedMove, GaveUp> {
        let setup = &*log.setup;
        let is_mine = |body: &Body<Event>| !matches!(body, Body::Event(Event::Ask(ask)) if Some(ask.asker) != setup.me);
        let mut own = log.clone();
        own.entries.retain(|entry| is_mine(&entry.body));
        let must_guess = own.entries.len() > PATIENCE * setup.deck.len();
        let turn = match self {
            Self::Hard if !must_guess => choose_turn(log, drawn, deadline)?,
            Self::Easy => at_random(&own, drawn, must_guess, rng, deadline)?,
            Self::Medium | Self::Hard => at_random(log, drawn, must_guess, rng, deadline)?,
        };
        Ok(match turn {
            Turn::Ask(inquiry) => SavedMove::ask(setup, &inquiry),
            Turn::Accuse(cards) => {
                SavedMove::Accuse(cards.iter().map(|&card| setup.deck.name(card).to_owned()).collect())
            }
        })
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
