//! Classic Clue: exact odds and advice, the grid that they start from included.

use cardsleuth::Record;
use cardsleuth::internal::data_only;

use crate::clue_games::classic;
use crate::engine::record;
use crate::suite::Suite;

const GAMES: u64 = 200;

pub fn run(suite: &mut Suite) {
    let records: Vec<Record> = (0..GAMES).map(|seed| record(&classic(seed))).collect();
    let (data, with_odds) = (data_only(), data_only().with_odds());
    let odds = suite.time("odds", &records, |record| record.solve(&with_odds).unwrap());
    suite.costs_grids("Exact odds, median", odds.median, 1.0);
    suite.costs_grids("Exact odds, worst", odds.worst, 30.0);

    let unsolved: Vec<&Record> = records.iter().filter(|record| !record.solve(&data).unwrap().solved).collect();
    let advice = suite.time("advice", &unsolved, |record| record.advise(&[], &data).unwrap());
    suite.costs_grids("Advice in an unsolved game, median", advice.median, 30.0);
}
