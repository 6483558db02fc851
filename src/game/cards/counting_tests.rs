//! Games of counting against brute force, the two-call query and the laws of explanation.

#[path = "../../../tests/common/card_games.rs"]
pub(super) mod card_games;

use card_games::{Cards, Game, black_vienna, own_rules, size, sleuth};
use itertools::Itertools;

use super::{Clue, ClueTheory};
use crate::deadline::Deadline;
use crate::reason::{Cell, Reasoner, Why, laws};
use crate::{Answer, Doubt, Options, Record};

fn compile(game: &Game) -> ClueTheory {
    ClueTheory::compile(&crate::record::read::<Clue>(&game.record()).unwrap().log.testimony())
}

fn answer(values: impl Iterator<Item = bool> + Clone) -> Answer {
    Answer::from_possible(values.clone().any(|value| value), values.clone().any(|value| !value))
}

fn bridge(lines: &str) -> Record {
    let table = "game: playing-cards\nplayers: North 13, East 13, South 13, West 13\npiles: played 0\n";
    Record::parse(format!("{table}{lines}")).unwrap()
}

/// Gives up after so many looks at the clock, which no load on the machine changes.
fn bounded() -> Options {
    let looks = std::sync::atomic::AtomicUsize::new(0);
    Options::new().give_up_when(move || looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 4_000)
}

#[test]
fn grids_and_statements_agree_with_brute_force() {
    let mut seen = Vec::new();
    for seed in 0..240 {
        let (pick, by_event) = (seed as usize, seed % 4 == 1);
        let game = own_rules(seed, 6 + pick % 3, [0, 0, 1, 0, 2][pick % 5], [0.0, 0.4][pick % 2]);
        let (record, worlds, at) =
            (Record::parse(game.record()).unwrap(), game.worlds(by_event), pick % (game.events() + 1));
        let (fewest, tolerate) = (worlds.iter().map(|&(_, wrong)| wrong).min().unwrap(), usize::from(seed % 7 < 2));
        let fitting = worlds.iter().filter(|&&(_, wrong)| wrong <= fewest.max(tolerate));
        let hands = fitting.map(|(world, _)| &world[game.segment(at)]).collect_vec();
        let options =
            Options::new().at(at).tolerate(tolerate).doubt(if by_event { Doubt::Events } else { Doubt::Statements });
        #[cfg(feature = "verify")]
        let options = if seed % 11 == 0 { options.verify() } else { options };

        let solution = record.solve(&options).unwrap();
        assert_eq!(solution.consistent, fewest == 0, "seed {seed}");
        for ((holder, name), (card, item)) in
            game.holders.iter().enumerate().cartesian_product(game.cards.iter().enumerate())
        {
            let right = answer(hands.iter().map(|hands| hands[holder] >> card & 1 == 1));
            assert_eq!(solution.answer(name, item), Some(right), "seed {seed}: {name}, {item}");
        }

        let (holder, cards, number): (_, Cards, _) = (pick % game.holders.len(), 0b10111 << (pick % 2), pick % 3);
        let line = format!("{} has exactly {number} of {}", game.holders[holder], game.names(cards).join(", "));
        let truths = hands.iter().map(|hands| size(hands[holder] & cards) == number);
        let reply = record.query_that(line.as_str(), &options.with_odds()).unwrap();
        assert_eq!(reply.answer, Some(answer(truths.clone())), "seed {seed}: {line}");
        let share = truths.filter(|&is_true| is_true).count() as f64 / hands.len() as f64;
        assert!((reply.odds.unwrap() - share).abs() < reply.margin.unwrap_or(1e-9), "seed {seed}: {line}");
        seen.push((fewest.min(2), reply.answer));
    }
    assert_eq!(seen.iter().map(|case| format!("{case:?}")).unique().count(), 9);
}

#[test]
fn the_quick_grid_is_the_two_call_grid() {
    let own = (0..40).map(|seed| {
        own_rules(seed, 12 + seed as usize % 8, seed as usize % 3, [0.0, 0.0, 0.0, 0.1][seed as usize % 4])
    });
    for game in own.chain([sleuth(0, 20), sleuth(1, 90)]).chain((0..4).map(|seed| black_vienna(seed, 30))) {
        laws::grid_matches_two_calls(&compile(&game), game.events());
    }
}

#[test]
fn every_explanation_is_sound_and_most_are_argued_in_full() {
    let own = (0..120).map(|seed| own_rules(seed, 6 + seed as usize % 6, usize::from(seed % 4 == 0), 0.0));
    let (mut argued, mut in_full) = (0, 0);
    for game in own.chain([sleuth(2, 40), black_vienna(1, 20)]) {
        let (theory, at) = (compile(&game), game.events());
        for (holder, item) in theory.shape.cells().step_by(1 + game.cards.len() / 2) {
            if let Why::Forced { arguments, .. } = laws::why_is_sound(&theory, Cell { holder, item, at }) {
                argued += 1;
                in_full += usize::from(arguments[0].1.steps.iter().all(|step| !step.text.contains("too many to list")));
            }
        }
    }
    println!("{in_full} of {argued} argued in full");
    assert!(argued > 200 && in_full * 100 >= argued * 95, "{in_full} of {argued}");
}

#[test]
fn every_clash_is_sound_and_every_correction_mends() {
    let (mut clashes, mut corrections) = (0, 0);
    for game in (0..120).map(|seed| own_rules(seed, 6 + seed as usize % 5, usize::from(seed % 4 == 0), 0.25)) {
        let theory = compile(&game);
        if !Reasoner::new(&theory, &Deadline::never()).is_consistent().unwrap() {
            laws::check_is_sound(&theory);
            let record = Record::parse(game.record()).unwrap();
            for correction in &record.check(&Options::new()).unwrap().corrections {
                let mut mended = record.clone();
                mended.apply(correction.edit()).unwrap();
                assert!(mended.check(&Options::new()).unwrap().consistent, "{}", correction.text);
                corrections += 1;
            }
            clashes += 1;
        }
    }
    assert!(clashes > 20 && corrections > clashes, "{clashes}, {corrections}");
}

