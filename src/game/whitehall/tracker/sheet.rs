//! The tracker's page: where Jack can be, on the map and in a list, and where he can have been.

use itertools::Itertools;

use super::slips::slips;
use super::words::{possible, some_places, when};
use crate::game::whitehall::event::{INVESTIGATORS, Posts};
use crate::game::whitehall::map::{Drawing, Place, Places, board};
use crate::game::whitehall::routes::{Lattice, TIGHT, Way};
use crate::game::whitehall::status::{ROUNDS, Status};
use crate::game::whitehall::{Whitehall, events_until};
use crate::game::{Case, Odds};
use crate::order::Ordered;
use crate::text::{self, Line, Style, Text};

const MAP_ROWS: usize = 22;
/// Locations that fit on one line of the trail.
const MOST_LISTED: usize = 11;
const MOST_SLIPS: usize = 5;

pub(crate) fn sheet(case: &Case<'_, Whitehall>, odds: Option<&Odds>) -> Text {
    let (course, status) = (&case.theory.course, Status::after(&events_until(case.testimony, case.at)));
    let possible = possible(case.grid);
    let share = |place: Place| odds.map(|odds| odds.shares[place.item().index()]);
    let stage = course.stage_at(case.at);

    let mut text = Text::new();
    text.line(status_line(&status));
    status.posts.into_iter().for_each(|posts| text.say(Style::Plain, investigators_line(posts)));
    slips(case.testimony, case.at).into_iter().take(MOST_SLIPS).for_each(|(_, slip)| text.say(Style::Warning, slip));
    text.blank();
    let moment = if stage == course.last() { String::new() } else { format!(" {}", when(course, stage)) };
    if let Some(place) = possible.sole() {
        text.say(Style::Banner, super::words::claim(course, stage, place, true) + ".");
    } else {
        text.append(map(&status, possible, share));
        text.blank();
        let can = if moment.is_empty() { "can be" } else { "can have been" };
        text.say(Style::Bold, format!("Jack {can} at {} locations{moment}:", possible.len()));
        text.append(table(possible, share));
    }
    text.append(trail(case, stage));
    text
}

/// The round, the moves left, Jack's tiles and the clues found.
pub(crate) fn status_line(status: &Status) -> Line {
    let tiles = status.tile_kinds().iter().map(|&by| format!("{} {}", by.means(), status.tiles_left(by))).join(", ");
    let clues = match status.clues.len() {
        0 => "no clues".to_owned(),
        1..=5 => format!("clues {}", status.clues.iter().join(" ")),
        many => format!("{many} clues"),
    };
    if status.round() > ROUNDS && status.moves == 0 {
        return Line::styled(Style::Bold, "Jack has escaped").with(Style::Plain, format!(" | {tiles}"));
    }
    let rest = format!(" | {} left | {tiles} | {clues}", text::count(status.moves_left(), "move"));
    Line::styled(Style::Bold, format!("Round {}", status.round())).with(Style::Plain, rest)
}

pub(crate) fn investigators_line(posts: Posts) -> String {
    text::capital(&INVESTIGATORS.iter().zip(posts).map(|(name, post)| format!("{name} {}", post.label())).join(", "))
}

fn map(status: &Status, possible: Places, share: impl Fn(Place) -> Option<f64>) -> Text {
    let mut drawing = Drawing::new(MAP_ROWS);
    drawing.put_investigators(status.posts.into_iter().flatten());
    let most = possible.iter().filter_map(&share).fold(f64::MIN_POSITIVE, f64::max);
    for place in possible {
        let style = share(place).map_or(Style::Bold, |share| Style::Shade((4.0 * share / most).round() as u8));
        drawing.put(board().location(place).point, &place.to_string(), style, 2);
    }
    for place in Places::ALL - possible {
        let (mark, style) = if board().blues.contains(place) { ("~", Style::Ink(33)) } else { (".", Style::Dim) };
        drawing.put(board().location(place).point, mark, style, 0);
    }
    drawing.text()
}

/// With odds, the likeliest first.
fn table(possible: Places, share: impl Fn(Place) -> Option<f64>) -> Text {
    let by_odds = |one: &Place, other: &Place| share(*other).unwrap_or(0.0).total_cmp(&share(*one).unwrap_or(0.0));
    let cell = |place: Place| match share(place) {
        Some(share) => format!("{place:>5} {:<5}", text::percent(share)),
        None => format!("{place:>5}"),
    };
    let cells = possible.iter().ordered_by(by_odds).map(cell).collect_vec();
    let mut text = Text::new();
    cells.chunks(text::PAGE_WIDTH / cells.first().map_or(1, String::len)).for_each(|row| text.line(row.concat()));
    text
}

/// Where he can have been at each move of the round, or of the one that has just ended.
fn trail(case: &Case<'_, Whitehall>, stage: usize) -> Text {
    let (course, mut text) = (&case.theory.course, Text::new());
    let round =
        course.stages[stage - usize::from(stage == course.last() && course.stages[stage].way == Way::Stay)].round;
    let stages = course.stages.iter().enumerate().filter(|(_, stage)| stage.round == round).collect_vec();
    if let (2..=40, Ok((lattice, true))) =
        (stages.len(), Lattice::nearest(course, case.tolerance, TIGHT, case.deadline))
    {
        text.blank();
        text.say(Style::Bold, format!("His trail in round {round}, with hindsight:"));
        for (index, stage) in stages {
            let lead = stage.by().map_or_else(|| "start".to_owned(), |by| format!("{:>2} {}", stage.moves, by.name()));
            let line = Line::styled(Style::Dim, format!("  {lead:<11}"));
            text.line(line.with(Style::Plain, some_places(lattice.places(index), MOST_LISTED)));
        }
    }
    text
}
