//! What happened, in words, as one seat saw it.

use super::referee::{ClueReferee, Phase, SavedMove};
use crate::game::cards::words;
use crate::play::{Referee, Seat};
use crate::record::Holder;
use crate::text::{self, Line, Style, Text};

impl ClueReferee {
    /// `self` is the game just after the move.
    pub(super) fn tell(&self, before: &Self, action: &SavedMove, seat: Seat) -> Text {
        let (setup, reader, player) = (&self.dealt.seen_from[seat], Holder::new(seat), before.player);
        let name = |who| words::holder(setup, who);
        let does = |who, for_you, for_others| text::capital(&words::does(setup, who, for_you, for_others));
        let mut story = Text::new();
        if before.dice.is_none() && matches!(before.phase, Phase::Roll | Phase::Suggest { .. }) {
            story.blank();
            story.heading(Line::styled(Style::Bold, format!("Turn {}: {}", before.turn, name(player))));
        }
        let mut say = |style, sentence: String| story.hanging("  ", style, sentence);
        if let Phase::Suggest { moved: false, .. } = before.phase
            && let Some(&room) = self.rooms.get(player.index())
        {
            let goes = match before.rooms[player.index()] == room {
                true => does(player, "stay in", "stays in"),
                false => does(player, "go to", "goes to"),
            };
            say(Style::Plain, format!("{goes} {}.", self.dealt.room_name(room)));
        }
        if let Some(look) = self.tell_look(before, reader) {
            say(if reader == player { Style::Good } else { Style::Plain }, look);
        }
        match action {
            SavedMove::Go(_) | SavedMove::Pass => {}
            SavedMove::Roll([one, other]) => {
                say(Style::Plain, format!("{} {one} + {other} = {}.", does(player, "roll", "rolls"), one + other));
            }
            SavedMove::Suggest(cards) => {
                say(Style::Plain, format!("{} {}.", does(player, "suggest", "suggests"), cards.join(", ")));
            }
            SavedMove::Show(card) => {
                let by = before.answerer().unwrap_or(player);
                let seen = self.dealt.card(card).ok().filter(|_| reader == player || reader == by);
                let card = seen.map_or_else(|| "a card".to_owned(), |card| words::card(setup, card));
                let style = if reader == player { Style::Good } else { Style::Plain };
                say(style, format!("{} {card} to {}.", does(by, "show", "shows"), name(player)));
            }
            SavedMove::Accuse(cards) => {
                let accuses = format!("{} {}", does(player, "accuse", "accuses"), cards.join(", "));
                if let Phase::Over { winner: Some(_) } = self.phase {
                    say(Style::Good, format!("{accuses}: right!"));
                } else {
                    say(Style::Bad, format!("{accuses}: wrong."));
                    let penalty = ["take no more turns, but still answer", "takes no more turns, but still answers"];
                    say(Style::Bad, format!("{}.", does(player, penalty[0], penalty[1])));
                }
            }
        }
        match (action, self.passes_since(before)) {
            (SavedMove::Suggest(_), passes) if passes.len() + 1 == self.seats() => {
                say(Style::Warning, "Nobody can answer.".to_owned());
            }
            (SavedMove::Suggest(_) | SavedMove::Show(_), passes) if !passes.is_empty() => {
                let names = text::list(passes.into_iter().map(name), "and");
                say(Style::Plain, format!("{} cannot answer.", text::capital(&names)));
            }
            _ => {}
        }
        story
    }

    fn answerer(&self) -> Option<Holder> {
        if let Phase::Answer { by, .. } = self.phase { Some(by) } else { None }
    }

    /// Who passed between one answer, or the suggestion itself, and the next.
    fn passes_since(&self, before: &Self) -> Vec<Holder> {
        let setup = &self.dealt.setup;
        if before.answerer().is_some() && !setup.everyone_answers {
            return Vec::new();
        }
        let asker = before.player;
        let later = setup.after(before.answerer().unwrap_or(asker));
        later.take_while(|&player| player != asker && Some(player) != self.answerer()).collect()
    }
}