#[test]
fn each_kind_of_slip_in_a_question_is_offered() {
    let table = "game: sherlock-13\nplayers: Ann 4, Bob 4, Cat 4\nme: Ann\nAnn holds Moran, Adler, Hopkins, Watson\n";
    for (noted, guess) in [
        ("Ann asks Bob skull: 2", "Bob's answer may have been 1, not 2"),
        ("Ann asks Bob skull: 2", "Ann may have asked about book, not skull"),
        ("Cat asks Ann skull: 0", "it may have been Bob, not Ann, who answered"),
        ("Cat asks skull: Ann no, Bob no", "Ann may have said yes, not no"),
        ("Ann asks Bob Moran, Adler, Hudson: 2", "Ann may have asked about Morstan, not Moran"),
        ("Bob has 2 skull", "it may have been Ann, not Bob"),
    ] {
        let verdict = Record::parse(format!("{table}{noted}")).unwrap().check(&Options::new()).unwrap();
        assert!(verdict.corrections.iter().any(|one| one.text == format!("At event 2 {guess}.")), "{noted}");
    }
}

#[test]
fn several_hidden_cards_of_one_category_make_no_clash() {
    let record =
        "game: black-vienna\nplayers: Ann, Bob, Cat, Dan\nAnn holds OE, G, N, U, A, H\nAnn asks Cat A, F, K: 1";
    assert!(Record::parse(record).unwrap().check(&Options::new()).unwrap().consistent);
}

#[test]
fn a_revoke_is_found() {
    let lines =
        "North gives played AH\nEast has no hearts\nEast gives played 2C\nNorth gives played KS\nEast gives played 3H";
    let verdict = bridge(lines).check(&Options::new()).unwrap();
    assert_eq!(verdict.first_conflict, Some(5));
    assert_eq!(verdict.conflict.iter().map(|cited| cited.event).collect_vec(), [2, 5]);
}

#[test]
fn suits_are_counted_and_not_dealt_out_card_by_card() {
    let shapes = [("North", [4, 3, 3]), ("East", [3, 4, 3]), ("South", [3, 3, 4])];
    let lines = shapes.iter().flat_map(|(who, shape)| {
        shape
            .iter()
            .zip(["spades", "hearts", "diamonds"])
            .map(move |(number, suit)| format!("{who} has {number} {suit}\n"))
    });
    let lines: String = lines.collect();
    let that = |record: &Record, line: &str| record.query_that(line, &bounded()).unwrap().answer.unwrap();
    for moves in ["", "North gives played AS\nWest gives played 2S\n"] {
        let record = bridge(&format!("{lines}{moves}"));
        assert!(record.solve(&bounded()).unwrap().consistent);
        assert_eq!(that(&record, "West has exactly 4 clubs"), Answer::Yes);
        assert_eq!(that(&record, "West has at least 4 spades"), Answer::No);
    }
    let verdict = bridge(&format!("{lines}West has 5 clubs")).check(&bounded().without_corrections()).unwrap();
    assert_eq!((verdict.first_conflict, verdict.fewest_wrong), (Some(10), Some(1)));
}

#[test]
fn large_sets_that_overlap_are_counted() {
    let cards = |range: std::ops::Range<usize>| range.map(|card| format!("C{card}")).join(", ");
    let record = format!(
        "game: cards\ncategory thing: {}\ntag low: {}\ntag mid: {}\nplayers: Ann 30, Bob 30, Cat 30, Dan 29\n\
         Ann has 20 low\nBob has 20 mid\nCat has at least 20 of {}",
        cards(0..120),
        cards(0..40),
        cards(20..60),
        cards(0..60),
    );
    let solution = Record::parse(record).unwrap().solve(&bounded()).unwrap();
    assert_eq!([solution.answer("Dan", "C7"), solution.answer("Cat", "C7")], [Some(Answer::No), Some(Answer::Unknown)]);
}

#[test]
fn a_count_is_argued_in_the_words_of_the_game() {
    let lines = "Bob has Blue Opal Pair\nBob has Blue Pearl Cluster\nAnn asks Bob blue: 2";
    let record = Record::parse(format!("game: sleuth\nplayers: Ann, Bob, Cat, Dan, Eve\n{lines}")).unwrap();
    let steps = record.why("Bob", "Blue Opal Solitaire", &Options::new()).unwrap().steps;
    let told = "Bob has 2 blue gems (event 3), and Bob has the Blue Pearl Cluster and the Blue Opal Pair (events 1 and 2). \
                That leaves room for no other, so Bob does not have the Blue Opal Solitaire.";
    assert_eq!(steps.iter().map(|step| &step.text).collect_vec(), [told]);
}

#[test]
fn another_player_hears_how_many_cards_were_shown_but_not_which() {
    let lines = "me: Ann\nAnn asks Bob blue opal: Blue Opal Pair\nAnn asks Bob red opal: none";
    let record = Record::parse(format!("game: sleuth\nplayers: Ann, Bob, Cat, Dan, Eve\n{lines}")).unwrap();
    let seen = |viewer: &str, gem| record.solve(&Options::new().view(viewer)).unwrap().answer("Bob", gem).unwrap();
    assert_eq!([seen("Bob", "Blue Opal Pair"), seen("Cat", "Blue Opal Pair")], [Answer::Yes, Answer::Unknown]);
    assert_eq!(seen("Cat", "Red Opal Pair"), Answer::No);
}
