//! Reading a question that has no replies yet, and a line that is only replies.

use crate::record::Notation;
use crate::record::model::{Body, Entry};
use crate::record::source::InputError;
use crate::record::syntax::{Tokens, Words, read_remark};
use crate::text::clip;

/// How far the replies to a question have come round the table.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    /// There has been none yet.
    pub is_waiting: bool,
    /// The game is going on, so that those who have not replied have not passed either.
    pub more_may_come: bool,
}

/// The words after any `trusted` or `doubted`, and which it was.
pub(super) fn without_trust(words: Words<'_>) -> (Words<'_>, Option<bool>) {
    let marked = |mark, trusted| words.strip_prefix(mark).map(|rest| (rest, Some(trusted)));
    marked("trusted", true).or_else(|| marked("doubted", false)).unwrap_or((words, None))
}

/// The entry of a line that is a question and no more.
pub(crate) fn read_question<N: Notation>(setup: &N::Setup, line: &str, start: usize) -> Option<Entry<N::Event>> {
    let tokens = Tokens::new(line, start).ok()?;
    let (words, trusted) = without_trust(tokens.words());
    let body = Body::Event(N::read_question(setup, words)?);
    Some(Entry { trusted, note: tokens.comment.map(read_remark), ..Entry::new(body) })
}

/// `asked` with the replies that a line gives. `None` if it can take no more, or the line is nothing like a reply.
pub(crate) fn read_replies<N: Notation>(
    setup: &N::Setup,
    asked: &Entry<N::Event>,
    round: Round,
    line: &str,
    start: usize,
) -> Option<Result<Entry<N::Event>, InputError>> {
    let (Body::Event(event), Ok(tokens)) = (&asked.body, Tokens::new(line, start)) else { return None };
    let note = [asked.note.clone(), tokens.comment.map(read_remark)].into_iter().flatten();
    let note = note.reduce(|earlier, later| format!("{earlier}; {later}"));
    let answered = N::read_replies(setup, event, round, tokens.words())?;
    Some(answered.map(|event| Entry { body: Body::Event(event), note, ..asked.clone() }))
}

pub(crate) fn still_waiting(question: &str) -> InputError {
    let question = clip(question, 70);
    InputError::new(format!(
        "\"{question}\" is still waiting: first say how it was answered, or type cancel to drop it"
    ))
}
