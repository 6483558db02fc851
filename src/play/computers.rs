//! The computer players that come with a game, and telling their names from those of bots.
//!
//! A bot is a strategy that the caller brings: a type of its own, or another program.

use super::{Referee, Rng, Seat};
use crate::deadline::{Deadline, GaveUp};
use crate::record::InputError;
use crate::text;

pub(super) const LONGEST_NAME: usize = 24;

pub(crate) trait Computers: Referee {
    /// What one seat may see. It is all that a computer player is given, so it must not lead to the referee.
    type View<'a>;

    const BUILT_IN: &'static [BuiltIn<Self>];

    fn view(&self, seat: Seat) -> Self::View<'_>;

    /// Whether a move from [`Player::hunches`] would have won.
    fn would_win(&self, _guess: &Self::Move) -> bool {
        false
    }
}

/// A computer player. It is made anew after a resume or a take-back, so whatever it keeps is only a cache.
pub(crate) trait Player<R: Computers>: Send {
    fn choose(&mut self, view: &R::View<'_>, rng: &mut Rng, deadline: &Deadline) -> Result<R::Move, GaveUp>;

    /// The guesses that it has put a chance on, which the arena holds against the truth.
    fn hunches(&self) -> &[Hunch<R::Move>] {
        &[]
    }
}

/// A player's best guess at a moment when it could have risked one.
pub(crate) struct Hunch<M> {
    pub guess: M,
    pub chance: f64,
    pub was_risked: bool,
}

/// A kind of computer player. Saved games hold its name, so a name is never withdrawn.
pub(crate) struct BuiltIn<R: Computers> {
    pub name: &'static str,
    pub about: &'static str,
    /// Where the sides differ, the one seat that it can take. Two sides may use the same name.
    pub only: Option<Seat>,
    pub make: fn() -> Box<dyn Player<R>>,
}

/// The names of the levels for people, weakest first. A game has four or more of them.
pub(crate) const LEVELS: [&str; 7] = ["novice", "beginner", "casual", "steady", "keen", "sharp", "expert"];

impl<R: Computers> BuiltIn<R> {
    pub fn for_seat(seat: Seat) -> impl Iterator<Item = &'static Self> + Clone {
        R::BUILT_IN.iter().filter(move |one| one.only.is_none_or(|own| own == seat))
    }
}

/// The name of the bot or the built-in strategy that `typed` means.
pub(crate) fn computer_named<R: Computers>(typed: &str, seat: Seat, bots: &[String]) -> Result<String, InputError> {
    let known = BuiltIn::<R>::for_seat(seat).map(|one| one.name).chain(bots.iter().map(String::as_str));
    known.clone().find(|name| name.eq_ignore_ascii_case(typed.trim())).map(str::to_owned).ok_or_else(|| {
        let (typed, known) = (text::clip(typed, 40), text::list(known, "or"));
        InputError::new(format!("there is no computer player called \"{typed}\": choose {known}"))
    })
}

/// A bot's name must be one word of a list of players, and mean nothing else there.
pub(crate) fn check_bot_name<R: Computers>(name: &str, earlier: &[String]) -> Result<(), InputError> {
    let is_word = name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    let is_it = |other: &str| other.eq_ignore_ascii_case(name);
    let mend = if !is_word || !name.chars().any(char::is_alphabetic) || name.chars().count() > LONGEST_NAME {
        format!("use up to {LONGEST_NAME} letters, digits, hyphens, underscores and dots, with at least one letter")
    } else if is_it("computer") || R::BUILT_IN.iter().any(|one| is_it(one.name)) {
        "a built-in player has that name, so choose another".to_owned()
    } else if earlier.iter().any(|other| is_it(other)) {
        "another bot has that name, so choose another".to_owned()
    } else {
        return Ok(());
    };
    Err(InputError::new(format!("a bot cannot be called \"{}\": {mend}", text::clip(name, 40))))
}
