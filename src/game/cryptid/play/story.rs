//! What happened, and how it ended, in words.

use super::flow::Duty;
use super::referee::CryptidReferee;
use super::saved::SavedMove;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::event::{Event, Placed};
use crate::game::cryptid::words;
use crate::text::{Style, Text, capital};

pub(super) fn narrate(before: &CryptidReferee, action: &SavedMove, after: &CryptidReferee) -> Text {
    let setup = &after.setup;
    let mover = setup.name(before.flow.mover);
    let mut sentences = match action.read(setup) {
        Ok(Move::Question { asked, space }) => vec![format!("{mover} asks {} about {space}.", setup.name(asked))],
        Ok(Move::Search(space)) if before.flow.board.discs[before.flow.mover].contains(space) => {
            vec![format!("{mover} searches {space}.")]
        }
        Ok(Move::Search(space)) => vec![format!("{mover} searches {space}, and puts a disc there.")],
        _ => Vec::new(),
    };
    for &event in &after.public[before.public.len()..] {
        match event {
            Event::Placed(Placed { seat, .. }) if seat == before.flow.mover && !sentences.is_empty() => {}
            Event::Placed(Placed { seat, piece, space }) => {
                sentences.push(format!("{} puts a {} on {space}.", setup.name(seat), piece.name()));
            }
            _ => sentences.push(capital(&words::tell(setup, event)) + "."),
        }
    }
    let mut text = Text::new();
    text.say(Style::Plain, sentences.join(" "));
    text
}

pub(super) fn ending(game: &CryptidReferee) -> Text {
    let (setup, mut text) = (&game.setup, Text::new());
    let Duty::Won(habitat) = game.flow.duty else { return text };
    let winner = setup.name(game.flow.mover);
    text.say(Style::Banner, format!("{winner} finds the cryptid on {habitat} at turn {}, and wins.", game.flow.turns));
    for event in setup.rules.seats().filter_map(|seat| game.own_clue(seat)) {
        text.hanging("  ", Style::Plain, words::tell(setup, event) + ".");
    }
    text
}
