//! The counters against enumeration, the grid and each other, and the sampler against the counters.

use crate::game::cards::counting_tests::card_games;
mod counts;

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use num_bigint::BigUint;
use rand::SeedableRng;

use super::hands::Hands;
use super::walk::Walk;
use super::walk_tables::WalkTables;
use super::*;
use crate::game::Precision;
use crate::game::cards::tests::clue_games::{Game, Plan, classic_plan, play, small_plan};
use crate::game::cards::tests::{brute_force, varied};
use crate::reason::Answer;
use crate::reason::Reasoner;
use crate::record::Doubt;

/// Solves a game at the least tolerance, from `tolerate` up, at which it has a world. Does nothing if there is none.
fn solved(game: &Game, at: usize, tolerate: usize, test: impl FnOnce(&Scope<'_>, &Reduced<'_>)) {
    solved_doubting(Doubt::Statements, &game.record.to_string(), at, tolerate, test);
}

fn solved_doubting(
    doubt: Doubt,
    record: &str,
    at: usize,
    tolerate: usize,
    test: impl FnOnce(&Scope<'_>, &Reduced<'_>),
) {
    let log = crate::record::read::<Clue>(record).unwrap().log;
    let (theory, deadline) = (&ClueTheory::compile(&log.testimony().doubting(doubt)), &Deadline::never());
    let mut reasoner = Reasoner::new(theory, deadline);
    if let Some((tolerance, grid)) = (tolerate..6).find_map(|lies| Some((lies, reasoner.grid(at, lies).unwrap()?))) {
        let scope = Scope { theory, at, tolerance, grid: &grid, worlds: reasoner.worlds(), deadline };
        test(&scope, &Reduced::new(&scope).unwrap());
    }
}

fn events(game: &Game) -> usize {
    game.truth.len() - 1
}

fn worlds(odds: &Odds) -> &BigUint {
    let Precision::Exact { worlds } = &odds.precision else { panic!("sampled") };
    worlds
}

/// The widest gap in any cell that the grid leaves open.
fn gap(scope: &Scope<'_>, one: &Odds, other: &Odds) -> f64 {
    let shape = scope.grid.shape();
    let open = shape.cells().filter(|&(holder, card)| scope.grid.get(holder, card) == Answer::Unknown);
    open.map(|(holder, card)| shape.slot(holder, card))
        .map(|at| (one.shares[at] - other.shares[at]).abs())
        .fold(0.0, f64::max)
}

fn assert_same(scope: &Scope<'_>, one: &Odds, other: &Odds) {
    assert_eq!(worlds(one), worlds(other));
    assert!(gap(scope, one, other) < 1e-9);
    let shares = |odds: &Odds| odds.likeliest.iter().map(|(_, share)| (share * 1e7 + 0.123) as u32).collect_vec();
    assert_eq!(shares(one), shares(other));
}

fn aim(widest_margin: f64) -> Aim<'static> {
    Aim { statements: None, widest_margin }
}

/// Holds every counter to a list of the worlds, given as the holder of each card at the moment in question.
fn assert_counted(scope: &Scope<'_>, reduced: &Reduced<'_>, deals: &[Vec<usize>]) {
    let (shape, each) = (scope.grid.shape(), 1.0 / deals.len() as f64);
    let (mut shares, mut solutions) = (vec![0.0; shape.slots()], BTreeMap::<Vec<Item>, f64>::new());
    for deal in deals {
        let slot = |(card, &holder)| shape.slot(Holder::new(holder), Item::new(card));
        deal.iter().enumerate().map(slot).for_each(|slot| shares[slot] += each);
        let sealed = deal.iter().positions(|&holder| holder == scope.theory.setup.envelope().index());
        *solutions.entry(sealed.map(Item::new).collect()).or_default() += each;
    }
    let precision = Precision::Exact { worlds: deals.len().into() };
    let expected = Odds { shares, precision, likeliest: likeliest::best(solutions.clone()) };

    let counted = odds_within(scope).unwrap();
    assert_same(scope, &counted, &expected);
    assert!(counted.likeliest.iter().all(|(cards, share)| (solutions[cards] - share).abs() < 1e-9));
    assert!(counted.likeliest.iter().map(|(cards, _)| cards).all_unique());
    assert_same(scope, &by_move::odds(scope, reduced).unwrap(), &expected);
    assert_same(scope, &by_card(scope, &Reduced::with_hindsight(scope).unwrap(), ODDS_BUDGET).unwrap(), &expected);
    if reduced.segments == 1 {
        assert_counted_by_hand(scope, reduced, &expected);
    }
}

