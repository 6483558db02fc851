//! The others' notes, rebuilt with hindsight, and what my answers added to them.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use crate::deadline::GaveUp;
use crate::game::cards::advice::asking::Menu;
use crate::game::cards::deck::ReplyKind;
use crate::game::cards::event::{Event, Told};
use crate::game::cards::setup::Setup;
use crate::game::cards::theory::{ClueTheory, Form, Manner};
use crate::game::cards::{Clue, words};
use crate::game::{Game, Hindsight, Leak};
use crate::order::Order;
use crate::reason::{Answer, Grid, Reasoner, Wording};
use crate::record::{Holder, Item, RequestError};
use crate::text::{capital, count};

pub(super) struct Notes {
    pub theory: ClueTheory,
    pub knows_the_hand: bool,
    /// Every card that the player was shown is known.
    pub is_whole: bool,
}

/// The cards of a JSON list of names.
pub(super) fn named_cards(setup: &Setup, names: &Value) -> Option<Vec<Item>> {
    let card = |name: &Value| setup.deck.cards.find(name.as_str()?).ok().map(Item::new);
    names.as_array()?.iter().map(card).collect::<Option<Vec<_>>>().filter(|cards| cards.iter().all_unique())
}

pub(super) fn notes_of(hindsight: &Hindsight<'_, Clue>, player: Holder) -> Result<Option<Notes>, GaveUp> {
    let Some((known, last)) = hindsight.known else { return Ok(None) };
    let mut reasoner = Reasoner::new(known, hindsight.deadline);
    let mut grid_at = |at: usize| match known.segment_at(at) == known.shifts.len() {
        true => Ok(last.clone()),
        false => Ok(reasoner.grid(at, 0)?.unwrap_or_else(|| Grid::unknown(&known.shape))),
    };
    let (mut is_whole, mut events) = (true, Vec::new());
    for heard in &hindsight.testimony.heard {
        let mut event = heard.event.clone();
        if sees_cards(&event, player) {
            let noted = &hindsight.meta["secrets"]["shown"][heard.number.to_string()];
            let noted = named_cards(&known.setup, noted).unwrap_or_default();
            is_whole &= fill_in(&known.setup, &mut event, &grid_at(heard.number)?, &noted);
        }
        events.push(event);
    }
    let mut testimony = hindsight.testimony.restating(usize::MAX, None);
    testimony.heard.iter_mut().zip(&events).for_each(|(heard, event)| heard.event = event);
    let mut knows_the_hand = true;
    let mut hand_at = |at| grid_at(at).inspect(|grid: &Grid| knows_the_hand &= grid.is_settled(player));
    match Clue::view(&testimony, player, &mut hand_at) {
        Ok(theory) => Ok(Some(Notes { theory, knows_the_hand, is_whole })),
        Err(RequestError::GaveUp(cause)) => Err(cause),
        Err(_) => Ok(None),
    }
}

fn sees_cards(event: &Event, player: Holder) -> bool {
    match event {
        Event::Suggest(suggestion) => suggestion.asker == player,
        Event::Ask(ask) => ask.asker == player,
        Event::Reveal { to, .. } => to.as_ref().is_none_or(|to| to.contains(&player)),
        _ => false,
    }
}

