//! The results of a run: win shares with their confidence intervals, and the turns needed.

use serde_json::{Value, json};

use super::Bout;
use crate::text::{self, Line, Style, Text};

const BAR_WIDTH: usize = 16;

/// Only whole numbers are added up, so the order of the games makes no difference.
#[derive(Clone, Debug)]
pub(crate) struct Results {
    game: &'static str,
    secret: Option<&'static str>,
    seed: u64,
    audited: bool,
    /// The row of each place in the lineup.
    row_of: Vec<usize>,
    rows: Vec<Row>,
    turns: Mean,
}

/// One strategy, over all the seats that it has.
#[derive(Clone, Debug)]
struct Row {
    strategy: &'static str,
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

    fn shown(self) -> String {
        self.value().map_or_else(|| "-".to_owned(), |mean| format!("{mean:.1}"))
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

/// Wilson's 95% interval, which stays honest near 0 and 1 and over few games.
fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games.max(1) as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((wins + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
}

impl Results {
    pub(super) fn new(
        game: &'static str,
        secret: Option<&'static str>,
        seed: u64,
        audited: bool,
        entrants: impl Iterator<Item = (&'static str, Option<String>)>,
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
        Self { game, secret, seed, audited, row_of, rows, turns: Mean::default() }
    }

    pub fn add(&mut self, bout: &Bout) {
        self.turns.add(bout.turns);
        if let Some(winner) = bout.winner {
            self.rows[self.row_of[winner]].won_at.add(bout.turns);
        }
        for (&row, knew) in self.row_of.iter().zip(&bout.knew) {
            knew.iter().for_each(|&turn| self.rows[row].knew_at.add(turn));
        }
    }

    /// A count of a row's, as a share of the games for one of its seats.
    fn share(&self, row: &Row, count: u64) -> f64 {
        rounded(count as f64 / (self.turns.count.max(1) * row.seats) as f64)
    }

    /// A game has one winner, so a row's seats are one trial together, and the interval is then split among them.
    fn interval(&self, row: &Row) -> [f64; 2] {
        interval(row.won_at.count, self.turns.count).map(|bound| rounded(bound / row.seats as f64))
    }

    fn unwon(&self) -> u64 {
        self.turns.count - self.rows.iter().map(|row| row.won_at.count).sum::<u64>()
    }

    pub fn json(&self) -> Value {
        let row = |row: &Row| {
            json!({
                "strategy": row.strategy,
                "side": row.side,
                "seats": row.seats,
                "wins": row.won_at.count,
                "share": self.share(row, row.won_at.count),
                "interval": self.interval(row),
                "won_at": row.won_at.value(),
                "knew": self.secret.map(|_| self.share(row, row.knew_at.count)),
                "knew_at": row.knew_at.value(),
            })
        };
        json!({
            "game": self.game,
            "seed": self.seed.to_string(),
            "games": self.turns.count,
            "unwon": self.unwon(),
            "turns": self.turns.value(),
            "audited": self.audited,
            "strategies": self.rows.iter().map(row).collect::<Vec<_>>(),
        })
    }

    pub fn text(&self) -> Text {
        let rotated = self.rows.iter().all(|row| row.side.is_none());
        let label = |row: &Row| match &row.side {
            Some(side) => format!("{side}: {}", row.strategy),
            None if row.seats > 1 => format!("{} x{}", row.strategy, row.seats),
            None => row.strategy.to_owned(),
        };
        let width = self.rows.iter().map(|row| text::width(&label(row))).fold("Strategy".len(), usize::max);
        let knowing =
            |share: &str, turn: &str| self.secret.map_or_else(String::new, |_| format!("{share:>7}{turn:>9}"));

        let mut text = Text::new();
        let games = text::count(self.turns.count as usize, "game");
        let seats = if rotated { format!(", {} seats rotated", self.row_of.len()) } else { String::new() };
        text.say(Style::Bold, format!("{}: {games}{seats}, seed {}", text::capital(self.game), self.seed));
        text.blank();
        let heads = format!("{:width$}  Share {:BAR_WIDTH$}  95% interval  Won at", "Strategy", "");
        text.line(Line::styled(Style::Dim, heads + &knowing("Knew", "Knew at")));
        for row in &self.rows {
            let (share, [low, high]) = (self.share(row, row.won_at.count), self.interval(row));
            let knew = format!("{:.0}%", 100.0 * self.share(row, row.knew_at.count));
            let line = Line::from(format!("{:width$}  ", label(row)))
                .with(Style::Bold, format!("{share:.3} "))
                .with(Style::Good, format!("{:BAR_WIDTH$}", bar(share)))
                .with(Style::Plain, format!("   {low:.3}-{high:.3}{:>8}", row.won_at.shown()))
                .with(Style::Plain, knowing(&knew, &row.knew_at.shown()));
            text.line(line);
        }
        text.blank();
        text.say(Style::Dim, self.legend(rotated));
        text
    }

    fn legend(&self, rotated: bool) -> String {
        let mut notes = vec![format!("A game took {} turns on average.", self.turns.shown())];
        if rotated {
            notes.push(format!("Shares are for one seat, and {:.3} is fair.", 1.0 / self.row_of.len() as f64));
        }
        notes.push("Won at: the mean turn of its wins.".to_owned());
        notes.extend(self.secret.map(|it| format!("Knew: how often its notes settled {it}, and at which mean turn.")));
        if self.unwon() > 0 {
            notes.push(format!("Nobody won {}.", text::count(self.unwon() as usize, "game")));
        }
        if self.audited {
            notes.push("No rule was broken, and no notepad contradicted the truth.".to_owned());
        }
        notes.join(" ")
    }
}

fn bar(share: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share * (8 * BAR_WIDTH) as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_wilsons() {
        assert_eq!(interval(50, 100).map(rounded), [0.4038, 0.5962]);
        assert_eq!(interval(0, 10).map(rounded), [0.0, 0.2775]);
        assert_eq!(interval(10, 10).map(rounded), [0.7225, 1.0]);
    }

    #[test]
    fn seats_with_one_strategy_share_a_row() {
        let mut tally = Results::new("toy", Some("it"), 1, false, ["a", "b", "b"].into_iter().map(|name| (name, None)));
        for (winner, turns) in [(Some(0), 10), (Some(1), 20), (Some(2), 40), (None, 50)] {
            tally.add(&Bout { winner, turns, knew: vec![None, Some(turns), None], record: None });
        }
        let json = tally.json();
        assert_eq!((&json["unwon"], &json["turns"]), (&json!(1), &json!(30.0)));
        let pair = &json["strategies"][1];
        assert_eq!([&pair["seats"], &pair["wins"]], [2, 2]);
        assert_eq!([&pair["share"], &pair["won_at"], &pair["knew"], &pair["knew_at"]], [0.25, 30.0, 0.5, 30.0]);
    }
}
