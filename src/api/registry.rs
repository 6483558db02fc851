//! The games that there are. A new game is one line in `GAMES`.

use super::play::{Playable, Refereed, playable};
use super::{AdviceRequest, Error, Listed, Record};
use crate::flags::{Flag, Flags};
use crate::game::Adviser;
use crate::game::clue::ClueReferee;
use crate::game::cryptid::CryptidReferee;
use crate::game::whitehall::WhitehallReferee;
use crate::record::{self, Describe, InputError, RequestError, Respondent};

pub(crate) static GAMES: &[Registered] =
    &[register::<ClueReferee, _>(), register::<CryptidReferee, _>(), register::<WhitehallReferee, _>()];

/// What only the commands use is left out of the WebAssembly, which it would make a good deal larger.
pub(crate) struct Registered {
    pub name: &'static str,
    pub advice_flags: &'static [Flag],
    /// Turns those flags into a request.
    pub(super) advice_request: Option<fn(&Flags) -> Result<AdviceRequest, RequestError>>,
    /// Asks for the setup of a new game. `None` if the answers run out.
    #[cfg(feature = "cli")]
    pub interview: fn(&mut dyn Respondent) -> Option<Record>,
    pub(super) read: fn(&str) -> Result<Record, Vec<InputError>>,
    #[cfg(feature = "cli")]
    describe: Describe,
    playable: fn() -> &'static dyn Playable,
}

/// A game is known by its referee, which names the rest.
const fn register<R: Refereed<Game = G>, G: Listed + Adviser<Request: Into<AdviceRequest>>>() -> Registered {
    Registered {
        name: G::NAME,
        advice_flags: G::FLAGS,
        advice_request: Some(|flags| G::request(flags).map(Into::into)),
        #[cfg(feature = "cli")]
        interview: |respondent| record::interview::<G>(respondent).map(|log| Record::of(log, Vec::new())),
        read: |text| record::read::<G>(text).map(|parsed| Record::of(parsed.log, parsed.notes)),
        #[cfg(feature = "cli")]
        describe: record::describe::<G>,
        playable: playable::<R>,
    }
}

pub(crate) fn playables() -> impl Iterator<Item = &'static dyn Playable> {
    GAMES.iter().map(|game| (game.playable)())
}

pub(crate) fn find_playable(name: &str) -> Result<&'static dyn Playable, Error> {
    Ok((find(name).map_err(Error::usage)?.playable)())
}

/// The JSON Schema of a record of any game.
#[cfg(feature = "cli")]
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
