//! The game loop: who moves, what is kept of it, and taking a move back.

use std::ops::RangeBounds;

use super::saved::{self, MOST_MOVES, Saved};
use super::{BuiltIn, Guess, Host, Next, Offer, Player, Seat, check_bot_name, computer_named, stream};
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags, Takes};
use crate::record::{History, InputError, Log, RequestError};
use crate::text::{self, Text};

const NO_NOTEPAD: Flag =
    Flag { name: "no-notepad", takes: Takes::Nothing, help: "Play without the automatic notepad, odds and advice" };

/// Refuses an option that the game does not have, and a name that a bot cannot.
pub(super) fn check_given<R: Host>(flags: &Flags, known: &[Flag], bots: &[String]) -> Result<(), InputError> {
    if let Some(stranger) = flags.stranger(known) {
        let (stranger, known) = (text::clip(stranger, 40), text::list(known.iter().map(|flag| flag.name), "and"));
        return Err(InputError::new(format!("{} has no option \"{stranger}\". It has {known}", R::NAME)));
    }
    bots.iter().enumerate().try_for_each(|(index, name)| check_bot_name::<R>(name, &bots[..index]))
}

/// A referee, with the moves that led here and the computer players. It waits for a bot as it does for a person.
pub(crate) struct Table<R: Host> {
    pub(super) saved: Saved<R>,
    pub(super) referee: R,
    /// Who made each move. `None` is the referee.
    pub(super) movers: Vec<Option<Seat>>,
    /// The parts of the next move that have been chosen. They are not saved.
    begun: Option<R::Choice>,
    /// How many moves there were before each that a person can still take back.
    pub(super) history: History<usize>,
    /// What made the last move by a person final.
    bound_by: Option<&'static str>,
    opening: R,
    players: Vec<Option<Box<dyn Player<R>>>>,
    seed: u64,
}

impl<R: Host> Table<R> {
    pub fn flags() -> Vec<Flag> {
        R::PLAY_FLAGS.iter().copied().chain([NO_NOTEPAD]).collect()
    }

    /// Nobody has moved yet: `advance` lets the computer open.
    pub fn start(given: &Flags, bots: &[String], seed: u64) -> Result<Self, InputError> {
        check_given::<R>(given, &Self::flags(), bots)?;
        let start = R::start(given, bots, &mut stream(seed, 0))?;
        Self::open(Saved::new(seed, start.computers, bots, !given.has(NO_NOTEPAD.name), start.deal))
    }

    pub fn resume(text: &str) -> Result<Self, InputError> {
        Self::open(Saved::read(text)?).map_err(|error| saved::damaged(error.message))
    }

    /// Makes the saved moves again, which checks them. No computer player is asked.
    pub(super) fn open(mut saved: Saved<R>) -> Result<Self, InputError> {
        let opening = R::begin(&saved.deal)?;
        if saved.computers.len() != opening.seats() {
            return Err(InputError::new(format!(
                "\"computers\" must have an entry for each of {} seats",
                opening.seats()
            )));
        }
        for (seat, name) in saved.computers.iter_mut().enumerate() {
            *name = name.as_deref().map(|name| computer_named::<R>(name, seat, &saved.bots)).transpose()?;
        }
        let moves = std::mem::take(&mut saved.moves);
        let (seed, referee, movers, players) = (saved.seed()?, opening.clone(), Vec::new(), Vec::new());
        let history = History::new();
        let mut table = Self { saved, referee, movers, history, begun: None, bound_by: None, opening, players, seed };
        table.replay(moves)?;
        Ok(table)
    }

    /// The ordinary record that the seat would have kept so far.
    pub fn log(&self, seat: Seat) -> Log<R::Game> {
        self.referee.record(seat)
    }

    /// For the `meta` of a finished game's record: who played, who won, and all that was hidden.
    pub fn disclosure(&self) -> serde_json::Value {
        let winner = if let Next::Over { winner } = self.referee.next() { winner } else { None };
        let mut meta =
            serde_json::json!({"strategies": self.saved.computers, "deal": self.saved.deal, "winning_seat": winner});
        if let Some(secrets) = self.referee.secrets() {
            meta["secrets"] = secrets;
        }
        meta
    }

    pub fn knowledge(&self, seat: Seat) -> R::Knowledge {
        self.referee.knowledge(seat)
    }

    pub fn advice_request(&self, seat: Seat) -> R::AdviceRequest {
        self.referee.advice_request(seat)
    }

    /// The seat that is next, if one is, and what it may choose.
    pub fn offer(&self) -> Option<(Seat, Offer<R::Choice>)> {
        let Next::Seat(seat) = self.referee.next() else { return None };
        Some((seat, self.referee.offer(seat, self.begun.as_ref())))
    }

    /// Makes a move, or takes the next part of one, for the seat that is next. A refusal changes nothing.
    pub fn take(&mut self, choice: R::Choice) -> Result<(), InputError> {
        if self.referee.is_part(&choice) && self.offer().is_some_and(|(_, offer)| offer.moves.contains(&choice)) {
            self.begun = Some(choice);
            return Ok(());
        }
        self.make_all(vec![self.referee.resolve(&choice)?])
    }

