//! The clash, the suspects and the repairs.

use itertools::Itertools;

use super::numbered;
use crate::api::Verdict;
use crate::record::Doubt;
use crate::text::{Line, Style, Text, capital, count};

const MOST_CLASHING_SHOWN: usize = 30;
const MOST_RETRACTIONS_SHOWN: usize = 100;

pub(in crate::api) fn verdict(verdict: &Verdict, statements: usize, doubt: Doubt) -> Text {
    let mut text = Text::new();
    let Some(event) = verdict.first_conflict else {
        text.say(Style::Good, format!("Consistent: nothing clashes among its {}.", count(statements, "statement")));
        return text;
    };
    text.say(Style::Bad, format!("Inconsistent: the testimony first became impossible at event {event}."));

    heading(&mut text, if verdict.conflict.len() == 1 { "This cannot be true:" } else { "These cannot all be true:" });
    for statement in verdict.conflict.iter().take(MOST_CLASHING_SHOWN) {
        text.hanging(&format!("  event {:<3} ", statement.event), Style::Plain, capital(&statement.text));
    }
    more(&mut text, verdict.conflict.len().saturating_sub(MOST_CLASHING_SHOWN));
    heading(&mut text, "Why not:");
    text.append(numbered(&verdict.steps));

    match verdict.fewest_wrong {
        Some(fewest) => repairs(&mut text, verdict, fewest, doubt),
        None => {
            heading(&mut text, "Only trusted statements are to blame, so no retraction is offered.");
            text.say(Style::Plain, "Correct the entry or the setup, or put `doubted` before the entry.");
        }
    }
    if !verdict.setup_mends.is_empty() {
        heading(&mut text, "Or the setup is wrong. The record is mended by:");
        verdict.setup_mends.iter().for_each(|mend| text.hanging("  - ", Style::Plain, mend));
    }
    text
}

fn repairs(text: &mut Text, verdict: &Verdict, fewest: usize, doubt: Doubt) {
    let (total, shown) = (verdict.repairs.len(), MOST_RETRACTIONS_SHOWN.div_ceil(fewest.max(1)));
    let verb = if fewest == 1 { "is" } else { "are" };
    let ways = format!("{}{}", if verdict.repairs_complete { "" } else { "more than " }, count(total, "way"));
    heading(
        text,
        &format!(
            "At least {} {verb} {}. That leaves {ways} to mend it.",
            count(fewest, doubt.noun()),
            doubt.adjective()
        ),
    );
    if !verdict.suspects.is_empty() {
        let suspects = verdict.suspects.iter().map(|suspect| match total {
            1 => suspect.player.clone(),
            _ => format!("{} (in {} of {total})", suspect.player, suspect.repairs),
        });
        text.hanging("Under suspicion: ", Style::Warning, suspects.format(", ").to_string());
    }
    for (index, repair) in verdict.repairs.iter().take(shown).enumerate() {
        let mut lead = format!("  {}. ", index + 1);
        let told = repair.iter().filter_map(|s| s.instead.as_deref()).map(|told| capital(told) + ".").join(" ");
        if !told.is_empty() {
            text.hanging(&lead, Style::Plain, told);
            lead = " ".repeat(lead.len());
        }
        for retraction in repair.iter().filter_map(|statement| statement.retract.as_ref()) {
            text.line(Line::from(&lead).with(Style::Dim, "enter: ").with(Style::Bold, retraction));
            lead = " ".repeat(lead.len());
        }
    }
    more(text, total.saturating_sub(shown));
}

fn heading(text: &mut Text, words: &str) {
    text.blank();
    text.say(Style::Bold, words);
}

fn more(text: &mut Text, left_out: usize) {
    if left_out > 0 {
        text.say(Style::Dim, format!("  and {left_out} more, which --json lists"));
    }
}