fn assert_counted_by_hand(scope: &Scope<'_>, reduced: &Reduced<'_>, expected: &Odds) {
    let hands = Hands::new(reduced, f64::INFINITY, scope.deadline).unwrap();
    let worlds = by_hand::deal_in_turn(&hands, f64::INFINITY, scope.deadline).unwrap();
    if sieve::can_count(&hands) {
        assert_eq!(sieve::count(&hands, scope.deadline).unwrap(), worlds);
    }
    assert_same(scope, &by_hand::shares(reduced, &hands, worlds), expected);
}

/// The shares that a draw gives.
fn weighed(scope: &Scope<'_>, drawn: &[(World, f64)]) -> Vec<f64> {
    let (shape, total) = (scope.grid.shape(), drawn.iter().map(|(_, weight)| weight).sum::<f64>());
    let mut shares = vec![0.0; shape.slots()];
    for (world, weight) in drawn {
        let slot = |card| shape.slot(world.holder(card, scope.segment()), card);
        scope.theory.setup.deck.items().for_each(|card| shares[slot(card)] += weight / total);
    }
    shares
}

#[test]
fn all_three_counters_agree_with_enumeration() {
    let (mut by_hands, mut with_moves, mut with_lies) = (0, 0, 0);
    for seed in 0..300 {
        let game =
            play(&Plan { lies: seed as usize % 3, retractions: seed as usize % 5 / 4, ..small_plan(seed) }, seed);
        let all = brute_force::worlds(&game, events(&game));
        let (last, more) = (events(&game), 1 + seed as usize % 2);
        for (doubt, at, tolerate) in
            [(Doubt::Statements, last, 0), (Doubt::Statements, last / 2, more), (Doubt::Events, last, more)]
        {
            solved_doubting(doubt, &game.record.to_string(), at, tolerate, |scope, reduced| {
                let fitting = all.iter().filter(|world| world.wrong(doubt == Doubt::Events) <= scope.tolerance);
                assert_counted(scope, reduced, &fitting.map(|world| world.places[at].clone()).collect_vec());
                by_hands += usize::from(reduced.segments == 1);
                with_moves += usize::from(reduced.segments > 1);
                with_lies += usize::from(reduced.tolerance > 0);
            });
        }
    }
    assert!(by_hands > 100 && with_moves > 100 && with_lies > 100, "{by_hands} {with_moves} {with_lies}");
}

#[test]
fn the_counter_finds_the_grid_without_being_told_it() {
    for seed in 0..60 {
        let game = play(&varied(seed), seed);
        solved(&game, events(&game), 0, |scope, _| {
            let shape = scope.grid.shape();
            let blind = Scope { grid: &Grid::from_fn(shape, |_, _| Answer::Unknown), ..*scope };
            let shares = by_card(&blind, &Reduced::new(&blind).unwrap(), 10 * ODDS_BUDGET).unwrap().shares;
            let answer = |holder, card| {
                let elsewhere = |other| other != holder && shares[shape.slot(other, card)] > 0.0;
                Answer::from_possible(shares[shape.slot(holder, card)] > 0.0, shape.holders().any(elsewhere))
            };
            assert_eq!(&Grid::from_fn(shape, answer), scope.grid, "seed {seed}");
        });
    }
}

#[test]
fn counting_by_card_and_by_hand_agree_on_the_classic_deck() {
    for seed in 0..24 {
        let plan = Plan { turns: 16, lies: seed as usize % 2, sizes_unknown: seed % 3 == 0, ..classic_plan(seed) };
        let game = play(&plan, seed);
        solved(&game, events(&game), 0, |scope, reduced| {
            assert_same(scope, &by_card(scope, reduced, ODDS_BUDGET).unwrap(), &by_hand::odds(scope, reduced).unwrap());
        });
    }
}

#[test]
fn counting_by_card_and_by_move_agree_on_the_classic_deck() {
    for seed in 0..6 {
        let game = play(&Plan { turns: 40, moves: 8, players: 4, ..classic_plan(seed) }, seed);
        solved(&game, events(&game) / 2, 0, |scope, reduced| {
            let by_move = by_move::odds(scope, &Reduced::with_hindsight(scope).unwrap()).unwrap();
            assert_same(scope, &by_card(scope, reduced, ODDS_BUDGET).unwrap(), &by_move);
        });
    }
}

