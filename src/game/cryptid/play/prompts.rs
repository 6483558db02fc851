//! What is wanted next, and why a move is refused, in words.

use super::flow::{Duty, Flow, Foul};
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Spaces;
use crate::game::cryptid::words;
use crate::play::Question;

/// What the seat to act must do, with an example that is legal.
pub(super) fn question(setup: &Setup, flow: &Flow) -> Question {
    let (mover, next) = (setup.name(flow.mover), setup.rules.next(flow.mover));
    let example = |spaces: Spaces| spaces.iter().next().map(|one| one.to_string()).unwrap_or_default();
    let [cube, disc] = [Piece::Cube, Piece::Disc].map(|piece| example(flow.places(&setup.rules, flow.mover, piece)));
    let ruled_out = "on a space that your clue rules out";
    let (asked, how_to_type) = match flow.duty {
        Duty::OpeningCube => {
            (format!("{mover}, put an opening cube {ruled_out}."), format!("Type the space, as in `cube {cube}`."))
        }
        Duty::Cube => (
            format!("{mover}, you were answered with a cube, so put one of yours {ruled_out}."),
            format!("Type the space, as in `cube {cube}`."),
        ),
        Duty::Disc { searched } => (
            format!("{mover}, your disc is on {searched} already: put one on another space that your clue allows."),
            format!("Type the space, as in `disc {disc}`."),
        ),
        Duty::Turn => (
            format!("{mover}, ask a player about a space, or search one."),
            format!("Type it as in `ask {} {}` or `search {disc}`.", setup.name(next), example(flow.board.room(next))),
        ),
        Duty::Answer { asked, space, .. } => (
            format!("{}, could the cryptid be on {space}?", setup.name(asked)),
            "Type `disc` for yes or `cube` for no.".to_owned(),
        ),
        Duty::Won(_) => ("The game is over.".to_owned(), String::new()),
    };
    Question { asked, how_to_type }
}

pub(super) fn foul(setup: &Setup, flow: &Flow, foul: Foul) -> String {
    match foul {
        Foul::NotNow => format!("that is not the move now. {}", question(setup, flow).asked),
        Foul::AskedOneself => "ask another player, not yourself".to_owned(),
        Foul::CubeThere(space) => format!("{space} has a cube, and no piece may join it: choose another space"),
        Foul::DiscThere(seat, space) => {
            format!("{} has a disc on {space} already, and nobody has two pieces on one space", setup.name(seat))
        }
        Foul::AgainstClue(piece, space) => {
            let clue = flow.to_act().and_then(|seat| flow.clues[seat]);
            let lie = words::lie(&setup.rules.map, space, clue);
            match piece {
                Piece::Cube => format!("your clue allows {space}, which {lie}: a cube goes where it does not"),
                Piece::Disc => format!("your clue rules out {space}, which {lie}: choose a space that it allows"),
            }
        }
    }
}
