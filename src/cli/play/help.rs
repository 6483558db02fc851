//! What can be typed in a game: the list for `help`, and the words for Tab.

use super::seat;
use crate::api::Error;
use crate::deadline::Deadline;
use crate::play::{Match, command_list};
use crate::text::{Line, Style, Text};

const COMMANDS: &[(&str, &str)] = &[
    ("export FILE [as SEAT]", "write your record, or after the game anyone's, for `sleuth solve` and the rest"),
    ("save [FILE]", "say where the game is saved, or save it in another file from now on"),
    ("quit", "leave; the game is saved already"),
];

pub(super) fn help(game: &mut dyn Match) -> Result<Text, Error> {
    let mut text = Text::new();
    let mut section = |title: &str, list: Text| {
        text.line(Line::styled(Style::Bold, title));
        text.append(list);
    };
    section("The game", game.command("help", &Deadline::never())?);
    if game.has_notepad() {
        section("The notepad", command_list(&seat::questions(game)));
    }
    section("Files", command_list(COMMANDS));
    Ok(text)
}

pub(super) fn completions(game: &dyn Match, before: &str) -> Vec<String> {
    let verbs = |table: &[(&str, &str)]| -> Vec<String> {
        table.iter().filter_map(|(form, _)| form.split(' ').next()).map(str::to_owned).collect()
    };
    match before.split_whitespace().next() {
        None => [game.completions(before), verbs(&seat::questions(game)), verbs(COMMANDS)].concat(),
        Some("why" | "query" | "view") => seat::names(game),
        Some(_) => game.completions(before),
    }
}
