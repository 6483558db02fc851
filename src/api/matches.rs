//! A refereed game, for programs.

use std::fmt;

use super::play::{AnyMatch, Bots, Decision, MatchOptions, Move, View, not_given};
use super::{Error, ErrorKind, Options, Record, Review, registry};
use crate::deadline::Deadline;
use crate::play::{Next, game_of_saved};
use crate::record::RequestError;

/// A game in progress, with a referee that deals, rolls, answers and keeps the secrets. Seats count from 0.
///
/// The computer's seats move by themselves, so it is always your move, unless the game is over or a call has failed.
///
/// ```
/// use cardsleuth::{Match, MatchOptions, cards};
///
/// let mut game = Match::start("clue", &MatchOptions::new().players(["Ann", "easy", "easy"]).seed(7))?;
/// let first = game.legal_moves().remove(0);
/// game.make(first)?;
/// assert_eq!(game.record(0)?.event_count(), 2); // her hand, and her suggestion
///
/// let mut later = Match::resume(&game.save(), &MatchOptions::new())?;
/// later.make(cards::Move::Pass)?;
/// # Ok::<(), cardsleuth::Error>(())
/// ```
pub struct Match {
    table: Box<dyn AnyMatch>,
    bots: Bots,
    deadline: Deadline,
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name of the player, or of the side.
    pub name: String,
    /// The strategy that plays it, unless you do.
    pub strategy: Option<String>,
}

impl Match {
    /// Deals a game such as `"clue"`, `"sleuth"`, `"cryptid"` or `"whitehall"`, and lets the computer open.
    /// For a card game of your own, name `"cards"` and give [`MatchOptions::rules`].
    pub fn start(game: &str, options: &MatchOptions) -> Result<Self, Error> {
        let (referee, flags) = registry::referee_for(game, &options.flags)?;
        Self::open(referee.start(&flags, &options.bot_names(), options.seed)?, options)
    }

    /// Goes on with a saved game. It keeps its own players, rules and seed: of `options`, only your own strategies
    /// and the time limit count.
    pub fn resume(saved: &str, options: &MatchOptions) -> Result<Self, Error> {
        let game = game_of_saved(saved).map_err(|error| Error::new(ErrorKind::Unreadable, error.message))?;
        Self::open(registry::find_playable(&game)?.resume(saved)?, options)
    }

    fn open(table: Box<dyn AnyMatch>, options: &MatchOptions) -> Result<Self, Error> {
        let mut game = Self { table, bots: Bots::new(options), deadline: options.deadline.clone() };
        game.bots.missing(&*game.table).map_or(Ok(()), |bot| Err(not_given(bot)))?;
        game.play_on()?;
        Ok(game)
    }

    /// The saved game, as JSON. It holds every secret, and of your own strategies only the names.
    pub fn save(&self) -> String {
        self.table.save()
    }

    /// The name of the game.
    pub fn game(&self) -> &str {
        self.table.game()
    }

    /// The seats, in order.
    pub fn players(&self) -> Vec<Player> {
        let seats = self.table.seats().into_iter();
        seats.map(|(name, strategy)| Player { name: name.to_owned(), strategy: strategy.map(str::to_owned) }).collect()
    }

    /// The turn being played, from 1, counted over the whole table. Once the game is over, its last.
    pub fn turn(&self) -> usize {
        self.table.turn()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.table.is_over()
    }

    /// The seat that has won, if one has.
    pub fn winner(&self) -> Option<usize> {
        if let Next::Over { winner } = self.table.next() { winner } else { None }
    }

    /// Which of your seats is to move, what it knows and what it may do.
    pub fn decision(&self) -> Option<Decision> {
        self.table.is_person_next().then(|| self.table.decision(&self.deadline)).flatten()
    }

    /// The moves of [`decision`](Self::decision), or none.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.decision().map(|decision| decision.moves).unwrap_or_default()
    }

    /// Makes a move, or takes a listed part of one, and lets the computer move until it is your move again.
    ///
    /// An illegal move changes nothing, and its error says which rule it breaks. If the move stood and a computer
    /// player then failed, there is no [`decision`](Self::decision) until [`play_on`](Self::play_on) succeeds.
    pub fn make(&mut self, choice: impl Into<Move>) -> Result<(), Error> {
        self.bots.make(&mut *self.table, choice.into(), &self.deadline).map(drop)
    }

    /// Lets the computer try again, after it failed or ran out of time.
    pub fn play_on(&mut self) -> Result<(), Error> {
        self.bots.play_on(&mut *self.table, usize::MAX, &self.deadline)
    }

    /// Takes back your last move, unless it has revealed something.
    pub fn undo(&mut self) -> Result<(), Error> {
        Ok(self.table.undo().map(drop).map_err(RequestError::from)?)
    }

    /// The record that a seat would have kept so far. It is for you to keep one seat's from another.
    pub fn record(&self, seat: usize) -> Result<Record, Error> {
        Ok(self.table.record(self.existing(seat)?))
    }

    /// Once the game is over, its review from one seat, with the whole deal known.
    pub fn review(&self, seat: usize) -> Result<Review, Error> {
        self.table
            .disclosed(self.existing(seat)?)?
            .review(&Options { deadline: self.deadline.clone(), ..Options::new() })
    }

    /// What a seat knows besides its record.
    pub fn view(&self, seat: usize) -> Result<View, Error> {
        Ok(self.table.view(self.existing(seat)?))
    }

    /// All that a seat has seen happen, in words.
    pub fn story(&self, seat: usize) -> Result<String, Error> {
        Ok(self.table.story(self.existing(seat)?, 0).to_string())
    }

    fn existing(&self, seat: usize) -> Result<usize, Error> {
        let last = self.table.seats().len() - 1;
        if seat <= last {
            Ok(seat)
        } else {
            Err(Error::usage(format!("there is no seat {seat}: they are 0 to {last}")))
        }
    }
}

/// Shows no secret.
impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Match");
        game.field("game", &self.game()).field("players", &self.players()).field("turn", &self.turn());
        game.finish_non_exhaustive()
    }
}
