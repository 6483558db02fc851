//! The counter, the formula and the explanations, held against each other and against brute force.

use std::sync::Arc;

use itertools::Itertools;

use super::{NORMAL, random_record, read};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::clue::{Clue, Kind};
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::map::{Animal, Mode, Terrain};
use crate::game::cryptid::notation::names;
use crate::game::cryptid::rules::{Deal, Rules};
use crate::game::cryptid::setup::{Holding, Setup};
use crate::game::cryptid::space::{EVERYWHERE, Space, Spaces, widen};
use crate::game::cryptid::theory::CryptidTheory;
use crate::game::cryptid::{Cryptid, words};
use crate::game::set::Member;
use crate::game::slips::Slips;
use crate::reason::{Answer, Cell, Reasoner, Theory, TwoCalls, Why, laws};
use crate::record::{Holder, Item, Log};

fn space(name: &str) -> Space {
    names::space(name).unwrap()
}

#[test]
fn every_second_column_sits_half_a_hex_lower() {
    let around = |name| widen(Spaces::of(space(name))).without(space(name)).iter().join(" ");
    assert_eq!(around("A1"), "A2 B1");
    assert_eq!(around("B1"), "A1 A2 B2 C1 C2");
    assert_eq!(around("C5"), "B4 B5 C4 C6 D4 D5");
    assert_eq!(around("L9"), "K9 L8");
    for from in EVERYWHERE {
        let mut reached = Spaces::of(from);
        for steps in 0..15 {
            assert_eq!(reached, EVERYWHERE.filter(|to| from.distance(to) <= steps));
            reached = widen(reached);
        }
    }
}

#[test]
fn tiles_lie_in_their_slots_and_turn_half_round() {
    let map = &read(NORMAL).setup.rules.map.clone();
    let at = |name| (map.terrain(space(name)), map.animal(space(name)));
    assert_eq!(at("A1"), (Terrain::Water, None));
    assert_eq!(at("F3"), (Terrain::Forest, Some(Animal::Bear)));
    assert_eq!(at("G1"), (Terrain::Water, Some(Animal::Bear)));
    assert_eq!(at("L3"), (Terrain::Swamp, None));
    assert_eq!(at("A6"), (Terrain::Mountain, Some(Animal::Cougar)));
    assert_eq!(map.structure(space("L2")).unwrap().name(), "white stone");
}

#[test]
fn a_hint_covers_its_kind_negated_or_not() {
    let sizes = Kind::all().map(|kind| (kind.clues() & Clue::all(Mode::Normal)).len()).collect_vec();
    assert_eq!(sizes, [6, 4, 3, 10, 15, 3, 5, 5, 5, 5, 5]);
    assert_eq!(Kind::Within(3).clues().len(), 8);
}

/// Every valid deal, straight from the rules of the game.
fn brute_force(rules: &Rules) -> Vec<Deal> {
    let most = if rules.map.mode == Mode::Normal { 64 } else { 66 };
    let deal = |held: Vec<Clue>| {
        let habitat = rules.fitting(held.iter().copied()).sole()?;
        let is_needed = |&clue: &Clue| rules.fitting(held.iter().copied().filter(|&other| other != clue)).len() > 1;
        let is_published =
            || held.iter().all(|clue| is_needed(clue) && (42..=most).contains(&rules.allowed(*clue).len()));
        let clues = std::array::from_fn(|seat| held.get(seat).copied().unwrap_or(Clue::at(0)));
        (!rules.published || is_published()).then_some(Deal { habitat, clues })
    };
    rules.clues().iter().permutations(rules.players).filter_map(deal).sorted().collect()
}

