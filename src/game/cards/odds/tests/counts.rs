//! The same for games of counting: any envelope, and statements with any bounds.

use super::card_games::{self, Cards, black_vienna, own_rules, sleuth};
use super::*;
use crate::game::cards::theory::{Manner, Says};

/// Small games with moves and lies, at several moments and under both kinds of doubt. `test` also gets every world.
fn small_games(seeds: std::ops::Range<u64>, mut test: impl FnMut(&Scope<'_>, &Reduced<'_>, &[&Vec<Vec<Cards>>])) {
    for seed in seeds {
        let game = own_rules(seed, 6 + seed as usize % 2, (seed as usize % 5).saturating_sub(2), 0.15);
        let (last, more) = (game.events(), 1 + seed as usize % 3 / 2);
        for (doubt, at, tolerate) in
            [(Doubt::Statements, last, 0), (Doubt::Statements, last / 2, more), (Doubt::Events, last, more)]
        {
            let all = game.worlds(doubt == Doubt::Events);
            solved_doubting(doubt, &game.record(), at, tolerate, |scope, reduced| {
                let fitting = all.iter().filter(|(_, wrong)| *wrong <= scope.tolerance);
                test(scope, reduced, &fitting.map(|(world, _)| world).collect_vec());
            });
        }
    }
}

fn at_the_end(game: &card_games::Game, tolerate: usize, test: impl FnOnce(&Scope<'_>, &Reduced<'_>)) {
    solved_doubting(Doubt::Statements, &game.record(), game.events(), tolerate, test);
}

fn assert_within_margin(scope: &Scope<'_>, sampled: &Odds, exact: &Odds) {
    let Precision::Sampled { margin } = sampled.precision else { panic!("counted") };
    let gap = gap(scope, sampled, exact);
    assert!(gap <= margin, "out by {gap}, margin {margin}");
}

#[test]
fn every_counter_agrees_with_enumeration() {
    let mut seen = [0; 5];
    small_games(0..200, |scope, reduced, worlds| {
        let holder = |hands: &[Cards], card: usize| hands.iter().position(|hand| hand >> card & 1 == 1).unwrap();
        let deal = |world: &&Vec<Vec<Cards>>| (0..reduced.cards).map(|c| holder(&world[scope.segment()], c)).collect();
        assert_counted(scope, reduced, &worlds.iter().map(deal).collect_vec());
        let kinds = [
            reduced.watches.iter().any(|watch| watch.needs_counting() && !watch.firm),
            reduced.units().any(|unit| unit.len() > 1),
            reduced.segments > 1,
            scope.theory.setup.deck.categories.iter().any(|category| category.hidden > 1),
            !scope.theory.setup.has_envelope(),
        ];
        seen.iter_mut().zip(kinds).for_each(|(seen, is_so)| *seen += usize::from(is_so));
    });
    assert!(seen.iter().all(|&seen| seen >= 20), "{seen:?}");
}

#[test]
fn the_chance_of_statements_is_their_share_of_the_worlds() {
    let (mut rng, mut open) = (Pcg64Mcg::seed_from_u64(0), 0);
    small_games(200..300, |scope, reduced, worlds| {
        let mut pick = |among: usize| rand::RngExt::random_range(&mut rng, 0..among);
        let statement = |_| {
            let (segment, holder) = (pick(reduced.segments), Holder::new(pick(scope.theory.setup.holders.len())));
            let (cards, least) = ((pick(3)..3 + pick(4)).map(Item::new).collect(), pick(3));
            let says = Says::Count { least, most: least + pick(3) };
            Content { segment, holder, says, cards, manner: Manner::Counted, about: None }
        };
        let statements = (0..1 + worlds.len() % 2).map(statement).collect_vec();
        let holds = |world: &Vec<Vec<Cards>>, &Content { segment, holder, says, ref cards, .. }: &Content| {
            let held = cards.iter().filter(|card| world[segment][holder.index()] >> card.index() & 1 == 1).count();
            matches!(says, Says::Count { least, most } if (least..=most).contains(&held))
        };
        let fitting = worlds.iter().filter(|world| statements.iter().all(|statement| holds(world, statement))).count();
        let (expected, chance) = (fitting as f64 / worlds.len() as f64, chance(scope, &statements).unwrap());
        assert!((chance.share - expected).abs() < 1e-9, "{} for {expected}", chance.share);
        assert_eq!(chance.precision, Precision::Exact { worlds: worlds.len().into() });

        if 0 < fitting && fitting < worlds.len() {
            open += 1;
            let watches = statements.iter().map(|content| Watch::new(content, &scope.theory.setup.deck)).collect_vec();
            let sampled = sample::by_dealing(scope, reduced, Aim { statements: Some(&watches), ..aim(0.08) }).unwrap();
            assert!(
                matches!(sampled.precision, Precision::Sampled { margin } if (sampled.shares[0] - expected).abs() <= margin)
            );
        }
    });
    assert!(open > 50, "{open}");
}