    /// The guesses of the computer players, each held against the truth.
    pub(super) fn guesses(&self) -> Vec<Guess> {
        let hunches = self.players.iter().flatten().flat_map(|player| player.hunches());
        hunches.map(|it| Guess::new(it.chance, self.referee.would_win(&it.guess), it.was_risked)).collect()
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.saved.computers[seat].is_none()
    }

    /// Lets the referee and the built-in players move, until somebody else is next or the game is over.
    pub(super) fn let_computers_move(&mut self, deadline: &Deadline) -> Result<(), RequestError> {
        loop {
            // Stream 0 dealt.
            let mut rng = stream(self.seed, self.movers.len() as u64 + 1);
            let (action, mover) = match self.referee.next() {
                Next::Over { .. } => return Ok(()),
                Next::Referee => (self.referee.own_move(&mut rng), None),
                Next::Seat(seat) => {
                    let Some(player) = &mut self.players[seat] else { return Ok(()) };
                    deadline.check()?;
                    (player.choose(&self.referee.view(seat), &mut rng, deadline)?, Some(seat))
                }
            };
            if let Err(error) = self.make(action) {
                self.rewind(self.movers.len());
                let mover = mover.and_then(|seat| self.saved.computers[seat].as_deref()).unwrap_or("the referee");
                return Err(RequestError::Invalid(format!("a move by {mover} was refused: {}", error.message)));
            }
        }
    }

    /// Makes all of the moves or none.
    pub(super) fn make_all(&mut self, actions: Vec<R::Move>) -> Result<(), InputError> {
        let (made, begun) = (self.movers.len(), self.begun.take());
        actions.into_iter().try_for_each(|action| self.make(action)).inspect_err(|_| {
            self.rewind(made);
            self.begun = begun;
        })
    }

    /// Takes back the last move by a person and all that followed, and tells `seat` what they were.
    pub(super) fn take_back(&mut self, seat: Seat) -> Result<Text, InputError> {
        let mut kept = self.movers.len();
        if !self.history.undo(&mut kept) {
            let bound = self.bound_by.map(|reason| format!("that cannot be taken back: {reason}"));
            return Err(InputError::new(bound.as_deref().unwrap_or("there is no move to take back")));
        }
        let story = self.narrate(seat, kept..);
        self.rewind(kept);
        Ok(story)
    }

    pub(super) fn last_move_by(&self, seat: Seat) -> Option<usize> {
        self.movers.iter().rposition(|&mover| mover == Some(seat))
    }

    /// Who made the move that `take_back` would take back.
    pub(super) fn undoable_mover(&self) -> Option<Seat> {
        let mut kept = self.movers.len();
        self.history.clone().undo(&mut kept).then(|| self.movers[kept])?
    }

    /// Goes back to the game as it was after the first `kept` moves.
    fn rewind(&mut self, kept: usize) {
        let mut moves = std::mem::take(&mut self.saved.moves);
        moves.truncate(kept);
        self.replay(moves).expect("these moves were legal when they were made");
    }

    /// The moves with these indices, as `seat` saw them.
    pub(super) fn narrate(&self, seat: Seat, moves: impl RangeBounds<usize>) -> Text {
        let (mut game, mut story) = (self.opening.clone(), Text::new());
        for (index, action) in self.saved.moves.iter().enumerate() {
            let before = moves.contains(&index).then(|| game.clone());
            game.apply(action).expect("these moves were legal when they were made");
            if let Some(before) = before {
                let mut after = game.clone();
                self.referee.conceal(&mut after, seat);
                story.append(after.narrate(&before, action, seat));
            }
        }
        story
    }

    fn replay(&mut self, moves: Vec<R::Move>) -> Result<(), InputError> {
        (self.referee, self.begun, self.bound_by) = (self.opening.clone(), None, None);
        self.movers.clear();
        self.history.forget();
        let player = |(seat, name): (Seat, &Option<String>)| {
            let name = name.as_ref().filter(|&name| !self.saved.bots.contains(name))?;
            BuiltIn::<R>::for_seat(seat).find(|one| one.name == name).map(|one| (one.make)())
        };
        self.players = self.saved.computers.iter().enumerate().map(player).collect();
        moves.into_iter().zip(1..).try_for_each(|(action, number): (_, usize)| {
            self.make(action).map_err(|error| InputError::new(format!("move {number} is refused: {}", error.message)))
        })
    }

    fn make(&mut self, action: R::Move) -> Result<(), InputError> {
        let mover = match self.referee.next() {
            Next::Over { .. } => return Err(InputError::new("the game is over")),
            _ if self.movers.len() >= MOST_MOVES => {
                return Err(InputError::new(format!("the game has reached the limit of {MOST_MOVES} moves")));
            }
            Next::Referee => None,
            Next::Seat(seat) => Some(seat),
        };
        self.referee.apply(&action)?;
        if mover.is_some_and(|seat| self.is_person(seat)) {
            self.history.remember(self.movers.len());
        }
        if let Some(reason) = self.referee.binds(&action).filter(|_| self.history.can_undo()) {
            self.history.forget();
            self.bound_by = Some(reason);
        }
        self.movers.push(mover);
        self.saved.moves.push(action);
        Ok(())
    }
}
