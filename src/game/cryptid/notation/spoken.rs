//! Lines as they are said at the table: "tom put a cube on a1", "tom asked gran about c3, she said no".

use super::events;
use crate::game::cryptid::event::Event;
use crate::game::cryptid::setup::Setup;
use crate::record::{InputError, Words};

/// Phrases, and what the notation has for them.
const WORDING: &[(&str, &str)] = &[
    ("put a|puts a|placed a|places a|place a|played a|plays a|put|puts|placed|places|plays|played", ""),
    ("he said|she said|they said|he says|she says|said|says|answered|answers|got a|it was a", ""),
    ("asked|questioned|questions", "asks"),
    ("searched at|searches at|searched", "searches"),
    ("my clue is|my clue", "me clue"),
    ("clue is", "clue"),
    ("-|->|–|—", ":"),
];

/// The same, where a line has an answer.
const ANSWERS: &[(&str, &str)] = &[("yes|maybe", "disc"), ("no|nope", "cube"), ("and|then", ",")];

/// The notation's own reading, or else that of the line reworded. The error is always about the line as it was typed.
pub(super) fn read(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
    events::read_line(setup, line).or_else(|error| as_said(setup, line).ok_or(error))
}

fn as_said(setup: &Setup, line: Words<'_>) -> Option<Vec<Event>> {
    let tokens = line.reworded(WORDING)?;
    let Some((_, verb, rest)) = tokens.words().verb(&["asks", "ask", "searches", "search"]) else {
        return events::read_line(setup, tokens.words()).ok();
    };
    // The answers follow the space, with a colon, a comma or nothing between.
    let is_space = |&at: &usize| events::space(rest.slice(at..at + 1)).is_ok();
    let space =
        if verb.starts_with("ask") { (1..rest.len()).find(is_space) } else { Some(0).filter(|_| !rest.is_empty()) }?;
    let (question, answers) = tokens.words().split_at(tokens.words().len() - rest.len() + space + 1);
    let (mut said, answers) = (question.reworded(&[])?, answers.skip(&[":", ","]).reworded(ANSWERS)?);
    said.push(":".into(), false, question.span()).ok()?;
    said.extend(answers.words()).ok()?;
    events::read_line(setup, said.words()).ok()
}
