//! The questions in a game against the computer, where they are put to the viewer's own record.

use super::asked::Response;
use super::table;
use crate::api::play::AnyMatch;
use crate::api::{Error, Options, Record, when_known};
use crate::deadline::Deadline;
use crate::help::{self, first_word, is_one_of};
use crate::play::Seat;
use crate::record::{Doubt, Names, RequestError};
use crate::text::{Style, Text};

/// At the table these are moves, or views of the game itself.
const GAMES_OWN: &[&str] = &["cards", "history", "map", "show"];

/// The notepad's answer, if the line is a question for it.
pub(crate) fn ask(game: &dyn AnyMatch, line: &str, deadline: &Deadline) -> Option<Result<Response, Error>> {
    let (verb, rest) = first_word(line);
    if is_one_of(verb, GAMES_OWN) || verb.eq_ignore_ascii_case("notepad") && !rest.is_empty() {
        return None;
    }
    let question = table::named(line)?;
    let answer = || {
        let options = Options { deadline: deadline.clone(), doubt: Doubt::Events, ..Options::new() };
        if question.name() == "review" {
            let seat = if rest.is_empty() { game.viewer() } else { seat_named(game, rest)? };
            let review = game.disclosed(seat)?.review(&options)?;
            return Ok(Response::of(&review, &review.text));
        } else if !game.has_notepad() {
            return Err(Error::usage("the notepad is off: `notepad on` brings it back, up to date"));
        } else if question.name() == "advise" && game.is_over() {
            return Err(Error::usage("the game is over"));
        }
        Ok(question.answer_with(&game.record(game.viewer()), options, game.advice_request(game.viewer()))?)
    };
    Some(answer())
}

pub(crate) fn seat_named(game: &dyn AnyMatch, typed: &str) -> Result<Seat, Error> {
    let names = Names::new("seat", game.seats().into_iter().map(|(name, _)| name.to_owned()).collect());
    Ok(names.find(typed).map_err(RequestError::from)?)
}

/// Once the game is over, the first sentence of each person's review.
pub(crate) fn verdicts(game: &dyn AnyMatch, deadline: &Deadline) -> Result<Text, Error> {
    let (options, mut text) = (Options { deadline: deadline.clone(), ..Options::new() }, Text::new());
    let people = Vec::from_iter(game.seats().into_iter().enumerate().filter(|(_, (_, strategy))| strategy.is_none()));
    for &(seat, (name, _)) in &people {
        let lead = if people.len() > 1 { format!("{name}: ") } else { String::new() };
        let verdict = when_known(&game.disclosed(seat)?.summary(&options)?);
        verdict.iter().for_each(|verdict| text.hanging(&lead, Style::Plain, verdict));
    }
    Ok(text)
}

/// The game's commands, and the questions if the notepad is on.
pub(crate) fn help(game: &mut dyn AnyMatch) -> Result<Text, Error> {
    let mut text = help::section("The game", game.command("help", &Deadline::never())?);
    if game.has_notepad() {
        let mut rows = table::help(&game.record(game.viewer()));
        rows.retain(|(form, _)| !is_one_of(first_word(form).0, GAMES_OWN) && !form.starts_with("advise "));
        text.append(help::section("The notepad", help::table(&rows)));
    }
    Ok(text)
}

/// Words that could follow `before`, in a move or a question.
pub(crate) fn completions(game: &dyn AnyMatch, before: &str) -> Vec<String> {
    let names = |record: Record| [record.log().holders().spellings(), record.log().items().spellings()].concat();
    match first_word(before).0 {
        "" => {
            let questions = table::names().filter(|name| !is_one_of(name, GAMES_OWN));
            game.completions(before).into_iter().chain(questions.map(str::to_owned)).collect()
        }
        "why" | "query" | "that" | "odds" | "view" => names(game.record(game.viewer())),
        _ => game.completions(before),
    }
}
