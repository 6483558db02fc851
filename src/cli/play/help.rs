//! What can be typed in a game at a terminal: the list for `help`, and the words for Tab.

use crate::api::Error;
use crate::api::play::AnyMatch;
use crate::api::questions::in_play;
use crate::help::{first_word, section, table};
use crate::text::Text;

const COMMANDS: &[(&str, &str)] = &[
    ("export FILE [as SEAT]", "write your record, or after the game anyone's, for `sleuth solve` and the rest"),
    ("save [FILE]", "say where the game is saved, or save it in another file from now on"),
    ("quit", "leave; the game is saved already"),
];

pub(super) fn help(game: &mut dyn AnyMatch) -> Result<Text, Error> {
    let mut text = in_play::help(game)?;
    text.append(section("Files", table(COMMANDS)));
    Ok(text)
}

pub(super) fn completions(game: &dyn AnyMatch, before: &str) -> Vec<String> {
    let own = COMMANDS.iter().filter(|_| before.trim().is_empty()).map(|(form, _)| first_word(form).0.to_owned());
    in_play::completions(game, before).into_iter().chain(own).collect()
}
