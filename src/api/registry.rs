//! The games that there are. A new game is one line in `GAMES`.

use itertools::Itertools;

use super::any_game::AnyGame;
use crate::flags::Flag;
use crate::game::Game;
use crate::game::clue::Clue;
use crate::play::Playable;
use crate::record::{self, Fault};

pub(crate) static GAMES: &[Registered] = &[register::<Clue>()];

pub(crate) struct Registered {
    pub name: &'static str,
    pub advice_flags: &'static [Flag],
    pub(super) read: fn(&str) -> Result<Read, Vec<Fault>>,
}

/// A record, and notes on what was assumed or skipped in reading it.
pub(super) type Read = (Box<dyn AnyGame>, Vec<String>);

const fn register<G: Game>() -> Registered {
    Registered {
        name: G::NAME,
        advice_flags: G::ADVICE_FLAGS,
        read: |text| record::read::<G>(text).map(|reading| (Box::new(reading.log) as _, reading.notes)),
    }
}

pub(crate) fn playables() -> impl Iterator<Item = &'static dyn Playable> {
    std::iter::empty()
}

/// The game of this name, or a message that lists the games.
pub(crate) fn find(name: &str) -> Result<&'static Registered, String> {
    GAMES.iter().find(|game| game.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let games = crate::text::list(GAMES.iter().map(|game| game.name), "and");
        format!("there is no game called \"{}\": the games are {games}", crate::text::clip(name, 40))
    })
}
