//! Looking back: a review against the baseline, and the summary and statistics against `solve --json`.

use cardsleuth::internal::data_only;
use cardsleuth::{Arena, MatchOptions, Record, Statistics};

use crate::suite::Suite;

const GAMES: u64 = 40;

pub fn run(suite: &mut Suite) {
    let data = data_only();
    for (title, game, lineup) in [
        ("Clue", "clue", &["medium"; 4][..]),
        ("Sleuth", "sleuth", &["keen"; 4]),
        ("Cryptid", "cryptid", &["casual"; 4]),
        ("Whitehall", "whitehall", &["medium", "casual"]),
    ] {
        let arena = Arena::new(game, &MatchOptions::new().players(lineup.iter().copied())).unwrap();
        let texts = Vec::from_iter((0..GAMES).map(|index| arena.play_recorded(index).unwrap().1.to_json()));
        let read = |text: &String| Record::parse(text).unwrap();
        if game == "clue" {
            let review = suite.time("review", &texts, |text| read(text).review(&data).unwrap());
            suite.costs_grids("The review of a finished game of Clue", review.mean, 30.0);
        }
        let solve = |text: &String| serde_json::to_string(&read(text).solve(&data).unwrap()).unwrap();
        let solve = suite.time(&format!("{game} solve"), &texts, solve).mean;
        let summary = suite.time(&format!("{game} summary"), &texts, |text| read(text).summary(&data).unwrap()).mean;
        let mut season = Statistics::new();
        let statistics =
            suite.time(&format!("{game} statistics"), &texts, |text| season.add("", &read(text), &data)).mean;
        for (what, seconds, most) in [("`solve --summary`", summary, 5.0), ("statistics", statistics, 20.0)] {
            let ratio = format!("{:.1} times `solve --json`", seconds / solve);
            suite.row(
                &format!("{title}: {what}, a game"),
                seconds,
                ratio,
                format!("at most {most}"),
                seconds / solve <= most,
            );
        }
    }
}
