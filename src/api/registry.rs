//! The games that there are. A new game is one line in `GAMES`.

use super::play::{Playable, Refereed, playable};
use super::{AdviceRequest, Error, Listed, Record};
use crate::flags::{Flag, Flags};
use crate::game::Adviser;
use crate::game::clue::{Clue, ClueReferee};
use crate::game::cryptid::{Cryptid, CryptidReferee};
use crate::game::whitehall::{Whitehall, WhitehallReferee};
use crate::record::{self, Describe, InputError, RequestError, Respondent};

#[cfg(test)]
mod tests;

pub(crate) static GAMES: &[Registered] = &[
    Registered::notes::<Clue>().with_advice::<Clue>().with_play::<ClueReferee>(),
    Registered::notes::<Cryptid>().with_advice::<Cryptid>().with_play::<CryptidReferee>(),
    Registered::notes::<Whitehall>().with_advice::<Whitehall>().with_play::<WhitehallReferee>(),
];

/// What only the commands use is left out of the WebAssembly, which it would make a good deal larger.
pub(crate) struct Registered {
    pub name: &'static str,
    pub advice_flags: &'static [Flag],
    /// Turns those flags into a request.
    pub(super) advice_request: Option<ReadRequest>,
    /// Asks for the setup of a new game. `None` if the answers run out.
    #[cfg(feature = "cli")]
    pub interview: fn(&mut dyn Respondent) -> Option<Record>,
    pub(super) read: fn(&str) -> Result<Record, Vec<InputError>>,
    #[cfg(feature = "cli")]
    describe: Describe,
    playable: Option<fn() -> &'static dyn Playable>,
}

type ReadRequest = fn(&Flags) -> Result<AdviceRequest, RequestError>;

impl Registered {
    /// A game with every command on its notes, and no advice or play.
    const fn notes<G: Listed>() -> Self {
        Self {
            name: G::NAME,
            advice_flags: &[],
            advice_request: None,
            #[cfg(feature = "cli")]
            interview: |respondent| record::interview::<G>(respondent).map(|log| Record::of(log, Vec::new())),
            read: |text| record::read::<G>(text).map(|parsed| Record::of(parsed.log, parsed.notes)),
            #[cfg(feature = "cli")]
            describe: record::describe::<G>,
            playable: None,
        }
    }

    const fn with_advice<G: Adviser<Request: Into<AdviceRequest>>>(self) -> Self {
        Self { advice_flags: G::FLAGS, advice_request: Some(|flags| G::request(flags).map(Into::into)), ..self }
    }

    const fn with_play<R: Refereed<Game: Listed>>(self) -> Self {
        Self { playable: Some(playable::<R>), ..self }
    }
}

pub(crate) fn playables() -> impl Iterator<Item = &'static dyn Playable> {
    GAMES.iter().filter_map(|game| game.playable).map(|playable| playable())
}

pub(crate) fn find_playable(name: &str) -> Result<&'static dyn Playable, Error> {
    let game = find(name).map_err(Error::usage)?;
    let unplayable = || Error::usage(format!("{} has no referee, so it cannot be played: keep notes on it", game.name));
    game.playable.map(|playable| playable()).ok_or_else(unplayable)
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
        #[cfg(test)]
        "shells" => return Ok(&tests::SHELLS),
        typed => typed,
    };
    GAMES.iter().find(|game| game.name == meant).ok_or_else(|| {
        let games = crate::text::list(GAMES.iter().map(|game| game.name), "and");
        format!("there is no game called {}: the games are {games}", record::quoted(name))
    })
}
