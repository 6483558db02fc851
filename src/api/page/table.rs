//! Requests about a game against the computer.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::unreadable;
use crate::api::play::{About, AnyMatch, Bots, GameTable};
use crate::api::{AdviceRequest, Error, ErrorKind, registry};
use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::play::{LEVELS, TableScene, game_of_saved};
use crate::record::RequestError;
use crate::text::{self, Text};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    game: String,
    #[serde(default)]
    flags: Flags,
    seed: u64,
}

/// With neither a line nor an action, nothing happens.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Play {
    saved: String,
    /// What a person typed. An empty line lets the computer move.
    line: Option<String>,
    action: Option<Action>,
}

/// What a button does.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PlayAction"))]
#[serde(rename_all = "snake_case")]
enum Action {
    /// A whole move. Which game's it is, only the saved game says.
    Move(#[cfg_attr(test, schemars(with = "crate::api::Move"))] Value),
    Undo,
    Notepad(bool),
    /// Lets the computer move.
    GoOn,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Played {
    saved: String,
    said: Text,
    /// The computer ran out of time. The moves made so far stand, and must be saved.
    gave_up: bool,
    /// Whether the screen must be hidden from the next person, and `said` with it.
    hand_over: bool,
    scene: TableScene<GameTable>,
    /// The advice that fits the viewer's position.
    advice_request: AdviceRequest,
    /// The viewer's, as JSON.
    record: String,
}

/// The computer players that a new game can have.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Seating {
    /// Those that can take the computer's first seat.
    levels: Vec<Level>,
    /// Those that are no level.
    others: Vec<&'static str>,
    /// The one that takes it unless another is asked for. `None` if people have every seat.
    usual: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Level {
    name: &'static str,
    about: &'static str,
}

impl Start {
    /// The game is dealt to see whom it seats, so that its defaults are written down once.
    pub fn seating(self) -> Result<Seating, Error> {
        let (referee, flags) = registry::referee_for(&self.game, &self.flags)?;
        let game = referee.start(&flags, &[], self.seed)?;
        let first = game.seats().into_iter().enumerate().find_map(|(seat, (_, level))| Some((seat, level?)));
        let fits = |one: &About| first.is_some_and(|(seat, _)| one.only.is_none_or(|own| own == seat));
        let (levels, others): (Vec<_>, Vec<_>) =
            referee.strategies().into_iter().filter(fits).partition(|one| LEVELS.contains(&one.name));
        Ok(Seating {
            levels: levels.into_iter().map(|About { name, about, .. }| Level { name, about }).collect(),
            others: others.into_iter().map(|one| one.name).collect(),
            usual: first.map(|(_, level)| level.to_owned()),
        })
    }

    pub fn answer(self, deadline: &Deadline) -> Result<Played, Error> {
        let (referee, flags) = registry::referee_for(&self.game, &self.flags)?;
        let mut game = referee.start(&flags, &[], self.seed)?;
        carry_out(&mut *game, |game| act(game, Action::GoOn, deadline))
    }
}

impl Play {
    pub fn answer(self, deadline: &Deadline) -> Result<Played, Error> {
        carry_out(&mut *resume(&self.saved)?, |game| match (self.line, self.action) {
            (Some(_), Some(_)) => Err(Error::usage("give a line or an action, not both")),
            (Some(line), None) => Ok(game.command(&line, deadline)?),
            (None, Some(action)) => act(game, action, deadline),
            (None, None) => Ok(Text::new()),
        })
    }
}

pub(super) fn resume(saved: &str) -> Result<Box<dyn AnyMatch>, Error> {
    let game = registry::find_playable(&game_of_saved(saved).map_err(unreadable)?)?.resume(saved)?;
    match Bots::default().missing(&*game).map(|bot| text::clip(bot, 40)) {
        Some(bot) => Err(Error::usage(format!(
            "the bot \"{bot}\" plays in this game, and this page runs no bots. \
             Go on with the game where it was started, with that bot. Once it is over, it opens here"
        ))),
        None => Ok(game),
    }
}

fn act(game: &mut dyn AnyMatch, action: Action, deadline: &Deadline) -> Result<Text, Error> {
    match action {
        Action::Move(json) => {
            let choice = game.read_move(&json)?;
            Bots::default().make(game, choice, deadline)
        }
        Action::Undo => Ok(game.undo().map_err(RequestError::from)?),
        Action::Notepad(on) => Ok(game.switch_notepad(on)),
        Action::GoOn => {
            let (seat, since) = (game.viewer(), game.moves_made());
            game.advance(deadline)?;
            Ok(game.story(seat, since))
        }
    }
}

fn carry_out(
    game: &mut dyn AnyMatch,
    request: impl FnOnce(&mut dyn AnyMatch) -> Result<Text, Error>,
) -> Result<Played, Error> {
    let (typist, moves_made) = (game.viewer(), game.moves_made());
    let (said, gave_up) = match request(game) {
        Ok(said) => (said, false),
        Err(error) if error.kind() == ErrorKind::GaveUp && !game.is_person_next() && !game.is_over() => {
            (Text::new(), true)
        }
        Err(error) => return Err(error),
    };
    let viewer = game.viewer();
    if game.moves_made() < moves_made && game.is_private(typist, viewer) {
        return Err(Error::usage("that move was not yours, so you cannot take it back"));
    }
    let (hand_over, record) = (game.is_private(typist, viewer), game.record(viewer).log().to_json(true));
    let (scene, advice_request) = (game.scene(viewer), game.advice_request(viewer));
    Ok(Played { saved: game.save(), said, gave_up, hand_over, scene, advice_request, record })
}
