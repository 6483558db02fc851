//! Mistakes in a Cryptid record that make honest pieces clash.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::count::Evidence;
use super::event::{Event, Piece, Placed};
use super::map::{Map, TILES};
use super::rules::Rules;
use super::setup::Setup;
use super::space::{Spaces, widen};
use super::theory::CryptidTheory;
use super::{Cryptid, clue};
use crate::deadline::Deadline;
use crate::game::slips::{EventSlip, SetupSlip, SetupWords, Slips, sharing};
use crate::record::Testimony;

/// The chance of each kind of slip.
const KIND: f64 = 1.0 / 3.0;
/// Corrections that leave more deals than this are ranked by their chance alone.
const MOST_DEALS_COUNTED: u32 = 5_000;

impl Slips<CryptidTheory> for Cryptid {
    fn event_slips<'a>(testimony: &'a Testimony<'a, Self>, _: usize, noted: &'a Event) -> Vec<EventSlip<'a, Event>> {
        let setup = &**testimony.setup;
        match *noted {
            Event::Placed(placed) => misplaced(setup, placed),
            Event::Clue { seat, clue } => {
                let clues = sharing(KIND, setup.rules.clues().without(clue).iter()).map(|(meant, chance)| {
                    let clause = move || format!("the clue may have been '{meant}', not '{clue}'");
                    EventSlip::new(Event::Clue { seat, clue: meant }, chance, clause)
                });
                clues.collect()
            }
            Event::Hint(kind) => {
                let kinds = clue::Kind::all().filter(|&other| other != kind);
                let hints = sharing(KIND, kinds).map(|(meant, chance)| {
                    let clause = move || format!("the hint may have been about '{meant}', not '{kind}'");
                    EventSlip::new(Event::Hint(meant), chance, clause)
                });
                hints.collect()
            }
        }
    }

    /// Each tile turned, each two tiles or structures swapped, and the setup not being a published one.
    fn setup_slips<'a>(testimony: &'a Testimony<'a, Self>) -> Vec<SetupSlip<'a, Setup>> {
        let setup = &**testimony.setup;
        let (rules, map) = (&setup.rules, &setup.rules.map);
        let with = |map: Map, published| Setup { rules: Rules::new(map, rules.players, published), ..setup.clone() };
        let changed = |change: &dyn Fn(&mut Map)| {
            let mut map = map.clone();
            change(&mut map);
            with(map, rules.published)
        };
        let turns = sharing(KIND, 0..TILES).map(|(slot, chance)| {
            let number = map.tiles[slot].number;
            SetupSlip::new(changed(&|map| map.tiles[slot].turned ^= true), chance, move || SetupWords {
                guess: format!("Tile {number} may lie the other way round."),
                mend: format!("turning tile {number} half round"),
            })
        });
        let swapped = |both: String| SetupWords {
            guess: format!("The places of {both} may be swapped."),
            mend: format!("swapping {both}"),
        };
        let tile_swaps = sharing(KIND, (0..TILES).array_combinations()).map(|([one, other], chance)| {
            let words = move || swapped(format!("tiles {} and {}", map.tiles[one], map.tiles[other]));
            SetupSlip::new(changed(&|map| map.tiles.swap(one, other)), chance, words)
        });
        let pairs = map.structures.iter().enumerate().array_combinations();
        let structure_swaps = sharing(KIND, pairs).map(|([(first, one), (second, other)], chance)| {
            let swap =
                |map: &mut Map| (map.structures[first].space, map.structures[second].space) = (other.space, one.space);
            SetupSlip::new(changed(&swap), chance, move || {
                swapped(format!("the {} and the {}", one.name(), other.name()))
            })
        });
        let unpublished = rules.published.then(|| {
            let words = || SetupWords {
                guess: "The setup may not be a published one.".to_owned(),
                mend: "not taking the setup for a published one".to_owned(),
            };
            // It leaves more deals by allowing more, not by fitting the pieces better.
            let slip = SetupSlip::new(with(map.clone(), false), KIND / 20.0, words);
            SetupSlip { to_default: Some(("setup", "any")), ..slip }
        });
        unpublished.into_iter().chain(turns).chain(tile_swaps).chain(structure_swaps).collect()
    }

    fn log_worlds(theory: &CryptidTheory, deadline: &Deadline) -> f64 {
        let mut deals = 0;
        // Out of time, the deals so far will do.
        _ = Evidence::new(&theory.setup.rules, 0).hearing(theory.said()).each_deal(deadline, |_| {
            deals += 1;
            if deals < MOST_DEALS_COUNTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        f64::from(deals.max(1)).ln()
    }
}

/// The other piece, another player, a neighbouring space.
fn misplaced(setup: &Setup, noted: Placed) -> Vec<EventSlip<'_, Event>> {
    let piece = if noted.piece == Piece::Cube { Piece::Disc } else { Piece::Cube };
    let (name, thing) = (setup.name(noted.seat), noted.piece.name());
    let other_piece = EventSlip::new(Event::Placed(Placed { piece, ..noted }), KIND, move || {
        format!("{name} may have put a {}, not a {thing}, on {}", piece.name(), noted.space)
    });
    let players = sharing(KIND, setup.rules.after(noted.seat)).map(|(seat, chance)| {
        EventSlip::new(Event::Placed(Placed { seat, ..noted }), chance, move || {
            format!("it may have been {}, not {name}, who put the {thing} on {}", setup.name(seat), noted.space)
        })
    });
    let spaces = sharing(KIND, widen(Spaces::of(noted.space)).without(noted.space).iter()).map(|(space, chance)| {
        EventSlip::new(Event::Placed(Placed { space, ..noted }), chance, move || {
            format!("{name}'s {thing} may have gone on {space}, not {}", noted.space)
        })
    });
    [other_piece].into_iter().chain(players).chain(spaces).collect()
}
