//! The rules of a game of questions: ask or accuse. The answers leave no choice, so the referee gives them.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::deal::{Deal, Dealt};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::advice::asking::{Inquiry, Menu, names_of, subject_named};
use crate::game::cards::deck::{CardSet, OWN_GAME, ReplyKind};
use crate::game::cards::event::{Ask, Event, Reply, Told};
use crate::game::cards::play::notes::first_solved;
use crate::game::cards::setup::Setup;
use crate::play::{Next, Referee, Rng, Seat};
use crate::record::{Holder, InputError, Log};

/// Part of the saved format. A set of cards is given by its tags, or else by its cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum SavedMove {
    /// The sets that this turn's question may be about.
    Draw(Vec<Vec<String>>),
    Ask {
        player: Option<String>,
        about: Vec<String>,
    },
    Accuse(Vec<String>),
}

#[derive(Clone, Debug)]
pub(crate) struct AskingReferee {
    pub(super) dealt: Arc<Dealt>,
    /// Whose turn it is.
    pub(super) player: Holder,
    /// What this turn's question may be about. Empty until it is drawn, and where the rules set no limit.
    pub(super) drawn: Vec<CardSet>,
    /// Who has accused wrongly.
    pub(super) out: Vec<Holder>,
    pub(super) winner: Option<Holder>,
    /// An event a turn, with every card that was shown.
    pub(super) history: Vec<Event>,
}

impl SavedMove {
    pub(super) fn ask(setup: &Setup, inquiry: &Inquiry) -> Self {
        let player = inquiry.player.map(|player| setup.name(player).to_owned());
        Self::Ask { player, about: names_of(&setup.deck, &inquiry.set) }
    }
}

/// A question with its replies as `viewer` took them in: the number, where others saw the cards.
pub(super) fn as_seen_by(viewer: Holder, mut ask: Ask) -> Ask {
    for reply in ask.replies.iter_mut().filter(|reply| viewer != ask.asker && viewer != reply.player) {
        if let Told::Cards(cards) = &reply.told {
            reply.told = Told::Count(cards.len());
        }
    }
    ask
}

impl AskingReferee {
    pub(super) fn menu(&self) -> Menu {
        Menu::of(&self.dealt.setup.deck, &self.drawn)
    }

    pub(super) fn is_over(&self) -> bool {
        self.winner.is_some() || self.out.len() == self.seats()
    }

    /// The question that these names put, if the player whose turn it is may ask it.
    pub(super) fn inquiry(&self, player: Option<&str>, about: &[String]) -> Result<Inquiry, InputError> {
        let (setup, menu) = (&self.dealt.setup, self.menu());
        let player = player.map(|name| setup.holders.find(name).map(Holder::new)).transpose()?;
        let others = || crate::text::list(setup.after(self.player).map(|other| setup.name(other)), "or");
        if player.is_some_and(|player| player == self.player || !setup.is_player(player)) {
            return Err(InputError::new(format!("ask another player: {}", others())));
        }
        let set = subject_named(&setup.deck, about)?;
        menu.inquiry(player, &set).ok_or_else(|| {
            InputError::new(match menu.inquiry(player.xor(Some(self.player)), &set) {
                Some(_) if player.is_some() => "that question is put to everyone at once: name no player".to_owned(),
                Some(_) => format!("that question is put to one player: name {}", others()),
                None => format!("this turn you may ask only about {}", menu.subjects(&setup.deck)),
            })
        })
    }

    fn answer(&self, Inquiry { player, set, reply }: Inquiry) -> Ask {
        let asked = self.dealt.setup.after(self.player).filter(|&other| player.is_none_or(|one| one == other));
        let replies = asked.map(|player| {
            let held = self.dealt.held(player, &set.cards);
            let told = match reply {
                ReplyKind::Count => Told::Count(held.len()),
                ReplyKind::Any => Told::Any(!held.is_empty()),
                ReplyKind::Cards => Told::Cards(held),
            };
            Reply { player, told }
        });
        Ask { asker: self.player, replies: replies.collect(), set }
    }

