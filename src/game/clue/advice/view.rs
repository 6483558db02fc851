//! What another player is sure to know, as far as my record shows.

use std::sync::Arc;

use crate::deadline::GaveUp;
use crate::game::clue::Clue;
use crate::game::clue::event::Event;
use crate::game::clue::theory::{ClueTheory, Content, Manner, Says};
use crate::reason::{Answer, Grid, Statement};
use crate::record::{Holder, Item, RequestError, Testimony};
use crate::text::list;

/// What the table saw, the cards that passed before the viewer's eyes, and what I know of the viewer's own hand.
///
/// Every statement in it follows from one of mine, or holds in all my worlds. So each of my worlds is one of the
/// viewer's at the same tolerance.
pub(crate) fn view(
    testimony: &Testimony<'_, Clue>,
    viewer: Holder,
    grid_at: &mut dyn FnMut(usize) -> Result<Grid, GaveUp>,
) -> Result<ClueTheory, RequestError> {
    let setup = testimony.setup;
    if !setup.is_player(viewer) {
        let players = list(setup.players().map(|player| setup.name(player)), "or");
        return Err(RequestError::Invalid(format!(
            "only a player has a view: choose {players}, not {}",
            setup.name(viewer)
        )));
    }
    let mine = ClueTheory::compile(testimony);
    if setup.me == Some(viewer) {
        return Ok(mine);
    }

    let mut known = Vec::new();
    for (segment, event) in [0].into_iter().chain(mine.shifts.iter().map(|shift| shift.event)).enumerate() {
        // A hand that a shift leaves alone is known to be the same.
        if segment > 0 && !mine.shifts[segment - 1].touched().contains(&viewer) {
            continue;
        }
        let grid = grid_at(event)?;
        for (answer, says) in [(Answer::Yes, Says::HasAll), (Answer::No, Says::HasNone)] {
            let cards: Vec<Item> = grid.items(viewer, answer).collect();
            let content = Content { segment, holder: viewer, says, cards, manner: Manner::Noted };
            if !content.cards.is_empty() {
                known.push((Statement { event, speaker: Some(viewer), trusted: true }, content));
            }
        }
    }
    for (statement, content) in mine.statements.iter().zip(&mine.contents) {
        known.extend(as_seen_by(viewer, content, statement.event, testimony).map(|content| (*statement, content)));
    }
    known.sort_by_key(|(statement, _)| statement.event);

    let mut theirs = ClueTheory::new(Arc::clone(setup));
    (theirs.shifts, theirs.doubt) = (mine.shifts, mine.doubt);
    known.into_iter().for_each(|(statement, content)| theirs.state(statement, content));
    Ok(theirs)
}

/// As much of a statement as the viewer witnessed.
fn as_seen_by(viewer: Holder, content: &Content, event: usize, testimony: &Testimony<'_, Clue>) -> Option<Content> {
    match (content.says, content.manner) {
        _ if content.holder == viewer => Some(content.clone()),
        (Says::HasAll, Manner::Reply { asker }) if asker != viewer => {
            let heard = &testimony.heard[testimony.heard.partition_point(|heard| heard.number < event)];
            let Event::Suggest(suggestion) = heard.event else { return None };
            Some(Content { says: Says::HasSome, cards: suggestion.cards.clone(), ..*content })
        }
        (_, Manner::Reply { .. } | Manner::Accusation) => Some(content.clone()),
        (Says::Gave { to }, _) if to == viewer => Some(content.clone()),
        (_, Manner::Noted) => None,
    }
}
