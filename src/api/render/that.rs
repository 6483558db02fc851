//! The answer about a statement, and its chance.

use crate::game::Chance;
use crate::reason::Answer;
use crate::text::{Style, Text};

/// `line` is the statement as it was understood.
pub(in crate::api) fn headline(line: &str, answer: Answer, at: usize, events_read: usize) -> Text {
    let sentence = match answer {
        Answer::Yes => format!("\"{line}\" must be true"),
        Answer::No => format!("\"{line}\" cannot be true"),
        Answer::Unknown => format!("nothing so far settles \"{line}\""),
    };
    super::answer_line(answer, &sentence, at, events_read)
}

pub(in crate::api) fn chance(chance: Option<Chance>, world: &str) -> Text {
    let mut text = Text::new();
    let Some(Chance { share, margin }) = chance else {
        text.say(Style::Dim, format!("Its chance is not known: the {world}s that fit are too many to count."));
        return text;
    };
    let decimals = if margin.is_some() { 1 } else { 2 };
    let least = 0.1f64.powi(decimals as i32);
    let percent = match share * 100.0 {
        low if low < least => format!("under {least:.decimals$}%"),
        high if high > 100.0 - least => format!("over {:.decimals$}%", 100.0 - least),
        percent => format!("{percent:.decimals$}%"),
    };
    let sentence = match margin {
        None => format!("Its chance is {percent}, with every {world} that fits taken as equally likely."),
        Some(margin) => format!(
            "Its chance is {percent}, sampled to within {:.1} percentage points with 99.9% confidence.",
            (margin * 1000.0).ceil() / 10.0
        ),
    };
    text.say(Style::Plain, sentence);
    text
}
