//! What a page needs to draw the hunt at one moment.

use serde_json::{Value, json};

use crate::game::whitehall::event::{By, Event, INVESTIGATORS};
use crate::game::whitehall::map::{Places, board, geometry};
use crate::game::whitehall::status::Status;

pub(crate) fn scene(events: &[Event]) -> Value {
    let status = Status::after(events);
    let this_round = &events[events.iter().rposition(|event| matches!(event, Event::Discovery(_))).unwrap_or(0)..];
    let searched = this_round.iter().filter_map(|event| match *event {
        Event::Search { place, found: false } => Some(place),
        _ => None,
    });
    let moves = this_round.iter().filter_map(|event| if let Event::Jack(by) = event { Some(by) } else { None });
    let investigator = |(index, name): (usize, &str)| {
        let post = status.posts.map(|posts| posts[index]);
        let junction = post.map(|post| board().junction(post));
        json!({
            "name": name,
            "at": post,
            "beside": junction.map_or(Places::EMPTY, |junction| junction.beside),
            "reach": junction.map_or(board().starts, |junction| junction.strolls),
        })
    };
    json!({
        "board": geometry(),
        "round": status.round(),
        "moves": moves.collect::<Vec<_>>(),
        "moves_left": status.moves_left(),
        "tiles": By::TILES.into_iter().map(|by| (by.name(), status.tiles_left(by))).collect::<Value>(),
        "investigators": INVESTIGATORS.into_iter().enumerate().map(investigator).collect::<Value>(),
        "discoveries": status.discoveries,
        "clues": status.clues,
        "searched": searched.collect::<Places>() - status.clues,
    })
}
