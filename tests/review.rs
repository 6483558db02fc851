//! Reviews, statistics and coaching, against brute force on small games and the known truth of played ones.

#[path = "common/brute_force.rs"]
#[allow(dead_code, reason = "no statement here is false")]
mod brute_force;
#[path = "common/clue_games.rs"]
mod clue_games;

use std::collections::BTreeMap;

use cardsleuth::{Answer, Arena, Edit, Hint, MatchOptions, Options, Record, Statistics};
use clue_games::{Game, Plan, classic, play};
use itertools::Itertools;
use serde_json::{Value, json};

const LOST: &str = "title: <b>Friday</b>\nplayers: Ann 6, Bob 6, Cat 6\nme: Ann
Ann holds Scarlet, Plum, Candlestick, Wrench, Billiard Room, Hall
Ann asks Mustard, Lead Pipe, Hall: nobody
Bob accuses Mustard, Lead Pipe, Ballroom: right";

fn record(game: &Game) -> Record {
    Record::parse(game.record.to_string()).unwrap()
}

fn small(seed: u64) -> Game {
    play(&Plan { deck: vec![3, 3, 3], players: 3, turns: 7, ..Plan::default() }, seed)
}

/// The deals that fit the first events.
fn deals(game: &Game, events: usize) -> Vec<Vec<usize>> {
    let true_ones = brute_force::worlds(game, events).into_iter().filter(|world| world.lies.is_empty());
    true_ones.map(|world| world.places[0].clone()).collect()
}

/// Each solution, with how many of these deals have it.
fn solutions(game: &Game, deals: &[Vec<usize>]) -> BTreeMap<Vec<usize>, usize> {
    let sealed = |deal: &Vec<usize>| deal.iter().positions(|&holder| holder == game.holders.len() - 1).collect_vec();
    deals.iter().map(sealed).counts().into_iter().collect()
}

fn entropy(solutions: &BTreeMap<Vec<usize>, usize>) -> f64 {
    let all = solutions.values().sum::<usize>() as f64;
    solutions.values().map(|&deals| deals as f64 / all).map(|share| -share * share.log2()).sum()
}

#[test]
fn a_review_counts_what_brute_force_does() {
    let (mut solved, mut rated) = (0, 0);
    for seed in 0..40 {
        let game = small(seed);
        let (review, events) = (record(&game).review(&Options::new()).unwrap(), game.truth.len() - 1);
        let left = (0..=events).map(|at| solutions(&game, &deals(&game, at))).collect_vec();
        let counted = review.timeline.iter().map(|moment| moment.solutions.unwrap() as usize).collect_vec();
        assert_eq!(counted, left.iter().map(BTreeMap::len).collect_vec(), "seed {seed}");
        assert_eq!(review.summary.could_have_known, counted.iter().position(|&left| left == 1), "seed {seed}");

        if let Some(known) = review.summary.could_have_known {
            let worlds = brute_force::worlds(&game, known);
            let is_needed = |event: &usize| {
                let fitting = worlds.iter().filter(|world| world.lies.iter().all(|(lie, _)| lie == event));
                solutions(&game, &fitting.map(|world| world.places[0].clone()).collect_vec()).len() > 1
            };
            // Event 1 is my hand, which brute force never doubts.
            let needed = review.needed.iter().copied().filter(|&event| event > 1).collect_vec();
            assert_eq!(needed, (2..=known).filter(is_needed).collect_vec(), "seed {seed}");
            for (moment, left) in review.timeline.iter().zip(&left) {
                let truth = solutions(&game, &game.truth[..1]).into_keys().next().unwrap();
                let share = left[&truth] as f64 / left.values().sum::<usize>() as f64;
                assert!((moment.truth_odds.unwrap() - share).abs() < 1e-6, "seed {seed}");
            }
            solved += 1;
        }
        for question in &review.questions {
            let gained = entropy(&left[question.event - 1]) - entropy(&left[question.event]);
            assert!((question.gained - gained).abs() < 1e-3, "seed {seed}: {question:?} told {gained}");
            assert!(
                question.bits <= question.best.bits && question.best.bits <= entropy(&left[question.event - 1]) + 1e-3
            );
            rated += 1;
        }
    }
    assert!(solved > 10 && rated > 100, "{solved} solved, {rated} rated");
}

