//! What stands above and below a game's own sheet.

use itertools::Itertools;

use super::{caution, moment};
use crate::api::Options;
use crate::game::Precision;
use crate::reason::Consistency;
use crate::text::{Style, Text, capital, count, thousands};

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

/// Which odds these are, where there is a choice, and how far they can be trusted.
pub(in crate::api) fn basis(precision: &Precision, world: &str, has_behaviour_odds: bool) -> Text {
    let mut text = Text::new();
    if has_behaviour_odds && !matches!(precision, Precision::Estimated { .. }) {
        text.say(Style::Dim, "These are the even odds. The advice goes by the behaviour odds.");
    }
    let sentence = match precision {
        Precision::Exact { worlds } => match worlds.to_string().as_str() {
            "1" => format!("The odds are exact: just 1 {world} fits."),
            digits => format!("The odds are exact: {} {world}s fit, all taken as equally likely.", readable(digits)),
        },
        Precision::Sampled { margin } => format!(
            "The odds are sampled: each is within {:.1} percentage points, with 99.9% confidence.",
            (margin * 1000.0).ceil() / 10.0
        ),
        Precision::Estimated { samples } => format!(
            "These are the behaviour odds, as in the advice: estimates that weigh what the players chose to do, over {}.",
            samples.map_or_else(|| format!("every {world}"), |samples| format!("about {}", count(samples, "sample")))
        ),
    };
    text.say(Style::Dim, sentence);
    if precision.has_too_few_samples() {
        text.say(Style::Warning, "That is too few samples to trust them.");
    }
    text
}

/// "12,345", or "about 1.23 x 10^40".
fn readable(digits: &str) -> String {
    if digits.len() > 21 {
        return format!("about {}.{} x 10^{}", &digits[..1], &digits[1..3], digits.len() - 1);
    }
    thousands(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behaviour_odds_from_under_a_hundred_samples_come_with_a_warning() {
        let warns = |samples| basis(&Precision::Estimated { samples }, "deal", true).to_string().contains("too few");
        assert_eq!([Some(99), Some(100), None].map(warns), [true, false, false]);
    }
}
