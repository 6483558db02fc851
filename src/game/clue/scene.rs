//! What a page needs to draw a Clue notepad and take its entries.

use serde::Serialize;

use super::Clue;
use super::event::Event;
use super::setup::Setup;
use super::theory::ClueTheory;
use crate::record::Testimony;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClueScene {
    holders: Vec<ClueHolder>,
    categories: Vec<ClueCategory>,
    me: Option<String>,
    everyone_answers: bool,
    asks: usize,
    next_asker: Option<String>,
}

/// `least` and `most` bound how many cards it holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ClueHolder {
    name: String,
    kind: HolderKind,
    least: usize,
    most: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum HolderKind {
    Player,
    Pile,
    Envelope,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct ClueCategory {
    name: String,
    cards: Vec<String>,
}

pub(super) fn categories(setup: &Setup) -> Vec<ClueCategory> {
    let cards = setup.deck.cards.spellings();
    (setup.deck.categories.iter())
        .map(|category| ClueCategory { name: category.name.clone(), cards: cards[category.cards.clone()].to_vec() })
        .collect()
}

pub(super) fn scene(testimony: &Testimony<'_, Clue>, at: usize) -> ClueScene {
    let setup = testimony.setup;
    let theory = ClueTheory::compile(testimony);
    let sizes = theory.sizes_by_segment().swap_remove(theory.segment_at(at));
    let holders = setup.all_holders().map(|holder| {
        let kind = match holder {
            _ if setup.is_player(holder) => HolderKind::Player,
            _ if holder == setup.envelope() => HolderKind::Envelope,
            _ => HolderKind::Pile,
        };
        let size = sizes[holder.index()];
        ClueHolder { name: setup.name(holder).to_owned(), kind, least: size.least, most: size.most }
    });
    let last_asker = testimony.heard.iter().rev().find_map(|heard| match heard.event {
        Event::Suggest(suggestion) => Some(suggestion.asker),
        _ => None,
    });
    let is_out = |seat| {
        (testimony.heard.iter())
            .any(|heard| matches!(heard.event, Event::Accuse { player, correct: false, .. } if *player == seat))
    };
    let next_asker = match last_asker {
        Some(asker) => setup.after(asker).chain([asker]).find(|&seat| !is_out(seat)),
        None => setup.players().next(),
    };
    ClueScene {
        holders: holders.collect(),
        categories: categories(setup),
        me: setup.me.map(|me| setup.name(me).to_owned()),
        everyone_answers: setup.everyone_answers,
        asks: setup.asks,
        next_asker: next_asker.map(|seat| setup.name(seat).to_owned()),
    }
}
