//! A variable for each (holder, card, time segment), and for each card that a move may have carried.
//!
//! Variables come in blocks of one for each card. A holder that a shift does not touch keeps its block.

use std::ops::RangeInclusive;

use super::setup::Setup;
use super::shift::Shift;
use crate::record::{Holder, Item};
use crate::sat::Lit;

#[derive(Clone, Debug)]
pub(super) struct Variables {
    cards: usize,
    holders: usize,
    /// Segment after segment, each holder's block.
    hands: Vec<u32>,
    /// For each shift, the block of its first move. Its other moves follow.
    moves: Vec<u32>,
    blocks: Vec<Block>,
}

/// What the variables of a block say of their cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Block {
    Held { holder: Holder, segments: RangeInclusive<usize> },
    Moved { shift: usize, from: Holder, to: Holder },
}

impl Variables {
    pub fn new(setup: &Setup, shifts: &[Shift]) -> Self {
        let (holders, last) = (setup.holders.len(), shifts.len());
        let mut blocks: Vec<Block> =
            setup.all_holders().map(|holder| Block::Held { holder, segments: 0..=last }).collect();
        let mut hands: Vec<u32> = (0..holders as u32).collect();
        let mut moves = Vec::new();
        for (index, shift) in shifts.iter().enumerate() {
            moves.push(blocks.len() as u32);
            blocks.extend(shift.moves.iter().map(|&(from, to)| Block::Moved { shift: index, from, to }));
            hands.extend_from_within(index * holders..);
            for holder in shift.touched() {
                let block = &mut hands[(index + 1) * holders + holder.index()];
                if let Block::Held { segments, .. } = &mut blocks[*block as usize] {
                    *segments = *segments.start()..=index;
                }
                *block = blocks.len() as u32;
                blocks.push(Block::Held { holder, segments: index + 1..=last });
            }
        }
        Self { cards: setup.deck.len(), holders, hands, moves, blocks }
    }

    pub fn count(&self) -> usize {
        self.blocks.len() * self.cards
    }

    pub fn has(&self, holder: Holder, card: Item, segment: usize) -> Lit {
        Lit::positive(self.hands[segment * self.holders + holder.index()] as usize * self.cards + card.index())
    }

    /// That move number `which` of a shift carried `card`.
    pub fn moved(&self, shift: usize, which: usize, card: Item) -> Lit {
        Lit::positive((self.moves[shift] as usize + which) * self.cards + card.index())
    }

    pub fn meaning(&self, literal: Lit) -> (&Block, Item) {
        (&self.blocks[literal.variable() / self.cards], Item::new(literal.variable() % self.cards))
    }
}
