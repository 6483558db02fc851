//! `play --json` for programs: with each question, what happened, what became known and the legal moves.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::api::play::AnyMatch;
use crate::api::{Change, Entry, Error, Move, Options, Record, View};
use crate::deadline::Deadline;
use crate::play::{Next, Seat};
use crate::reason::Grid;
use crate::record::Doubt;
use crate::text::Text;

/// What each seat has been told so far.
#[derive(Default)]
pub(super) struct Feed {
    entries: BTreeMap<Seat, Vec<Entry>>,
    grids: BTreeMap<Seat, Grid>,
}

#[derive(Serialize)]
pub(super) struct Update {
    text: String,
    seat: String,
    seat_index: Seat,
    turn: usize,
    over: bool,
    winner: Option<String>,
    /// How many events the seat's record has. After an `undo` there may be fewer than before.
    events: usize,
    happened: Vec<Numbered>,
    /// Left out while the notepad is off, and if time runs out.
    #[serde(flatten)]
    known: Option<Known>,
    view: View,
    ask: Option<&'static str>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Numbered {
    number: usize,
    #[serde(flatten)]
    entry: Entry,
}

#[derive(Serialize)]
struct Known {
    learned: Vec<Change>,
    solution: Vec<String>,
    solved: bool,
}

impl Feed {
    /// For the viewer, who is being put this question.
    pub fn update(&mut self, game: &dyn AnyMatch, question: &Text, deadline: &Deadline) -> Update {
        let (seat, name) = (game.viewer(), |seat: Seat| game.seats()[seat].0.to_owned());
        let record = game.record(seat);
        let entries = record.entries();
        let told = self.entries.insert(seat, entries.clone()).unwrap_or_default();
        let unchanged = told.iter().zip(&entries).take_while(|(told, now)| told == now).count();
        let happened = entries.into_iter().zip(1..).skip(unchanged).map(|(entry, number)| Numbered { number, entry });
        let decision = game.is_person_next().then(|| game.decision(deadline)).flatten();
        Update {
            text: question.to_string(),
            seat: name(seat),
            seat_index: seat,
            turn: game.turn(),
            over: game.is_over(),
            winner: if let Next::Over { winner } = game.next() { winner.map(name) } else { None },
            events: record.event_count(),
            happened: happened.collect(),
            known: game.has_notepad().then(|| self.known(seat, &record, deadline)).flatten(),
            view: game.view(seat),
            ask: decision.as_ref().map(|decision| decision.ask),
            moves: decision.map(|decision| decision.moves).unwrap_or_default(),
        }
    }

    fn known(&mut self, seat: Seat, record: &Record, deadline: &Deadline) -> Option<Known> {
        let options = Options { deadline: deadline.clone(), data_only: true, ..Options::new().doubt(Doubt::Events) };
        let grid = record.news(None, &options).ok()?.grid;
        let earlier = self.grids.insert(seat, grid.clone());
        let (log, quarry) = (record.log(), record.quarry());
        let solution = grid.solution(quarry).map(|item| log.items().name(item.index()).to_owned());
        Some(Known {
            learned: Change::between(earlier.as_ref(), &grid, log),
            solution: solution.collect(),
            solved: grid.is_solved(quarry),
        })
    }
}

/// A line that gives a move as data: `{"move": 3}`, an index into the legal moves, or `{"move": {"type": …}}`.
pub(super) fn read_move(game: &dyn AnyMatch, line: &str) -> Result<Move, Error> {
    let given = serde_json::from_str::<Value>(line).ok().and_then(|mut line| line.get_mut("move").map(Value::take));
    match given {
        Some(Value::Number(index)) => {
            let listed = game.decision(&Deadline::never()).filter(|_| game.is_person_next());
            let listed = listed.map(|decision| decision.moves).unwrap_or_default();
            let chosen = index.as_u64().and_then(|index| listed.get(usize::try_from(index).ok()?));
            let beyond = || format!("there is no move {index} of {}, which are numbered from 0", listed.len());
            chosen.cloned().ok_or_else(|| Error::usage(beyond()))
        }
        Some(whole @ Value::Object(_)) => game.read_move(&whole),
        _ => Err(Error::usage("a move as data is {\"move\": 3}, with an index into \"moves\" or one of its entries")),
    }
}
