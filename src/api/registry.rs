//! The games that there are. A new game is one line in `GAMES`.

use super::Record;
use crate::flags::Flag;
use crate::game::Game;
use crate::game::clue::Clue;
use crate::game::whitehall::Whitehall;
use crate::play::Playable;
use crate::record::{self, Describe, Fault, Respondent};

pub(crate) static GAMES: &[Registered] = &[register::<Clue>(), register::<Whitehall>()];

pub(crate) struct Registered {
    pub name: &'static str,
    pub advice_flags: &'static [Flag],
    /// Asks for the setup of a new game. `None` if the answers run out.
    pub interview: fn(&mut dyn Respondent) -> Option<Record>,
    pub(super) read: fn(&str) -> Result<Record, Vec<Fault>>,
    describe: Describe,
}

const fn register<G: Game>() -> Registered {
    Registered {
        name: G::NAME,
        advice_flags: G::ADVICE_FLAGS,
        interview: |respondent| record::interview::<G>(respondent).map(|log| Record::of(log, Vec::new())),
        read: |text| record::read::<G>(text).map(|reading| Record::of(reading.log, reading.notes)),
        describe: record::describe::<G>,
    }
}

pub(crate) fn playables() -> impl Iterator<Item = &'static dyn Playable> {
    std::iter::empty()
}

/// The JSON Schema of a record of any game.
pub(crate) fn schema() -> String {
    record::schema(GAMES.iter().map(|game| game.describe))
}

/// The game of this name, or a message that lists the games.
pub(crate) fn find(name: &str) -> Result<&'static Registered, String> {
    let typed = record::loose(name);
    let meant = match typed.as_str() {
        "cluedo" => "clue",
        "whitehallmystery" => "whitehall",
        typed => typed,
    };
    GAMES.iter().find(|game| game.name == meant).ok_or_else(|| {
        let games = crate::text::list(GAMES.iter().map(|game| game.name), "and");
        format!("there is no game called {}: the games are {games}", record::quoted(name))
    })
}
