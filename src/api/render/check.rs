//! What to do about a clash, and then why it is one.

use itertools::Itertools;

use super::numbered;
use crate::api::Verdict;
use crate::record::Doubt;
use crate::text::{Line, Style, Text, capital, count};

const MOST_FIXES_SHOWN: usize = 3;
const MOST_CLASHING_SHOWN: usize = 30;
/// Retractions come second where there is a correction to offer.
const MOST_RETRACTIONS_SHOWN: usize = 12;
const MOST_RETRACTIONS_AFTER_FIXES: usize = 3;

/// The verdict with its corrections, and all that follows them.
pub(in crate::api) fn verdict(verdict: &Verdict, statements: usize, doubt: Doubt) -> [Text; 2] {
    let (mut lead, mut rest) = (Text::new(), Text::new());
    let Some(event) = verdict.first_conflict else {
        lead.say(Style::Good, format!("Consistent: nothing clashes among its {}.", count(statements, "statement")));
        return [lead, rest];
    };
    lead.say(Style::Bad, format!("Inconsistent: the testimony first became impossible at event {event}."));
    let fixes = verdict.fixes();
    corrections(&mut lead, &fixes);

    match verdict.fewest_wrong {
        // Under a wrong setup the repairs would accuse honest players.
        _ if verdict.blames_the_setup() => {}
        Some(fewest) => repairs(&mut rest, verdict, fewest, doubt, !fixes.is_empty()),
        None if !verdict.repairs_complete => heading(&mut rest, "Time ran out before the false statements were found."),
        None if fixes.is_empty() => {
            heading(&mut rest, "Only trusted statements are to blame, so no retraction is offered.");
            rest.say(Style::Plain, "Correct the event or the setup, or put `doubted` before the event.");
        }
        None => {}
    }

    heading(&mut rest, if verdict.conflict.len() == 1 { "This cannot be true:" } else { "These cannot all be true:" });
    for statement in verdict.conflict.iter().take(MOST_CLASHING_SHOWN) {
        rest.hanging(&format!("  event {:<3} ", statement.event), Style::Plain, capital(&statement.text));
    }
    more(&mut rest, verdict.conflict.len().saturating_sub(MOST_CLASHING_SHOWN));
    heading(&mut rest, "Why not:");
    rest.append(numbered(&verdict.steps));
    [lead, rest]
}

fn corrections(text: &mut Text, fixes: &[(&str, &str)]) {
    match fixes.len() {
        0 => return,
        1 => heading(text, "If it was a slip, this correction mends it:"),
        _ => heading(text, "If it was a slip, any one of these mends it, likeliest first:"),
    }
    for ((sentence, typed), number) in fixes.iter().take(MOST_FIXES_SHOWN).zip(1..) {
        text.hanging(&format!("  {number}. "), Style::Plain, sentence);
        text.hanging("     ", Style::Dim, typed);
    }
    more(text, fixes.len().saturating_sub(MOST_FIXES_SHOWN));
}

fn repairs(text: &mut Text, verdict: &Verdict, fewest: usize, doubt: Doubt, follows_fixes: bool) {
    let room = if follows_fixes { MOST_RETRACTIONS_AFTER_FIXES } else { MOST_RETRACTIONS_SHOWN };
    let (total, shown) = (verdict.repairs.len(), room.div_ceil(fewest.max(1)));
    let at_least = if follows_fixes { "If the notes are right, at least" } else { "At least" };
    let false_ones =
        format!("{} {} {}", count(fewest, doubt.noun()), if fewest == 1 { "is" } else { "are" }, doubt.adjective());
    let ways = format!("{}{}", if verdict.repairs_complete { "" } else { "more than " }, count(total, "way"));
    heading(text, &format!("{at_least} {false_ones}. That leaves {ways} to mend it."));
    if !verdict.suspects.is_empty() {
        let suspects = verdict.suspects.iter().map(|suspect| match total {
            1 => suspect.player.clone(),
            _ => format!("{} (in {} of {total})", suspect.player, suspect.repairs),
        });
        text.hanging("Under suspicion: ", Style::Warning, suspects.format(", ").to_string());
    }
    // Numbers are kept for the corrections, which are applied by number.
    for repair in verdict.repairs.iter().take(shown) {
        let mut lead = "  - ";
        let told = repair.iter().filter_map(|s| s.instead.as_deref()).map(|told| capital(told) + ".").join(" ");
        if !told.is_empty() {
            text.hanging(std::mem::replace(&mut lead, "    "), Style::Plain, told);
        }
        for retraction in repair.iter().filter_map(|statement| statement.retract.as_ref()) {
            let lead = Line::from(std::mem::replace(&mut lead, "    "));
            text.line(lead.with(Style::Dim, "enter: ").with(Style::Bold, retraction));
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
        text.hanging("  ", Style::Dim, format!("And {left_out} more."));
    }
}
