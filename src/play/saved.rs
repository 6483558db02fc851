//! The saved game: the deal and the moves made, in a versioned JSON file.

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Referee;
use crate::record::InputError;
use crate::text;

const FORMAT: &str = "cardsleuth saved game";
const VERSION: u64 = 1;

const MOST_SAVED_BYTES: usize = 16 << 20;

/// No game comes near this. It stops two strategies that would go round in circles.
pub(super) const MOST_MOVES: usize = 20_000;

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Saved<R: Referee> {
    format: String,
    version: u64,
    game: String,
    /// Decides the moves still to come. In decimal, because JavaScript would round a number.
    seed: String,
    pub computers: Vec<Option<String>>,
    /// Which of those names are of bots. What a bot is, is never saved, so opening a file runs nothing.
    #[serde(default)]
    pub bots: Vec<String>,
    pub notepad: bool,
    pub deal: R::Deal,
    pub moves: Vec<R::Move>,
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
    game: Option<String>,
}

/// The name of the game that a saved game is of.
pub(crate) fn game_of_saved(saved: &str) -> Result<String, InputError> {
    if saved.len() > MOST_SAVED_BYTES {
        return Err(InputError::new("this is past the limit of 16 MiB for a saved game"));
    }
    let not_saved = || InputError::new("this is not a saved game. If it is a record, open it in the notepad");
    let header: Header = parse(saved).map_err(|error| if saved.contains(FORMAT) { error } else { not_saved() })?;
    match header {
        Header { format, .. } if format.as_deref() != Some(FORMAT) => Err(not_saved()),
        Header { version: Some(VERSION), game: Some(game), .. } => Ok(game),
        Header { version: Some(version @ 2..), .. } => Err(InputError::new(format!(
            "this game was saved in format version {version}, and this program reads version {VERSION}: update it"
        ))),
        _ => Err(damaged("it must have a \"game\", and a \"version\" of 1")),
    }
}

pub(super) fn damaged(how: impl std::fmt::Display) -> InputError {
    InputError::new(format!("the saved game is damaged: {how}"))
}

fn parse<T: DeserializeOwned>(saved: &str) -> Result<T, InputError> {
    serde_json::from_str(saved.trim_start_matches('\u{feff}')).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        damaged(text::clip(error.to_string().trim_end_matches(&place), 200) + &place)
    })
}

impl<R: Referee> Saved<R> {
    pub fn new(seed: u64, computers: Vec<Option<String>>, bots: &[String], notepad: bool, deal: R::Deal) -> Self {
        let (format, game) = (FORMAT.to_owned(), R::NAME.to_owned());
        let bots = bots.iter().filter(|&bot| computers.iter().flatten().contains(bot)).cloned().collect();
        let (seed, moves) = (seed.to_string(), Vec::new());
        Self { format, version: VERSION, game, seed, computers, bots, notepad, deal, moves }
    }

    pub fn read(saved: &str) -> Result<Self, InputError> {
        let game = game_of_saved(saved)?;
        if game != R::NAME {
            return Err(InputError::new(format!("this is a game of {}, not of {}", text::clip(&game, 40), R::NAME)));
        }
        let saved: Self = parse(saved)?;
        if saved.moves.len() > MOST_MOVES {
            return Err(InputError::new(format!("this is past the limit of {MOST_MOVES} moves for a saved game")));
        }
        Ok(saved)
    }

    pub fn seed(&self) -> Result<u64, InputError> {
        self.seed.parse().map_err(|_| damaged("its \"seed\" is not a whole number"))
    }

    /// A key a line and a move a line, so that an error's line number says which move is meant.
    pub fn write(&self) -> String {
        let keys = [
            ("format", json(&self.format)),
            ("version", json(&self.version)),
            ("game", json(&self.game)),
            ("seed", json(&self.seed)),
            ("computers", json(&self.computers)),
            ("bots", json(&self.bots)),
            ("notepad", json(&self.notepad)),
            ("deal", json(&self.deal)),
            ("moves", format!("[{}\n  ]", self.moves.iter().map(|one| format!("\n    {}", json(one))).join(","))),
        ];
        let keys = keys.iter().filter(|(key, _)| *key != "bots" || !self.bots.is_empty());
        format!("{{\n{}\n}}\n", keys.map(|(key, value)| format!("  \"{key}\": {value}")).join(",\n"))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("deals and moves are plain data")
}
