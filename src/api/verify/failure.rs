//! What a user is told when an answer could not be verified.

use crate::api::{Error, ErrorKind, Options};
use crate::deadline::GaveUp;
use crate::game::Game;
use crate::reason::Unverified;
use crate::record::{AnyLog, Doubt, Log};

/// `question` is as one would ask it: "query Bob Rope".
pub(super) fn unverified<G: Game>(cause: Unverified, log: &Log<G>, question: &str, options: &Options) -> Error {
    let gave_up = |why: &str| Error::new(ErrorKind::GaveUp, format!("gave up: the answer is unverified, {why}"));
    match cause {
        Unverified::GaveUp(GaveUp::OutOfTime) => {
            gave_up("because time ran out. Allow more time, or ask for the answer alone.")
        }
        Unverified::GaveUp(GaveUp::TooLarge) => {
            gave_up("because its proof would not fit in memory. Ask for the answer alone.")
        }
        Unverified::Disagreement(how) => {
            let mut read = log.clone();
            read.entries.truncate(options.as_of.unwrap_or(usize::MAX));
            let message = format!(
                "two methods disagree on `{question}`{}: {how}. This is a bug in sleuth, not in your notes. \
                 Please report it, with the record that shows it.",
                settings(options)
            );
            Error::disagreement(message, read.to_text())
        }
    }
}

/// The options that it takes to ask the same again, of the events that were read.
fn settings(options: &Options) -> String {
    let given = [
        options.at.map(|at| format!(", at {at}")),
        (options.tolerate > 0).then(|| format!(", tolerate {}", options.tolerate)),
        (options.doubt == Doubt::Events).then(|| ", doubt events".to_owned()),
        options.view.as_ref().map(|viewer| format!(", view {viewer}")),
    ];
    given.into_iter().flatten().collect()
}
