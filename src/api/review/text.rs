//! A review for a terminal.

use itertools::Itertools;

use super::account::{self, ABOUT_BITS, Account};
use crate::api::render::numbered;
use crate::text::{Line, Style, Text, capital, list, thousands};

const INDENT: &str = "      ";
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MOST_BARS: usize = 72;

pub(super) fn text(account: &Account<'_>) -> Text {
    let (review, mut text) = (account.review, Text::new());
    account.outcome().iter().for_each(|outcome| text.say(Style::Plain, outcome));
    text.say(if review.summary.consistent { Style::Bold } else { Style::Warning }, account.verdict());

    let (name, counts) = account.possibilities();
    if let [first, .., last] = counts[..] {
        heading(&mut text, &format!("{}, from {} to {}", capital(&name), thousands(first), thousands(last)));
        text.line(format!("  {}", bars(&counts)));
    }
    if !review.turning_points.is_empty() {
        heading(&mut text, "Turning points");
    }
    for point in &review.turning_points {
        text.hanging(&number(point.event), Style::Plain, &account.lines[point.event]);
        text.hanging(INDENT, Style::Good, &point.text);
    }
    if let Some(event) = review.summary.could_have_known.filter(|_| !review.reasoning.is_empty()) {
        heading(&mut text, &format!("The reasoning at event {event}"));
        for deduction in &review.reasoning {
            text.say(Style::Good, &deduction.text);
            text.append(numbered(&deduction.steps));
        }
        let events = |is_needed| account.grounds().into_iter().filter(move |it| it.1 == is_needed).map(|it| it.0);
        for (lead, is_needed) in [("Events that it could not do without", true), ("Others that it cites", false)] {
            if events(is_needed).next().is_some() {
                text.say(Style::Plain, format!("{lead}: {}.", list(events(is_needed), "and")));
            }
        }
    }
    if !review.questions.is_empty() {
        heading(&mut text, "Your questions");
        for question in &review.questions {
            let (style, word) = account::grade(question);
            text.hanging(&number(question.event), style, format!("{}: {word}", question.text));
            text.hanging(INDENT, Style::Plain, account::remarks(question));
        }
        text.say(Style::Plain, account.totals());
        text.say(Style::Dim, ABOUT_BITS);
    }
    if !review.given_away.is_empty() {
        heading(&mut text, "What your answers gave away");
    }
    for leak in &review.given_away {
        text.hanging(&number(leak.event), if leak.avoidable { Style::Warning } else { Style::Plain }, &leak.text);
    }
    if !review.rivals.is_empty() {
        heading(&mut text, "The others");
    }
    review.rivals.iter().for_each(|rival| text.hanging("  ", Style::Plain, account::rival(rival, &review.summary)));
    if !review.hunt.is_empty() {
        heading(&mut text, "The hunt, turn by turn");
        let row = |[event, round, moves, left, jack, near]: [&str; 6]| {
            format!("{event:>5}  {round:>5}  {moves:>4}  {left:>8}  {jack:<16}  {near}")
        };
        text.line(Line::styled(Style::Dim, row(["Event", "Round", "Move", "Possible", "Jack was at", "Nearest pawn"])));
        for turn in &review.hunt {
            let [event, round, moves, left] =
                [turn.event, turn.round, turn.moves, turn.possible].map(|n| n.to_string());
            let cells = row([&event, &round, &moves, &left, &account::whereabouts(turn), &account::distance(turn)]);
            text.line(Line::styled(if turn.distance[1] == 0 { Style::Warning } else { Style::Plain }, cells));
        }
    }
    text
}

fn heading(text: &mut Text, title: &str) {
    text.blank();
    text.say(Style::Bold, title);
}

fn number(event: usize) -> String {
    format!("{event:>4}  ")
}

/// A bar for each event, or for each few, on a logarithmic scale.
fn bars(counts: &[u64]) -> String {
    let height = |count: u64| (count.max(1) as f64).ln();
    let top = height(counts.iter().copied().max().unwrap_or(0).max(2));
    let some = counts.chunks(counts.len().div_ceil(MOST_BARS)).filter_map(|chunk| chunk.last());
    some.map(|&count| BARS[((7.0 * height(count) / top).ceil() as usize).min(7)]).join("")
}
