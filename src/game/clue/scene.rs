//! What a page needs to draw a Clue notepad and take its entries.

use serde_json::{Value, json};

use super::Clue;
use super::event::Event;
use super::theory::ClueTheory;
use crate::record::Testimony;

pub(super) fn scene(testimony: &Testimony<'_, Clue>, at: usize) -> Value {
    let setup = testimony.setup;
    let theory = ClueTheory::compile(testimony);
    let sizes = theory.sizes_by_segment().swap_remove(theory.segment_at(at));
    let holders = setup.all_holders().map(|holder| {
        let kind = match holder {
            _ if setup.is_player(holder) => "player",
            _ if holder == setup.envelope() => "envelope",
            _ => "pile",
        };
        let size = sizes[holder.index()];
        json!({"name": setup.name(holder), "kind": kind, "least": size.least, "most": size.most})
    });
    let categories =
        setup.deck.categories.iter().map(
            |category| json!({"name": category.name, "cards": setup.deck.cards.spellings()[category.cards.clone()]}),
        );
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
    json!({
        "holders": holders.collect::<Value>(),
        "categories": categories.collect::<Value>(),
        "me": setup.me.map(|me| setup.name(me)),
        "everyone_answers": setup.everyone_answers,
        "asks": setup.asks,
        "next_asker": next_asker.map(|seat| setup.name(seat)),
    })
}
