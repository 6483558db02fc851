//! The game in words: what happened, what is wanted next, and why a move is refused.

use super::CryptidReferee;
use super::flow::{Duty, Foul};
use super::saved::SavedMove;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::space::Spaces;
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

/// What the seat to act must do, with an example that is legal.
pub(super) fn duty(game: &CryptidReferee) -> String {
    let (rules, flow) = (&game.setup.rules, &game.flow);
    let (mover, next) = (game.setup.name(flow.mover), rules.next(flow.mover));
    let example = |spaces: Spaces| spaces.iter().next().map(|one| one.to_string()).unwrap_or_default();
    let cube = || {
        format!(
            "on a space that your clue rules out, as in `cube {}`",
            example(flow.places(rules, flow.mover, Piece::Cube))
        )
    };
    let disc = example(flow.places(rules, flow.mover, Piece::Disc));
    match flow.duty {
        Duty::OpeningCube => format!("{mover}, put an opening cube {}.", cube()),
        Duty::Cube => format!("{mover}, you were answered with a cube, so put one of yours {}.", cube()),
        Duty::Disc { searched } => {
            format!(
                "{mover}, your disc is on {searched} already: put one on another space that your clue allows, as in `disc {disc}`."
            )
        }
        Duty::Turn => {
            let (other, space) = (game.setup.name(next), example(flow.board.room(next)));
            format!(
                "{mover}, ask a player about a space, as in `ask {other} {space}`, or search one, as in `search {disc}`."
            )
        }
        Duty::Answer { asked, space, .. } => {
            format!(
                "{}, could the cryptid be on {space}? Type `disc` for yes or `cube` for no.",
                game.setup.name(asked)
            )
        }
        Duty::Won(_) => "The game is over.".to_owned(),
    }
}

pub(super) fn foul(game: &CryptidReferee, foul: Foul) -> String {
    match foul {
        Foul::NotNow => format!("that is not the move now. {}", duty(game)),
        Foul::AskedOneself => "ask another player, not yourself".to_owned(),
        Foul::CubeThere(space) => format!("{space} has a cube, and no piece may join it: choose another space"),
        Foul::DiscThere(seat, space) => {
            format!("{} has a disc on {space} already, and nobody has two pieces on one space", game.setup.name(seat))
        }
        Foul::AgainstClue(piece, space) => {
            let clue = game.flow.to_act().and_then(|seat| game.flow.clues[seat]);
            let lie = words::lie(&game.setup.rules.map, space, clue);
            match piece {
                Piece::Cube => format!("your clue allows {space}, which {lie}: a cube goes where it does not"),
                Piece::Disc => format!("your clue rules out {space}, which {lie}: choose a space that it allows"),
            }
        }
    }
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
