//! The table as a page draws it.

use serde::Serialize;

use super::board::Dice;
use super::referee::{ClueReferee, Phase};
use super::task::Task;
use crate::game::cards::deck_scene::{ClueCategory, categories};
use crate::play::Seat;
use crate::record::{Holder, Item};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClueTable {
    categories: Vec<ClueCategory>,
    /// In the order of their numbers, if there are dice.
    rooms: Option<Vec<String>>,
    players: Vec<CluePlayer>,
    /// Whose turn it is.
    player: Seat,
    dice: Option<Dice>,
    hand: Vec<HeldCard>,
    /// In a game for two.
    side_cards: Vec<FaceDownCard>,
    legal: ClueLegal,
    /// Once the game is over.
    envelope: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CluePlayer {
    name: String,
    suspect: String,
    cards: usize,
    room: Option<String>,
    out: bool,
    /// Once the game is over.
    hand: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HeldCard {
    card: String,
    seen_by: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct FaceDownCard {
    room: String,
    /// Once this seat has seen it, or the game is over.
    card: Option<String>,
    seen_by: Vec<String>,
}

/// For each kind of move that is open, the cards that it may name: by category, to suggest or accuse.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClueLegal {
    suggest: Option<Vec<Vec<String>>>,
    accuse: Option<Vec<Vec<String>>>,
    show: Option<Vec<String>>,
    pass: bool,
    /// Who is to be shown a card, and what they asked about.
    asker: Option<String>,
    asked: Option<Vec<String>>,
}

impl ClueReferee {
    pub(super) fn scene_for(&self, seat: Seat) -> ClueTable {
        let (dealt, setup) = (&self.dealt, &self.dealt.setup);
        let (card_name, name) = (|card| dealt.card_name(card).to_owned(), |player| setup.name(player).to_owned());
        let revealed = |holder| matches!(self.phase, Phase::Over { .. }).then(|| self.names(dealt.hand(holder)));
        let players = setup.players().map(|player| CluePlayer {
            name: name(player),
            suspect: card_name(dealt.suspects[player.index()]),
            cards: dealt.hand(player).len(),
            room: self.rooms.get(player.index()).copied().map(card_name),
            out: self.out.contains(&player),
            hand: revealed(player),
        });
        let held = |card: Item| HeldCard {
            card: card_name(card),
            seen_by: self.seen_by(card).into_iter().map(name).collect(),
        };
        let is_over = matches!(self.phase, Phase::Over { .. });
        let side_cards = dealt.side_cards.iter().map(|&side| FaceDownCard {
            room: card_name(side.room),
            card: (is_over || self.has_seen(Holder::new(seat), side)).then(|| card_name(side.card)),
            seen_by: setup.players().filter(|&player| self.has_seen(player, side)).map(name).collect(),
        });
        ClueTable {
            categories: categories(&setup.deck),
            rooms: dealt.board.as_ref().map(|board| self.names(board.rooms())),
            players: players.collect(),
            player: self.player.index(),
            dice: self.dice,
            hand: dealt.hand(Holder::new(seat)).into_iter().map(held).collect(),
            side_cards: side_cards.collect(),
            legal: self.legal(seat),
            envelope: revealed(setup.envelope()),
        }
    }

    fn legal(&self, seat: Seat) -> ClueLegal {
        let none = ClueLegal::default();
        match self.task(seat) {
            Task::Suggest { rooms, may_accuse } => ClueLegal {
                suggest: Some(self.nameable(&rooms)),
                accuse: may_accuse.then(|| self.nameable(&[])),
                ..none
            },
            Task::Show { asker, cards, choices } => ClueLegal {
                show: Some(self.names(choices)),
                asker: Some(self.dealt.setup.name(asker).to_owned()),
                asked: Some(self.names(cards)),
                ..none
            },
            Task::Conclude { .. } => ClueLegal { accuse: Some(self.nameable(&[])), pass: true, ..none },
            Task::Wait => none,
        }
    }
}
