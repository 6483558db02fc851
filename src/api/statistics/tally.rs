//! Running counts for one game. Nothing here grows with the number of records.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::report::{Clash, GameStatistics, Solvability, Spread, Suspicion, Wins};
use crate::api::Summary;
use crate::order::Ordered;
use crate::play::{interval, rounded};

const MOST_NAMES: usize = 500;
const MOST_CLASHES_LISTED: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub game: &'static str,
    is_a_chase: bool,
    won: u64,
    length: Histogram,
    known_at: Histogram,
    won_at: Histogram,
    lead: Histogram,
    /// By whether I knew, and whether I won.
    fates: [[u64; 2]; 2],
    /// By the size of the table and the seat, with the seat's name.
    seats: BTreeMap<(usize, usize), (String, Score)>,
    players: BTreeMap<String, Score>,
    strategies: BTreeMap<String, Score>,
    inconsistent: u64,
    /// How often, and how often alone.
    suspects: BTreeMap<String, [u64; 2]>,
    clashes: Vec<Clash>,
}

/// Of numbers of events, which a record's limit bounds.
#[derive(Clone, Debug, Default)]
struct Histogram(BTreeMap<usize, u64>);

#[derive(Clone, Debug, Default)]
struct Score {
    games: u64,
    wins: u64,
    fair_wins: f64,
}

impl Tally {
    pub fn new(game: &'static str) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn add(&mut self, source: String, summary: &Summary, suspects: Vec<String>) {
        self.is_a_chase = summary.sought.is_none();
        self.length.add(Some(summary.events));
        summary.winning_seat.into_iter().for_each(|winner| self.add_win(summary, winner));
        if let Some(first_conflict) = summary.first_conflict {
            self.inconsistent += 1;
            for suspect in &suspects {
                if let Some([records, alone]) = named(&mut self.suspects, suspect) {
                    (*records, *alone) = (*records + 1, *alone + u64::from(suspects.len() == 1));
                }
            }
            if self.clashes.len() < MOST_CLASHES_LISTED {
                self.clashes.push(Clash { source, first_conflict, suspects });
            }
            return;
        }
        let known = summary.known_in_time();
        self.known_at.add(known);
        self.won_at.add(summary.won_at);
        self.lead.add(summary.won_at.zip(known).map(|(won, known)| won - known));
        if summary.my_seat.is_some() && summary.winning_seat.is_some() {
            self.fates[usize::from(known.is_some())][usize::from(summary.is_my_win())] += 1;
        }
    }

    fn add_win(&mut self, summary: &Summary, winner: usize) {
        let (size, is_a_chase) = (summary.players, self.is_a_chase);
        self.won += 1;
        for (seat, name) in summary.sides.iter().enumerate() {
            let label = || if is_a_chase { name.clone() } else { format!("seat {} of {size}", seat + 1) };
            self.seats.entry((size, seat)).or_insert_with(|| (label(), Score::default())).1.add(&[seat], size, winner);
            if let Some(score) = named(&mut self.players, name).filter(|_| !is_a_chase) {
                score.add(&[seat], size, winner);
            }
        }
        let strategies = summary.strategies.iter().enumerate().map(|(seat, strategy)| {
            let name = strategy.as_deref().unwrap_or("a person");
            (if is_a_chase { format!("{}: {name}", summary.sides[seat]) } else { name.to_owned() }, seat)
        });
        for (name, seats) in strategies.ordered().chunk_by(|(name, _)| name.clone()).into_iter() {
            let seats = seats.map(|(_, seat)| seat).collect_vec();
            named(&mut self.strategies, &name).into_iter().for_each(|score| score.add(&seats, size, winner));
        }
    }

    pub fn report(&self) -> GameStatistics {
        let wins = |(name, score): (&String, &Score)| Wins {
            name: name.clone(),
            games: score.games,
            wins: score.wins,
            share: rounded(score.wins as f64 / score.games as f64),
            interval: interval(score.wins, score.games).map(rounded),
            fair: (!self.is_a_chase).then(|| rounded(score.fair_wins / score.games as f64)),
        };
        let ranked = |scores: &BTreeMap<String, Score>| {
            let played = scores.iter().filter(|(_, score)| score.games > 0);
            played.map(wins).ordered_by_key(|row| Reverse(row.wins)).collect()
        };
        let suspects =
            self.suspects.iter().map(|(name, &[records, alone])| Suspicion { player: name.clone(), records, alone });
        let [[lost_without_knowing, won_without_knowing], [knew_and_lost, knew_and_won]] = self.fates;
        let length = self.length.spread();
        GameStatistics {
            game: self.game,
            records: length.count,
            won: self.won,
            length,
            solvable: (!self.is_a_chase).then(|| Solvability {
                known_at: self.known_at.spread(),
                won_at: self.won_at.spread(),
                lead: self.lead.spread(),
                knew_and_won,
                knew_and_lost,
                won_without_knowing,
                lost_without_knowing,
            }),
            seats: self.seats.values().map(|(name, score)| wins((name, score))).collect(),
            players: ranked(&self.players),
            strategies: ranked(&self.strategies),
            inconsistent: self.inconsistent,
            suspects: suspects.ordered_by_key(|suspect| Reverse(suspect.records)).collect(),
            clashes: self.clashes.clone(),
        }
    }
}

/// A name's entry, unless it is new and there is no more room.
fn named<'a, V: Default>(map: &'a mut BTreeMap<String, V>, name: &str) -> Option<&'a mut V> {
    if map.len() < MOST_NAMES && !map.contains_key(name) {
        map.insert(name.to_owned(), V::default());
    }
    map.get_mut(name)
}

impl Score {
    fn add(&mut self, seats: &[usize], size: usize, winner: usize) {
        self.games += 1;
        self.wins += u64::from(seats.contains(&winner));
        self.fair_wins += seats.len() as f64 / size as f64;
    }
}

impl Histogram {
    fn add(&mut self, value: Option<usize>) {
        value.into_iter().for_each(|value| *self.0.entry(value).or_default() += 1);
    }

    fn spread(&self) -> Spread {
        let histogram = self.0.iter().map(|(&value, &times)| (value, times)).collect_vec();
        let (Some(&(least, _)), Some(&(most, _))) = (histogram.first(), histogram.last()) else {
            return Spread::default();
        };
        let (count, mut passed) = (self.0.values().sum::<u64>(), 0);
        let sum: f64 = histogram.iter().map(|&(value, times)| value as f64 * times as f64).sum();
        let middle = histogram.iter().find(|(_, times)| {
            passed += times;
            2 * passed >= count
        });
        let median = middle.map_or(most, |&(value, _)| value);
        Spread { count, mean: rounded(sum / count as f64), median, least, most, histogram }
    }
}