    fn end_turn(&mut self, event: Event) {
        self.history.push(event);
        self.drawn.clear();
        let next = self.dealt.setup.after(self.player).find(|player| !self.out.contains(player));
        self.player = next.filter(|_| self.winner.is_none()).unwrap_or(self.player);
    }
}

impl Referee for AskingReferee {
    type Game = Clue;
    type Deal = Deal;
    type Move = SavedMove;

    const NAME: &'static str = OWN_GAME;
    const SECRET: Option<&'static str> = Some("the solution");

    fn begin(deal: &Deal) -> Result<Self, InputError> {
        let dealt = Arc::new(Dealt::check(deal)?);
        Ok(Self { dealt, player: Holder(0), drawn: Vec::new(), out: Vec::new(), winner: None, history: Vec::new() })
    }

    fn title(&self) -> &'static str {
        self.dealt.setup.deck.game
    }

    fn seats(&self) -> usize {
        self.dealt.setup.player_count
    }

    fn name(&self, seat: Seat) -> &str {
        self.dealt.setup.name(Holder::new(seat))
    }

    fn next(&self) -> Next {
        if self.is_over() {
            Next::Over { winner: self.winner.map(Holder::index) }
        } else if self.dealt.setup.deck.offered.is_some() && self.drawn.is_empty() {
            Next::Referee
        } else {
            Next::Seat(self.player.index())
        }
    }

    fn turn(&self) -> usize {
        self.history.len() + usize::from(!self.is_over())
    }

    fn own_move(&self, rng: &mut Rng) -> SavedMove {
        let (deck, menu) = (&self.dealt.setup.deck, self.menu());
        let wanted = deck.offered.unwrap_or(1);
        // The rules may have fewer sets than they offer.
        let drawn = (0..wanted.saturating_mul(20).min(2000)).map(|_| names_of(deck, &menu.draw(deck, rng).1));
        SavedMove::Draw(drawn.unique().take(wanted).collect())
    }

    fn apply(&mut self, action: &SavedMove) -> Result<(), InputError> {
        let deck = &self.dealt.setup.deck;
        match (action, self.next()) {
            (SavedMove::Draw(sets), Next::Referee) if (1..=deck.offered.unwrap_or(0)).contains(&sets.len()) => {
                self.drawn = sets.iter().map(|names| subject_named(deck, names)).try_collect()?;
            }
            (SavedMove::Draw(_), _) | (_, Next::Referee) => {
                return Err(InputError::new("the questions are drawn once at the start of a turn, as the rules say"));
            }
            (SavedMove::Ask { player, about }, _) => {
                self.end_turn(Event::Ask(self.answer(self.inquiry(player.as_deref(), about)?)));
            }
            (SavedMove::Accuse(names), _) => {
                let (player, cards) = (self.player, self.dealt.solution_named(names)?);
                let correct = cards == self.dealt.hand(self.dealt.setup.envelope());
                if correct {
                    self.winner = Some(player)
                } else {
                    self.out.push(player)
                }
                self.end_turn(Event::Accuse { player, cards, correct });
            }
        }
        Ok(())
    }

    fn binds(&self, action: &SavedMove) -> Option<&'static str> {
        match action {
            SavedMove::Draw(_) => None,
            SavedMove::Ask { .. } => Some("the question has been answered"),
            SavedMove::Accuse(_) => Some("the envelope has been opened"),
        }
    }

    fn record(&self, seat: Seat) -> Log<Clue> {
        let me = Holder::new(seat);
        let mut log = Log::new(Arc::clone(&self.dealt.seen_from[seat]));
        log.push(Event::Hand { holder: me, cards: self.dealt.hand(me) });
        for event in self.history.iter().cloned() {
            log.push(if let Event::Ask(ask) = event { Event::Ask(as_seen_by(me, ask)) } else { event });
        }
        log
    }

    fn first_knew(&self, seat: Seat, deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
        let record = self.record(seat);
        let event = first_solved(&record, record.entries.len() - usize::from(self.winner.is_some()), deadline)?;
        // Event 1 is the hand.
        Ok(event.map(|event| event.saturating_sub(1)))
    }
}
