//! Clue for programs: its moves, and what a seat knows, as data.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::referee::{ClueReferee, Phase, SavedMove};
use super::task::Task;
use crate::game::cards::setup::Setup;
use crate::play::{Choices, Offer, Seat};
use crate::record::{Holder, InputError, Item};

/// With more ways than this to name one card of each category, they are named a category at a time.
pub(super) const MOST_LISTED: usize = 1000;

/// A move in a card game.
///
/// Where a deck allows over 1,000 suggestions or accusations, they are offered in parts: with the first category's
/// card, then with the first two, and so on. A whole one can always be made at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "ClueMove"))]
#[non_exhaustive]
pub enum Move {
    /// Asks the table about these cards. With dice, the player first goes to the room among them.
    Suggest {
        /// One of each category.
        cards: Vec<String>,
    },
    /// In a game with questions, asks one. A free choice of too many cards is offered in parts, a card at a time.
    Ask {
        /// Who is asked. `None` for a question to all.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<String>,
        /// It is about the cards that carry all of these.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        tags: Vec<String>,
        /// Or else about these.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        cards: Vec<String>,
    },
    /// Answers a suggestion.
    Show {
        /// The card that the asker sees.
        card: String,
    },
    /// Names the solution.
    Accuse {
        /// As many of each category as are hidden.
        cards: Vec<String>,
    },
    /// Ends the turn without accusing.
    Pass,
}

/// What one seat of a card game knows, besides its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The deck: each category's name and cards.
    #[serde(serialize_with = "as_map")]
    pub categories: Vec<(String, Vec<String>)>,
    /// In a game with tags, each tag's name and cards.
    #[serde(serialize_with = "as_map", skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, Vec<String>)>,
    /// The seat's own cards.
    pub hand: Vec<String>,
    /// This turn's roll, if there are dice.
    pub dice: Option<[u8; 2]>,
    /// The room that each player is in, by seat. Empty without dice.
    pub rooms: Vec<String>,
    /// The players who have accused wrongly.
    pub out: Vec<String>,
    /// Whose suggestion is being answered, if one is. It enters the record once the answers are in.
    pub asker: Option<String>,
    /// The cards of that suggestion.
    pub asked: Vec<String>,
    /// In a game for two, the rooms in which lies a card that the seat has yet to see.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<String>,
}

impl View {
    /// With no dice, and no suggestion being answered.
    pub(super) fn of(setup: &Setup, hand: &[Item], out: &[Holder]) -> Self {
        let names = |cards: &[Item]| cards.iter().map(|&card| setup.deck.name(card).to_owned()).collect();
        let mut categories = setup.deck.tags.iter().map(|tag| (tag.name.clone(), names(&tag.cards))).collect_vec();
        Self {
            tags: categories.split_off(setup.deck.categories.len()),
            categories,
            hand: names(hand),
            dice: None,
            rooms: Vec::new(),
            out: out.iter().map(|&player| setup.name(player).to_owned()).collect(),
            asker: None,
            asked: Vec::new(),
            unseen: Vec::new(),
        }
    }
}

fn as_map<S: serde::Serializer>(pairs: &[(String, Vec<String>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, cards)| (name, cards)))
}

impl ClueReferee {
    pub(super) fn names(&self, cards: impl IntoIterator<Item = Item>) -> Vec<String> {
        cards.into_iter().map(|card| self.dealt.card_name(card).to_owned()).collect()
    }

    /// The cards of each category that may be named. With no `rooms`, any room may.
    pub(super) fn nameable(&self, rooms: &[Item]) -> Vec<Vec<String>> {
        let is_room = |card: Item| self.dealt.board.as_ref().is_some_and(|board| board.has(card));
        let allowed = |&card: &Item| rooms.is_empty() || rooms.contains(&card) || !is_room(card);
        self.dealt.setup.deck.categories.iter().map(|category| self.names(category.items().filter(allowed))).collect()
    }

    /// The ways to go on from the cards that are `named`: to the end if they are few, or else by one card.
    fn ways_on(&self, named: &[String], rooms: &[Item]) -> impl Iterator<Item = Vec<String>> {
        let mut left = self.nameable(rooms).split_off(named.len());
        if !named.is_empty() || left.iter().map(Vec::len).fold(1, usize::saturating_mul) > MOST_LISTED {
            left.truncate(1);
        }
        left.into_iter().multi_cartesian_product().map(move |more| [named, &more].concat())
    }
}

impl Choices for ClueReferee {
    type Choice = Move;
    type Knowledge = View;

    fn offer(&self, seat: Seat, begun: Option<&Move>) -> Offer<Move> {
        let suggestions = |named, rooms| self.ways_on(named, rooms).map(|cards| Move::Suggest { cards });
        let accusations = |named| self.ways_on(named, &[]).map(|cards| Move::Accuse { cards });
        let (ask, moves) = match (&self.task(seat), begun) {
            (_, Some(Move::Accuse { cards })) => ("accuse", accusations(cards).collect()),
            (Task::Suggest { rooms, .. }, Some(Move::Suggest { cards })) => {
                ("suggest", suggestions(cards, rooms).collect())
            }
            (Task::Suggest { may_accuse: true, .. }, _) => {
                ("suggest", suggestions(&[], &[]).chain(accusations(&[])).collect())
            }
            (Task::Suggest { rooms, .. }, _) => ("suggest", suggestions(&[], rooms).collect()),
            (Task::Show { choices, .. }, _) => {
                ("show", self.names(choices.iter().copied()).into_iter().map(|card| Move::Show { card }).collect())
            }
            (Task::Conclude { .. } | Task::Wait, _) => {
                ("accuse", [Move::Pass].into_iter().chain(accusations(&[])).collect())
            }
        };
        Offer { ask, moves }
    }

    fn is_part(&self, choice: &Move) -> bool {
        let whole = self.dealt.setup.deck.categories.len();
        matches!(choice, Move::Suggest { cards } | Move::Accuse { cards } if cards.len() < whole)
    }

    fn resolve(&self, choice: &Move) -> Result<SavedMove, InputError> {
        let in_full = |cards: &[String]| self.dealt.one_of_each(cards).map(|cards| self.names(cards));
        Ok(match choice {
            Move::Suggest { cards } => SavedMove::Suggest(in_full(cards)?),
            Move::Show { card } => SavedMove::Show(self.dealt.card_name(self.dealt.card(card)?).to_owned()),
            Move::Accuse { cards } => SavedMove::Accuse(in_full(cards)?),
            Move::Pass => SavedMove::Pass,
            Move::Ask { .. } => return Err(InputError::new("this game has suggestions, and no other questions")),
        })
    }

    fn knowledge(&self, seat: Seat) -> View {
        let setup = &self.dealt.setup;
        let pending = if let Phase::Answer { suggestion, .. } = &self.phase { Some(suggestion) } else { None };
        View {
            dice: self.dice,
            rooms: self.names(self.rooms.iter().copied()),
            asker: pending.map(|suggestion| setup.name(suggestion.asker).to_owned()),
            asked: self.names(pending.iter().flat_map(|suggestion| suggestion.cards.iter().copied())),
            unseen: self.names(self.rooms_with_news(Holder::new(seat), &[])),
            ..View::of(setup, &self.dealt.hand(Holder::new(seat)), &self.out)
        }
    }
}