#[test]
fn a_question_is_worth_what_its_replies_tell_on_average() {
    // Only Bob answers, and only about B: he shows it in the two deals of three that have it in his hand.
    let table = "category who: A, B, C, D\ncategory where: X, Y\nplayers: Ann 2, Bob 2\nme: Ann\nAnn holds A, X\n";
    let review = Record::parse(format!("{table}Ann asks B, X: Bob shows B")).unwrap().review(&Options::new()).unwrap();
    let (question, before) = (&review.questions[0], 3f64.log2());
    assert!((question.bits - (before - 2.0 / 3.0)).abs() < 1e-3, "{question:?}");
    assert!((question.gained - (before - 1.0)).abs() < 1e-3, "{question:?}");
}

#[test]
fn a_rivals_accusation_is_no_deduction_of_mine() {
    let (record, now) = (Record::parse(LOST).unwrap(), Options::new());
    let review = record.review(&now).unwrap();
    assert_eq!((review.summary.could_have_known, review.summary.winner.as_deref()), (None, Some("Bob")));
    assert_eq!(review.truth, ["Mustard", "Lead Pipe", "Ballroom"]);
    assert_eq!(review.timeline.last().unwrap().solutions, Some(7));

    let (deduced, told) =
        (record.why("envelope", "Mustard", &now).unwrap(), record.why("envelope", "Ballroom", &now).unwrap());
    assert!(!deduced.revealed && deduced.statements.iter().all(|statement| statement.event < 3));
    assert!(told.revealed);
    assert!(!record.replay(&now).unwrap().to_string().contains("could first have been solved"));
}

#[test]
fn a_page_stands_alone_and_keeps_text_as_text() {
    let (record, mut statistics) = (Record::parse(LOST.replace("Cat", "\"<i>Cat\"")).unwrap(), Statistics::new());
    statistics.add("<u>", &record, &Options::new()).unwrap();
    for page in [record.review(&Options::new()).unwrap().to_html(), statistics.to_html()] {
        assert!(page.contains("&lt;i&gt;Cat"));
        for absent in ["<i>Cat", "<b>Friday", "src=", "href=", "url(", "@import"] {
            assert!(!page.contains(absent), "{absent}");
        }
    }
}

#[test]
fn the_review_of_a_played_game_has_its_winner_and_its_truth() {
    for (game, players) in [
        ("clue", &["casual", "keen", "keen"][..]),
        ("sherlock-13", &["casual", "keen", "keen"]),
        ("cryptid", &["beginner", "casual", "casual"]),
        ("whitehall", &["medium", "casual"]),
    ] {
        let (arena, mut statistics) =
            (Arena::new(game, &MatchOptions::new().players(players.iter().copied())).unwrap(), Statistics::new());
        for index in 0..6 {
            let record = arena.play_recorded(index).unwrap().1;
            let review = record.review(&Options::new()).unwrap();
            assert_eq!(review.timeline.len(), record.event_count() + 1);
            assert!(
                review.summary.winner.is_some() && review.timeline.iter().all(|it| it.solutions > Some(0)),
                "{game}"
            );
            assert_eq!([review.hunt.is_empty(), review.rivals.len() == 2], [game != "whitehall"; 2], "{game} {index}");
            statistics.add("", &record, &Options::new()).unwrap();
        }
        let standings = arena.run(6).unwrap();
        for standing in standings.strategies.iter().filter(|_| game != "whitehall") {
            let counted = statistics.games()[0].strategies.iter().find(|it| it.name == standing.strategy).unwrap().wins;
            assert_eq!(counted, standing.wins, "{game}");
        }
    }
}

