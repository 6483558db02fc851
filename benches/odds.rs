//! Classic Clue and games with questions: odds and advice, the grid that they start from included.

use cardsleuth::internal::data_only;
use cardsleuth::{Arena, MatchOptions, Record};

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

    with_questions(suite, "Sleuth", "sleuth", [4, 5, 7]);
    with_questions(suite, "Black Vienna", "black-vienna", [4, 5, 6]);
}

/// Every fourth turn of a game at each size of table, between players who ask at random, with a free choice of
/// question. The largest table is the hardest.
fn with_questions(suite: &mut Suite, title: &str, game: &str, tables: [usize; 3]) {
    let arena = |players| Arena::new(game, &MatchOptions::new().players(vec!["medium"; players])).unwrap();
    let records = tables.map(|players| arena(players).play_recorded(0).unwrap().1);
    let rounds = |record| (1..Record::event_count(record)).step_by(4).map(move |events| (record, events));
    let turns: Vec<(&Record, usize)> = records.iter().flat_map(rounds).collect();
    let both = suite.time(&format!("{game} odds and advice"), &turns, |&(record, events)| {
        let then = data_only().as_of(events);
        (record.advise(&[], &then).unwrap(), record.solve(&then.with_odds()).unwrap())
    });
    suite.costs_grids(&format!("{title} odds and advice, worst turn"), both.worst, 100.0);
}
