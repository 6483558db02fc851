//! Reading what follows the colon of a typed suggestion.

use super::validate::{self, Asking, player_in};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Match, Words, likely, quoted};

pub(super) const PASSES: [&str; 3] = ["passes", "pass", "passed"];
pub(super) const SHOWS: [&str; 3] = ["shows", "show", "showed"];
const VERBS: [&str; 6] = [PASSES[0], PASSES[1], PASSES[2], SHOWS[0], SHOWS[1], SHOWS[2]];
const NOBODY: [&str; 4] = ["nobody", "no one", "no-one", "none"];

pub(super) fn read_replies(setup: &Setup, asking: &mut Asking<'_>, replies: Words<'_>) -> Result<(), InputError> {
    let mut nobody = None;
    for piece in replies.split(';').into_iter().flat_map(|piece| piece.split(',')) {
        let unmissed = piece.strip_prefix("?").inspect(|_| _ = asking.list_passes());
        match unmissed.unwrap_or(piece) {
            piece if piece.is_empty() => {}
            piece if is_nobody(setup, piece) => nobody = Some(piece),
            piece => read_piece(setup, asking, piece)?,
        }
    }
    let asked = &asking.suggestion;
    match nobody {
        Some(nobody) if !asked.shown.is_empty() || asked.passes(setup).len() < setup.player_count - 1 => {
            Err(nobody.error("\"nobody\" means that everyone passed: leave it out if somebody showed"))
        }
        _ => Ok(()),
    }
}

fn is_nobody(setup: &Setup, piece: Words<'_>) -> bool {
    let subject = SHOWS.iter().find_map(|verb| piece.strip_suffix(verb));
    let is_a_name = subject.is_some_and(|name| matches!(setup.holders.look_up(&name.text()), Match::Whole(_)));
    !is_a_name && NOBODY.iter().any(|nobody| subject.unwrap_or(piece).is(nobody))
}

/// One reply, or several with no commas between them.
fn read_piece(setup: &Setup, asking: &mut Asking<'_>, piece: Words<'_>) -> Result<(), InputError> {
    let (subject, mut verb, mut rest) = piece.verb(&VERBS).ok_or_else(|| not_a_reply(setup, piece))?;
    let mut replier = (player_in(setup, subject)?, subject.span());
    loop {
        let shows = SHOWS.contains(&verb);
        if shows { asking.show(replier.0) } else { asking.pass(replier.0) }.map_err(|error| error.at(replier.1))?;
        let Some((between, next_verb, after)) = rest.verb(&VERBS) else {
            return match shows {
                _ if rest.is_empty() => Ok(()),
                true if rest.is("a card") || rest.is("?") => Ok(()),
                true => name_card(asking, rest.name_in(&setup.deck.cards)?, rest),
                false => Err(not_a_reply(setup, rest)),
            };
        };
        let next = if shows {
            let (card, next) = between.two_names(&setup.deck.cards, &setup.holders, true)?;
            card.map_or(Ok(()), |card| name_card(asking, card, between))?;
            validate::is_player(setup, Holder::new(next)).map_err(|error| error.at(between.span()))?
        } else {
            player_in(setup, between)?
        };
        (replier, verb, rest) = ((next, between.span()), next_verb, after);
    }
}

fn name_card(asking: &mut Asking<'_>, card: usize, written: Words<'_>) -> Result<(), InputError> {
    asking.name_card(Item::new(card)).map_err(|error| error.at(written.span()))
}

pub(super) fn not_a_reply(setup: &Setup, piece: Words<'_>) -> InputError {
    let is_name = |word: &Words<'_>| setup.holders.look_up(&word.text()) != Match::Nothing;
    let slip = piece.each().take(4).filter(|word| !is_name(word)).find_map(|word| {
        let meant = *likely(&word.text(), [SHOWS[0], PASSES[0], NOBODY[0]]).first()?;
        (!word.is(meant)).then(|| word.error(format!("{} is not a reply: did you mean {meant}?", quoted(&word.text()))))
    });
    slip.unwrap_or_else(|| {
        piece.error(format!(
            "{} is not a reply: write \"Dan shows\", \"Cat passes\", \"nobody\" or \"?\"",
            quoted(&piece.text())
        ))
    })
}
