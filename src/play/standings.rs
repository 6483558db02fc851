//! The results of a run: win shares with their confidence intervals, and the turns needed.

use std::fmt;

use serde::Serialize;

use super::calibration::{Calibration, Guess, GuessBook};
use super::shares::{interval, rounded};
use crate::text::{self, Line, Style, Text};

const BAR_WIDTH: usize = 16;

/// How one game of an arena went. Players are counted by their place in the lineup, from 0, wherever they sat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won, if anybody did.
    pub winner: Option<usize>,
    /// How many turns it took, over the whole table.
    pub turns: usize,
    /// The turn at which each player's notes first settled the solution, if they did.
    pub knew: Vec<Option<usize>>,
    /// The best guesses of the players who follow the advice, in a card game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub guesses: Vec<Guess>,
}

/// How strategies did against each other. It serializes and displays as `sleuth arena` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// The name of the game.
    pub game: &'static str,
    /// The seed of the run. It serializes as a string, because JavaScript would round a number.
    #[serde(serialize_with = "in_decimal")]
    pub seed: u64,
    /// How many games were played.
    pub games: u64,
    /// How many of them nobody won.
    pub unwon: u64,
    /// The mean length of a game.
    pub turns: Option<f64>,
    /// Whether every game was checked against the rules, and every notepad against the truth.
    pub audited: bool,
    /// In the order of the lineup.
    pub strategies: Vec<Standing>,
    /// How the advice's guesses came out, if a player in a card game followed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibration: Option<Calibration>,
    #[serde(skip)]
    secret: Option<&'static str>,
}

/// How one strategy did, over all the seats that it had.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its name.
    pub strategy: String,
    /// The side that it played, where the sides differ.
    pub side: Option<String>,
    /// How many seats it had.
    pub seats: u64,
    /// The games won by any of them.
    pub wins: u64,
    /// The share of the games that one of its seats won.
    pub share: f64,
    /// Wilson's 95% interval for that share.
    pub interval: [f64; 2],
    /// The mean turn of its wins.
    pub won_at: Option<f64>,
    /// How often a seat's notes settled the solution, in a game that has one to settle.
    pub knew: Option<f64>,
    /// The mean turn at which they did.
    pub knew_at: Option<f64>,
}

fn in_decimal<S: serde::Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

/// Only whole numbers are added up, so the order of the games makes no difference.
#[derive(Clone, Debug)]
pub(crate) struct Scoreboard {
    game: &'static str,
    secret: Option<&'static str>,
    seed: u64,
    audited: bool,
    /// The row of each place in the lineup.
    row_of: Vec<usize>,
    rows: Vec<Row>,
    turns: Mean,
    guesses: GuessBook,
}

#[derive(Clone, Debug)]
struct Row {
    strategy: String,
    side: Option<String>,
    seats: u64,
    won_at: Mean,
    knew_at: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    count: u64,
    total: u64,
}

impl Mean {
    fn add(&mut self, turn: usize) {
        self.count += 1;
        self.total += turn as u64;
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| rounded(self.total as f64 / self.count as f64))
    }
}

fn shown(mean: Option<f64>) -> String {
    mean.map_or_else(|| "-".to_owned(), |mean| format!("{mean:.1}"))
}

impl Scoreboard {
    pub(super) fn new(
        game: &'static str,
        secret: Option<&'static str>,
        seed: u64,
        audited: bool,
        entrants: impl Iterator<Item = (String, Option<String>)>,
    ) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        let mut row_of = Vec::new();
        for (strategy, side) in entrants {
            let row = rows.iter().position(|row| row.strategy == strategy && row.side == side).unwrap_or_else(|| {
                rows.push(Row { strategy, side, seats: 0, won_at: Mean::default(), knew_at: Mean::default() });
                rows.len() - 1
            });
            rows[row].seats += 1;
            row_of.push(row);
        }
        Self { game, secret, seed, audited, row_of, rows, turns: Mean::default(), guesses: GuessBook::default() }
    }

    pub fn fits(&self, outcome: &Outcome) -> bool {
        outcome.knew.len() == self.row_of.len() && outcome.winner.is_none_or(|winner| winner < self.row_of.len())
    }

    pub fn add(&mut self, outcome: &Outcome) {
        self.turns.add(outcome.turns);
        outcome.guesses.iter().for_each(|&guess| self.guesses.add(guess));
        if let Some(winner) = outcome.winner {
            self.rows[self.row_of[winner]].won_at.add(outcome.turns);
        }
        for (&row, knew) in self.row_of.iter().zip(&outcome.knew) {
            knew.iter().for_each(|&turn| self.rows[row].knew_at.add(turn));
        }
    }

    pub fn standings(&self) -> Standings {
        let games = self.turns.count;
        let standing = |row: &Row| {
            let share = |count: u64| rounded(count as f64 / (games.max(1) * row.seats) as f64);
            Standing {
                strategy: row.strategy.clone(),
                side: row.side.clone(),
                seats: row.seats,
                wins: row.won_at.count,
                share: share(row.won_at.count),
                // A game has one winner, so a row's seats are one trial together, and the interval is split among them.
                interval: interval(row.won_at.count, games).map(|bound| rounded(bound / row.seats as f64)),
                won_at: row.won_at.value(),
                knew: self.secret.map(|_| share(row.knew_at.count)),
                knew_at: row.knew_at.value(),
            }
        };
        Standings {
            game: self.game,
            seed: self.seed,
            games,
            unwon: games - self.rows.iter().map(|row| row.won_at.count).sum::<u64>(),
            turns: self.turns.value(),
            audited: self.audited,
            strategies: self.rows.iter().map(standing).collect(),
            calibration: self.guesses.calibration(),
            secret: self.secret,
        }
    }
}

