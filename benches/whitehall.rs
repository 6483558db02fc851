//! Whitehall Mystery: a turn of the tracker with advice, and the best Jack's move, in games between the two.

use cardsleuth::internal::data_only;
use cardsleuth::{Options, Record};
use serde_json::Value;

use crate::suite::Suite;

const TARGETS: [[u64; 4]; 3] = [[12, 5, 120, 148], [68, 47, 176, 129], [3, 77, 139, 187]];

/// The record at the three moments of a turn at which somebody asks for advice.
struct Turn {
    before_jack: Record,
    targets: String,
    route: String,
    before_moving: Record,
    before_acting: Record,
}

pub fn run(suite: &mut Suite) {
    let (turns, data): (Vec<Turn>, _) = (TARGETS.into_iter().flat_map(play).collect(), data_only());
    let odds = data_only().with_odds();
    let tracker = suite.time("whitehall tracker", &turns, |turn| {
        let advice = [&turn.before_moving, &turn.before_acting].map(|record| record.advise(&[], &data).unwrap());
        (turn.before_moving.solve(&odds).unwrap(), advice)
    });
    suite.costs_grids("Whitehall: grid, odds and both pieces of advice, worst turn", tracker.worst, 50.0);
    let jack = suite.time("whitehall jack", &turns, |turn| {
        turn.before_jack.advise(&[("targets", &turn.targets), ("route", &turn.route)], &data).unwrap()
    });
    suite.costs_grids("Whitehall: the best Jack's move, worst turn", jack.worst, 150.0);
}

fn advice(record: &Record, flags: &[(&str, &str)]) -> Value {
    serde_json::to_value(record.advise(flags, &Options::new()).unwrap()).unwrap()
}

fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().into_iter().flatten().filter_map(Value::as_u64).collect()
}

fn listed(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

/// Both sides follow their advice, except that no arrest is made: the games then run their full length.
fn play(targets: [u64; 4]) -> Vec<Turn> {
    let mut record =
        Record::parse(format!("game: whitehall\ninvestigators c85 c86 c112\ndiscovery {}", targets[0])).unwrap();
    let (mut route, mut round_began, mut unreached, mut turns) =
        (vec![targets[0]], 0, targets[1..].to_vec(), Vec::new());
    loop {
        let (before_jack, targets, so_far) = (record.clone(), listed(&targets), listed(&route));
        let stride = advice(&record, &[("targets", &targets), ("route", &so_far)]);
        let Some(by) = stride["by"].as_str() else { return turns };
        route.extend(numbers(&stride["path"]));
        record.add(&format!("jack {by}")).unwrap();

        let before_moving = record.clone();
        let to = &advice(&record, &[])["to"];
        record.add(&format!("investigators {} {} {}", to[0], to[1], to[2])).unwrap();
        turns.push(Turn { before_jack, targets, route: so_far, before_moving, before_acting: record.clone() });

        for action in advice(&record, &[])["actions"].as_array().unwrap() {
            let asked = numbers(&action["search"]);
            let clue = asked.iter().find(|place| route[round_began..].contains(place));
            if !asked.is_empty() {
                record
                    .add(&format!("search {}: {}", listed(&asked), clue.map_or("no".into(), u64::to_string)))
                    .unwrap();
            }
        }
        if let Some(reached) = unreached.iter().position(|target| route.last() == Some(target)) {
            record.add(&format!("discovery {}", unreached.remove(reached))).unwrap();
            round_began = route.len() - 1;
        }
    }
}