#[test]
fn the_counter_visits_what_brute_force_finds_at_any_tolerance() {
    let mut counted = 0;
    for seed in 0..24 {
        let (mode, players) = [(Mode::Normal, 3), (Mode::Normal, 4), (Mode::Advanced, 3)][seed % 3];
        let (log, _) = random_record(seed as u64, mode, players, seed / 2, seed % 4);
        let theory = CryptidTheory::compile(&log.testimony());
        let (rules, all) = (&log.setup.rules, brute_force(&log.setup.rules));
        for tolerance in 0..3 {
            let fits = |deal: &&Deal| {
                let broken = theory.said().filter(|(event, _)| !event.is_true(rules, deal)).collect_vec();
                broken.len() <= tolerance && broken.iter().all(|(_, trusted)| !trusted)
            };
            let evidence = Evidence::new(rules, tolerance).hearing(theory.said());
            let found = evidence.deals(usize::MAX, &Deadline::never()).unwrap().unwrap();
            assert_eq!(found.iter().sorted().collect_vec(), all.iter().filter(fits).collect_vec(), "seed {seed}");
            assert!(all.iter().all(|deal| evidence.admits(deal) == fits(&deal)), "seed {seed}");
            counted += found.len();
        }
    }
    assert!(counted > 1000);
}

#[test]
fn the_solver_and_the_counter_give_the_same_grid() {
    let never = Deadline::never();
    for seed in 0..18 {
        let (mode, players) = (Mode::ALL[seed % 2], 3 + seed % 3);
        let (log, _) = random_record(100 + seed as u64, mode, players, 2 * players + seed, usize::from(seed % 5 == 4));
        let theory = CryptidTheory::compile(&log.testimony());
        let tally = Evidence::new(&log.setup.rules, 0).hearing(theory.said()).tally(&never).unwrap();
        let plain = TwoCalls::new(&theory, &never).unwrap().grid(0).unwrap();
        assert_eq!(plain.is_some(), tally.deals > 0, "seed {seed}");
        for (grid, (holder, item)) in plain.iter().cartesian_product(theory.shape().cells().collect_vec()) {
            let deals = match log.setup.holding(holder, item) {
                Holding::Clue(seat, clue) => tally.holding[seat][clue.index()],
                Holding::Habitat(space) => tally.habitats[space.index()],
            };
            assert_eq!(grid.get(holder, item), Answer::from_possible(deals > 0, deals < tally.deals), "seed {seed}");
        }
        laws::grid_matches_two_calls(&theory, 0);
    }
}

#[test]
fn the_grid_under_tolerance_is_that_of_the_counter() {
    let never = Deadline::never();
    for seed in 0..12 {
        let (log, truth) = random_record(200 + seed as u64, Mode::ALL[seed % 2], 3 + seed % 2, 20, 1);
        let (theory, tolerance) = (CryptidTheory::compile(&log.testimony()), 1 + seed % 3);
        let grid = Reasoner::new(&theory, &never).grid(0, tolerance).unwrap().unwrap();
        let tally = Evidence::new(&log.setup.rules, tolerance).hearing(theory.said()).tally(&never).unwrap();
        assert_eq!(words::spaces_left(&log.setup, &grid), tally.spaces());
        assert!(tally.spaces().contains(truth.habitat));
        for seat in log.setup.rules.seats() {
            assert_eq!(words::clues_left(&log.setup, &grid, seat).iter().collect_vec(), {
                log.setup.rules.clues().iter().filter(|clue| tally.holding[seat][clue.index()] > 0).collect_vec()
            });
        }
    }
}

#[test]
fn every_step_of_an_explanation_follows_from_what_it_cites() {
    let mut longest = 0;
    for seed in 0..8 {
        let (mode, players) = [(Mode::Normal, 3), (Mode::Normal, 4), (Mode::Advanced, 3), (Mode::Normal, 5)][seed % 4];
        let (log, truth) = random_record(300 + seed as u64, mode, players, 6 + 3 * seed, 0);
        let (theory, setup) = (CryptidTheory::compile(&log.testimony()), &log.setup);
        let true_cells =
            [Holding::Habitat(truth.habitat), Holding::Clue(1, truth.clues[1]), Holding::Clue(1, truth.clues[0])];
        for (holder, item) in theory.shape().cells().skip(seed).step_by(17).chain(true_cells.map(|one| setup.cell(one)))
        {
            if let Why::Forced { arguments, .. } = laws::why_is_sound(&theory, Cell { holder, item, at: 1 }) {
                longest = longest.max(arguments[0].1.steps.len());
            }
        }
    }
    assert!(longest >= 5);
}

