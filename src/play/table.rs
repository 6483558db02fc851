//! The game loop: who moves, what is kept of it, and taking a move back.

use super::saved::{self, MOST_MOVES, Saved};
use super::{Host, Next, Player, Referee, Seat, Strategy, stream};
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags, Takes};
use crate::record::{InputError, Notation, RequestError};
use crate::text::{self, Text};

const NO_NOTEPAD: Flag =
    Flag { name: "no-notepad", takes: Takes::Nothing, help: "Play without the automatic notepad, odds and advice" };

pub(super) fn flags<R: Host>() -> Vec<Flag> {
    R::PLAY_FLAGS.iter().copied().chain([NO_NOTEPAD]).collect()
}

pub(super) fn refuse_strangers<R: Referee>(flags: &Flags, known: &[Flag]) -> Result<(), InputError> {
    flags.stranger(known).map_or(Ok(()), |stranger| {
        let known = text::list(known.iter().map(|flag| format!("--{}", flag.name)), "and");
        Err(InputError::new(format!("{} has no --{}. It has {known}", R::Game::NAME, text::clip(stranger, 40))))
    })
}

/// A referee, with the moves that led here and the computer players.
pub(super) struct Table<R: Referee> {
    pub saved: Saved<R>,
    pub referee: R,
    /// Who made each move. `None` is the referee.
    pub movers: Vec<Option<Seat>>,
    pub strategies: Vec<Option<&'static Strategy<R>>>,
    opening: R,
    players: Vec<Option<Box<dyn Player<R>>>>,
    seed: u64,
}

impl<R: Referee> Table<R> {
    /// Makes the saved moves again, which checks them. No computer player is asked.
    pub fn open(mut saved: Saved<R>) -> Result<Self, InputError> {
        let opening = R::begin(&saved.deal)?;
        if saved.computers.len() != opening.seats() {
            return Err(InputError::new(format!(
                "\"computers\" must have an entry for each of {} seats",
                opening.seats()
            )));
        }
        let strategies = (saved.computers.iter().enumerate())
            .map(|(seat, name)| name.as_deref().map(|name| Strategy::find(name, seat)).transpose())
            .collect::<Result<Vec<_>, _>>()?;
        let moves = std::mem::take(&mut saved.moves);
        let (seed, referee) = (saved.seed()?, opening.clone());
        let mut table = Self { saved, referee, movers: Vec::new(), strategies, opening, players: Vec::new(), seed };
        table.replay(moves)?;
        Ok(table)
    }

    pub fn resume(text: &str) -> Result<Self, InputError> {
        Self::open(Saved::read(text)?).map_err(|error| saved::damaged(error.message))
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.strategies[seat].is_none()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.referee.next(), Next::Over { .. })
    }

    /// Lets the referee and the computer move, until a person is next or the game is over.
    pub fn advance(&mut self, deadline: &Deadline) -> Result<(), RequestError> {
        loop {
            // Stream 0 dealt.
            let mut rng = stream(self.seed, self.movers.len() as u64 + 1);
            let (action, mover) = match self.referee.next() {
                Next::Over { .. } => return Ok(()),
                Next::Referee => (self.referee.own_move(&mut rng), "the referee"),
                Next::Seat(seat) => {
                    let (Some(player), Some(strategy)) = (&mut self.players[seat], self.strategies[seat]) else {
                        return Ok(());
                    };
                    deadline.check()?;
                    (player.choose(&self.referee.view(seat), &mut rng, deadline)?, strategy.name)
                }
            };
            if let Err(error) = self.make(action) {
                self.rewind(self.movers.len());
                return Err(RequestError::Invalid(format!("a move by {mover} was refused: {}", error.message)));
            }
        }
    }

    /// Makes all of the moves or none.
    pub fn make_all(&mut self, actions: Vec<R::Move>) -> Result<(), InputError> {
        let made = self.movers.len();
        actions.into_iter().try_for_each(|action| self.make(action)).inspect_err(|_| self.rewind(made))
    }

    /// Goes back to the game as it was after the first `kept` moves.
    pub fn rewind(&mut self, kept: usize) {
        let mut moves = std::mem::take(&mut self.saved.moves);
        moves.truncate(kept);
        self.replay(moves).expect("these moves were legal when they were made");
    }

    /// Calls `visit` with the game before, the move, and the game after, for all but the first `since` moves.
    pub fn revisit(&self, since: usize, mut visit: impl FnMut(&R, &R::Move, &R)) {
        let mut game = self.opening.clone();
        for (index, action) in self.saved.moves.iter().enumerate() {
            let before = (index >= since).then(|| game.clone());
            game.apply(action).expect("these moves were legal when they were made");
            if let Some(before) = before {
                visit(&before, action, &game);
            }
        }
    }

    fn replay(&mut self, moves: Vec<R::Move>) -> Result<(), InputError> {
        self.referee = self.opening.clone();
        self.movers.clear();
        self.players = self.strategies.iter().map(|strategy| strategy.map(|strategy| (strategy.make)())).collect();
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
        self.movers.push(mover);
        self.saved.moves.push(action);
        Ok(())
    }
}

impl<R: Host> Table<R> {
    pub fn start(given: &Flags, seed: u64) -> Result<Self, InputError> {
        refuse_strangers::<R>(given, &flags::<R>())?;
        let start = R::start(given, &mut stream(seed, 0))?;
        let computers = start.computers.into_iter().map(|name| name.map(str::to_owned)).collect();
        Self::open(Saved::new(seed, computers, !given.has(NO_NOTEPAD.name), start.deal))
    }

    /// How many moves are left after an `undo`, or why there can be none.
    pub fn undo_point(&self) -> Result<usize, InputError> {
        let by_person = |mover: &Option<Seat>| mover.is_some_and(|seat| self.is_person(seat));
        let last =
            self.movers.iter().rposition(by_person).ok_or_else(|| InputError::new("there is no move to take back"))?;
        let mut binding = None;
        self.revisit(last, |before, action, after| binding = binding.take().or_else(|| after.binds(before, action)));
        binding.map_or(Ok(last), |reason| Err(InputError::new(format!("that cannot be taken back: {reason}"))))
    }

    pub fn narrate(&self, seat: Seat, since: usize) -> Text {
        let mut story = Text::new();
        self.revisit(since, |before, action, after| story.append(after.narrate(before, action, seat)));
        story
    }
}
