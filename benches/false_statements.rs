//! Records with lies and moves in them, by their worst case.

use cardsleuth::internal::data_only;
use cardsleuth::{Doubt, Record};

use crate::clue_games::{play, troubled_plan};
use crate::engine::record;
use crate::suite::Suite;

const GAMES: u64 = 40;

pub fn run(suite: &mut Suite) {
    let records: Vec<Record> = (0..GAMES).map(|seed| record(&play(&troubled_plan(seed), seed))).collect();
    let settings = [Doubt::Statements, Doubt::Events].map(|doubt| data_only().doubt(doubt));
    let cases: Vec<_> = settings.iter().flat_map(|options| records.iter().map(move |one| (one, options))).collect();
    let row = |what: &str| format!("30 cards, up to 3 lies and 5 moves: {what}, worst of {}", cases.len());

    let solve = suite.time("lies: solve", &cases, |(record, options)| record.solve(options).unwrap());
    suite.costs_grids(&row("`solve`"), solve.worst, 40.0);
    let check = suite.time("lies: check", &cases, |(record, options)| record.check(options).unwrap());
    suite.costs_grids(&row("`check`"), check.worst, 40.0);
    // The slowest game over the fewest turns: no game's mean turn is slower than that.
    let turns = records.iter().map(Record::event_count).min().unwrap() as f64;
    let replay = suite.time("lies: replay", &cases, |(record, options)| record.replay(options).unwrap());
    suite.costs_grids(&row("a turn of `replay`, at most"), replay.worst / turns, 10.0);
}