#[test]
fn check_finds_a_misplaced_piece() {
    let mut caught = 0;
    for seed in 0..14 {
        let (log, _) = random_record(400 + seed as u64, Mode::ALL[seed % 2], 3, 30, 1 + usize::from(seed % 4 == 3));
        let theory = CryptidTheory::compile(&log.testimony());
        if !Reasoner::new(&theory, &Deadline::never()).is_consistent().unwrap() {
            let repairs = laws::check_is_sound(&theory);
            let lie = theory.said().position(|(event, _)| event.placed().is_some()).unwrap();
            assert!(seed % 4 == 3 || repairs.sets.contains(&vec![lie]), "seed {seed}");
            caught += 1;
        }
    }
    assert!(caught >= 8);
}

#[test]
fn a_tile_entered_upside_down_is_among_the_slips_that_mend_a_record() {
    let (mut log, _) = random_record(1, Mode::Normal, 3, 90, 0);
    let is_consistent = |log: &Log<Cryptid>| {
        Reasoner::new(&CryptidTheory::compile(&log.testimony()), &Deadline::never()).is_consistent().unwrap()
    };
    let mut map = log.setup.rules.map.clone();
    map.tiles[2].turned ^= true;
    let right = format!("turning tile {} half round", map.tiles[2].number);
    log.setup = Arc::new(Setup { rules: Rules::new(map, 3, log.setup.rules.published), ..Setup::clone(&log.setup) });
    assert!(!is_consistent(&log));
    let testimony = log.testimony();
    let slips = Cryptid::setup_slips(&testimony).into_iter();
    let mending = slips.filter(|slip| is_consistent(&Log { setup: Arc::new(slip.meant.clone()), ..log.clone() }));
    assert_eq!(mending.map(|slip| (slip.words)().mend).collect_vec(), [right]);
}

fn reasons(events: &str, holder: &str, item: &str) -> String {
    let log = read(&format!("{NORMAL}{events}"));
    let theory = CryptidTheory::compile(&log.testimony());
    let holder = Holder::new(log.setup.holders.find(holder).unwrap());
    let item = Item::new(crate::game::cryptid::notation::names::items(log.setup.rules.map.mode).find(item).unwrap());
    let Why::Forced { arguments, .. } = laws::why_is_sound(&theory, Cell { holder, item, at: 0 }) else {
        panic!("open")
    };
    arguments[0].1.steps.iter().map(|step| &step.text).join("\n")
}

#[test]
fn a_piece_is_explained_by_the_land_under_it() {
    assert_eq!(
        reasons("Bob cube E1", "Bob", "forest or water"),
        "Bob's cube on E1 (event 1), which is forest, rules out 'forest or water', because that clue allows E1."
    );
}

#[test]
fn the_counter_gives_up_at_the_deadline() {
    let rules = &read(NORMAL).setup.rules.clone();
    assert_eq!(Evidence::new(rules, 0).tally(&Deadline::when(|| true)), Err(GaveUp::OutOfTime));
}

#[test]
fn with_one_piece_noted_wrongly_no_certain_cell_is_false() {
    use crate::game::cryptid::event::{Event, Piece, Placed};
    let mut clashing = 0;
    for seed in 0..60 {
        let (mut log, truth) = random_record(400 + seed, Mode::Normal, 3, 24, 0);
        let (seat, space) = (seed as usize % 3, Space::at(seed as usize * 37 % 108));
        let answer = |seat: usize, space| Piece::answer(&log.setup.rules, truth.clues[seat], space);
        let piece = match seed / 3 % 3 {
            0 => [Piece::Disc, Piece::Cube][answer(seat, space) as usize],
            1 => answer((seat + 1) % 3, space),
            _ => answer(seat, widen(Spaces::of(space)).without(space).iter().next().unwrap()),
        };
        log.push(Event::Placed(Placed { seat, piece, space }));
        let theory = CryptidTheory::compile(&log.testimony().doubting(crate::record::Doubt::Events));
        let (consistency, grid) = Reasoner::new(&theory, &Deadline::never()).notepad(0, 0).unwrap();
        if !consistency.is_consistent() {
            clashing += 1;
            laws::grid_allows(&theory, &grid.unwrap(), &truth, 0);
        }
    }
    assert!(clashing > 15, "only {clashing} records clashed");
}
