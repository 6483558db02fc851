//! A game that can be played, for callers that pick one by name.

use std::marker::PhantomData;

use super::any_match::{AnyMatch, Refereed};
#[cfg(not(target_family = "wasm"))]
use super::any_run::AnyRun;
use crate::api::{Error, ErrorKind};
use crate::flags::{Flag, Flags};
use crate::play::{Run, Seat, Table};
use crate::record::RequestError;

/// `bots` are the names that the flags may seat, besides the game's own strategies.
pub(crate) trait Playable: Send + Sync {
    fn name(&self) -> &'static str;

    fn play_flags(&self) -> Vec<Flag>;

    fn arena_flags(&self) -> Vec<Flag>;

    fn strategies(&self) -> Vec<About>;

    /// Nobody has moved yet.
    fn start(&self, flags: &Flags, bots: &[String], seed: u64) -> Result<Box<dyn AnyMatch>, Error>;

    /// `game_of_saved` says which game to hand the text to.
    fn resume(&self, saved: &str) -> Result<Box<dyn AnyMatch>, Error>;

    /// Left out of WebAssembly, where it would only make the page larger.
    #[cfg(not(target_family = "wasm"))]
    fn arena(&self, flags: &Flags, bots: &[String], seed: u64) -> Result<Box<dyn AnyRun>, Error>;
}

/// A built-in strategy, for help and menus.
pub(crate) struct About {
    pub name: &'static str,
    pub about: &'static str,
    pub only: Option<Seat>,
}

/// The one line that registers a game's referee.
pub(crate) fn playable<R: Refereed>() -> &'static dyn Playable {
    &Erased::<R>(PhantomData)
}

struct Erased<R>(PhantomData<fn() -> R>);

impl<R: Refereed> Playable for Erased<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn play_flags(&self) -> Vec<Flag> {
        Table::<R>::flags()
    }

    fn arena_flags(&self) -> Vec<Flag> {
        Run::<R>::flags()
    }

    fn strategies(&self) -> Vec<About> {
        R::BUILT_IN.iter().map(|one| About { name: one.name, about: one.about, only: one.only }).collect()
    }

    fn start(&self, flags: &Flags, bots: &[String], seed: u64) -> Result<Box<dyn AnyMatch>, Error> {
        Ok(Box::new(Table::<R>::start(flags, bots, seed).map_err(RequestError::from)?))
    }

    fn resume(&self, saved: &str) -> Result<Box<dyn AnyMatch>, Error> {
        Ok(Box::new(Table::<R>::resume(saved).map_err(|error| Error::new(ErrorKind::Unreadable, error.message))?))
    }

    #[cfg(not(target_family = "wasm"))]
    fn arena(&self, flags: &Flags, bots: &[String], seed: u64) -> Result<Box<dyn AnyRun>, Error> {
        Ok(Box::new(Run::<R>::new(flags, bots, seed).map_err(RequestError::from)?))
    }
}