impl Standings {
    fn seats(&self) -> u64 {
        self.strategies.iter().map(|row| row.seats).sum()
    }

    pub(crate) fn text(&self) -> Text {
        let rotated = self.strategies.iter().all(|row| row.side.is_none());
        let label = |row: &Standing| match &row.side {
            Some(side) => format!("{side}: {}", row.strategy),
            None if row.seats > 1 => format!("{} x{}", row.strategy, row.seats),
            None => row.strategy.clone(),
        };
        let width = self.strategies.iter().map(|row| text::width(&label(row))).fold("Strategy".len(), usize::max);
        let knowing =
            |share: &str, turn: &str| self.secret.map_or_else(String::new, |_| format!("{share:>7}{turn:>9}"));

        let mut text = Text::new();
        let games = text::count(self.games as usize, "game");
        let seats = if rotated { format!(", {} seats rotated", self.seats()) } else { String::new() };
        text.say(Style::Bold, format!("{}: {games}{seats}, seed {}", text::capital(self.game), self.seed));
        text.blank();
        let heads = format!("{:width$}  Share {:BAR_WIDTH$}  95% interval  Won at", "Strategy", "");
        text.line(Line::styled(Style::Dim, heads + &knowing("Knew", "Knew at")));
        for row in &self.strategies {
            let (share, [low, high]) = (row.share, row.interval);
            let knew = format!("{:.0}%", 100.0 * row.knew.unwrap_or(0.0));
            let line = Line::from(format!("{:width$}  ", label(row)))
                .with(Style::Bold, format!("{share:.3} "))
                .with(Style::Good, format!("{:BAR_WIDTH$}", bar(share)))
                .with(Style::Plain, format!("   {low:.3}-{high:.3}{:>8}", shown(row.won_at)))
                .with(Style::Plain, knowing(&knew, &shown(row.knew_at)));
            text.line(line);
        }
        text.blank();
        text.say(Style::Dim, self.legend(rotated));
        if let Some(calibration) = &self.calibration {
            text.blank();
            text.append(calibration.text());
        }
        text
    }

    fn legend(&self, rotated: bool) -> String {
        let mut notes = vec![format!("A game took {} turns on average.", shown(self.turns))];
        if rotated {
            notes.push(format!("Shares are for one seat, and {:.3} is fair.", 1.0 / self.seats() as f64));
        }
        notes.push("Won at: the mean turn of its wins.".to_owned());
        notes.extend(self.secret.map(|it| format!("Knew: how often its notes settled {it}, and at which mean turn.")));
        if self.unwon > 0 {
            notes.push(format!("Nobody won {}.", text::count(self.unwon as usize, "game")));
        }
        if self.audited {
            notes.push("No rule was broken, and no notepad contradicted the truth.".to_owned());
        }
        notes.join(" ")
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

fn bar(share: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * (8 * BAR_WIDTH) as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        assert_eq!(interval(50, 100).map(rounded), [0.4038, 0.5962]);
        assert_eq!(interval(0, 10).map(rounded), [0.0, 0.2775]);
        assert_eq!(interval(10, 10).map(rounded), [0.7225, 1.0]);
    }

    #[test]
    fn seats_with_one_strategy_share_a_row() {
        let mut tally = Scoreboard::new(
            "toy",
            Some("it"),
            1,
            false,
            ["a", "b", "b"].into_iter().map(|name| (name.to_owned(), None)),
        );
        for (winner, turns) in [(Some(0), 10), (Some(1), 20), (Some(2), 40), (None, 50)] {
            tally.add(&Outcome { winner, turns, knew: vec![None, Some(turns), None], guesses: Vec::new() });
        }
        let json = json!(tally.standings());
        assert_eq!((&json["unwon"], &json["turns"]), (&json!(1), &json!(30.0)));
        let pair = &json["strategies"][1];
        assert_eq!([&pair["seats"], &pair["wins"]], [2, 2]);
        assert_eq!([&pair["share"], &pair["won_at"], &pair["knew"], &pair["knew_at"]], [0.25, 30.0, 0.5, 30.0]);
    }
}
