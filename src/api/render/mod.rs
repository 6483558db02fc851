//! Replies put into words for people. The games supply the words for their own things.

pub(super) mod axes;
pub(super) mod check;
pub(super) mod document;
pub(super) mod layout;
pub(super) mod news;
pub(super) mod replay;
pub(super) mod solve;
pub(super) mod that;
pub(super) mod why;

use super::Step;
use crate::reason::{Answer, Cell, Consistency, Wording};
use crate::text::{Line, Style, Text, capital, count};

pub(super) const TRUSTED_CLASH: &str =
    "Trusted statements clash with the setup or each other, so nothing can be deduced.";

/// The answer as its first word, and then as a sentence.
pub(super) fn headline<T: Wording>(theory: &T, cell: Cell, answer: Answer, events_read: usize) -> Text {
    let sentence = match answer {
        Answer::Unknown => format!("nothing so far settles whether {}", theory.assert(cell.is(true))),
        settled => theory.assert(cell.is(settled == Answer::Yes)),
    };
    answer_line(answer, &sentence, cell.at, events_read)
}

fn answer_line(answer: Answer, sentence: &str, at: usize, events_read: usize) -> Text {
    let (style, word) = match answer {
        Answer::Yes => (Style::Good, "YES"),
        Answer::No => (Style::Bad, "NO"),
        Answer::Unknown => (Style::Warning, "UNKNOWN"),
    };
    let when = if at == events_read { String::new() } else { format!(" ({})", moment(at)) };
    let mut text = Text::new();
    text.heading(Line::styled(style, word).with(Style::Bold, format!("  {}{when}.", capital(sentence))));
    text
}

fn moment(at: usize) -> String {
    if at == 0 { "at the start".to_owned() } else { format!("after event {at}") }
}

/// Says so if statements may be false. Empty otherwise.
pub(super) fn caution(consistency: Consistency) -> Text {
    let (noun, wrong) = (consistency.doubt.noun(), consistency.doubt.adjective());
    let tolerated = count(consistency.tolerance, noun);
    let sentence = match consistency.fewest_wrong {
        Some(0) if consistency.tolerance == 0 => return Text::new(),
        Some(0) => format!("This holds even if up to {tolerated} should be {wrong}."),
        Some(fewest) => {
            let (verb, which) = if fewest == 1 { ("is", "one it is") } else { ("are", "ones they are") };
            let more =
                if consistency.tolerance > fewest { format!("up to {tolerated}") } else { "if no more are".into() };
            format!(
                "Warning: the record is inconsistent. At least {} {verb} {wrong}, and this holds whichever {which}, {more}.",
                count(fewest, noun),
            )
        }
        None => format!("Warning: the record is inconsistent. {TRUSTED_CLASH}"),
    };
    let mut text = Text::new();
    text.say(Style::Warning, sentence);
    if consistency.fewest_wrong != Some(0) {
        text.in_terminal("`check` shows the clash.");
    }
    text
}

pub(super) fn numbered(steps: &[Step]) -> Text {
    let mut text = Text::new();
    text.steps(steps.iter().map(|step| &step.text));
    text
}
