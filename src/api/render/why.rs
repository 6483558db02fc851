//! Steps, or two worlds side by side.

use itertools::Itertools;

use super::numbered;
use crate::api::{Explanation, Statement, Witness};
use crate::record::Doubt;
use crate::text::{Line, Style, Text, capital, clip, list, width};

const MOST_REPAIRS_NAMED: usize = 6;

/// `claims` say what holds in the world that has the cell true, and in the one that has it false.
pub(in crate::api) fn reasons(reply: &Explanation, world: &str, claims: [String; 2], doubt: Doubt) -> Text {
    let mut text = Text::new();
    if let Some([with, without]) = reply.witnesses() {
        // With one holder, the claims say all that there is to list.
        let lists = with.holdings.len() > 1;
        let key = if lists { " A star marks what differs." } else { "" };
        text.say(Style::Plain, format!("Both of these {world}s fit.{key}"));
        for ((shown, other), claim) in [(with, without), (without, with)].into_iter().zip(claims) {
            text.blank();
            text.say(Style::Bold, format!("Here {claim}{}", if lists { ':' } else { '.' }));
            if lists {
                text.append(holdings(shown, other));
            }
            shown.sketch.iter().for_each(|sketch| text.hanging("  ", Style::Dim, capital(sketch)));
        }
    } else if reply.by_repair.is_empty() {
        text.append(numbered(&reply.steps));
    }
    for argued in &reply.by_repair {
        let mut named = argued.repairs.iter().take(MOST_REPAIRS_NAMED).map(|repair| cite(repair, doubt)).collect_vec();
        named.extend(
            (argued.repairs.len() > named.len()).then(|| format!("{} more", argued.repairs.len() - named.len())),
        );
        text.blank();
        text.say(Style::Bold, format!("If what is {} is {}:", doubt.adjective(), named.join(", or ")));
        text.append(numbered(&argued.steps));
    }
    text
}

fn cite(repair: &[Statement], doubt: Doubt) -> String {
    let one = |statement: &Statement| match (&statement.player, doubt) {
        (Some(player), Doubt::Statements) => format!("{player}'s word at event {}", statement.event),
        _ => format!("event {}", statement.event),
    };
    list(repair.iter().map(one).dedup(), "and")
}

fn holdings(shown: &Witness, other: &Witness) -> Text {
    let label = shown.holdings.iter().map(|(holder, _)| width(holder)).max().unwrap_or(0).min(20);
    let mut text = Text::new();
    for ((holder, items), (_, others)) in shown.holdings.iter().zip(&other.holdings) {
        let mut lead = Line::from("  ").with(Style::Plain, clip(holder, label));
        lead.pad_to(label + 4);
        let marked = items.iter().map(|item| match others.contains(item) {
            true => Line::from(item),
            false => Line::styled(Style::Warning, format!("*{item}")),
        });
        text.listing(lead, marked);
    }
    text
}
