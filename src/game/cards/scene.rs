//! What a page needs to draw a card game's notepad and take its entries.

use itertools::Itertools;
use serde::Serialize;

use super::Clue;
use super::deck_scene::{DeckScene, Turn};
use super::event::Event;
use super::theory::ClueTheory;
use crate::record::{Holder, Testimony};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ClueScene {
    holders: Vec<ClueHolder>,
    #[serde(flatten)]
    deck: DeckScene,
    me: Option<String>,
    /// The pile that takes a card which is played.
    discards: Option<String>,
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
    let name = |holder| setup.name(holder).to_owned();
    ClueScene {
        holders: holders.collect(),
        deck: DeckScene::of(&setup.rules()),
        me: setup.me.map(name),
        discards: setup.discards().map(name),
        next_asker: next_to_move(testimony).map(name),
    }
}

/// The turn goes to the left, unless this table has been seen to give it to whoever was asked.
fn next_to_move(testimony: &Testimony<'_, Clue>) -> Option<Holder> {
    let setup = testimony.setup;
    let plays_cards = Turn::of(&setup.deck) == Turn::Play;
    let mut out = Vec::new();
    // Who moved, and who alone was asked.
    let mut turns: Vec<(Holder, Option<Holder>)> = Vec::new();
    for heard in &testimony.heard {
        match heard.event {
            Event::Suggest(suggestion) => turns.push((suggestion.asker, None)),
            Event::Ask(ask) => turns.push((ask.asker, ask.replies.iter().exactly_one().ok().map(|reply| reply.player))),
            Event::Move(one) if plays_cards && setup.is_player(one.from) && Some(one.to) == setup.discards() => {
                turns.push((one.from, None));
            }
            Event::Accuse { player, correct: false, .. } => out.push(*player),
            _ => {}
        }
    }
    let Some(&(last, asked)) = turns.last() else { return setup.players().next() };
    let left_of = |player| setup.after(player).chain([player]).find(|seat| !out.contains(seat));
    let goes_to_the_asked = turns.iter().rev().tuple_windows().find_map(|(&(next, _), &(asker, asked))| {
        let (to_the_asked, to_the_left) = (asked? == next, left_of(asker) == Some(next));
        (to_the_asked != to_the_left).then_some(to_the_asked)
    });
    asked.filter(|asked| goes_to_the_asked == Some(true) && !out.contains(asked)).or_else(|| left_of(last))
}
