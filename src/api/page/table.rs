//! Requests about a game against the computer.

use serde::Deserialize;
use serde_json::{Value, json};

use super::unreadable;
use crate::api::{Error, registry};
use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::play::{Match, game_of_saved};
use crate::record::RequestError;
use crate::text::Text;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Start {
    game: String,
    #[serde(default)]
    flags: Flags,
    seed: u64,
}

/// `line` is a command of `sleuth play`. An empty one lets the computer move, and without one nothing happens.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Play {
    saved: String,
    line: Option<String>,
}

impl Start {
    pub fn answer(self, deadline: &Deadline) -> Result<Value, Error> {
        let mut game =
            registry::find_playable(&self.game)?.start(&self.flags, self.seed).map_err(|f| Error::usage(f.message))?;
        carry_out(&mut *game, Some(""), deadline)
    }
}

impl Play {
    pub fn answer(self, deadline: &Deadline) -> Result<Value, Error> {
        carry_out(&mut *resume(&self.saved)?.1, self.line.as_deref(), deadline)
    }
}

pub(super) fn import(saved: &str) -> Result<Value, Error> {
    let (name, game) = resume(saved)?;
    Ok(json!({"game": name, "saved": game.save()}))
}

fn resume(saved: &str) -> Result<(&'static str, Box<dyn Match>), Error> {
    let rules = registry::find_playable(&game_of_saved(saved).map_err(unreadable)?)?;
    Ok((rules.name(), rules.resume(saved).map_err(unreadable)?))
}

/// Giving up is no error here: the moves made so far stand, and must be saved.
fn carry_out(game: &mut dyn Match, line: Option<&str>, deadline: &Deadline) -> Result<Value, Error> {
    let typist = game.viewer();
    let (said, gave_up) = match line.map_or_else(|| Ok(Text::new()), |line| game.command(line, deadline)) {
        Ok(said) => (said, false),
        Err(RequestError::GaveUp(_)) => (Text::new(), true),
        Err(refusal) => return Err(refusal.into()),
    };
    let viewer = game.viewer();
    Ok(json!({
        "saved": game.save(),
        "said": said,
        "gave_up": gave_up,
        "hand_over": game.is_private(typist, viewer),
        "scene": game.scene(viewer),
        "record": game.record(viewer),
    }))
}