#[test]
fn statistics_name_who_is_under_suspicion() {
    let mut statistics = Statistics::new();
    for text in [include_str!("../games/false-answer.txt"), include_str!("../games/short.txt")] {
        statistics.add("tuesday", &Record::parse(text).unwrap(), &Options::new()).unwrap();
    }
    let json: Value = serde_json::to_value(&statistics).unwrap();
    assert_eq!(json["games"][0]["suspects"], json!([{"player": "Dan", "records": 1, "alone": 1}]));
    assert_eq!(json["games"][0]["length"]["histogram"], json!([[10, 1], [15, 1]]));
}

fn mark(holder: &str, item: &str, has: bool) -> Edit {
    Edit::Mark { holder: holder.to_owned(), item: item.to_owned(), has: Some(has) }
}

#[test]
fn marks_are_judged_as_brute_force_judges_them() {
    for seed in 0..12 {
        let (game, now) = (small(seed), Options::new());
        let (mut record, deals) = (record(&game), deals(&game, game.truth.len() - 1));
        let (before, mut wrong, mut unproven) = (record.solve(&now).unwrap(), 0, 0);
        for ((holder, name), (card, item)) in
            game.holders.iter().enumerate().cartesian_product(game.cards.iter().enumerate())
        {
            let has = (holder + card) % 3 == 0;
            record.apply(mark(name, item, has)).unwrap();
            let fitting = deals.iter().filter(|deal| (deal[card] == holder) == has).count();
            wrong += usize::from(fitting == 0);
            unproven += usize::from(0 < fitting && fitting < deals.len());
        }
        let coaching = record.coach(Hint::Nothing, &now).unwrap();
        assert_eq!((coaching.wrong.len(), coaching.unproven.len(), coaching.answer), (wrong, unproven, None));
        assert!(record.solve(&now).unwrap().cells().eq(before.cells()), "a mark is no evidence");
    }
}

#[test]
fn following_the_hints_ends_with_every_deduced_yes_marked() {
    for seed in 0..12 {
        let (game, now) = (classic(seed), Options::new());
        let mut record = record(&game);
        while let Some(next) = record.coach(Hint::Answer, &now).unwrap().answer {
            let holder = game.truth[0][game.cards.iter().position(|card| *card == next.item).unwrap()];
            assert_eq!(game.holders[holder] == next.holder, next.has, "seed {seed}");
            assert!(record.why(&next.holder, &next.item, &now).unwrap().statements.len() > 1, "seed {seed}: {next:?}");
            assert!(!record.marks().contains(&next), "seed {seed}: {next:?} again");
            assert!(!record.coach(Hint::WhereToLook, &now).unwrap().to_string().contains(&next.item));
            record.apply(mark(&next.holder, &next.item, next.has)).unwrap();
        }
        let solution = record.solve(&now).unwrap();
        for (holder, item, _) in solution.cells().filter(|cell| cell.2 == Answer::Yes) {
            let is_marked = record.marks().iter().any(|mark| mark.holder == holder && mark.item == item);
            assert!(is_marked || record.why(holder, item, &now).unwrap().statements.len() <= 1, "seed {seed}: {item}");
        }
    }
}

#[test]
fn marks_outlive_both_forms_and_a_new_name() {
    let mut record = Record::parse(LOST).unwrap();
    for edit in
        [Edit::Spoilers(false), mark("bob", "rope", true), Edit::add("Cat has Study"), mark("cat", "knife", false)]
    {
        record.apply(edit).unwrap();
    }
    record.apply(Edit::Rename { old: "Bob".into(), new: "Rob has".into() }).unwrap();
    for text in [record.to_text(), record.to_json()] {
        let mut again = Record::parse(text).unwrap();
        let marks = again.marks().into_iter().map(|mark| (mark.holder, mark.item, mark.has)).collect_vec();
        assert_eq!(marks, [("Rob has".into(), "Rope".into(), true), ("Cat".into(), "Knife".into(), false)]);
        assert!(again.hides_spoilers());
        again.apply(Edit::ClearMarks).unwrap();
        assert!(again.marks().is_empty());
    }
}
