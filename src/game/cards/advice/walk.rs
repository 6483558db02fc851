//! Where to walk: each room's best question, and whether one out of reach is worth a turn in the corridor.

use std::f64::consts::LN_2;

use super::reply::Room;
use super::suggest::InRoom;
use super::weighted_worlds::WeightedWorlds;
use crate::game::cards::setup::Setup;
use crate::record::Item;
use crate::text::{Line, Style, Text, list, width};

/// How many rooms are listed in words. A larger board's are all in the data.
const MOST_LISTED: usize = 12;

/// The bits by which the walk must win, since they are only estimates.
const MARGIN: f64 = 0.05;

/// `reach` is empty if every room is in reach.
pub(super) fn rooms(
    setup: &Setup,
    sample: &WeightedWorlds,
    found: &[InRoom],
    reach: &[Item],
    has_corridors: bool,
) -> Vec<Room> {
    let is_near = |room: Item| reach.is_empty() || reach.contains(&room);
    let bits = |it: &InRoom| it.best.merit / LN_2;
    let near = found.iter().filter(|it| it.room.is_some_and(is_near)).map(bits).fold(0.0, f64::max);
    // The walk takes two turns for one question. Staying gets two, which cannot tell more than there is to know.
    let doubt: f64 = sample.ranked().filter(|(_, chance)| *chance > 0.0).map(|(_, it)| -it * it.log2()).sum();
    let staying = (2.0 * near).min(doubt.max(near));
    let name = |card: &Item| setup.deck.name(*card).to_owned();
    let room = |it: &InRoom| {
        let room = it.room?;
        Some(Room {
            room: name(&room),
            cards: it.best.cards.iter().map(name).collect(),
            bits: (bits(it) * 1000.0).round() / 1000.0,
            in_reach: is_near(room),
            worth_the_walk: has_corridors && !is_near(room) && bits(it) > staying + MARGIN,
        })
    };
    found.iter().filter_map(room).collect()
}

/// A sentence, if some room is out of reach.
pub(super) fn verdict(rooms: &[Room]) -> Option<String> {
    let (near, far) = (rooms.iter().find(|it| it.in_reach)?, rooms.iter().find(|it| !it.in_reach)?);
    Some(if far.worth_the_walk {
        let worthwhile = rooms.iter().filter(|it| it.worth_the_walk).take(3).map(|it| &it.room);
        format!(
            "A turn in the corridor is worth it, if it gets you to {} next turn: one question there tells up to {:.1} \
             bits, more than two within reach at {:.1} each.",
            list(worthwhile, "or"),
            far.bits,
            near.bits
        )
    } else if far.bits > near.bits + MARGIN {
        format!(
            "{} is better, but not worth a turn in the corridor: two questions within reach tell as much.",
            far.room
        )
    } else {
        "No room is worth a turn in the corridor: none is clearly better than the best within reach.".to_owned()
    })
}

pub(super) fn table(rooms: &[Room]) -> Text {
    let (mut text, listed) = (Text::new(), &rooms[..rooms.len().min(MOST_LISTED)]);
    text.heading(Line::styled(Style::Bold, "Each room's best question, and the bits that it should tell"));
    let widest = listed.iter().map(|it| width(&it.room)).max().unwrap_or(0);
    for Room { room, cards, bits, in_reach, worth_the_walk } in listed {
        let others = cards.iter().filter(|&card| card != room).map(String::as_str).collect::<Vec<_>>().join(", ");
        let (style, note) = match (in_reach, worth_the_walk) {
            (true, _) => (Style::Plain, ""),
            (false, true) => (Style::Plain, " (worth the walk)"),
            (false, false) => (Style::Dim, " (out of reach)"),
        };
        let padding = " ".repeat(widest - width(room));
        text.line(Line::styled(style, format!("  {room}{padding}  {bits:.1}  {others}{note}").trim_end()));
    }
    text
}