/// Writes in the cards that were shown out of my sight, and says whether all are known.
/// `noted` are those that a referee wrote down.
fn fill_in(setup: &Setup, event: &mut Event, grid: &Grid, noted: &[Item]) -> bool {
    let seen = |holder: Holder, among: &[Item]| {
        let possible = || among.iter().copied().filter(move |&card| grid.get(holder, card) != Answer::No);
        possible()
            .find(|&card| noted.contains(&card) && grid.get(holder, card) == Answer::Yes)
            .or_else(|| possible().exactly_one().ok())
    };
    match event {
        Event::Suggest(suggestion) => {
            for shown in &mut suggestion.shown {
                shown.card = shown.card.or_else(|| seen(shown.player, &suggestion.cards));
            }
            suggestion.shown.iter().all(|shown| shown.card.is_some())
        }
        Event::Reveal { holder, card, .. } => {
            *card = card.or_else(|| seen(*holder, &setup.deck.items().collect_vec()));
            card.is_some()
        }
        Event::Ask(ask) => {
            let (menu, alone) = (Menu::of(&setup.deck, &[]), ask.replies.len() == 1);
            let mut is_whole = true;
            for reply in &mut ask.replies {
                let kind = menu.inquiry(Some(reply.player).filter(|_| alone), &ask.set).map(|inquiry| inquiry.reply);
                if let (Told::Count(number), Some(ReplyKind::Cards)) = (&reply.told, kind) {
                    let is_held = |card: &Item| grid.get(reply.player, *card) == Answer::Yes;
                    let held = ask.set.cards.iter().copied().filter(is_held).collect_vec();
                    if held.len() == *number { reply.told = Told::Cards(held) } else { is_whole = false }
                }
            }
            is_whole
        }
        _ => true,
    }
}

/// Each answer of mine, as the asker's notes stood with and without it.
pub(super) fn leaks(hindsight: &Hindsight<'_, Clue>) -> Result<Vec<Leak>, GaveUp> {
    let (mine, mut leaks) = (ClueTheory::compile(hindsight.testimony), Vec::new());
    let (setup, Some(me)) = (Arc::clone(&mine.setup), mine.setup.me) else { return Ok(leaks) };
    for asker in setup.after(me) {
        let is_answer = |&index: &usize| {
            let manner = mine.contents[index].manner;
            mine.contents[index].holder == me
                && (manner == Manner::Reply { asker } || manner == Manner::Asked { asker })
        };
        let Some(notes) = notes_of(hindsight, asker)? else { break };
        let mut reasoner = Reasoner::new(&notes.theory, hindsight.deadline);
        for answer in (0..mine.statements.len()).filter(is_answer) {
            let event = mine.statements[answer].event;
            reasoner.believe_only(|said| said.event < event || said.event == event && said.speaker != Some(me));
            let before = reasoner.grid(event, 0)?;
            reasoner.believe_up_to(event);
            let Some((before, after)) = before.zip(reasoner.grid(event, 0)?) else { continue };
            let better = better_card(hindsight, &mine, answer, &before);
            let (name, settled) = (setup.name(asker), after.changes_since(&before).count());
            let sealed = after
                .changes_since(&before)
                .filter(|&(holder, _, answer)| holder == setup.envelope() && answer == Answer::Yes);
            let sealed = sealed.map(|(_, card, _)| card).collect_vec();
            let effect = match (settled, sealed.is_empty()) {
                (0, _) => format!("That settled nothing new for {name}."),
                (_, true) => format!("That settled {} for {name}.", count(settled, "cell")),
                _ => format!("That let {name} know that {}.", words::assert(&setup, setup.envelope(), &sealed, true)),
            };
            let advice = better.map(|card| format!(" {name} already knew that you had {}.", words::card(&setup, card)));
            let text = format!("{}. {effect}{}", capital(&mine.tell(answer)), advice.unwrap_or_default());
            leaks.push(Leak { event, to: Some(name.to_owned()), settled, avoidable: better.is_some(), text });
        }
    }
    leaks.order_by_key(|leak| leak.event);
    Ok(leaks)
}

/// A card that the asker already knew of, where I showed a new one.
fn better_card(hindsight: &Hindsight<'_, Clue>, mine: &ClueTheory, answer: usize, known: &Grid) -> Option<Item> {
    let content = &mine.contents[answer];
    let is_known = |card: &Item| known.get(content.holder, *card) == Answer::Yes;
    match hindsight.testimony.before(mine.statements[answer].event + 1).last()?.event {
        Event::Suggest(asked) if content.form() == Form::HasAll && !content.cards.iter().any(is_known) => {
            asked.cards.iter().copied().find(is_known)
        }
        _ => None,
    }
}
