//! A game in progress, with the game's types hidden.

use serde::Deserialize;
use serde_json::Value;

use super::moves::{GameTable, Move, View};
use super::strategy::Decision;
use crate::api::{AdviceRequest, Error, Listed, Record};
use crate::deadline::Deadline;
use crate::play::{Contest, Host, Offer, Seat, Session, Table, TableScene};
use crate::record::{Log, RequestError};
use crate::text;

/// A referee whose types those of `moves.rs` can hold.
pub(crate) trait Refereed:
    Contest
    + Host<Game: Listed, Choice: Into<Move> + TryFrom<Move>, Knowledge: Into<View>, Scene: Into<GameTable>>
    + Host<AdviceRequest: Into<AdviceRequest>>
{
}

impl<R> Refereed for R where
    R: Contest
        + Host<Game: Listed, Choice: Into<Move> + TryFrom<Move>, Knowledge: Into<View>, Scene: Into<GameTable>>
        + Host<AdviceRequest: Into<AdviceRequest>>
{
}

pub(crate) trait AnyMatch: Session {
    /// The ordinary record that the seat would have kept so far.
    fn record(&self, seat: Seat) -> Record;

    /// Once the game is over, that record with all that was hidden in its `meta`, for a review.
    fn disclosed(&self, seat: Seat) -> Result<Record, Error>;

    fn view(&self, seat: Seat) -> View;

    /// The advice that fits the seat's position.
    fn advice_request(&self, seat: Seat) -> AdviceRequest;

    fn scene(&self, seat: Seat) -> TableScene<GameTable>;

    /// What the seat that is next knows and may do, if a seat is next.
    fn decision(&self, deadline: &Deadline) -> Option<Decision>;

    /// Reads a move of this game from JSON.
    fn read_move(&self, json: &Value) -> Result<Move, Error>;

    /// Makes a move, or takes a part of one, for whichever seat is next. Nobody else moves.
    fn choose(&mut self, choice: Move) -> Result<(), Error>;
}

impl<R: Refereed> AnyMatch for Table<R> {
    fn record(&self, seat: Seat) -> Record {
        Record::of(self.log(seat), Vec::new())
    }

    fn disclosed(&self, seat: Seat) -> Result<Record, Error> {
        if !self.is_over() {
            return Err(Error::usage("the review comes after the game, and this one is not over"));
        }
        Ok(Record::of(Log { meta: Some(self.disclosure().to_string()), ..self.log(seat) }, Vec::new()))
    }

    fn view(&self, seat: Seat) -> View {
        self.knowledge(seat).into()
    }

    fn advice_request(&self, seat: Seat) -> AdviceRequest {
        Table::advice_request(self, seat).into()
    }

    fn scene(&self, seat: Seat) -> TableScene<GameTable> {
        self.scene_as(seat)
    }

    fn decision(&self, deadline: &Deadline) -> Option<Decision> {
        let (seat, Offer { ask, moves }) = self.offer()?;
        Some(Decision {
            game: self.game(),
            seat: self.seats()[seat].0.to_owned(),
            seat_index: seat,
            turn: self.turn(),
            ask,
            record: self.record(seat),
            view: self.view(seat),
            moves: moves.into_iter().map(Into::into).collect(),
            deadline: deadline.clone(),
        })
    }

    fn read_move(&self, json: &Value) -> Result<Move, Error> {
        R::Choice::deserialize(json).map(Into::into).map_err(|error| {
            Error::usage(format!("this is not a move of {}: {}", self.game(), text::clip(&error.to_string(), 200)))
        })
    }

    fn choose(&mut self, choice: Move) -> Result<(), Error> {
        let foreign = |_| Error::usage(format!("this is a move of another game than {}", self.game()));
        let choice = R::Choice::try_from(choice).map_err(foreign)?;
        Ok(self.take(choice).map_err(RequestError::from)?)
    }
}
