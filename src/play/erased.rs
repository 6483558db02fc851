//! Play and the arena with the game's types hidden, for callers that pick a game by name.

use std::marker::PhantomData;

use serde_json::Value;

use super::arena::{Bout, Run};
use super::results::Results;
use super::table::Table;
use super::{Contest, Host, Next, Seat, arena, table};
use crate::deadline::{Deadline, GaveUp};
use crate::flags::{Flag, Flags};
use crate::record::{InputError, Notation, RequestError};
use crate::text::{Line, Text};

/// A game that can be played. `playable` makes one.
pub(crate) trait Playable: Send + Sync {
    fn name(&self) -> &'static str;

    fn play_flags(&self) -> Vec<Flag>;

    fn arena_flags(&self) -> Vec<Flag>;

    fn strategies(&self) -> Vec<About>;

    /// Nobody has moved yet: send an empty command to let the computer open.
    fn start(&self, flags: &Flags, seed: u64) -> Result<Box<dyn Match>, InputError>;

    /// `game_of_saved` says which game to hand the text to.
    fn resume(&self, saved: &str) -> Result<Box<dyn Match>, InputError>;

    /// Left out of the page's WebAssembly, which it would only make larger.
    #[cfg(any(feature = "cli", test))]
    fn arena(&self, flags: &Flags, seed: u64) -> Result<Box<dyn Arena>, InputError>;
}

/// A strategy, for help and menus.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub(crate) struct About {
    pub name: &'static str,
    pub about: &'static str,
    pub only: Option<Seat>,
}

/// A game in progress. What it shows, it shows to `viewer`, who is also the one who types.
pub(crate) trait Match: Send {
    /// Carries out a typed line, lets the computer move until a person is next, and says what happened.
    /// A refused line changes nothing. After giving up the game is still sound: an empty line goes on with it.
    fn command(&mut self, line: &str, deadline: &Deadline) -> Result<Text, RequestError>;

    /// The saved game, as JSON.
    fn save(&self) -> String;

    /// The person who is next, or else the person who moved last. With no people, the first seat.
    fn viewer(&self) -> Seat;

    fn next(&self) -> Next;

    /// Each seat's name, and its strategy unless a person has it.
    fn seats(&self) -> Vec<(&str, Option<&'static str>)>;

    /// Whether the screen must be cleared when it passes from one of these seats to the other.
    fn is_private(&self, from: Seat, to: Seat) -> bool;

    fn moves_made(&self) -> usize;

    /// The moves after the first `since`, as `seat` saw them.
    fn story(&self, seat: Seat, since: usize) -> Text;

    /// What `seat` has seen since its own last move.
    fn recap(&self, seat: Seat) -> Text;

    fn look(&self, seat: Seat) -> Text;

    fn status(&self, seat: Seat) -> Line;

    /// What the viewer has to decide, or, once the game is over, the ending.
    fn ask(&self) -> Text;

    /// Once the game is over, the turn at which each person could have known.
    fn review(&self, deadline: &Deadline) -> Result<Text, GaveUp>;

    /// Words that could follow `before`, which is empty or ends in a space.
    fn completions(&self, before: &str) -> Vec<String>;

    /// `game`, `seats: [{name, computer, secrets}]`, `seat`, `next` (a seat or null), `over`, `winner`, `turn`, `moves`,
    /// `notepad`, `can_undo`, `advice_flags`, `status` (a line), `ask`, `recap` and `story` (texts), and the game's
    /// own scene as `view`.
    fn scene(&self, seat: Seat) -> Value;

    /// The seat's ordinary record, as JSON.
    fn record(&self, seat: Seat) -> String;

    /// Whether people may ask the notepad. Once the game is over they always may.
    fn has_notepad(&self) -> bool;

    fn advice_flags(&self, seat: Seat) -> Flags;
}

/// A run of games between strategies.
pub(crate) trait Arena: Send + Sync {
    /// Game `index` of the run, which depends on no other. With `written`, the result has a record of it.
    fn play(&self, index: u64, written: bool, deadline: &Deadline) -> Result<Bout, RequestError>;

    /// An empty tally, to add the results to.
    fn tally(&self) -> Results;
}

/// The one line that registers a game's referee.
pub(crate) fn playable<R: Host + Contest>() -> &'static dyn Playable {
    &Erased::<R>(PhantomData)
}

struct Erased<R>(PhantomData<fn() -> R>);

impl<R: Host + Contest> Playable for Erased<R> {
    fn name(&self) -> &'static str {
        R::Game::NAME
    }

    fn play_flags(&self) -> Vec<Flag> {
        table::flags::<R>()
    }

    fn arena_flags(&self) -> Vec<Flag> {
        arena::flags::<R>()
    }

    fn strategies(&self) -> Vec<About> {
        R::STRATEGIES.iter().map(|one| About { name: one.name, about: one.about, only: one.only }).collect()
    }

    fn start(&self, flags: &Flags, seed: u64) -> Result<Box<dyn Match>, InputError> {
        Ok(Box::new(Table::<R>::start(flags, seed)?))
    }

    fn resume(&self, saved: &str) -> Result<Box<dyn Match>, InputError> {
        Ok(Box::new(Table::<R>::resume(saved)?))
    }

    #[cfg(any(feature = "cli", test))]
    fn arena(&self, flags: &Flags, seed: u64) -> Result<Box<dyn Arena>, InputError> {
        Ok(Box::new(Run::<R>::new(flags, seed)?))
    }
}
