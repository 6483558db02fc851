//! The statistics of one game.

use serde::Serialize;

/// What the records of one game come to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GameStatistics {
    /// As [`Record::game`](crate::Record::game).
    pub game: &'static str,
    /// How many records there are of it.
    pub records: u64,
    /// How many of them have a winner. Only those count toward wins.
    pub won: u64,
    /// Their lengths, in events.
    pub length: Spread,
    /// When they could be solved, against when they were won. `None` in Whitehall Mystery.
    pub solvable: Option<Solvability>,
    /// For each size of table and each seat at it.
    pub seats: Vec<Wins>,
    /// For each name, most wins first. Names after the first 500 are left out.
    pub players: Vec<Wins>,
    /// For each strategy that a referee wrote down, with the same limit.
    pub strategies: Vec<Wins>,
    /// How many records clash.
    pub inconsistent: u64,
    /// Who is under suspicion in them, most often first.
    pub suspects: Vec<Suspicion>,
    /// The first 20 of them.
    pub clashes: Vec<Clash>,
}

/// How some numbers are spread. With none, all is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spread {
    /// How many there are.
    pub count: u64,
    /// Their mean.
    pub mean: f64,
    /// The middle one, or the lower of the middle two.
    pub median: usize,
    /// The smallest.
    pub least: usize,
    /// The largest.
    pub most: usize,
    /// Each value, from the smallest, with how often it came.
    pub histogram: Vec<(usize, u64)>,
}

/// When the notes settled the solution, in the consistent records.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solvability {
    /// The event at which they did, where that was before any winning move.
    pub known_at: Spread,
    /// The event of the winning move.
    pub won_at: Spread,
    /// How many events lay between, where there are both.
    pub lead: Spread,
    /// Games that `me` could have solved, and won.
    pub knew_and_won: u64,
    /// Games that `me` could have solved, and another player won.
    pub knew_and_lost: u64,
    /// Games that `me` won before the notes settled it.
    pub won_without_knowing: u64,
    /// Games that another player won before the notes settled it.
    pub lost_without_knowing: u64,
}

/// The wins of a seat, a player or a strategy.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Wins {
    /// Such as `"seat 2 of 4"`, `"Ann"` or `"hard"`.
    pub name: String,
    /// The games with a winner in which it took part.
    pub games: u64,
    /// How many it won.
    pub wins: u64,
    /// `wins` over `games`. A strategy's seats in one game count together.
    pub share: f64,
    /// Wilson's 95% interval for the share.
    pub interval: [f64; 2],
    /// The share that it would have if every seat were as likely to win. `None` where the sides are unlike.
    pub fair: Option<f64>,
}

/// How often a player's word is in doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Suspicion {
    /// The player's name.
    pub player: String,
    /// In how many records they speak in some smallest set of false statements.
    pub records: u64,
    /// In how many of those nobody else does.
    pub alone: u64,
}

/// A record that clashes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// The name that it was added under.
    pub source: String,
    /// The first event at which its statements could not all be true.
    pub first_conflict: usize,
    /// Who speaks in some smallest set of false statements.
    pub suspects: Vec<String>,
}
