//! Games of counting: the grid against two solver calls a cell on the same records.

use cardsleuth::internal::{data_only, two_call_grid};
use cardsleuth::{Options, Record};

use crate::card_games::{Game, black_vienna, sleuth};
use crate::suite::Suite;

const GAMES: u64 = 24;

pub fn run(suite: &mut Suite) {
    grids(suite, "Sleuth", sleuth, 80);
    grids(suite, "Black Vienna", black_vienna, 48);
}

/// The records end at moments spread evenly over a game of `turns` turns.
fn grids(suite: &mut Suite, name: &str, play: fn(u64, usize) -> Game, turns: usize) {
    let record = |seed: u64| Record::parse(play(seed, turns * (seed + 1) as usize / GAMES as usize).record()).unwrap();
    let (records, data): (Vec<Record>, _) = ((0..GAMES).map(record).collect(), data_only());
    let plain = suite.time(&format!("{name} by two calls"), &records, |record| two_call_grid(record, &Options::new()));
    let quick = suite.time(&format!("{name} grid"), &records, |record| record.solve(&data).unwrap());
    let ratio = plain.mean / quick.mean;
    let told = format!("{ratio:.1} times as fast as two calls a cell on the same records");
    suite.row(&format!("A {name} grid"), quick.mean, told, "at least 10".into(), ratio >= 10.0);
}