#[test]
fn both_samplers_are_within_their_margin_on_small_games() {
    small_games(300..340, |scope, reduced, _| {
        assert_within_margin(
            scope,
            &sample::by_dealing(scope, reduced, aim(0.05)).unwrap(),
            &odds_within(scope).unwrap(),
        );
    });
    small_games(340..345, |scope, reduced, _| {
        assert_within_margin(
            scope,
            &sample::by_walking(scope, reduced, aim(0.1)).unwrap(),
            &odds_within(scope).unwrap(),
        );
    });
}

#[test]
fn guided_deals_are_fair_to_real_games() {
    for (game, tolerate) in [(sleuth(0, 20), 0), (sleuth(1, 64), 0), (black_vienna(3, 24), 0), (black_vienna(0, 20), 1)]
    {
        at_the_end(&game, tolerate, |scope, reduced| {
            let exact = by_card(scope, reduced, ODDS_BUDGET).unwrap();
            assert_within_margin(scope, &sample::by_dealing(scope, reduced, aim(0.04)).unwrap(), &exact);

            let drawn = sample::draw_by_dealing(scope, reduced, 4000, &mut Pcg64Mcg::seed_from_u64(1)).unwrap();
            let wrong = |world: &World| scope.theory.contents.iter().filter(|content| !content.is_true(world)).count();
            assert!(drawn.len() <= 4000 && drawn.iter().all(|(world, _)| wrong(world) <= tolerate));
            assert!(gap(scope, &exact, &Odds { shares: weighed(scope, &drawn), ..exact.clone() }) < 0.1);
        });
    }
}

/// The few worlds that are left late in a game can be of kinds that have little in common.
#[test]
fn guided_deals_miss_no_kind_of_world_late_in_a_game() {
    for seed in [1, 3, 5, 7, 9, 11] {
        at_the_end(&sleuth(seed, 80), 0, |scope, reduced| {
            let sampled = sample::by_dealing(scope, reduced, aim(0.04)).unwrap();
            assert_within_margin(scope, &sampled, &by_card(scope, reduced, ODDS_BUDGET).unwrap());
        });
    }
}

#[test]
fn counting_by_card_and_by_hand_agree_on_more_cards_than_one_block_of_the_sieve() {
    for seed in 0..12 {
        at_the_end(&own_rules(seed, 14, 0, 0.0), seed as usize % 2, |scope, reduced| {
            assert_counted_by_hand(scope, reduced, &by_card(scope, reduced, ODDS_BUDGET).unwrap());
        });
    }
}

#[test]
fn five_missing_spades_split_three_and_two_as_the_bridge_tables_say() {
    let record = "game: playing-cards\nplayers: North, East, South, West\n\
        North holds AS, KS, QS, JS, AH, KH, QH, JH, AD, KD, QD, AC, KC\n\
        South holds 10S, 9S, 8S, 7S, 10H, 9H, 8H, JD, 10D, 9D, QC, JC, 10C\n";
    solved_doubting(Doubt::Statements, record, 2, 0, |scope, _| {
        let deck = &scope.theory.setup.deck;
        let cards = deck.tags.iter().find(|tag| tag.name == "spades").unwrap().cards.clone();
        let says = Says::Count { least: 2, most: 3 };
        let split = Content { segment: 0, holder: Holder::new(3), says, cards, manner: Manner::Counted, about: None };
        let chance = chance(scope, &[split]).unwrap();
        assert_eq!(chance.precision, Precision::Exact { worlds: 10_400_600u32.into() });
        assert_eq!(format!("{:.2}", 100.0 * chance.share), "67.83");
    });
}
