//! The map at every moment, for a page: the pieces so far, and a veil over what is ruled out.

use itertools::Itertools;

use crate::game::Hindsight;
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::map::Shape;
use crate::game::cryptid::setup::Holding;
use crate::game::cryptid::space::{EVERYWHERE, Space};
use crate::game::cryptid::words;
use crate::reason::Answer;
use crate::text::{Element, count, el};

const HEX: &str = "M-20 0-10-17H10L20 0 10 17H-10Z";

pub(super) fn chart(hindsight: &Hindsight<'_, Cryptid>) -> Element {
    let (setup, moments) = (hindsight.testimony.setup, hindsight.grids.len());
    let map = &setup.rules.map;
    let habitat = hindsight.known.and_then(|(_, grid)| words::spaces_left(setup, grid).sole());
    let mut chart = el("svg.map").set("viewBox", "0 0 374 328").set("role", "img").set("aria-label", "The map");
    for space in EVERYWHERE {
        let mut hex = el("g").set("transform", centre(space));
        hex.push(el("path").set("class", format!("land {}", map.terrain(space).name())).set("d", HEX));
        hex.extend(
            map.animal(space).map(|it| el("path").set("class", it.name()).set("d", HEX).set("transform", "scale(.84)")),
        );
        let (holder, item) = setup.cell(Holding::Habitat(space));
        hex.extend(hindsight.while_cell(holder, item, |answer| answer == Answer::No, el("path.veil").set("d", HEX)));
        hex.extend(map.structure(space).map(|it| {
            let outline = if it.shape == Shape::Stone { "M-3-5V3H3V-5Z" } else { "M0-5-5 3H5Z" };
            el("path").set("class", format!("structure {}", it.colour.name())).set("d", outline)
        }));
        hex.push(el("text.space").set("y", -8).text(space.to_string()));
        let placed = hindsight.testimony.heard.iter().filter_map(|heard| Some((heard.number, heard.event.placed()?)));
        let here = placed.filter(|(_, placed)| placed.space == space).collect_vec();
        for (place, &(event, placed)) in here.iter().enumerate() {
            let across = 24.0 * ((place as f64 + 0.5) / here.len() as f64 - 0.5);
            hex.extend(piece(placed, across).during(moments, &|at| at >= event));
        }
        chart.push(hex);
    }
    chart.extend(habitat.map(|space| el("path.truth").set("d", HEX).set("transform", centre(space))));

    let mut key = el("ul.key");
    for seat in setup.rules.seats() {
        let mut entry = el("li").with(el("i").set("class", format!("seat-{seat}"))).text(setup.name(seat));
        for (at, grid) in hindsight.grids.iter().enumerate() {
            let left = grid.as_ref().map(|grid| words::clues_left(setup, grid, seat));
            let told = left.map(|left| left.sole().map_or_else(|| count(left.len(), "clue"), |clue| clue.to_string()));
            entry.extend(told.map(|told| el("span").text(format!(": {told}")).only_at(at)));
        }
        key.push(entry);
    }
    let ring = if habitat.is_some() { " The ring marks the habitat." } else { "" };
    el("div").with(chart).with(key).with(el("p.note").text(format!("Faded spaces are ruled out.{ring}")))
}

fn centre(space: Space) -> String {
    format!("translate({} {})", 22 + 30 * space.column(), 19 + 34 * space.row() + 17 * (space.column() % 2))
}

fn piece(placed: Placed, across: f64) -> Element {
    let shape = match placed.piece {
        Piece::Cube => el("rect").at(&[("x", across - 4.0), ("y", 5.0), ("width", 8.0), ("height", 8.0)]),
        Piece::Disc => el("circle").at(&[("cx", across), ("cy", 9.0), ("r", 4.2)]),
    };
    shape.set("class", format!("piece seat-{}", placed.seat))
}
