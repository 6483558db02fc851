//! The Clue engine, through the public API, against enumeration and against games whose truth is known.

#[path = "common/brute_force.rs"]
mod brute_force;
#[path = "common/clue_games.rs"]
mod clue_games;

use std::collections::{BTreeMap, BTreeSet};

use brute_force::{Said, World};
use cardsleuth::{Answer, Doubt, ErrorKind, Options, Record, Solution};
use clue_games::{Game, Plan, classic_plan, play, small_plan};
use itertools::Itertools;

type Cells = BTreeMap<(String, String), Answer>;

fn record(game: &Game) -> Record {
    Record::parse(game.record.to_string()).unwrap_or_else(|error| panic!("{error}\n{}", game.record))
}

fn cells(solution: &Solution) -> Cells {
    solution.cells().map(|(holder, item, answer)| ((holder.to_owned(), item.to_owned()), answer)).collect()
}

fn enumerated(game: &Game, worlds: &[World], at: usize, tolerate: usize, doubt: Doubt) -> Cells {
    let wrong = |world: &World| world.wrong(doubt == Doubt::Events);
    let Some(fewest) = worlds.iter().map(wrong).min() else { return Cells::new() };
    let worlds = worlds.iter().filter(|world| wrong(world) <= fewest.max(tolerate)).collect_vec();
    let cell = |((holder, holder_name), (card, card_name)): ((usize, &String), (usize, &String))| {
        let answer = match worlds.iter().filter(|world| world.places[at][card] == holder).count() {
            0 => Answer::No,
            all if all == worlds.len() => Answer::Yes,
            _ => Answer::Unknown,
        };
        ((holder_name.clone(), card_name.clone()), answer)
    };
    game.holders.iter().enumerate().cartesian_product(game.cards.iter().enumerate()).map(cell).collect()
}

fn small_game(seed: u64) -> Game {
    play(&Plan { lies: seed as usize % 4, retractions: seed as usize % 5 / 3, ..small_plan(seed) }, seed)
}

