//! Mistakes in the setup that make honest pieces clash.

use itertools::Itertools;

use super::map::{Map, TILES};
use super::rules::Rules;
use super::setup::Setup;

/// Each tile turned, each two tiles or structures swapped, and the setup not being a published one.
pub(super) fn slips(setup: &Setup) -> Vec<(String, Setup)> {
    let (rules, map) = (&setup.rules, &setup.rules.map);
    let with = |map: Map, published| Setup { rules: Rules::new(map, rules.players, published), ..setup.clone() };
    let changed = |change: &dyn Fn(&mut Map)| {
        let mut map = map.clone();
        change(&mut map);
        with(map, rules.published)
    };
    let turns = (0..TILES).map(|slot| {
        let sentence = format!("turning tile {} half round", map.tiles[slot].number);
        (sentence, changed(&|map| map.tiles[slot].turned ^= true))
    });
    let tile_swaps = (0..TILES).array_combinations().map(|[one, other]| {
        let sentence = format!("swapping tiles {} and {}", map.tiles[one], map.tiles[other]);
        (sentence, changed(&|map| map.tiles.swap(one, other)))
    });
    let structure_swaps =
        map.structures.iter().enumerate().array_combinations().map(|[(first, one), (second, other)]| {
            let sentence = format!("swapping the {} and the {}", one.name(), other.name());
            (
                sentence,
                changed(&|map| (map.structures[first].space, map.structures[second].space) = (other.space, one.space)),
            )
        });
    let unpublished =
        rules.published.then(|| ("not taking the setup for a published one".to_owned(), with(map.clone(), false)));
    unpublished.into_iter().chain(turns).chain(tile_swaps).chain(structure_swaps).collect()
}
