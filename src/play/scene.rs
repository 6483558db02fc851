//! A table as a page draws it.

use serde::Serialize;

use super::{Host, Next, Seat, Session, Table};
use crate::text::{Line, Text};

/// All that one seat is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "TableScene"))]
pub(crate) struct TableScene<V> {
    game: &'static str,
    seats: Vec<SeatScene>,
    seat: Seat,
    next: Option<Seat>,
    over: bool,
    winner: Option<Seat>,
    turn: usize,
    /// How many have been made.
    moves: usize,
    notepad: bool,
    /// Not a move that another person made in secret.
    can_undo: bool,
    status: Line,
    /// What this seat has to decide, or the ending.
    ask: Text,
    /// What came of this seat's last move.
    own_move: Text,
    /// What has happened since.
    recap: Text,
    story: Text,
    /// The game's own part.
    view: V,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SeatScene {
    name: String,
    /// Its strategy, unless a person has it.
    computer: Option<String>,
    /// Whether its screen must be hidden from the other people.
    secrets: bool,
}

impl<R: Host> Table<R> {
    pub fn scene_as<V>(&self, seat: Seat) -> TableScene<V>
    where
        R::Scene: Into<V>,
    {
        let (next, winner) = match self.next() {
            Next::Seat(next) => (Some(next), None),
            Next::Referee => (None, None),
            Next::Over { winner } => (None, winner),
        };
        let seats = self.seats().into_iter().enumerate().map(|(seat, (name, computer))| SeatScene {
            name: name.to_owned(),
            computer: computer.map(str::to_owned),
            secrets: self.referee.has_secrets(seat),
        });
        let own_move = self.last_move_by(seat);
        TableScene {
            game: R::NAME,
            seats: seats.collect(),
            seat,
            next,
            over: self.is_over(),
            winner,
            turn: self.turn(),
            moves: self.moves_made(),
            notepad: self.has_notepad(),
            can_undo: self.undoable_mover().is_some_and(|mover| !self.is_private(mover, seat)),
            status: self.status(seat),
            ask: if seat == self.viewer() || self.is_over() { self.question() } else { Text::new() },
            own_move: own_move.map(|index| self.narrate(seat, index..=index)).unwrap_or_default(),
            recap: self.narrate(seat, own_move.map_or(0, |index| index + 1)..),
            story: self.story(seat, 0),
            view: self.referee.scene(seat).into(),
        }
    }

    #[cfg(test)]
    pub fn scene_json(&self, seat: Seat) -> serde_json::Value
    where
        R::Scene: Serialize,
    {
        serde_json::json!(self.scene_as::<R::Scene>(seat))
    }
}
