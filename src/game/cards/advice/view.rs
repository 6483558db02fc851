//! What another player is sure to know, as far as my record shows.

use std::sync::Arc;

use crate::deadline::GaveUp;
use crate::game::cards::Clue;
use crate::game::cards::event::Event;
use crate::game::cards::theory::{ClueTheory, Content, Form, Manner, Says};
use crate::order::Order;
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
        for answer in [Answer::Yes, Answer::No] {
            let cards: Vec<Item> = grid.items(viewer, answer).collect();
            let says = Says::exactly(if answer == Answer::Yes { cards.len() } else { 0 });
            let content = Content { segment, holder: viewer, says, cards, manner: Manner::Noted, about: None };
            if !content.cards.is_empty() {
                known.push((Statement { event, speaker: Some(viewer), trusted: true }, content));
            }
        }
    }
    for (statement, content) in mine.statements.iter().zip(&mine.contents) {
        known.extend(as_seen_by(viewer, content, statement.event, testimony).map(|content| (*statement, content)));
    }
    known.order_by_key(|(statement, _)| statement.event);

    let mut theirs = ClueTheory::new(Arc::clone(setup));
    (theirs.shifts, theirs.doubt) = (mine.shifts, mine.doubt);
    known.into_iter().for_each(|(statement, content)| theirs.state(statement, content));
    Ok(theirs)
}

/// As much of a statement as the viewer witnessed.
fn as_seen_by(viewer: Holder, content: &Content, event: usize, testimony: &Testimony<'_, Clue>) -> Option<Content> {
    let heard = || &testimony.heard[testimony.heard.partition_point(|heard| heard.number < event)];
    match (content.form(), content.manner) {
        _ if content.holder == viewer => Some(content.clone()),
        (Form::HasAll, Manner::Reply { asker }) if asker != viewer => {
            let Event::Suggest(suggestion) = heard().event else { return None };
            Some(Content { says: Says::SOME, cards: suggestion.cards.clone(), about: None, ..*content })
        }
        (_, Manner::Asked { asker }) if asker != viewer && content.says == Says::HasExactly => {
            let (says, cards) = (Says::exactly(content.cards.len()), content.about.as_ref()?.cards.clone());
            Some(Content { says, cards, ..content.clone() })
        }
        (_, Manner::Revealed) => {
            let Event::Reveal { to, .. } = heard().event else { return None };
            to.as_ref().is_none_or(|to| to.contains(&viewer)).then(|| content.clone())
        }
        (_, Manner::Reply { .. } | Manner::Asked { .. } | Manner::Accusation) => Some(content.clone()),
        (Form::Gave { to }, _) if to == viewer => Some(content.clone()),
        (_, Manner::Noted | Manner::Counted) => None,
    }
}
