//! One of my questions beside the best that I could have asked.

use itertools::Itertools;

use super::replies::{Put, Rater};
use super::sample::Sample;
use crate::deadline::GaveUp;
use crate::game::cards::advice::asking::{Menu, names_of};
use crate::game::cards::deck::{About, CardSet, ReplyKind};
use crate::game::cards::event::{Ask, Event, Told};
use crate::game::cards::odds::Scope;
use crate::game::cards::setup::Setup;
use crate::game::cards::theory::ClueTheory;
use crate::game::cards::world::World;
use crate::game::cards::{Clue, words};
use crate::game::{BestQuestion, Case, RatedQuestion};
use crate::order::{Order, Ordered};
use crate::reason::Reasoner;
use crate::record::{Holder, Item};

/// How many questions are rated at most, besides those that the rules list. On a classic deck that is all of them.
const MOST_RATED: usize = 400;
/// All are rated on about so many deals of a sample, and the best few again on the whole.
const SCREENING_DEALS: usize = 2048;
const FINALISTS: usize = 5;

pub(super) fn rate(before: &Case<'_, Clue>, event: &Event) -> Result<Option<RatedQuestion>, GaveUp> {
    let (setup, scope) = (&*before.theory.setup, Scope::of(before));
    let (me, asked) = match event {
        _ if !setup.has_envelope() => return Ok(None),
        Event::Suggest(it) => (it.asker, Put { player: None, set: CardSet::listed(it.cards.clone()), reply: None }),
        Event::Ask(ask) => (ask.asker, put_of(ask, setup)),
        _ => return Ok(None),
    };
    let rated = |bits, gained, (most, best): (f64, &Put), exact| {
        let player = best.player.map(|player| setup.name(player).to_owned());
        let cards = best.set.cards.iter().map(|&card| setup.deck.name(card).to_owned()).collect();
        let best = BestQuestion { text: in_words(setup, best), bits: most, player, cards, space: None };
        Ok(Some(RatedQuestion { event: before.at + 1, text: in_words(setup, &asked), bits, gained, best, exact }))
    };
    if scope.grid.is_settled(setup.envelope()) {
        return rated(0.0, 0.0, (0.0, &asked), true);
    }

    let theory = ClueTheory::compile(&before.testimony.supposing(before.at, std::slice::from_ref(event)));
    let mut reasoner = Reasoner::new(&theory, scope.deadline);
    let Some(grid) = reasoner.grid(scope.at, 0)? else { return Ok(None) };
    let after = Scope { theory: &theory, grid: &grid, worlds: reasoner.worlds(), ..scope };
    let (sample, later) = match (Sample::draw(&scope), Sample::draw(&after)) {
        (Err(GaveUp::TooLarge), _) | (_, Err(GaveUp::TooLarge)) => return Ok(None),
        (sample, later) => (sample?, later?),
    };
    let by_card = sample.is_thin || later.is_thin;
    let is_idle = grid == *scope.grid && sample.deals.iter().all(|deal| fits(&theory, &deal.world));
    let gained = if is_idle { 0.0 } else { sample.doubt(&scope, by_card) - later.doubt(&after, by_card) };

    let stride = if sample.is_exact { 1 } else { sample.deals.len().div_ceil(SCREENING_DEALS) };
    let (screen, whole) = (Rater::new(&scope, me, &sample, stride), Rater::new(&scope, me, &sample, 1));
    let bits = whole.bits(&asked);
    let finalists = ranked(&scope, me, &asked, &screen)?;
    let finalists = finalists.iter().take(FINALISTS).map(|put| (whole.bits(put), put));
    let best = finalists.fold((bits, &asked), |best, next| if next.0 > best.0 + 1e-9 { next } else { best });
    rated(bits, gained, best, sample.is_exact && later.is_exact)
}

fn fits(theory: &ClueTheory, world: &World) -> bool {
    theory.contents.iter().all(|content| content.is_true(world))
}

