//! The table as JSON, for a page to draw.

use serde_json::{Value, json};

use super::referee::{ClueReferee, Phase};
use super::view::Task;
use crate::play::Seat;
use crate::record::{Holder, Item};

impl ClueReferee {
    pub(super) fn scene_for(&self, seat: Seat) -> Value {
        let (dealt, setup) = (&self.dealt, &self.dealt.setup);
        let over = matches!(self.phase, Phase::Over { .. });
        let revealed = |holder| over.then(|| dealt.card_names(&dealt.hand(holder)));
        let categories = (setup.deck.categories.iter()).map(|category| {
            json!({"name": category.name, "cards": category.items().map(|card| dealt.card_name(card)).collect::<Value>()})
        });
        let players = setup.players().map(|player| {
            json!({
                "name": setup.name(player),
                "suspect": dealt.card_name(dealt.suspects[player.index()]),
                "cards": dealt.hand(player).len(),
                "room": self.rooms.get(player.index()).map(|&room| dealt.card_name(room)),
                "out": self.out.contains(&player),
                "hand": revealed(player),
            })
        });
        let held = |card: Item| {
            let seen_by: Value = self.seen_by(card).into_iter().map(|player| setup.name(player)).collect();
            json!({"card": dealt.card_name(card), "seen_by": seen_by})
        };
        json!({
            "categories": categories.collect::<Value>(),
            "rooms": dealt.board.as_ref().map(|board| board.rooms().map(|room| dealt.card_name(room)).collect::<Value>()),
            "players": players.collect::<Value>(),
            "player": self.player.index(),
            "dice": self.dice,
            "hand": dealt.hand(Holder::new(seat)).into_iter().map(held).collect::<Value>(),
            "legal": self.legal(seat),
            "envelope": revealed(setup.envelope()),
        })
    }

    /// For each command that is allowed, the cards that it may name.
    fn legal(&self, seat: Seat) -> Value {
        let dealt = &self.dealt;
        let by_category = |rooms: &[Item]| -> Value {
            let allowed = |card: &Item| {
                rooms.is_empty() || rooms.contains(card) || dealt.board.as_ref().is_none_or(|board| !board.has(*card))
            };
            (dealt.setup.deck.categories.iter())
                .map(|category| category.items().filter(allowed).map(|card| dealt.card_name(card)).collect::<Value>())
                .collect()
        };
        match self.task(seat) {
            Task::Suggest { may_accuse: true, .. } => json!({"suggest": by_category(&[]), "accuse": by_category(&[])}),
            Task::Suggest { rooms, .. } => json!({"suggest": by_category(&rooms)}),
            Task::Show { asker, cards, choices } => json!({
                "show": dealt.card_names(&choices),
                "asker": dealt.setup.name(asker),
                "asked": dealt.card_names(&cards),
            }),
            Task::Conclude => json!({"accuse": by_category(&[]), "pass": true}),
            Task::Wait => json!({}),
        }
    }
}