#[test]
fn every_answer_is_the_one_that_enumeration_gives() {
    for seed in 0..500 {
        let game = small_game(seed);
        let (record, events) = (record(&game), game.truth.len() - 1);
        for as_of in [events, seed as usize % (events + 1)] {
            let worlds = brute_force::worlds(&game, as_of);
            let settings = [(as_of, 0), (0, 0), (as_of / 2, 0), (as_of, 1), (as_of / 2, 2)];
            let by_event = [(as_of, 0), (as_of / 2, 1 + seed as usize % 2)].map(|setting| (setting, Doubt::Events));
            for ((at, tolerate), doubt) in
                settings.map(|setting| (setting, Doubt::Statements)).into_iter().chain(by_event)
            {
                let options = Options::new().as_of(as_of).at(at).tolerate(tolerate).doubt(doubt);
                let (solution, expected) =
                    (record.solve(&options).unwrap(), enumerated(&game, &worlds, at, tolerate, doubt));
                assert_eq!(cells(&solution), expected, "{options:?}\n{}", record.to_text());
                assert_eq!(solution.consistent, worlds.iter().any(|world| world.lies.is_empty()));
                for ((holder, card), &answer) in expected.iter().skip(seed as usize % 7).step_by(7) {
                    assert_eq!(record.query(holder, card, &options).unwrap().answer, Some(answer), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn check_finds_the_repairs_that_enumeration_finds() {
    let mut inconsistent = 0;
    for seed in 0..500 {
        let game = small_game(seed);
        let verdict = record(&game).check(&Options::new()).unwrap();
        let worlds = brute_force::worlds(&game, game.truth.len() - 1);
        let smallest: BTreeSet<BTreeSet<Said>> =
            worlds.iter().map(|w| w.lies.clone()).min_set_by_key(BTreeSet::len).into_iter().collect();
        let fewest = smallest.first().map(BTreeSet::len);
        assert_eq!(verdict.consistent, fewest == Some(0), "seed {seed}");
        if !verdict.consistent {
            inconsistent += 1;
            let said = |repair: &Vec<cardsleuth::Statement>| {
                repair.iter().map(|s| (s.event, s.player.clone().unwrap())).collect()
            };
            assert_eq!(verdict.fewest_wrong, fewest, "seed {seed}");
            assert_eq!(
                verdict.repairs.iter().map(said).sorted().collect::<Vec<BTreeSet<Said>>>(),
                Vec::from_iter(smallest)
            );
        }
    }
    assert!(inconsistent > 50, "only {inconsistent} games were inconsistent");
}

#[test]
fn entering_a_repair_mends_the_record() {
    for seed in 0..40 {
        let record = record(&play(&Plan { lies: 2, moves: seed as usize % 3, ..classic_plan(seed) }, seed));
        for repair in record.check(&Options::new()).unwrap().repairs.iter().take(5) {
            let mut mended = record.clone();
            repair.iter().for_each(|statement| mended.add(statement.retract.as_ref().unwrap()).unwrap());
            assert!(mended.check(&Options::new()).unwrap().consistent, "seed {seed}: {repair:?}");
        }
    }
}

#[test]
fn no_answer_contradicts_the_hidden_deal() {
    for seed in 0..120u64 {
        let deck = [vec![], vec![], vec![10, 8, 12]][seed as usize % 3].clone();
        let (moves, pile) = ([0, 0, 0, 6][seed as usize % 4], seed as usize % 5 / 2);
        let plan =
            Plan { deck, moves, pile, turns: 45, asides: true, sizes_unknown: seed % 2 == 0, ..classic_plan(seed) };
        let game = play(&plan, seed);
        let record = record(&game);
        for at in [0, game.truth.len() / 2, game.truth.len() - 1] {
            let solution = record.solve(&Options::new().at(at)).unwrap();
            assert!(solution.consistent, "seed {seed}");
            for (holder, card, answer) in solution.cells() {
                let place = game.truth[at][game.cards.iter().position(|name| name == card).unwrap()];
                let wrong = if game.holders[place] == holder { Answer::No } else { Answer::Yes };
                assert_ne!(answer, wrong, "seed {seed}: {holder} {card} at {at}");
            }
        }
    }
}

#[test]
fn replay_gives_each_grid_that_was_known_then() {
    let classic = (0..12).map(|seed| {
        play(&Plan { lies: seed as usize % 2, moves: seed as usize % 3, retractions: 1, ..classic_plan(seed) }, seed)
    });
    for game in (0..200).map(small_game).chain(classic) {
        let record = record(&game);
        let mut known = Cells::new();
        let moments = record.replay(&Options::new()).unwrap().moments;
        assert_eq!(moments.len(), record.event_count() + 1);
        for moment in moments {
            known.extend(moment.changes.into_iter().map(|change| ((change.holder, change.item), change.answer)));
            known.retain(|_, answer| *answer != Answer::Unknown);
            let then = record.solve(&Options::new().as_of(moment.event)).unwrap();
            let settled: Cells = cells(&then).into_iter().filter(|(_, answer)| *answer != Answer::Unknown).collect();
            assert_eq!(known, settled, "event {}\n{}", moment.event, record.to_text());
            assert_eq!((moment.consistent, moment.solved), (then.consistent, then.solved));
        }
    }
}

#[test]
fn a_retracted_event_is_as_if_never_said() {
    for seed in 0..40 {
        let mut game = clue_games::classic(seed);
        let mut retracted = record(&game);
        let event = 1 + seed as usize % retracted.event_count();
        retracted.add(&format!("retract {event}")).unwrap();
        game.record["events"].as_array_mut().unwrap().remove(event - 1);
        assert_eq!(
            cells(&retracted.solve(&Options::new()).unwrap()),
            cells(&record(&game).solve(&Options::new()).unwrap())
        );
    }
}

/// Twelve players hold 60 cards. Half of them lack the first 30, which therefore fill the other half's hands.
fn crowded(extra: &[&str]) -> Record {
    let cards = (0..61).map(|card| format!("C{card:02}")).collect_vec();
    let players = (0..12).map(|seat| format!("P{seat:02}")).collect_vec();
    let mut lines = vec![format!("category kind: {}", cards.join(", ")), format!("players: {}", players.join(", "))];
    let outsiders = players[6..].iter().map(String::as_str).chain(["envelope"]);
    lines.extend(outsiders.cartesian_product(&cards[..30]).map(|(holder, card)| format!("{holder} lacks {card}")));
    lines.extend(extra.iter().map(|&line| line.to_owned()));
    Record::parse(lines.join("\n")).unwrap()
}

#[test]
fn pigeonholes_are_settled_explained_and_mended_by_counting() {
    let (record, now) = (crowded(&[]), Options::new());
    assert_eq!(record.solve(&now).unwrap().answer("P00", "C45"), Some(Answer::No));
    let why = record.why("P00", "C45", &now).unwrap();
    assert_eq!(why.statements.len(), 7 * 30);
    assert!(why.steps.last().unwrap().text.contains("30 cards for 30 free slots"), "{why}");
    assert_eq!(record.query("P00", "C45", &now.clone().tolerate(1)).unwrap().answer, Some(Answer::Unknown));

    let overfull = crowded(&["trusted P00 has C45"]);
    let verdict = overfull.check(&now).unwrap();
    assert_eq!((verdict.fewest_wrong, verdict.repairs.len()), (Some(1), 7 * 30));
    assert_eq!(overfull.solve(&now).unwrap().answer("P01", "C46"), Some(Answer::No));
}

#[test]
fn pigeonholes_are_seen_across_a_move() {
    let record = crowded(&["P07 gives P08 a card"]);
    assert_eq!(record.query("P00", "C45", &Options::new()).unwrap().answer, Some(Answer::No));
}

#[test]
fn giving_up_is_an_error_and_never_an_answer() {
    let (record, late) = (record(&clue_games::classic(1)), Options::new().give_up_when(|| true));
    let errors = [
        record.solve(&late).err(),
        record.query("Bob", "Rope", &late).err(),
        record.why("Bob", "Rope", &late).err(),
        record.check(&late).err(),
        record.replay(&late).err(),
        record.advise(&[], &late).err(),
    ];
    assert!(errors.iter().all(|error| error.as_ref().is_some_and(|error| error.kind() == ErrorKind::GaveUp)));
}
