//! Large decks, long games and many moves.

use cardsleuth::Record;
use cardsleuth::internal::data_only;

use crate::clue_games::{Plan, play};
use crate::engine::record;
use crate::suite::{Suite, Timing};

pub fn large_deck(turns: usize) -> Plan {
    Plan { deck: vec![60, 60, 90], players: 20, turns, asides: true, ..Plan::default() }
}

pub fn run(suite: &mut Suite) {
    for turns in [40, 400] {
        let worst = solve(suite, &format!("210 cards, {turns} turns"), &large_deck(turns), 5).worst;
        suite.costs_grids(&format!("210 cards, 20 players, {turns} turns, worst of 5"), worst, 200.0);
    }

    let usual = Plan { players: 5, turns: 40, asides: true, ..Plan::default() };
    let longer = |turns, moves| Plan { turns, moves, ..usual.clone() };
    growth(suite, "turns", [40, 400, 4000].map(|turns| (turns, longer(turns, 0))));
    growth(suite, "moves, with 2 turns to a move", [4, 40, 400].map(|moves| (moves, longer(2 * moves, moves))));
}

fn solve(suite: &mut Suite, name: &str, plan: &Plan, games: u64) -> Timing {
    let (texts, data): (Vec<String>, _) =
        ((0..games).map(|seed| record(&play(plan, seed)).to_json()).collect(), data_only());
    suite.time(name, &texts, |text| Record::parse(text).unwrap().solve(&data).unwrap())
}

fn growth(suite: &mut Suite, of: &str, plans: [(usize, Plan); 3]) {
    let times = plans.map(|(size, plan)| (size, solve(suite, &format!("{size} {of}"), &plan, 8).mean));
    for pair in times.windows(2) {
        let ((fewer, before), (size, after)) = (pair[0], pair[1]);
        let ratio = format!("{:.1} times that of {fewer}", after / before);
        suite.row(&format!("Classic, {size} {of}"), after, ratio, "about 10".into(), after / before <= 12.0);
    }
}