#[test]
fn a_count_too_large_for_any_machine_word_is_exact() {
    let game = play(&Plan { deck: vec![60, 60, 83], players: 3, pile: 2, ..Plan::default() }, 1);
    solved(&game, 1, 0, |scope, _| {
        let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
        let unseen = |category: &crate::game::cards::deck::Category| {
            category.cards.clone().filter(|&card| game.truth[0][card] != 0).count()
        };
        let envelopes: usize = scope.theory.setup.deck.categories.iter().map(unseen).product();
        let deals = factorial(134) / factorial(66).pow(2) / factorial(2) * envelopes;
        assert!(deals.bits() > 128);
        assert_eq!(worlds(&odds_within(scope).unwrap()), &deals);
    });
}

#[test]
fn sampled_odds_are_within_their_margin() {
    for (seed, moves, tolerate) in [(0, 0, 0), (1, 3, 0), (2, 0, 1), (4, 2, 1)] {
        let game = play(&Plan { moves, turns: 8, players: 4, ..varied(seed) }, seed);
        solved(&game, events(&game), tolerate, |scope, reduced| {
            let sampled = sample::by_walking(scope, reduced, aim(0.07)).unwrap();
            let Precision::Sampled { margin } = sampled.precision else { panic!("counted") };
            let gap = gap(scope, &sampled, &odds_within(scope).unwrap());
            assert!(0.0 < gap && gap <= margin && margin <= 0.07, "seed {seed}: out by {gap}, margin {margin}");
        });
    }
}

#[test]
fn a_walk_visits_every_world_equally_often() {
    let mut tried = 0;
    for seed in 0..80 {
        let game = play(&Plan { lies: seed as usize % 2, ..small_plan(seed) }, seed);
        solved(&game, 0, seed as usize % 3 / 2, |scope, reduced| {
            let count = usize::try_from(worlds(&odds_within(scope).unwrap())).unwrap();
            if !(2..=12).contains(&count) {
                return;
            }
            let tables = WalkTables::new(reduced);
            let mut walk = Walk::new(&tables, &scope.worlds[0], seed);
            (0..100).for_each(|_| walk.tune(0.05));
            let fitting = std::iter::repeat_with(|| {
                walk.sweep();
                walk.fits().then(|| walk.world())
            });
            let visits: HashMap<World, usize> = fitting.flatten().take(150 * count).counts();
            assert_eq!(visits.len(), count, "seed {seed}");
            assert!(visits.values().all(|visits| (75..=225).contains(visits)), "seed {seed}: {:?}", visits.values());
            tried += 1;
        });
    }
    assert!(tried > 20, "{tried}");
}

#[test]
fn weights_undo_the_lean_of_a_draw() {
    for seed in 0..10 {
        let game = play(&Plan { turns: 10, ..varied(seed) }, seed);
        solved(&game, events(&game), 0, |scope, _| {
            let lean = |card: Item, route: &[Holder]| if card.index() % 7 == route[0].index() { 2.0 } else { 1.0 };
            let drawn = draw(scope, 8000, lean, &mut Pcg64Mcg::seed_from_u64(seed)).unwrap();
            let (exact, shares) = (odds_within(scope).unwrap(), weighed(scope, &drawn));
            assert!(gap(scope, &exact, &Odds { shares, ..exact.clone() }) < 0.03, "seed {seed}");
        });
    }
}

#[test]
fn every_method_stops_at_the_deadline() {
    let game = play(&Plan { turns: 4, ..classic_plan(0) }, 0);
    solved(&game, events(&game), 0, |scope, reduced| {
        let late = Scope { deadline: &Deadline::when(|| true), ..*scope };
        let counted =
            [by_card(&late, reduced, ODDS_BUDGET), by_hand::odds(&late, reduced), by_move::odds(&late, reduced)];
        for odds in
            counted.into_iter().chain([sample::by_walking, sample::by_dealing].map(|by| by(&late, reduced, aim(0.02))))
        {
            assert_eq!(odds.unwrap_err(), GaveUp::OutOfTime);
        }
    });
}
