//! What stands above and below a game's own sheet.

use itertools::Itertools;

use super::{caution, moment};
use crate::api::Options;
use crate::game::Precision;
use crate::reason::Consistency;
use crate::text::{Style, Text, capital, count};

pub(in crate::api) fn preface(consistency: Consistency, options: &Options, viewer: Option<&str>, at: usize) -> Text {
    let mut text = caution(consistency);
    if consistency.fewest_wrong.is_none() {
        return text;
    }
    let setting = [
        viewer.map(|viewer| format!("what {viewer} is sure to know")),
        options.at.map(|_| format!("{}, with hindsight", moment(at))),
        options.as_of.map(|read| format!("from the first {}", count(read, "event"))),
    ];
    let setting = setting.into_iter().flatten().join(", ");
    if !setting.is_empty() {
        text.say(Style::Dim, format!("{}:", capital(&setting)));
    }
    if !text.is_empty() {
        text.blank();
    }
    text
}

pub(in crate::api) fn precision(precision: &Precision, world: &str) -> Text {
    let sentence = match precision {
        Precision::Exact { worlds } => match worlds.to_string().as_str() {
            "1" => format!("The odds are exact: just 1 {world} fits."),
            digits => format!("The odds are exact: {} {world}s fit, all taken as equally likely.", readable(digits)),
        },
        Precision::Sampled { margin } => format!(
            "The odds are sampled: each is within {:.1} percentage points, with 99.9% confidence.",
            (margin * 1000.0).ceil() / 10.0
        ),
    };
    let mut text = Text::new();
    text.say(Style::Dim, sentence);
    text
}

/// "12,345", or "about 1.23 x 10^40".
fn readable(digits: &str) -> String {
    if digits.len() > 21 {
        return format!("about {}.{} x 10^{}", &digits[..1], &digits[1..3], digits.len() - 1);
    }
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}
