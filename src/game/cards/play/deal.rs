//! The deal as it is saved, by names, and as the referee holds it once it is checked.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::board::Board;
use super::rules::setup_with;
use crate::game::cards::setup::Setup;
use crate::play::check_seats;
use crate::record::{Holder, InputError, Item};
use crate::text;

pub(super) const SEATS: std::ops::RangeInclusive<usize> = 2..=6;
/// The pile that holds the side cards, in a record.
const SIDE_PILE: &str = "table";

/// Part of the saved format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    /// The keys of a record's setup that give the deck and how it is answered.
    pub(super) deck: Map<String, Value>,
    pub(super) dice: bool,
    /// Several people play. Each is then asked for a card even when only one fits, or the asking would tell.
    pub(super) shared_screen: bool,
    pub(super) players: Vec<Place>,
    pub(super) envelope: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) side_cards: Vec<SideCard<String>>,
}

/// In a game for two, a card that lies face down in a room.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideCard<Card = Item> {
    pub room: Card,
    pub card: Card,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Place {
    pub name: String,
    pub suspect: String,
    /// Where the player starts, if there are dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    pub cards: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Dealt {
    pub setup: Setup,
    /// The setup of each seat's record.
    pub seen_from: Vec<Arc<Setup>>,
    pub holder_of: Vec<Holder>,
    pub suspects: Vec<Item>,
    pub board: Option<Board>,
    pub starts: Vec<Item>,
    pub side_cards: Vec<SideCard>,
    pub shared_screen: bool,
}

pub(super) fn read_setup(deck: &Map<String, Value>, players: Vec<Value>) -> Result<Setup, InputError> {
    read_setup_with_pile(deck, players, 0)
}

fn read_setup_with_pile(deck: &Map<String, Value>, players: Vec<Value>, pile: usize) -> Result<Setup, InputError> {
    let piles = Vec::from_iter((pile > 0).then(|| json!({"name": SIDE_PILE, "cards": pile})));
    let setup = setup_with(deck, [("players", json!(players)), ("piles", json!(piles))])?;
    if !setup.deck.is_one_of_each() {
        return Err(InputError::new("a game of suggestions hides one card of each category"));
    }
    Ok(Setup { asks: setup.deck.categories.len(), any_cards: false, ..setup })
}

impl Dealt {
    pub fn check(deal: &Deal) -> Result<Self, InputError> {
        check_seats(deal.players.len(), SEATS)?;
        let players = deal.players.iter().map(|place| json!({"name": place.name, "cards": place.cards.len()}));
        let setup = read_setup_with_pile(&deal.deck, players.collect(), deal.side_cards.len())?;
        let mut dealt = Self {
            seen_from: setup.players().map(|me| Arc::new(Setup { me: Some(me), ..setup.clone() })).collect(),
            holder_of: vec![setup.envelope(); setup.deck.len()],
            suspects: Vec::new(),
            board: deal.dice.then(|| Board::of(&setup.deck)).transpose()?,
            starts: Vec::new(),
            side_cards: Vec::new(),
            shared_screen: deal.shared_screen,
            setup,
        };
        for (player, place) in dealt.setup.players().zip(&deal.players) {
            for name in &place.cards {
                let card = dealt.card(name)?;
                dealt.holder_of[card.index()] = player;
            }
            dealt.suspects.push(dealt.card(&place.suspect)?);
            if let Some(board) = &dealt.board {
                let room = place.room.as_deref().map(|name| dealt.card(name)).transpose()?;
                let room = room.filter(|&room| board.has(room));
                dealt.starts.push(room.ok_or_else(|| InputError::new("every player must start in a room"))?);
            }
        }
        for SideCard { room, card } in &deal.side_cards {
            let (room, card) = (dealt.card(room)?, dealt.card(card)?);
            if !Board::of(&dealt.setup.deck)?.has(room) || dealt.side_cards.iter().any(|side| side.room == room) {
                return Err(InputError::new("every side card must lie in a room of its own"));
            }
            dealt.holder_of[card.index()] = dealt.side_pile();
            dealt.side_cards.push(SideCard { room, card });
        }
        // The sizes add up, so a card dealt twice leaves one too many in the envelope.
        if dealt.hand(dealt.setup.envelope()) != dealt.one_of_each(&deal.envelope)? {
            return Err(InputError::new("every card must be in one hand or in the envelope"));
        }
        Ok(dealt)
    }

    /// The holder of the side cards, if there are any.
    pub fn side_pile(&self) -> Holder {
        Holder::new(self.setup.player_count)
    }

    pub fn hand(&self, holder: Holder) -> Vec<Item> {
        self.holder_of.iter().positions(|&other| other == holder).map(Item::new).collect()
    }

    pub fn card(&self, name: &str) -> Result<Item, InputError> {
        self.setup.deck.cards.find(name).map(Item::new)
    }

    pub fn card_name(&self, card: Item) -> &str {
        self.setup.deck.name(card)
    }

    pub fn card_names(&self, cards: &[Item]) -> Vec<&str> {
        cards.iter().map(|&card| self.card_name(card)).collect()
    }

    /// "Hall (1)"
    pub fn room_name(&self, room: Item) -> String {
        match &self.board {
            Some(board) if board.has(room) => format!("{} ({})", self.card_name(room), board.number(room)),
            _ => self.card_name(room).to_owned(),
        }
    }

    /// The cards of a suggestion or an accusation, in the deck's order.
    pub fn one_of_each(&self, names: &[String]) -> Result<Vec<Item>, InputError> {
        let cards: Vec<Item> = names.iter().map(|name| self.card(name)).try_collect()?;
        let categories = &self.setup.deck.categories;
        let mut ordered = Vec::new();
        for category in categories {
            let named = cards.iter().copied().filter(|card| category.cards.contains(&card.index())).collect_vec();
            let error = match named[..] {
                [card] => {
                    ordered.push(card);
                    continue;
                }
                [] => format!("that names no {}", category.name),
                [one, other, ..] => {
                    let (one, other) = (self.card_name(one), self.card_name(other));
                    format!("that names more than one {}, {one} and {other}", category.name)
                }
            };
            let wanted = text::list(categories.iter().map(|category| format!("one {}", category.name)), "and");
            return Err(InputError::new(format!("{error}: name {wanted}")));
        }
        Ok(ordered)
    }
}