fn put_of(ask: &Ask, setup: &Setup) -> Put {
    let player = ask.replies.iter().exactly_one().ok().map(|only| only.player).filter(|_| setup.player_count > 2);
    let reply = ask.replies.first().map(|first| match first.told {
        Told::Count(_) => ReplyKind::Count,
        Told::Any(_) => ReplyKind::Any,
        Told::Cards(_) => ReplyKind::Cards,
    });
    Put { player, set: ask.set.clone(), reply }
}

/// The questions that could have taken the place of `asked`, best first.
///
/// Where cards are freely chosen, the search changes one at a time, going on from the best question so far.
fn ranked(scope: &Scope<'_>, me: Holder, asked: &Put, rater: &Rater<'_>) -> Result<Vec<Put>, GaveUp> {
    let setup = &*scope.theory.setup;
    let rate = |put: Put| scope.deadline.check().map(|()| (rater.bits(&put), put));
    let (mut done, mut waiting) = (Vec::new(), Vec::new());
    if asked.reply.is_none() {
        waiting
            .push(rate(Put { set: CardSet::listed(asked.set.cards.iter().copied().ordered().collect()), ..*asked })?);
    } else {
        let menu = Menu::of(&setup.deck, &[]);
        for inquiry in menu.listed(setup, me) {
            done.push(rate(Put { player: inquiry.player, set: inquiry.set, reply: Some(inquiry.reply) })?);
        }
        for kind in &menu.kinds {
            let About::AnyCards(size) = kind.about else { continue };
            let cards = asked.set.cards.iter().copied().chain(setup.deck.items()).unique().take(size).ordered();
            let set = CardSet::listed(cards.collect());
            for player in Menu::addressees(kind, setup, me) {
                waiting.push(rate(Put { player, set: set.clone(), reply: Some(kind.reply) })?);
            }
        }
    }
    let most = done.len() + MOST_RATED;
    while done.len() + waiting.len() < most
        && let Some(best) = waiting.iter().position_max_by(|one, other| one.0.total_cmp(&other.0))
    {
        let best = waiting.swap_remove(best);
        let nearby = neighbours(setup, &best.1);
        done.push(best);
        for near in nearby {
            if !done.iter().chain(&waiting).any(|(_, other)| *other == near) {
                waiting.push(rate(near)?);
            }
        }
    }
    done.append(&mut waiting);
    done.order_by(|one, other| other.0.total_cmp(&one.0));
    Ok(done.into_iter().map(|(_, put)| put).collect())
}

/// The questions that differ by one card. A suggestion stays in its room.
fn neighbours(setup: &Setup, put: &Put) -> Vec<Put> {
    let (deck, cards, is_suggestion) = (&setup.deck, &put.set.cards, put.reply.is_none());
    let rooms = deck.rooms();
    let is_room = |card: Item| rooms == Some(deck.category_of(card));
    let mut near = Vec::new();
    for &old in cards.iter().filter(|&&old| !(is_suggestion && is_room(old))) {
        let kept = || cards.iter().copied().filter(move |&card| card != old);
        let is_free = |new: Item| {
            !is_suggestion || setup.any_cards || kept().all(|card| deck.category_of(card) != deck.category_of(new))
        };
        for new in deck.items().filter(|&new| !cards.contains(&new) && is_free(new)) {
            near.push(Put { set: CardSet::listed(kept().chain([new]).ordered().collect()), ..*put });
        }
    }
    near
}

/// "Plum, Rope, Hall", "Bob about blue pair".
fn in_words(setup: &Setup, put: &Put) -> String {
    let about = if put.set.tags.is_empty() {
        words::bare(setup, &put.set.cards)
    } else {
        names_of(&setup.deck, &put.set).join(" ")
    };
    put.player.map_or_else(|| about.clone(), |player| format!("{} about {about}", setup.name(player)))
}
