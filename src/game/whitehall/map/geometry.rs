//! The map as a page draws it.

use serde::Serialize;

use super::drawing::EXTENT;
use super::{Colour, Crossing, Place, Places, Spot, board};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Geometry {
    width: usize,
    height: usize,
    locations: Vec<LocationOnMap>,
    crossings: Vec<CrossingOnMap>,
    streets: Vec<(StreetEnd, Crossing)>,
    alleys: &'static [Places],
    water: &'static [Places],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LocationOnMap {
    id: Place,
    kind: &'static str,
    quadrant: Option<&'static str>,
    x: usize,
    y: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CrossingOnMap {
    id: Crossing,
    name: String,
    start: bool,
    beside: Places,
    x: usize,
    y: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum StreetEnd {
    Location(Place),
    Crossing(Crossing),
}

pub(crate) fn geometry() -> Geometry {
    let board = board();
    let location = |id: Place| {
        let location = board.location(id);
        let kind = match location.colour {
            Colour::White(_) => "white",
            Colour::Black => "black",
            Colour::Blue => "blue",
        };
        let ([x, y], quadrant) = (location.point, board.quadrant_of(id).map(|quadrant| quadrant.initials()));
        LocationOnMap { id, kind, quadrant, x, y }
    };
    let crossing = |id: Crossing| {
        let junction = board.junction(id);
        let [x, y] = junction.point;
        CrossingOnMap { id, name: id.name(), start: board.starts.contains(id), beside: junction.beside, x, y }
    };
    let streets = Crossing::all().flat_map(|one| {
        let junction = board.junction(one);
        let to_crossings = junction
            .joined
            .iter()
            .filter(move |&other| other > one)
            .map(move |other| (StreetEnd::Crossing(one), other));
        junction.beside.iter().map(move |place| (StreetEnd::Location(place), one)).chain(to_crossings)
    });
    Geometry {
        width: EXTENT[0],
        height: EXTENT[1],
        locations: Place::all().map(location).collect(),
        crossings: Crossing::all().map(crossing).collect(),
        streets: streets.collect(),
        alleys: &board.blocks,
        water: &board.waters,
    }
}
