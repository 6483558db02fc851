//! What a page needs to draw the hunt at one moment.

use serde::Serialize;

use crate::game::whitehall::event::{By, Event, INVESTIGATORS};
use crate::game::whitehall::map::{Crossing, Crossings, Geometry, Place, Places, board, geometry};
use crate::game::whitehall::status::{ROUNDS, Status};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct WhitehallScene {
    #[serde(flatten)]
    pub hunt: Hunt,
    investigators: Vec<Post>,
    /// Who has won, and how.
    ending: Option<String>,
}

/// What the tracker and a refereed game both show.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Hunt {
    board: Geometry,
    round: usize,
    moves: Vec<By>,
    moves_left: usize,
    tiles: TilesLeft,
    discoveries: Vec<Place>,
    clues: Places,
    searched: Places,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TilesLeft {
    coach: usize,
    alley: usize,
    boat: usize,
    /// Alleys and boats together, once a special move has left only that known.
    special: Option<usize>,
}

/// Where an investigator stands, and can go.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Post {
    name: &'static str,
    at: Option<Crossing>,
    beside: Places,
    reach: Crossings,
}

pub(crate) fn scene(events: &[Event]) -> WhitehallScene {
    scene_with(events, &Status::after(events))
}

/// For a referee, who knows more of the tiles than the events tell.
pub(crate) fn scene_with(events: &[Event], status: &Status) -> WhitehallScene {
    let this_round = &events[events.iter().rposition(|event| matches!(event, Event::Discovery(_))).unwrap_or(0)..];
    let searched = this_round.iter().filter_map(|event| match *event {
        Event::Search { place, found: false } => Some(place),
        _ => None,
    });
    let moves = this_round.iter().filter_map(|event| if let Event::Jack(by) = event { Some(*by) } else { None });
    let investigator = |(index, name): (usize, &'static str)| {
        let post = status.posts.map(|posts| posts[index]);
        let junction = post.map(|post| board().junction(post));
        Post {
            name,
            at: post,
            beside: junction.map_or(Places::EMPTY, |junction| junction.beside),
            reach: junction.map_or(board().starts, |junction| junction.strolls),
        }
    };
    let [coach, alley, boat] = By::TILES.map(|by| status.tiles_left(by));
    let special = status.tile_kinds().contains(&By::Special).then(|| status.tiles_left(By::Special));
    let hunt = Hunt {
        board: geometry(),
        round: status.round(),
        moves: moves.collect(),
        moves_left: status.moves_left(),
        tiles: TilesLeft { coach, alley, boat, special },
        discoveries: status.discoveries.clone(),
        clues: status.clues,
        searched: searched.collect::<Places>() - status.clues,
    };
    let investigators = INVESTIGATORS.into_iter().enumerate().map(investigator).collect();
    WhitehallScene { hunt, investigators, ending: ending(events, status) }
}

/// That Jack has run out of moves is no event: a discovery may yet follow his last.
fn ending(events: &[Event], status: &Status) -> Option<String> {
    match events.iter().find(|event| matches!(event, Event::Arrest { found: true, .. })) {
        Some(arrest) => Some(format!("The investigators win: {}.", arrest.told())),
        None => (status.round() > ROUNDS).then(|| "Jack wins: he has reached all four of his locations.".to_owned()),
    }
}
