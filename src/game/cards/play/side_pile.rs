//! The side cards of a game for two: who has looked at which, and how that is put.

use super::deal::SideCard;
use super::referee::{ClueReferee, Deed};
use crate::game::cards::event::Event;
use crate::game::cards::words;
use crate::record::{Holder, Item};
use crate::text;

impl ClueReferee {
    /// The turn at which a player looked at a side card.
    fn looked(&self, player: Holder, side: SideCard) -> Option<usize> {
        let is_it = |deed: &&Deed| matches!(&deed.event, Event::Reveal { card, to: Some(to), .. } if *card == Some(side.card) && to.contains(&player));
        self.history.iter().find(is_it).map(|deed| deed.turn)
    }

    pub(super) fn has_seen(&self, player: Holder, side: SideCard) -> bool {
        self.looked(player, side).is_some()
    }

    /// The side cards that a player has yet to look at.
    pub(super) fn unseen(&self, player: Holder) -> impl Iterator<Item = SideCard> {
        self.dealt.side_cards.iter().copied().filter(move |&side| !self.has_seen(player, side))
    }

    /// The player whose turn it is looks at a card that lies in one of these rooms, if it is new to them.
    pub(super) fn look_in(&mut self, rooms: &[Item]) {
        let side = self.unseen(self.player).find(|side| rooms.contains(&side.room));
        if let Some(SideCard { card, .. }) = side {
            self.note(Event::Reveal { holder: self.dealt.side_pile(), card: Some(card), to: Some(vec![self.player]) });
        }
    }

    /// Whether the room has a card that the player had not seen when this turn began.
    pub(super) fn has_news(&self, room: &str) -> bool {
        let is_new = |&side: &SideCard| self.looked(self.player, side).is_none_or(|turn| turn == self.turn);
        let is_there = |side: &&SideCard| self.dealt.card(room).is_ok_and(|room| room == side.room);
        self.dealt.side_cards.iter().find(is_there).is_some_and(is_new)
    }

    /// Of the rooms in reach, or of all if none is given, those with a card that the player has not seen.
    pub(super) fn rooms_with_news(&self, player: Holder, reach: &[Item]) -> Vec<Item> {
        self.unseen(player).map(|side| side.room).filter(|room| reach.is_empty() || reach.contains(room)).collect()
    }

    /// The look that a move brought, as `reader` saw it. `self` is the game just after the move.
    pub(super) fn tell_look(&self, before: &Self, reader: Holder) -> Option<String> {
        let (setup, player) = (&self.dealt.seen_from[reader.index()], before.player);
        let side = before.unseen(player).find(|&side| self.has_seen(player, side))?;
        let looks = text::capital(&words::does(setup, player, "look", "looks"));
        let card = if reader == player { format!(": {}", words::card(setup, side.card)) } else { String::new() };
        Some(format!("{looks} at the card that lies in {}{card}.", self.dealt.room_name(side.room)))
    }

    pub(super) fn side_rule(&self) -> Option<String> {
        let rooms = text::list(self.dealt.side_cards.iter().map(|side| self.dealt.room_name(side.room)), "and");
        let when = if self.dealt.board.is_some() { "enter such a room" } else { "name such a room in a suggestion" };
        (!rooms.is_empty()).then(|| {
            format!("A card lies face down in each of {rooms}. When you first {when}, you look at it in secret.")
        })
    }
}
