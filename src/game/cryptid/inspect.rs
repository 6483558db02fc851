//! Judges a deal straight from the map and the events. It uses none of the tables that the theory is built on.

use itertools::Itertools;

use super::Cryptid;
use super::clue::{Clue, Condition, Kind, Landmark};
use super::event::{Event, Piece, Placed};
use super::map::Map;
use super::rules::{Deal, published_sizes};
use super::setup::Holding;
use super::space::{EVERYWHERE, Space};
use crate::game::Game;
use crate::reason::{BrokenRule, Inspect, Inspection, Statement};
use crate::record::{Holder, Testimony};

impl Inspect<Cryptid> for <Cryptid as Game>::Theory {
    fn inspect(testimony: &Testimony<'_, Cryptid>, deal: &Deal, _at: usize) -> Result<Inspection, BrokenRule> {
        let (setup, rules) = (testimony.setup, &testimony.setup.rules);
        let clues = &deal.clues[..rules.players];
        let allowed = clues.iter().map(|&clue| allowed_by(clue, &rules.map)).collect_vec();
        let left_without = |skipped: Option<usize>| {
            let fits = |space: &Space| rules.seats().all(|seat| Some(seat) == skipped || allowed[seat].contains(space));
            EVERYWHERE.iter().filter(fits).collect_vec()
        };
        if !clues.iter().all_unique() || !clues.iter().all(|&clue| rules.clues().contains(clue)) {
            return Err("each player has a different clue of the mode");
        }
        if left_without(None) != [deal.habitat] {
            return Err("the habitat is the one space that fits every clue");
        }
        let is_as_published = |seat: usize| {
            published_sizes(rules.map.mode).contains(&allowed[seat].len()) && left_without(Some(seat)).len() > 1
        };
        if rules.published && !rules.seats().all(is_as_published) {
            return Err("each clue of a published setup is needed, and of a middling size");
        }

        let mut inspection = Inspection::default();
        for heard in &testimony.heard {
            let (seat, is_true) = match *heard.event {
                Event::Clue { seat, clue } => (Some(seat), clues[seat] == clue),
                Event::Placed(Placed { seat, piece, space }) => {
                    (Some(seat), allowed[seat].contains(&space) == (piece == Piece::Disc))
                }
                Event::Hint(kind) => (None, !clues.iter().any(|clue| kinds_of(clue.condition()).contains(&kind))),
            };
            let speaker = seat.map(Holder::new);
            if !is_true && speaker.is_none_or(|speaker| heard.stands(speaker)) {
                inspection.false_statements.push(Statement { event: heard.number, speaker, trusted: heard.trusted });
            }
        }
        inspection.held.extend(rules.seats().map(|seat| setup.cell(Holding::Clue(seat, clues[seat]))));
        inspection.held.push(setup.cell(Holding::Habitat(deal.habitat)));
        Ok(inspection)
    }
}

fn allowed_by(clue: Clue, map: &Map) -> Vec<Space> {
    let is_marked = |&space: &Space| match clue.condition() {
        Condition::On(one, other) => map.terrain(space) == one || map.terrain(space) == other,
        Condition::Near(Landmark::Terrain(terrain)) => map.terrain(space) == terrain,
        Condition::Near(Landmark::AnyAnimal) => map.animal(space).is_some(),
        Condition::Near(Landmark::Animal(animal)) => map.animal(space) == Some(animal),
        Condition::Near(Landmark::Shape(shape)) => map.structures.iter().any(|s| s.space == space && s.shape == shape),
        Condition::Near(Landmark::Colour(hue)) => map.structures.iter().any(|s| s.space == space && s.colour == hue),
    };
    let marked = EVERYWHERE.iter().filter(is_marked).collect_vec();
    let reach = if let Condition::Near(landmark) = clue.condition() { landmark.reach() } else { 0 };
    let is_near = |space: Space| marked.iter().any(|mark| mark.distance(space) <= reach);
    EVERYWHERE.iter().filter(|&space| is_near(space) != clue.is_negated()).collect()
}

/// The hints that a clue would make false.
fn kinds_of(condition: Condition) -> Vec<Kind> {
    match condition {
        Condition::On(one, other) => {
            vec![Kind::TerrainPair, Kind::AnyTerrain, Kind::Terrain(one), Kind::Terrain(other)]
        }
        Condition::Near(Landmark::Terrain(terrain)) => vec![Kind::Within(1), Kind::AnyTerrain, Kind::Terrain(terrain)],
        Condition::Near(Landmark::AnyAnimal) => vec![Kind::Within(1), Kind::Animal],
        Condition::Near(Landmark::Animal(_)) => vec![Kind::Within(2), Kind::Animal],
        Condition::Near(Landmark::Shape(_)) => vec![Kind::Within(2)],
        Condition::Near(Landmark::Colour(_)) => vec![Kind::Within(3)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::set::Member;
    use crate::reason::Theory;
    use crate::record;

    #[test]
    fn the_deals_that_pass_are_those_that_the_counter_finds() {
        let text = include_str!("../../../games/cryptid.txt").split("\n\n").next().unwrap().to_owned();
        for text in [text.replace("setup: published\n", "").replace(", Dan", ""), text] {
            let log = record::read::<Cryptid>(&text).unwrap().log;
            let (testimony, rules) = (log.testimony(), &log.setup.rules);
            let (theory, mut passed) = (Cryptid::compile(&testimony), 0);
            for mut clues in rules.clues().iter().combinations(rules.players) {
                let fitting = rules.fitting(clues.iter().copied());
                let Some(habitat) = fitting.iter().next().filter(|_| fitting.len() <= 2) else { continue };
                clues.resize(5, Clue::at(0));
                let deal = Deal { habitat, clues: clues.try_into().unwrap() };
                let passes = <Cryptid as Game>::Theory::inspect(&testimony, &deal, 0).is_ok();
                assert_eq!(passes, theory.obeys_rules(&deal));
                passed += usize::from(passes);
            }
            let mut counted = 0;
            let count = |_, _| {
                counted += 1;
                std::ops::ControlFlow::Continue(())
            };
            theory.evidence([], 0).each_valid_set(&crate::deadline::Deadline::never(), count).unwrap();
            assert!(passed == counted && passed > 0, "{passed} {counted}");
        }
    }
}
