//! The games that there are. A new game is one line in `GAMES`.

use super::play::{Playable, Refereed, playable};
use super::{AdviceRequest, Error, Listed, Record};
use crate::flags::{Flag, Flags};
use crate::game::Adviser;
use crate::game::cards::play::{AskingReferee, RULES, is_by_suggestions};
pub(super) use crate::game::cards::{BuiltIn, RulesFile, RulesFiles, RulesScene};
use crate::game::cards::{Clue, ClueReferee};
use crate::game::cryptid::{Cryptid, CryptidReferee};
use crate::game::whitehall::{Whitehall, WhitehallReferee};
use crate::play::Referee;
use crate::record::{self, Describe, InputError, Notation, RequestError, Respondent};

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
    /// Every name that a record of it may give as its game. The first is `name`.
    pub names: fn() -> Vec<&'static str>,
    pub advice_flags: &'static [Flag],
    /// Turns those flags into a request.
    pub(super) advice_request: Option<ReadRequest>,
    /// Asks for the setup of a new game, given its first lines. `None` if the answers run out.
    #[cfg(feature = "cli")]
    pub interview: fn(&mut dyn Respondent, Vec<String>) -> Option<Record>,
    #[cfg(feature = "cli")]
    pub is_setting: fn(&str) -> bool,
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
            names: G::games,
            advice_flags: &[],
            advice_request: None,
            #[cfg(feature = "cli")]
            interview: |respondent, lines| {
                record::interview::<G>(respondent, lines).map(|log| Record::of(log, Vec::new()))
            },
            #[cfg(feature = "cli")]
            is_setting: |line| record::key_of_line::<G>(line).is_some(),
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

/// Every name that a record may give as its game.
#[cfg(feature = "cli")]
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().flat_map(|game| (game.names)())
}

pub(crate) fn playables() -> impl Iterator<Item = &'static dyn Playable> {
    GAMES.iter().filter_map(|game| game.playable).map(|playable| playable()).chain([playable::<AskingReferee>()])
}

/// The referee for a new game, and its options. A card game that is named gives them its rules.
pub(crate) fn referee_for(name: &str, flags: &Flags) -> Result<(&'static dyn Playable, Flags), Error> {
    let ((game, name), mut flags) = (find_named(name).map_err(Error::usage)?, flags.clone());
    let (named, is_given) = (find_playable(name)?, flags.has(RULES.name));
    if name != game.name && name != AskingReferee::NAME {
        if is_given {
            return Err(Error::usage(format!("{name} has its own rules: name a game or give rules, not both")));
        }
        flags.add(RULES.name, [format!("game: {name}")]);
    } else if is_given && game.name == Clue::NAME {
        let by_suggestions = is_by_suggestions(&flags).map_err(RequestError::from)?;
        return Ok((if by_suggestions { playable::<ClueReferee>() } else { playable::<AskingReferee>() }, flags));
    }
    Ok((named, flags))
}

/// The referee of a saved game. Every card game but the first has that of games with questions.
pub(crate) fn find_playable(name: &str) -> Result<&'static dyn Playable, Error> {
    let (game, name) = find_named(name).map_err(Error::usage)?;
    if name != game.name {
        return Ok(playable::<AskingReferee>());
    }
    let unplayable = || Error::usage(format!("{name} has no referee, so it cannot be played: keep notes on it"));
    game.playable.map(|playable| playable()).ok_or_else(unplayable)
}

/// The JSON Schema of a record of any game.
#[cfg(feature = "cli")]
pub(crate) fn schema() -> String {
    record::schema(GAMES.iter().map(|game| game.describe))
}

/// The game of this name, or a message that lists the games.
pub(crate) fn find(name: &str) -> Result<&'static Registered, String> {
    find_named(name).map(|(game, _)| game)
}

/// As `find`, with the name as records spell it.
pub(crate) fn find_named(name: &str) -> Result<(&'static Registered, &'static str), String> {
    let typed = record::loose(name);
    let meant = match typed.as_str() {
        "cluedo" => "clue",
        "whitehallmystery" => "whitehall",
        #[cfg(test)]
        "shells" => return Ok((&tests::SHELLS, "shells")),
        typed => typed,
    };
    let named = || GAMES.iter().flat_map(|game| (game.names)().into_iter().map(move |name| (game, name)));
    let first = GAMES.iter().find(|game| game.name == meant).map(|game| (game, game.name));
    first.or_else(|| named().find(|(_, name)| record::loose(name) == meant)).ok_or_else(|| {
        let games = crate::text::list(named().map(|(_, name)| name), "and");
        format!("there is no game called {}: the games are {games}", record::quoted(name))
    })
}
