//! The statistics in plain words, the same for a terminal and a page.

use super::report::{Clash, GameStatistics, Solvability, Suspicion, Wins};
use crate::text::{capital, list, thousands};

/// People are shown only so many rows of a table. The JSON has all.
const MOST_ROWS: usize = 24;

pub(super) const ABOUT_WINS: &str = "Only games with a winner count. The interval is Wilson's, at 95%. \
    Fair is the share if every seat were as likely to win, and a strategy's seats in one game count together.";

fn many(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

pub(super) fn title(game: &GameStatistics) -> String {
    format!(
        "{}: {}, {} with a winner",
        capital(&game.game.replace('-', " ")),
        many(game.records, "game"),
        thousands(game.won)
    )
}

pub(super) fn left_out(games: &[GameStatistics], left_out: u64) -> Option<String> {
    match left_out {
        0 => games.is_empty().then(|| "There are no records.".to_owned()),
        _ => Some(format!("Left out: {} that could not be read or answered.", many(left_out, "record"))),
    }
}

pub(super) fn length(GameStatistics { length, .. }: &GameStatistics) -> String {
    let (mean, median, least, most) = (length.mean, length.median, length.least, length.most);
    if least == most {
        return format!("A game has {}.", many(least as u64, "event"));
    }
    format!("A game has {mean:.1} events on average. The median is {median}, and they range from {least} to {most}.")
}

pub(super) fn solvable(game: &GameStatistics, it: &Solvability) -> Vec<String> {
    let sound = many(game.records - game.inconsistent, "consistent game");
    let when =
        if it.known_at.count > 0 { format!(", at event {:.1} on average", it.known_at.mean) } else { String::new() };
    let mut sentences = vec![format!(
        "Out of {sound}, the notes settled the solution before any winning move in {}{when}.",
        thousands(it.known_at.count)
    )];
    if it.won_at.count > 0 {
        sentences.push(format!("The winning move came at event {:.1} on average.", it.won_at.mean));
    }
    if it.lead.count > 0 {
        sentences.push(format!("Where the notes had settled it, that was {:.1} events later.", it.lead.mean));
    }
    sentences
}

/// A table whose rows are whether the keeper of the notes could have known, unless it would be all 0.
pub(super) fn fates(it: &Solvability) -> Vec<[String; 3]> {
    let rows = [
        ("could have known", it.knew_and_won, it.knew_and_lost),
        ("could not", it.won_without_knowing, it.lost_without_knowing),
    ];
    let is_empty = rows.iter().all(|&(_, won, lost)| won + lost == 0);
    rows.iter()
        .filter(|_| !is_empty)
        .map(|&(name, won, lost)| [name.to_owned(), thousands(won), thousands(lost)])
        .collect()
}

pub(super) const FATES: [&str; 3] = ["The notes' keeper", "Won", "Lost"];

/// Each table of wins that has rows, under its first column's name.
pub(super) fn wins(game: &GameStatistics) -> impl Iterator<Item = (&'static str, &[Wins])> {
    let tables = [("Seat", &game.seats), ("Player", &game.players), ("Strategy", &game.strategies)];
    tables
        .into_iter()
        .filter(|(_, rows)| !rows.is_empty())
        .map(|(name, rows)| (name, &rows[..rows.len().min(MOST_ROWS)]))
}

pub(super) fn share(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(super) fn interval([low, high]: [f64; 2]) -> String {
    format!("{:.1}-{:.1}%", 100.0 * low, 100.0 * high)
}

pub(super) fn inconsistent(game: &GameStatistics) -> String {
    let some = if game.inconsistent > game.clashes.len() as u64 { ", and the first few are listed" } else { "" };
    format!("Inconsistent: {} of {}{some}.", thousands(game.inconsistent), many(game.records, "record"))
}

pub(super) const SUSPECTS: [&str; 3] = ["Under suspicion", "Records", "Alone"];

pub(super) fn suspects(game: &GameStatistics) -> Vec<[String; 3]> {
    let row = |it: &Suspicion| [it.player.clone(), thousands(it.records), thousands(it.alone)];
    game.suspects.iter().take(MOST_ROWS).map(row).collect()
}

pub(super) fn clash(Clash { source, first_conflict, suspects }: &Clash) -> String {
    let who = if suspects.is_empty() { "no one player is under suspicion".to_owned() } else { list(suspects, "or") };
    format!("{source}, at event {first_conflict}: {who}")
}
