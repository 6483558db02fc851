//! Carries where each card may be forward and backward over the moves, giving a puzzle for each segment.
//!
//! With moves the puzzles say less than the record, so they can rule a thing out but not show it possible.

use super::matching::Bins;
use super::puzzle::Puzzle;
use crate::game::cards::theory::{ClueTheory, Form};
use crate::reason::{Believed, Claim};
use crate::record::{Holder, Item};

pub(super) fn puzzles<'t>(theory: &'t ClueTheory, believed: &Believed, claim: Option<Claim>) -> Vec<Puzzle<'t>> {
    let setup = &theory.setup;
    let mut puzzles: Vec<Puzzle<'t>> =
        theory.sizes_by_segment().iter().map(|sizes| Puzzle::new(setup, sizes)).collect();
    puzzles[0].lay_face_up();
    let mut carried: Vec<Vec<(Holder, Item)>> = vec![Vec::new(); theory.shifts.len()];
    for content in believed.ones().map(|statement| &theory.contents[statement]) {
        puzzles[content.segment].believe(content);
        if let (Form::Gave { to }, &[card]) = (content.form(), &content.cards[..]) {
            puzzles[content.segment + 1].require(to, card, true);
            carried[content.segment].push((content.holder, card));
        }
    }
    if let Some(Claim { cell, has }) = claim {
        puzzles[theory.segment_at(cell.at)].require(cell.holder, cell.item, has);
    }

    let mut carry = |shift: usize, forward: bool| {
        let (source, target) = if forward { (shift, shift + 1) } else { (shift + 1, shift) };
        for card in setup.deck.items() {
            let known = puzzles[source].allowed[card.index()];
            let mut reach: Bins = known;
            for &(from, to) in &theory.shifts[shift].moves {
                let (near, far) = if forward { (from, to) } else { (to, from) };
                let another_went = carried[shift].iter().any(|&(giver, other)| giver == from && other != card);
                if known >> near.index() & 1 == 1 && !another_went {
                    reach |= 1 << far.index();
                }
            }
            puzzles[target].allowed[card.index()] &= reach;
        }
    };
    (0..theory.shifts.len()).for_each(|shift| carry(shift, true));
    (0..theory.shifts.len()).rev().for_each(|shift| carry(shift, false));
    puzzles
}
