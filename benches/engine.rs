//! Classic Clue: the baseline, and the grid, the refresh, `why` and `check` against it.

use cardsleuth::internal::{data_only, two_call_grid};
use cardsleuth::{Answer, Options, Record};

use crate::clue_games::{Game, Plan, classic, classic_plan, play};
use crate::suite::Suite;

const GAMES: u64 = 200;

pub fn record(game: &Game) -> Record {
    Record::parse(game.record.to_string()).unwrap()
}

pub fn run(suite: &mut Suite) {
    let games: Vec<Game> = (0..GAMES).map(classic).collect();
    let records: Vec<Record> = games.iter().map(record).collect();
    let baseline = suite.time("baseline", &records, |record| two_call_grid(record, &Options::new())).mean;
    suite.baseline = baseline;
    suite.row("The baseline: a classic grid by two calls a cell", baseline, "1 grid".into(), String::new(), true);
    let stoppable = Options::new().give_up_when(|| false);
    let watched = suite.time("stoppable solver", &records, |record| two_call_grid(record, &stoppable)).mean;
    suite.row(
        "The same, with a solver that a timeout can stop",
        watched,
        format!("{:.2} grids", watched / baseline),
        String::new(),
        true,
    );

    let (texts, data): (Vec<String>, _) = (games.iter().map(|game| game.record.to_string()).collect(), data_only());
    let cold = suite.time("cold grid", &texts, |text| {
        serde_json::to_string(&Record::parse(text).unwrap().solve(&data).unwrap()).unwrap()
    });
    suite.faster_than_baseline("A classic grid from cold, JSON in and JSON out", cold.mean, 10.0);

    let verified = data_only().verify();
    let verify = suite.time("verified grid", &records, |record| assert!(record.solve(&verified).unwrap().verified));
    suite.costs_grids("A classic grid with `--verify`", verify.mean, 5.0);

    let events = records.iter().map(Record::event_count).sum::<usize>() as f64 / GAMES as f64;
    let replay = suite.time("refresh", &records, |record| record.replay(&data).unwrap());
    suite.faster_than_baseline("A refresh after one event, in `replay`", replay.mean / events, 100.0);

    let questions: Vec<_> = records.iter().filter_map(|record| Some((record, last_deduced(record)?))).collect();
    let why = suite.time("why", &questions, |(record, (holder, card))| record.why(holder, card, &data).unwrap());
    suite.costs_grids("`why` for a deduced YES, median", why.median, 5.0);

    let lying = (0..GAMES).map(|seed| record(&play(&Plan { lies: 1, ..classic_plan(seed) }, seed)));
    let lying: Vec<Record> = lying.filter(|record| !record.solve(&data).unwrap().consistent).collect();
    let verdict_only = data.clone().without_corrections();
    let check = suite.time("check", &lying, |record| record.check(&verdict_only).unwrap());
    suite.costs_grids("`check` of an inconsistent game, median", check.median, 5.0);
    let mend = suite.time("corrections", &lying, |record| record.check(&data).unwrap());
    suite.costs_grids("The same, with its corrections, median", mend.median, 5.0);
}

/// A YES that no one statement gives, in the envelope if there is one.
fn last_deduced(record: &Record) -> Option<(String, String)> {
    let now = Options::new();
    let solution = record.solve(&now).unwrap();
    let certain: Vec<_> = solution.cells().filter(|&(.., answer)| answer == Answer::Yes).collect();
    let deduced = certain
        .into_iter()
        .rev()
        .find(|(holder, card, _)| record.why(holder, card, &now).unwrap().statements.len() > 1);
    deduced.map(|(holder, card, _)| (holder.to_owned(), card.to_owned()))
}
